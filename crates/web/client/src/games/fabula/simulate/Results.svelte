<!-- @component A simulation's report. Every number and sentence in it comes from the server. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import { percent } from "../../../ui/chance";
  import Chart from "../../../ui/Chart.svelte";
  import type { SimulationReport, SimulationRequest } from "../../../wire/fabula";
  import Runs from "./Runs.svelte";

  const { report, request }: { report: SimulationReport; request: SimulationRequest } = $props();
</script>

<div class="findings stack" data-findings>
  <header class="wrap">
    <b class="rate name">{percent(report.win_rate, 1)}</b>
    <div class="about">
      <p><b>{report.headline}</b></p>
      {#each report.facts as fact, index (index)}<p class="dim small">{fact}</p>{/each}
    </div>
  </header>

  <div class="charts grid">
    {#each report.charts as chart, index (index)}<Chart {chart} named />{/each}
  </div>

  <table class="small">
    <caption class="caption">{t("sim-averages")}</caption>
    <thead>
      <tr class="dim">
        <td></td>
        {#each report.columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each report.members as { name, side, averages }, place (place)}
        <tr>
          <th scope="row" class={side}>{name}</th>
          {#each averages as mean, index (index)}<td class={{ dim: mean === 0 }}>{mean.toFixed(1)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>

  <section class="stack" data-ignored>
    <h4 class="caption">{t("sim-ignored")}</h4>
    <ul class="small">
      {#each report.ignored as { owner, ability, reason }, index (index)}
        <li>{owner} · <b>{ability}</b> <span class="dim">· {reason}</span></li>
      {:else}
        <li class="dim">{t("sim-nothing-ignored")}</li>
      {/each}
    </ul>
  </section>

  <Runs {report} {request} />

  <section class="stack">
    <h4 class="caption">{t("sim-assumed")}</h4>
    <ul class="assumed dim small">
      {#each report.assumed as line, index (index)}<li>{line}</li>{/each}
    </ul>
  </section>
</div>

<style>
  .findings {
    gap: 1.1rem;
  }

  header {
    gap: 0 1.25rem;
  }

  .rate {
    color: var(--gold);
    font-size: 2.75rem;
  }

  .about {
    flex: 1 1 26rem;
  }

  .charts {
    --column: 19rem;
    gap: 1rem 2rem;
  }

  section {
    gap: 0.25rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  thead {
    font-size: 0.6875rem;
    vertical-align: bottom;
    word-break: keep-all;
  }

  tbody th {
    overflow-wrap: anywhere;
  }

  caption,
  th[scope="row"] {
    padding-left: 0;
    text-align: start;
  }

  th,
  td {
    padding: 0.2rem 0 0.2rem 0.4rem;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: end;
  }

  .foes {
    color: var(--foe);
  }

  .assumed {
    padding-left: 1rem;
    list-style: disc;
  }
</style>
