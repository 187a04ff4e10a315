<!-- @component The host's ways to get a table back: from a backup, or from among the deleted. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { TableListing } from "../wire";
  import AutomaticBackups from "./AutomaticBackups.svelte";
  import { distinctName } from "./tableNames";

  interface Props {
    token: string;
    /** Every table, deleted or not. */
    listed: TableListing[];
    deleted: TableListing[];
    busy: boolean;
    /** Makes one of the host's requests, and shows the outcome. */
    change: (method: string, path: string) => void;
    /** Restores from a file, or from the automatic backup of that name. */
    restore: (from: File | string) => void;
  }

  const { token, listed, deleted, busy, change, restore }: Props = $props();

  let picker: HTMLInputElement | undefined = $state();
  let erasing: TableListing | undefined = $state();
  let browsing = $state(false);

  function restoreAutomatic(file: string) {
    browsing = false;
    restore(file);
  }

  function restorePicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) restore(input.files[0]);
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
      <bdi class="dim grow">{distinctName(table, listed)}</bdi>
      <button class="button" disabled={busy} onclick={() => change("POST", `deleted/${table.id}`)}>
        <Icon name="undo" />{t("host-bring-back")}
      </button>
      <IconButton icon="trash" label={t("host-erase")} quiet disabled={busy} onclick={() => (erasing = table)} />
    </div>
  {/each}
  <button class="button" disabled={busy} onclick={() => (browsing = true)}>
    <Icon name="scroll" />{t("host-automatic")}
  </button>
  <input type="file" hidden bind:this={picker} onchange={restorePicked} />
  <button class="button" disabled={busy} onclick={() => picker?.click()}>
    <Icon name="chest" />{t("host-restore")}
  </button>
</section>

{#if browsing}
  <AutomaticBackups {token} {listed} onrestore={restoreAutomatic} onclose={() => (browsing = false)} />
{/if}

{#if erasing}
  <Dialog title={t("host-erase")} onclose={() => (erasing = undefined)}>
    <p>{t("host-erase-sure", { name: distinctName(erasing, listed) })}</p>
    <button class="button danger" onclick={erase}>{t("host-erase")}</button>
  </Dialog>
{/if}

<style>
  bdi,
  p {
    overflow-wrap: anywhere;
  }
</style>
