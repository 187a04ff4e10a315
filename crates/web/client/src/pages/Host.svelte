<script module lang="ts">
  /** The page is drawn afresh when the host's own link is replaced, and this carries the news across. */
  let isRelinking = false;
</script>

<script lang="ts">
  import { request } from "../net/http";
  import type { Outcome } from "../net/outcome";
  import { remember } from "../reader/memory";
  import { reader, t } from "../reader/reader.svelte";
  import { links } from "../route.svelte";
  import { backUp } from "../table/backup";
  import NetworkSwitch from "../table/NetworkSwitch.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Facts from "../ui/Facts.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { Blocked, HostLink, HostView, NewTable, Rules, TableListing } from "../wire";
  import Archive from "./Archive.svelte";
  import GameCard, { type Game } from "./GameCard.svelte";
  import Page from "./Page.svelte";
  import Relink from "./Relink.svelte";

  const { token }: { token: string } = $props();

  const games: Game[] = $derived([
    { rules: "fabula", name: "Fabula Ultima", blurb: t("host-fabula") },
    { rules: "destiny", name: t("host-destiny-name"), blurb: t("host-destiny") },
  ]);
  const dates = $derived(new Intl.DateTimeFormat(reader.lang, { dateStyle: "medium", timeStyle: "short" }));

  let host: HostView | undefined = $state();
  let blocked: Blocked | undefined = $state();
  let busy = $state(false);
  let relinked = $state(isRelinking);
  isRelinking = false;
  /** A table that is being named: a new one of some game, or one that is listed. */
  let naming: { name: string; rules: Rules; id?: string } | undefined = $state();

  async function call<T>(method: string, path: string, body?: unknown): Promise<T | undefined> {
    busy = true;
    const outcome: Outcome<T> = await request(token, method, path, body);
    busy = false;
    blocked = outcome.blocked;
    return outcome.answer;
  }

  async function load() {
    host = (await call<HostView>("GET", "host")) ?? host;
    if (host) remember("host", token);
  }

  async function change(method: string, path: string, body?: unknown) {
    if (await call(method, path, body)) await load();
    // The list and any refusal are both at the top.
    scrollTo(0, 0);
  }

  async function open(table: NewTable) {
    const made = await call<TableListing>("POST", "tables", table);
    if (made) location.hash = links.gm(made.id, made.gm_token);
  }

  async function relinkTable(id: string) {
    await change("POST", `tables/${id}/links`);
    relinked = !blocked;
  }

  async function relink() {
    const link = await call<HostLink>("POST", "host/links");
    isRelinking = !!link;
    if (link) location.replace(links.host(link.host_token));
    scrollTo(0, 0);
  }

  function askName(table: typeof naming) {
    [naming, blocked] = [table, undefined];
  }

  async function name(event: SubmitEvent) {
    event.preventDefault();
    if (!naming) return;
    const { id, name, rules } = naming;
    if (id === undefined) return open({ name, rules });
    if (await call("PATCH", `tables/${id}`, { name })) {
      naming = undefined;
      await load();
    }
  }

  void load();
</script>

<Page>
  <div class="stack">
    <h1 class="name">{t("host-title")}</h1>
    <p class="dim">{t("host-subtitle")}</p>
  </div>
  {#if blocked && !naming}<Reason {blocked} />{/if}
  {#if blocked && !host}<p>{t("host-lost")}</p>{/if}
  {#if relinked && host}<p class="panel" role="status">{t("relink-done")}</p>{/if}

  {#if host}
    {#if host.tables.length > 0}
      <section class="stack">
        <h2 class="caption">{t("host-tables")}</h2>
        {#each host.tables as table (table.id)}
          <div class="listing panel row">
            <a class="grow" href={links.gm(table.id, table.gm_token)}>
              <span class="name">{table.name}</span>
              <span class="dim small">
                <Facts
                  text="{games.find(({ rules }) => rules === table.rules)?.name} · {dates.format(table.played_at)}"
                />
              </span>
            </a>
            <div class="tools">
              <IconButton icon="edit" label={t("host-rename")} quiet onclick={() => askName({ ...table })} />
              <IconButton
                icon="download"
                label={t("backup-save")}
                quiet
                onclick={async () => (blocked = await backUp(table.id, table.gm_token, table.name))}
              />
              <IconButton
                icon="trash"
                label={t("host-delete")}
                quiet
                disabled={busy}
                onclick={() => change("DELETE", `tables/${table.id}`)}
              />
            </div>
          </div>
        {/each}
      </section>
    {/if}

    <section class="stack">
      <h2 class="caption">{t("host-start")}</h2>
      <div class="grid">
        {#each games as game, index (game.rules)}
          <GameCard
            {game}
            gold={index === 0}
            {busy}
            ondemo={() => open({ rules: game.rules, demo: true })}
            onnew={() => askName({ name: "", rules: game.rules })}
          />
        {/each}
      </div>
    </section>

    <section class="panel"><NetworkSwitch {token} network={host.network} onchange={load} /></section>
    <div class="seldom grid">
      <Archive deleted={host.deleted} {busy} {change} />
      <Relink tables={host.tables} {busy} table={relinkTable} everything={relink} />
    </div>
    <p class="dim small">{t("host-saved", { folder: host.data_folder, version: host.version })}</p>
  {/if}
</Page>

{#if naming}
  <Dialog title={naming.id ? t("host-rename") : t("host-new")} onclose={() => askName(undefined)}>
    <form class="stack" onsubmit={name}>
      <label class="stack">
        <span class="caption">{t("host-name")}</span>
        <input bind:value={naming.name} required {@attach (input) => queueMicrotask(() => input.focus())} />
      </label>
      {#if blocked}<Reason {blocked} />{/if}
      <button class="button gold" disabled={busy}>{naming.id ? t("host-rename") : t("host-create")}</button>
    </form>
  </Dialog>
{/if}

<style>
  .listing {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0;
    padding: 0 0.5rem 0 0;
  }

  .tools {
    display: flex;
  }

  .listing:hover {
    border-color: var(--line-strong);
  }

  .listing a {
    display: grid;
    flex-basis: 16rem;
    padding: 0.7rem 1rem;
    color: inherit;
    text-decoration: none;
  }

  .listing .name {
    font-size: 1.15rem;
  }

  .grid {
    gap: 1rem;
  }

  .seldom {
    align-items: end;
  }
</style>
