<!-- @component The GM's Prep tab: files in, the library of scenes and foes, and whoever is at the table already. -->
<script lang="ts">
  import OddsButton from "../../../odds/OddsButton.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/connection/query.svelte";
  import DeletedDocuments from "../../../table/library/DeletedDocuments.svelte";
  import LibraryEntry from "../../../table/library/LibraryEntry.svelte";
  import Empty from "../../../ui/Empty.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { search } from "../../../ui/search";
  import SearchField from "../../../ui/SearchField.svelte";
  import type { LibraryLine } from "../../../wire";
  import type { View } from "../../../wire/fabula";
  import NewHero from "../builder/NewHero.svelte";
  import DesignFoe from "../designer/DesignFoe.svelte";
  import { forLibrary } from "../designer/foes";
  import Packs from "../packs/Packs.svelte";
  import SimulateButton from "../simulate/SimulateButton.svelte";
  import Bestiary from "./Bestiary.svelte";
  import EditScene from "./EditScene.svelte";
  import ImportChoices from "./ImportChoices.svelte";
  import type { Importer } from "./importer.svelte";
  import ImportReport from "./ImportReport.svelte";
  import LibraryFoe from "./LibraryFoe.svelte";
  import TableCreature from "./TableCreature.svelte";

  const { importer, game }: { importer: Importer; game: View } = $props();

  const query = liveQuery<LibraryLine[]>(() => ({ type: "library" }));
  const library = $derived(query.current?.answer);
  let sought = $state("");
  let picker: HTMLInputElement | undefined = $state();

  const found = $derived(search(library ?? [], sought));
  const scenes = $derived(found.filter(({ kind }) => kind === "scene"));
  const foes = $derived(found.filter(({ kind }) => kind !== "scene" && kind !== "pack"));

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }) {
    importer.send([...(currentTarget.files ?? [])]);
    // Clear the input, or picking the same file again would fire no change event.
    currentTarget.value = "";
  }
</script>

<section class="files panel wrap">
  <div class="about">
    <h2 class="name">{t("prep-title")}</h2>
    <p class="dim small">{t("prep-hint")}</p>
  </div>
  <input type="file" accept=".json,.zip,.toml" multiple hidden bind:this={picker} onchange={picked} />
  <button class="button gold" onclick={() => picker?.click()}>
    <Icon name="plus" />{importer.waiting > 0 ? t("prep-reading", { count: importer.waiting }) : t("prep-choose")}
  </button>
</section>

{#each importer.undecided as file, index (`${index} ${file.file}`)}<ImportChoices {file} {importer} />{/each}
{#if importer.reports.length > 0}<ImportReport
    reports={importer.reports}
    onclear={() => (importer.reports = [])}
  />{/if}

<div class="wrap">
  {#if game.creatures.some(({ side }) => side === "foes")}<SimulateButton label={t("sim-scene")} />{/if}
  <OddsButton />
  <DeletedDocuments />
</div>

<SearchField bind:sought />

<header class="row">
  <h2 class="caption grow">{t("prep-scenes")}</h2>
  <EditScene />
</header>
{#if scenes.length > 0}
  <ul class="grid compact">
    {#each scenes as entry (entry.id)}
      <LibraryEntry {entry}>
        <SimulateButton
          label={t("sim-run")}
          title={entry.name}
          command={{ type: "open_prepared", document: entry.id, joins: false }}
        />
        <EditScene id={entry.id} />
      </LibraryEntry>
    {/each}
  </ul>
{:else if !sought}
  <p class="dim small">{t("prep-no-scenes")}</p>
{/if}

<header class="row">
  <h2 class="caption grow">{t("prep-library")}</h2>
  <DesignFoe key="new" source={async () => forLibrary(null)}>
    <Icon name="plus" />{t("designer-title")}
  </DesignFoe>
</header>
{#if foes.length > 0}
  <ul class="grid compact">
    {#each foes as entry (entry.id)}<LibraryFoe {entry} />{/each}
  </ul>
{:else if sought}
  <p class="dim small">{t("prep-none-found")}</p>
{:else if library}
  <Empty icon="chest" text={t("prep-empty")} />
{/if}

<Bestiary {sought} />

<Packs library={library ?? []} shared={game.campaign.open_packs} {sought} />

<header class="row">
  <h2 class="caption grow">{t("prep-at-table")}</h2>
  <NewHero />
</header>
<ul class="grid compact">
  {#each game.creatures as creature (creature.id)}<TableCreature {creature} />{:else}<li class="dim small">
      {t("prep-nobody")}
    </li>{/each}
</ul>

<style>
  .files {
    gap: 0.75rem;
  }

  .about {
    flex: 1000 1 16rem;
  }

  .about h2 {
    font-size: 1.125rem;
  }

  .gold {
    flex: 1 1 auto;
  }

  header {
    margin-top: 0.5rem;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  }
</style>
