<!-- @component The prompts that the table is waiting on, with this seat's own first. -->
<script lang="ts">
  import Prompt from "../../offers/Prompt.svelte";
  import { useTable } from "../../table/connection/table.svelte";
  import type { View } from "../../wire/destiny";
  import { isPlayedByGm } from "./control";

  const { game }: { game: View } = $props();

  const table = useTable();
  const first = $derived(
    game.prompts.find(({ yours }) => yours) ??
      game.prompts.find(({ awaited }) => awaited.length > 0 && awaited.every((id) => isPlayedByGm(table, id))),
  );
  const key = $derived(first?.key);
  const rest = $derived(game.prompts.filter((prompt) => prompt !== first));

  // A long form may have left the page scrolled down. Show the prompt, and as much above it as fits.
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
  /* A prompt has its own button, so it needs no scroll margin for a pinned one. */
  div {
    scroll-margin-bottom: -4rem;
  }
</style>
