<script lang="ts">
  import type { View } from "../../wire/fabula";
  import Board from "./Board.svelte";
  import Headline from "./Headline.svelte";
  import Pending from "./Pending.svelte";

  const { game }: { game: View } = $props();
</script>

<Board {game}>
  {#snippet stage()}
    <div class="name"><Headline {game} /></div>
    <Pending {game} />
  {/snippet}
</Board>

<style>
  div {
    padding-block: 1em;
    color: var(--gold);
    font-size: clamp(1.25rem, 2.6vw, 3rem);
    text-align: center;
  }
</style>
