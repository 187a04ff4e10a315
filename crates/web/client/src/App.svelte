<h1>Fableloom</h1>
