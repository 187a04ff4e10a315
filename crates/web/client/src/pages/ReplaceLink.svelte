<!-- @component Lets the host replace a link that has leaked. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { TableListing } from "../wire";

  interface Props {
    tables: TableListing[];
    nameOf: (table: TableListing) => string;
    busy: boolean;
    table: (id: string) => void;
    everything: () => void;
  }

  const { tables, nameOf, busy, table, everything }: Props = $props();

  let open = $state(false);
  /** The id of the table whose link leaked, or nothing for the host's own link. */
  let leaked: string | undefined = $state();

  function replace(event: SubmitEvent) {
    event.preventDefault();
    open = false;
    if (leaked) table(leaked);
    else everything();
  }
</script>

<button class="button" disabled={busy} onclick={() => ([open, leaked] = [true, tables[0]?.id])}>{t("relink")}</button>

{#if open}
  <Dialog title={t("relink")} onclose={() => (open = false)}>
    <form class="stack" onsubmit={replace}>
      <label class="stack">
        <span class="caption">{t("relink-which")}</span>
        <select bind:value={leaked}>
          {#each tables as one (one.id)}<option value={one.id}>{t("relink-gm", { name: nameOf(one) })}</option>{/each}
          <option value={undefined}>{t("relink-host")}</option>
        </select>
      </label>
      <p>{leaked ? t("relink-gm-effect") : t("relink-host-effect")}</p>
      <button class="button danger">{t("relink-confirm")}</button>
    </form>
  </Dialog>
{/if}
