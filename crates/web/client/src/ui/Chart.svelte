<!-- @component Chances as bars. A few lie in rows out of 100%; many stand in columns, scaled to the tallest. -->
<script lang="ts">
  import type { Chart } from "../wire";
  import { percent } from "./chance";

  /** `named` bars stay in rows, since columns have room for only some of their labels. */
  const { chart, named = false }: { chart: Chart; named?: boolean } = $props();

  const MAX_ROWS = 10;
  const MAX_LABELS = 6;
  const asColumns = $derived(!named && chart.bars.length > MAX_ROWS);
  const sizes = $derived(chart.bars.map(({ chance }) => chance.hits / chance.of));
  const full = $derived(asColumns ? Math.max(...sizes) : 1);
  const labelEvery = $derived(Math.ceil(chart.bars.length / MAX_LABELS));
  const tallest = $derived(chart.bars[sizes.indexOf(full)]);
</script>

<figure class="stack" data-chart>
  <figcaption class="caption">{chart.title}</figcaption>
  {#if asColumns && tallest}<span class="top dim small" aria-hidden="true">{percent(tallest.chance, 1)}</span>{/if}
  <ul class={asColumns ? "columns" : "rows"}>
    {#each chart.bars as { label, chance, marked }, index (index)}
      <li class={{ marked }} title="{label}: {percent(chance, 1)}">
        <span class={["label small", asColumns ? index % labelEvery > 0 && "spoken" : "clip"]}>{label}</span>
        <span class="track"><span class="bar" style:--size="{(100 * (sizes[index] ?? 0)) / full}%"></span></span>
        <span class={["value small", { spoken: asColumns }]}>{percent(chance, 1)}</span>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    gap: 0.3rem;
    margin: 0;
  }

  .bar {
    display: block;
    border-radius: 3px;
    background: var(--mp);
  }

  .marked .bar {
    background: var(--gold-fill);
  }

  .marked {
    font-weight: 700;
  }

  .rows {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr) auto;
    gap: 0.15rem 0.5rem;
  }

  .rows li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .rows .track {
    border-radius: 3px;
    background: var(--well);
  }

  .rows .bar {
    width: var(--size);
    height: 0.7rem;
  }

  .value {
    text-align: end;
  }

  .top {
    margin-bottom: -0.3rem;
    border-bottom: 1px dotted var(--line-strong);
  }

  .columns {
    display: flex;
    gap: 2px;
    margin-bottom: 1.3rem;
  }

  .columns li {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .columns .track {
    display: flex;
    align-items: end;
    height: 7rem;
  }

  .columns .bar {
    flex: 1;
    height: max(1px, var(--size));
  }

  .columns .label {
    position: absolute;
    top: 100%;
    color: var(--dim);
    font-size: 0.6875rem;
    white-space: nowrap;
  }
</style>
