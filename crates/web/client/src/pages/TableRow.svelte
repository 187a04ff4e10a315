<!-- @component A table on the host's page. Once deleted, it leaves a notice of its own size, so nothing slides under the pointer. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import { links } from "../route.svelte";
  import Facts from "../ui/Facts.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { TableListing } from "../wire";
  import { moment } from "./time";

  interface Props {
    table: TableListing;
    name: string;
    game: string;
    deleted: boolean;
    busy: boolean;
    onrename: () => void;
    onbackup: () => void;
    ondelete: () => void;
    onundo: () => void;
  }

  const { table, name, game, deleted, busy, onrename, onbackup, ondelete, onundo }: Props = $props();

  /** Ignores the second click of a double click, which can come after the page's own guard has ended. */
  const once = (act: () => void) => (event: MouseEvent) => event.detail > 1 || act();
</script>

<div class={["listing panel row", { deleted }]} data-table>
  <a class="grow" href={deleted ? undefined : links.gm(table.id, table.gm_token)}>
    <bdi class="name">{name}</bdi>
    <span class="dim small">
      {#if deleted}<span role="status">{t("host-just-deleted")}</span>{:else}<Facts
          text="{game} · {moment(table.played_at)}"
        />{/if}
    </span>
  </a>
  <div class="tools">
    {#if deleted}
      <button class="button quiet" disabled={busy} onclick={once(onundo)}>
        <Icon name="undo" />{t("host-undo-delete")}
      </button>
    {:else}
      <IconButton icon="edit" label={t("host-rename")} quiet onclick={onrename} />
      <IconButton icon="download" label={t("backup-save")} quiet disabled={busy} onclick={onbackup} />
      <IconButton icon="trash" label={t("host-delete")} quiet disabled={busy} onclick={once(ondelete)} />
    {/if}
  </div>
</div>

<style>
  .listing {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0;
    padding: 0 0.5rem 0 0;
  }

  .listing:hover {
    border-color: var(--line-strong);
  }

  .tools {
    display: flex;
    justify-content: end;
    min-width: calc(3 * var(--tap));
  }

  a {
    display: grid;
    flex-basis: 16rem;
    justify-items: start;
    padding: 0.7rem 1rem;
    color: inherit;
    text-decoration: none;
  }

  .name {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }

  .deleted .name {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
