<!-- @component What the table is waiting on, with this seat's own question first. -->
<script lang="ts">
  import Prompt from "../../offers/Prompt.svelte";
  import { useTable } from "../../table/connection/table.svelte";
  import type { View } from "../../wire/destiny";
  import { fallsToGm } from "./cast";

  const { game }: { game: View } = $props();

  const table = useTable();
  const first = $derived(
    game.prompts.find(({ yours }) => yours) ??
      game.prompts.find(({ awaited }) => awaited.length > 0 && awaited.every((id) => fallsToGm(table, id))),
  );
  const key = $derived(first?.key);
  const rest = $derived(game.prompts.filter((prompt) => prompt !== first));

  // A long form may have left the page scrolled down. As much as fits above the question comes back too.
  function bringIntoView(question: HTMLElement) {
    question.closest("main")?.scrollTo(0, 0);
    question.scrollIntoView({ block: "nearest" });
  }
</script>

{#if first}
  {#key key}<div {@attach bringIntoView}><Prompt prompt={first} asked gold /></div>{/key}
{/if}
{#each rest as prompt (prompt.key)}<Prompt {prompt} asked={false} gold={false} />{/each}
{#each game.namesakes as prompt (prompt.key)}<Prompt {prompt} asked={prompt.yours} gold={false} />{/each}

<style>
  /* It has its own button, and so needs none of the room that the page keeps for a pinned one. */
  div {
    scroll-margin-bottom: -4rem;
  }
</style>
