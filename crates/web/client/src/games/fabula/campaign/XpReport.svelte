<!-- @component A session's XP, itemised by source. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import Badge from "../../../ui/Badge.svelte";
  import type { ReportView } from "../../../wire/fabula";

  const { report }: { report: ReportView } = $props();
</script>

<section class="panel stack" data-report>
  <header class="row">
    <div class="grow">
      <h3 class="name">{report.title}</h3>
      <p class="dim small">{report.working}</p>
    </div>
    <b class="xp name">{report.xp}</b>
  </header>
  <div class="grid">
    <dl class="stack small">
      {#each report.heroes as { name, detail, text }, index (index)}
        <div class="wrap">
          <dt><b>{name}</b></dt>
          <dd class="dim">{detail}</dd>
          {#if text}<dd><Badge {text} tone="good" /></dd>{/if}
        </div>
      {/each}
    </dl>
    {#if report.spent.length > 0}
      <div class="small">
        <h4 class="caption">{t("campaign-spent")}</h4>
        <ul class="dim">
          {#each report.spent as line, index (index)}<li>{line}</li>{/each}
        </ul>
      </div>
    {/if}
  </div>
</section>

<style>
  h3 {
    font-size: 1.1rem;
  }

  .xp {
    flex: none;
    color: var(--gold);
    font-size: 1.75rem;
  }

  dl {
    --gap: 0.25rem;
  }
</style>
