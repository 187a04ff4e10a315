<!-- @component One thing in the library. `children` is its game's way to edit it. -->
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

  const { shelved, children }: { shelved: LibraryLine; children: Snippet } = $props();

  const table = useTable();
  /** The revision that the GM saw when they tapped Delete. */
  let deleting: number | undefined = $state();
  let recalling = $state(false);

  async function remove(revision: number) {
    await table.play({ type: "delete_document", id: shelved.id, revision } satisfies TableCommand);
    deleting = undefined;
  }
</script>

<li class="panel secret stack" data-shelved={shelved.name}>
  <header class="row grow">
    {#if shelved.kind === "character"}<Portrait of={shelved} foe opens />{/if}
    <div class="grow">
      <h3 class="wrap">
        <span class="name">{shelved.name}</span>
        {#if shelved.notes.length > 0}<Badge text={t("prep-notes", { count: shelved.notes.length })} />{/if}
      </h3>
      <p class="dim small">{shelved.summary}</p>
    </div>
  </header>
  <div class="wrap">
    {#if deleting !== undefined}
      {const revision = $derived(deleting)}
      <span class="sure small">{t("prep-delete-sure")}</span>
      <button class="button" onclick={() => (deleting = undefined)}>{t("cancel")}</button>
      <button class="button danger" onclick={() => remove(revision)}>{t("prep-delete")}</button>
    {:else}
      {#each shelved.offers as offer (offer.key)}
        <MenuButton menu={menuOf(offer)} scope="document {shelved.id}" />
      {/each}
      {@render children()}
      <span class="grow"></span>
      {#if shelved.revision > 1}<IconButton
          icon="undo"
          label={t("library-history")}
          quiet
          onclick={() => (recalling = true)}
        />{/if}
      <IconButton icon="trash" label={t("prep-delete")} quiet onclick={() => (deleting = shelved.revision)} />
    {/if}
  </div>
  {#if recalling}<Revisions of={shelved} onclose={() => (recalling = false)} />{/if}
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
