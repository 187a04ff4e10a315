<!-- @component The line that says whose move it is. -->
<script lang="ts">
  const { game }: { game: { headline: string; your_move: boolean } } = $props();
</script>

<p class={["grow", { called: game.your_move }]} role="status" data-headline>{game.headline}</p>

<style>
  p {
    font-weight: 700;
  }

  .called {
    color: var(--gold);
  }
</style>
