<script lang="ts">
  import MenuButtons from "../../../offers/MenuButtons.svelte";
  import type { ProjectView } from "../../../wire/fabula";

  const { project, scope }: { project: ProjectView; scope: string } = $props();
</script>

<section class="panel stack" data-project>
  <header class="compact wrap">
    <div class="grow">
      <h3 class="name">{project.name}</h3>
      <p class="dim">{project.detail}</p>
    </div>
    <MenuButtons menus={project.tools} {scope} title={project.name} iconOnly />
  </header>
  <p class="row small">
    <span class="bar grow"><i style:scale="{project.progress / project.needed} 1"></i></span>
    <span><b>{project.progress}</b> / {project.needed}</span>
  </p>
</section>

<style>
  header > .grow {
    flex-basis: 10rem;
  }

  h3 {
    font-size: 1rem;
  }

  .bar {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    background: var(--gold-fill);
    transform-origin: left;
    transition: scale 0.3s;
  }
</style>
