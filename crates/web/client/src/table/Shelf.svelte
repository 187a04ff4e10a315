<!-- @component One thing in the library. `children` is its game's way to edit it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import MenuButton from "../offers/MenuButton.svelte";
  import { menuOf } from "../offers/menus";
  import { t } from "../reader/reader.svelte";
  import Portrait from "./Portrait.svelte";
  import { useTable } from "./table.svelte";
  import Badge from "../ui/Badge.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { LibraryLine, TableCommand } from "../wire";

  const { shelved, children }: { shelved: LibraryLine; children: Snippet } = $props();

  const table = useTable();
  let deleting = $state(false);

  const remove = () => table.play({ type: "delete_document", id: shelved.id } satisfies TableCommand);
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
    {#if deleting}
      <span class="sure small">{t("prep-delete-sure")}</span>
      <button class="button" onclick={() => (deleting = false)}>{t("cancel")}</button>
      <button class="button danger" onclick={remove}>{t("prep-delete")}</button>
    {:else}
      {#each shelved.offers as offer (offer.key)}
        <MenuButton menu={menuOf(offer)} scope="document {shelved.id}" />
      {/each}
      {@render children()}
      <span class="grow"></span>
      <IconButton icon="trash" label={t("prep-delete")} quiet onclick={() => (deleting = true)} />
    {/if}
  </div>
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
