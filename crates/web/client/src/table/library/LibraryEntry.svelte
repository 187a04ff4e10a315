<!-- @component One document in the library. `children` holds its game's buttons for editing it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import MenuButton from "../../offers/MenuButton.svelte";
  import { menuOf } from "../../offers/menus";
  import { t } from "../../reader/reader.svelte";
  import Badge from "../../ui/Badge.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import type { LibraryLine, TableCommand } from "../../wire";
  import Portrait from "../characters/Portrait.svelte";
  import { useTable } from "../connection/table.svelte";
  import Revisions from "./Revisions.svelte";

  const { entry, children }: { entry: LibraryLine; children: Snippet } = $props();

  const table = useTable();
  /** The revision that the GM saw when they tapped Delete. */
  let deleting: number | undefined = $state();
  let showsRevisions = $state(false);

  async function remove(revision: number) {
    await table.play({ type: "delete_document", id: entry.id, revision } satisfies TableCommand);
    deleting = undefined;
  }
</script>

<li class="panel secret stack" data-shelved={entry.name}>
  <header class="row grow">
    {#if entry.kind === "character"}<Portrait of={entry} foe opens />{/if}
    <div class="grow">
      <h3 class="wrap">
        <span class="name">{entry.name}</span>
        {#if entry.notes.length > 0}<Badge text={t("prep-notes", { count: entry.notes.length })} />{/if}
      </h3>
      <p class="dim small">{entry.summary}</p>
    </div>
  </header>
  <div class="wrap">
    {#if deleting !== undefined}
      {const revision = $derived(deleting)}
      <span class="sure small">{t("prep-delete-sure")}</span>
      <button class="button" onclick={() => (deleting = undefined)}>{t("cancel")}</button>
      <button class="button danger" onclick={() => remove(revision)}>{t("prep-delete")}</button>
    {:else}
      {#each entry.offers as offer (offer.key)}
        <MenuButton menu={menuOf(offer)} scope="document {entry.id}" />
      {/each}
      {@render children()}
      <span class="grow"></span>
      {#if entry.revision > 1}<IconButton
          icon="undo"
          label={t("library-history")}
          quiet
          onclick={() => (showsRevisions = true)}
        />{/if}
      <IconButton icon="trash" label={t("prep-delete")} quiet onclick={() => (deleting = entry.revision)} />
    {/if}
  </div>
  {#if showsRevisions}<Revisions of={entry} onclose={() => (showsRevisions = false)} />{/if}
</li>

<style>
  header {
    align-items: start;
  }

  h3 {
    font-size: 1.0625rem;
    overflow-wrap: anywhere;
  }

  .sure {
    width: 100%;
  }
</style>
