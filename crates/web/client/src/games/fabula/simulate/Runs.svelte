<!-- @component Opens any one run as a journal. -->
<script lang="ts">
  import { request as call } from "../../../net/http";
  import type { Outcome } from "../../../net/outcome";
  import NumberField from "../../../offers/NumberField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { parseInteger } from "../../../table/connection/offerDraft";
  import { useTable } from "../../../table/connection/table.svelte";
  import Entry from "../../../table/journal/Entry.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import type { ShownCard } from "../../../wire";
  import type { SimulationReport, RunRequest, SimulationRequest } from "../../../wire/fabula";

  const { report, request }: { report: SimulationReport; request: SimulationRequest } = $props();

  const table = useTable();
  let typed = $state("1");
  let opened: { run: number; cards: Outcome<ShownCard[]> } | undefined = $state.raw();

  const wanted = $derived(parseInteger(typed) ?? 0);
  const exists = $derived(wanted >= 1 && wanted <= report.runs);

  async function open(run: number) {
    const body: RunRequest = { ...request, run };
    opened = { run, cards: await call(table.token, "POST", `tables/${table.id}/simulations/journal`, body) };
  }
</script>

<section class="stack">
  <h4 class="caption">{t("sim-read")}</h4>
  <div class="wrap">
    {#each report.samples as { run, label } (run)}
      <button class="button" data-sample onclick={() => open(run)}>{label}</button>
    {/each}
  </div>
  <div class="wrap">
    <span class="dim small" aria-hidden="true">{t("sim-run-number")}</span>
    <NumberField
      label={t("sim-run-number")}
      value={typed}
      min={1}
      max={report.runs}
      valid={exists}
      onchange={(text) => (typed = text)}
    />
    <button class="button" disabled={!exists} onclick={() => open(wanted)}>{t("sim-open-run")}</button>
  </div>
</section>

{#if opened}
  <Dialog title={t("sim-run-title", { number: opened.run })} onclose={() => (opened = undefined)}>
    {#if opened.cards.blocked}<Reason blocked={opened.cards.blocked} />{/if}
    {#each opened.cards.answer ?? [] as card, index (index)}<Entry entry={{ card, undone: false }} />{/each}
  </Dialog>
{/if}
