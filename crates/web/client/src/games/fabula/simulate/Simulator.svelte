<!-- @component One version of a fight, or two side by side. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import IconButton from "../../../ui/IconButton.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import type { Lineup } from "../../../wire/fabula";
  import Results from "./Results.svelte";
  import Setup from "./Setup.svelte";
  import { Version } from "./version.svelte";

  const { lineup }: { lineup: Lineup } = $props();

  const table = useTable();
  const first = new Version(table, {
    lineup: untrack(() => lineup),
    plan: { runs: 10_000, seed: 1, tactics: "smart" },
  });
  let versions = $state.raw([first]);
  let editing = $state(false);

  function compare() {
    versions = versions.flatMap((version) => [version, new Version(table, version.request)]);
    editing = true;
  }

  function drop(version: Version) {
    version.cancel();
    versions = versions.filter((other) => other !== version);
  }

  onDestroy(() => versions.forEach((version) => version.cancel()));
</script>

<div class="wrap">
  <button class="button" aria-pressed={editing} onclick={() => (editing = !editing)}>{t("sim-change")}</button>
  {#if versions.length === 1}<button class="button" data-compare onclick={compare}>{t("sim-compare")}</button>{/if}
</div>

<div class="versions grid">
  {#each versions as version, index (version)}
    <section data-version>
      <div class="stack">
        {#if versions.length > 1}
          <header class="row">
            <h3 class="name grow">{t("sim-version", { number: index + 1 })}</h3>
            <IconButton icon="close" label={t("sim-drop-version")} quiet onclick={() => drop(version)} />
          </header>
        {/if}
        {#if editing}<Setup {version} />{/if}
      </div>
      <div class="status">
        {#if version.progress !== undefined}
          <div class="row">
            <progress
              class="grow"
              aria-label={t("sim-running")}
              value={version.progress}
              max={version.request.plan.runs}
            ></progress>
            <button class="button" onclick={() => version.cancel()}>{t("cancel")}</button>
          </div>
        {:else if version.blocked}
          <Reason blocked={version.blocked} />
        {:else if version.outdated}
          <button class="button" onclick={() => version.run()}>{t("sim-run")}</button>
        {/if}
      </div>
      <div class={{ outdated: version.outdated }}>
        {#if version.result}<Results {...version.result} />{/if}
      </div>
    </section>
  {/each}
</div>

<style>
  .versions {
    --column: 21rem;
    gap: 0.5rem 2rem;
  }

  /* Aligns the tops of two reports, however long each one's setup is. */
  section {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
  }

  progress {
    accent-color: var(--gold-fill);
  }

  .outdated {
    opacity: 0.45;
  }
</style>
