<!-- @component The round, and a pip for each of its turns. A hero's is round and a foe's is square, as their avatars are. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import type { ConflictView } from "../../wire/fabula";

  const { conflict }: { conflict: ConflictView } = $props();

  const taken = $derived(conflict.pips.filter(({ when }) => when === "past").length);
</script>

{#if conflict.round > 0}
  <span class="wrap">
    <span class="round dim small">{t("fabula-round", { round: conflict.round })}</span>
    <span class="pips wrap" role="img" aria-label={t("fabula-turns-taken", { taken })}>
      {#each conflict.pips as { side, when }, index (index)}<i class={[side, when]}></i>{/each}
    </span>
  </span>
{/if}

<style>
  .round {
    margin-right: 0.25rem;
    white-space: nowrap;
  }

  .pips {
    gap: calc(var(--pip, 0.85rem) / 2.2);
  }

  i {
    width: var(--pip, 0.85rem);
    height: var(--pip, 0.85rem);
    border: 2px solid;
    border-radius: 25%;
    background: currentColor;
    color: var(--foe);
  }

  .heroes {
    border-radius: 50%;
    color: var(--mp);
  }

  .past {
    background: none;
    opacity: 0.4;
  }

  .now {
    margin-inline: 2px;
    outline: 2px solid var(--gold);
    outline-offset: 2px;
  }
</style>
