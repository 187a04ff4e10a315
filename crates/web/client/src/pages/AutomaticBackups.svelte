<!-- @component The server's automatic backups, one table at a time. -->
<script lang="ts">
  import { request } from "../net/http";
  import { reader, t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Facts from "../ui/Facts.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { AutomaticBackup, Blocked, TableListing } from "../wire";
  import { distinctName } from "./tableNames";
  import { moment } from "./time";

  interface Props {
    token: string;
    listed: TableListing[];
    onrestore: (file: string) => void;
    onclose: () => void;
  }

  const { token, listed, onrestore, onclose }: Props = $props();

  let backups: AutomaticBackup[] | undefined = $state.raw();
  let blocked: Blocked | undefined = $state();
  let chosen: string | undefined = $state();

  /** Each table's newest backup. */
  const newest = $derived(
    (backups ?? []).filter((backup, place, all) => all.findIndex(({ table }) => table === backup.table) === place),
  );
  /** Tables that are no longer listed come last, under the names in their backups. */
  const tables = $derived([
    ...listed.filter(({ id }) => newest.some(({ table }) => table === id)),
    ...newest
      .filter(({ table }) => !listed.some(({ id }) => id === table))
      .map(({ table, name }) => ({ id: table, name })),
  ]);

  function facts({ bytes, before_upgrade }: AutomaticBackup): string {
    const [unit, size] = bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
    const sized = size.toLocaleString(reader.lang, { style: "unit", unit, maximumFractionDigits: 1 });
    return before_upgrade ? `${sized} · ${t("host-before-upgrade")}` : sized;
  }

  async function load() {
    ({ answer: backups, blocked } = await request<AutomaticBackup[]>(token, "GET", "backups/automatic"));
    chosen = tables[0]?.id;
  }

  void load();
</script>

<Dialog title={t("host-automatic")} {onclose}>
  <p class="dim">{backups?.length === 0 ? t("host-automatic-none") : t("host-automatic-hint")}</p>
  {#if blocked}<Reason {blocked} />{/if}
  {#if tables.length > 0}
    <label class="stack">
      <span class="caption">{t("host-automatic-table")}</span>
      <select bind:value={chosen}>
        {#each tables as table (table.id)}<option value={table.id}>{distinctName(table, tables)}</option>{/each}
      </select>
    </label>
  {/if}
  {#each backups?.filter(({ table }) => table === chosen) ?? [] as backup (backup.file)}
    <div class="row" data-backup>
      <span class="grow">
        {moment(backup.made_at)}<br /><span class="dim small"><Facts text={facts(backup)} /></span>
      </span>
      <button class="button" onclick={() => onrestore(backup.file)}>{t("host-automatic-restore")}</button>
    </div>
  {/each}
</Dialog>
