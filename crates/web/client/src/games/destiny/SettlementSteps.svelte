<!-- @component The steps of settlement, with instructions for the current one. -->
<script lang="ts">
  import type { View } from "../../wire/destiny";

  const { game }: { game: View } = $props();
</script>

{#if game.settlement?.guide}
  <ol class="small">
    {#each game.settlement.steps as { name, done, current } (name)}
      <li class={{ done }} aria-current={current ? "step" : undefined}>{name}</li>
    {/each}
  </ol>
  <p class="small">{game.settlement.guide}</p>
{/if}

<style>
  ol {
    display: flex;
    gap: 0.25rem;
  }

  li {
    flex: 1 1 auto;
    padding-top: 0.25rem;
    border-top: 4px solid var(--line);
    color: var(--dim);
    white-space: nowrap;
  }

  .done {
    border-color: var(--line-strong);
  }

  [aria-current] {
    border-color: var(--gold);
    color: var(--gold);
    font-weight: 700;
  }
</style>
