<!-- @component A pip for each point. Marked points are hollow, because settlement has yet to take them. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";

  const { left, of, square = false }: { left: number; of: number; square?: boolean } = $props();

  /** Above this many points only the number is shown, since the pips could not be counted at a glance. */
  const MAX_PIPS = 30;
</script>

{#if of > 0 && of <= MAX_PIPS}
  <span class={{ square }} role="img" aria-label={t("df-pips", { left, of })}>
    {#each { length: of }, pip (pip)}<i class={{ marked: pip >= left }}></i>{/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
    color: var(--gold);
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    border: 1.5px solid;
    border-radius: 50%;
    background: currentColor;
    transition: background-color 0.4s;
  }

  i:nth-child(5n) {
    margin-right: 4px;
  }

  .square i {
    margin-inline: 1px;
    border-radius: 1px;
    rotate: 45deg;
    scale: 0.9;
  }

  .marked {
    background: transparent;
  }
</style>
