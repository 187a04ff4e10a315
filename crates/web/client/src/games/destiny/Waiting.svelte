<!-- @component What the table is waiting on, with this seat's own questions first. -->
<script lang="ts">
  import Prompt from "../../offers/Prompt.svelte";
  import type { View } from "../../wire/destiny";

  const { game }: { game: View } = $props();

  const first = $derived(game.prompts.find(({ yours }) => yours));
</script>

{#if first}{#key first.key}<Prompt prompt={first} asked gold />{/key}{/if}
{#each game.prompts.filter((prompt) => prompt !== first) as prompt (prompt.key)}
  <Prompt {prompt} asked={false} gold={false} />
{/each}
