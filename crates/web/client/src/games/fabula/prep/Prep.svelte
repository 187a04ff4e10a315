<!-- @component The GM's Prep tab: files in, the library of scenes and foes, and whoever is at the table already. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import Shelf from "../../../table/Shelf.svelte";
  import Empty from "../../../ui/Empty.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Shelved } from "../../../wire";
  import type { CreatureView } from "../../../wire/fabula";
  import EditDocument from "../editor/EditDocument.svelte";
  import EditScene from "./EditScene.svelte";
  import type { Importer } from "./importer.svelte";
  import Present from "./Present.svelte";
  import Report from "./Report.svelte";
  import { search } from "./search";
  import SearchField from "./SearchField.svelte";

  const { importer, creatures }: { importer: Importer; creatures: CreatureView[] } = $props();

  const query = liveQuery<Shelved[]>(() => ({ type: "library" }));
  const library = $derived(query.current?.answer);
  let sought = $state("");
  let picker: HTMLInputElement | undefined = $state();

  const found = $derived(search(library ?? [], sought));
  const scenes = $derived(found.filter(({ kind }) => kind === "scene"));
  const foes = $derived(found.filter(({ kind }) => kind !== "scene"));

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }) {
    importer.send([...(currentTarget.files ?? [])]);
    // Otherwise picking the same file again, once it is mended, would not count as a change.
    currentTarget.value = "";
  }
</script>

<section class="files panel wrap">
  <div class="about">
    <h2 class="name">{t("prep-title")}</h2>
    <p class="dim small">{t("prep-hint")}</p>
  </div>
  <input type="file" accept=".json,.zip" multiple hidden bind:this={picker} onchange={picked} />
  <button class="button gold" onclick={() => picker?.click()}>
    <Icon name="plus" />{importer.waiting > 0 ? t("prep-reading", { count: importer.waiting }) : t("prep-choose")}
  </button>
</section>

{#if importer.reports.length > 0}<Report reports={importer.reports} onclear={() => (importer.reports = [])} />{/if}

<SearchField bind:sought />

<header class="row">
  <h2 class="caption grow">{t("prep-scenes")}</h2>
  <EditScene />
</header>
{#if scenes.length > 0}
  <ul class="grid">
    {#each scenes as shelved (shelved.id)}<Shelf {shelved}><EditScene id={shelved.id} /></Shelf>{/each}
  </ul>
{:else if !sought}
  <p class="dim small">{t("prep-no-scenes")}</p>
{/if}

<header class="row">
  <h2 class="caption grow">{t("prep-library")}</h2>
</header>
{#if foes.length > 0}
  <ul class="grid">
    {#each foes as shelved (shelved.id)}<Shelf {shelved}><EditDocument {shelved} /></Shelf>{/each}
  </ul>
{:else if library}
  <Empty icon="chest" text={sought ? t("prep-none-found") : t("prep-empty")} />
{/if}

{#if creatures.length > 0}
  <header><h2 class="caption">{t("prep-at-table")}</h2></header>
  <ul class="grid">
    {#each creatures as creature (creature.id)}<Present {creature} />{/each}
  </ul>
{/if}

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
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  }
</style>
