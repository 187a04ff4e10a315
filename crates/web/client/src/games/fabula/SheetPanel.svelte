<!-- @component One creature in full, as far as this seat knows it. -->
<script lang="ts">
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import { liveQuery } from "../../table/query.svelte";
  import SaveFile from "../../table/SaveFile.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Id } from "../../wire";
  import type { SheetView } from "../../wire/fabula";
  import Creature from "./Creature.svelte";
  import EditCreature from "./editor/EditCreature.svelte";
  import Lines from "./Lines.svelte";

  const { id }: { id: Id } = $props();

  const query = liveQuery<SheetView>(() => ({ type: "sheet", character: id }));
  const sheet = $derived(query.current?.answer);
</script>

{#if sheet}
  <div class="sheet stack" data-sheet={id}>
    <Creature creature={sheet.creature} full />
    {#if sheet.adjustments.length > 0 || sheet.editable}
      <div class="wrap">
        <MenuButtons menus={sheet.adjustments} scope="adjust {id}" title={sheet.creature.name} />
        {#if sheet.editable}<EditCreature creature={id} />{/if}
        <SaveFile query={{ type: "character_file", character: id }} />
      </div>
    {/if}
    {#each sheet.sections as { title, lines }, index (index)}
      <section class="stack">
        <h4 class="caption">{title}</h4>
        <Lines {lines} />
      </section>
    {:else}
      <p class="dim">{t("fabula-unknown")}</p>
    {/each}
    {#if sheet.notes.length > 0}
      <details>
        <summary class="caption">{t("fabula-import-notes")}</summary>
        {#each sheet.notes as note, index (index)}<p class="dim small">{note}</p>{/each}
      </details>
    {/if}
  </div>
{:else if query.current?.blocked}
  <Reason blocked={query.current.blocked} />
{/if}

<style>
  .sheet {
    gap: 0.75rem;
  }

  section {
    gap: 0.25rem;
  }

  summary {
    padding-block: 0.5rem;
    cursor: pointer;
  }
</style>
