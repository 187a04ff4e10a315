<!-- @component The levels and ranks that a foe could have, each with the HP that it would come to. -->
<script lang="ts">
  import ChoiceButton from "../../../offers/ChoiceButton.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Character, Scale } from "../../../wire/fabula";
  import { LiveInquiry } from "../consult.svelte";

  const { character, onpick }: { character: Character; onpick: (scale: Scale) => void } = $props();

  const inquiry = new LiveInquiry("scales", () => character);
</script>

{#snippet row(title: string, scales: Scale[], column: string)}
  <div class="stack" role="group" aria-label={title} aria-busy={inquiry.behind}>
    <span class="dim small">{title}</span>
    <div class="grid" style:--column={column}>
      {#each scales as scale (scale.label)}
        <ChoiceButton of={scale} pressed={scale.picked} onpick={() => !inquiry.behind && onpick(scale)} />
      {/each}
    </div>
  </div>
{/snippet}

{#if inquiry.answer}
  {@render row(t("editor-level"), inquiry.answer.levels, "4.5rem")}
  {@render row(t("editor-rank"), inquiry.answer.ranks, "6.25rem")}
{/if}

<style>
  .stack,
  .grid {
    gap: 0.25rem;
  }

  .grid {
    font-size: 0.8125rem;
  }

  .grid :global(.button) {
    grid-template-columns: auto;
    padding-inline: 0;
  }
</style>
