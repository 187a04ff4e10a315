<!-- @component Whose move it is. -->
<script lang="ts">
  import type { View } from "../../wire/fabula";

  const { game }: { game: View } = $props();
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
