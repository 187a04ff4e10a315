<!-- @component The host's ways to get a table back: from a backup, or from among the deleted. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { TableListing } from "../wire";

  interface Props {
    deleted: TableListing[];
    busy: boolean;
    /** Makes one of the host's requests, and shows the outcome. */
    change: (method: string, path: string, body?: unknown) => void;
  }

  const { deleted, busy, change }: Props = $props();

  let picker: HTMLInputElement | undefined = $state();
  let erasing: TableListing | undefined = $state();

  function restore({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) change("POST", "backups", input.files[0]);
    input.value = "";
  }

  function erase() {
    change("DELETE", `deleted/${erasing?.id}`);
    erasing = undefined;
  }
</script>

<section class="stack">
  {#if deleted.length > 0}<h2 class="caption">{t("host-deleted")}</h2>{/if}
  {#each deleted as table (table.id)}
    <div class="row" data-deleted>
      <span class="dim clip grow">{table.name}</span>
      <button class="button" disabled={busy} onclick={() => change("POST", `deleted/${table.id}`)}>
        <Icon name="undo" />{t("host-bring-back")}
      </button>
      <IconButton icon="trash" label={t("host-erase")} quiet onclick={() => (erasing = table)} />
    </div>
  {/each}
  <input type="file" hidden bind:this={picker} onchange={restore} />
  <button class="button" disabled={busy} onclick={() => picker?.click()}>
    <Icon name="chest" />{t("host-restore")}
  </button>
</section>

{#if erasing}
  <Dialog title={t("host-erase")} onclose={() => (erasing = undefined)}>
    <p>{t("host-erase-sure", { name: erasing.name })}</p>
    <button class="button danger" onclick={erase}>{t("host-erase")}</button>
  </Dialog>
{/if}
