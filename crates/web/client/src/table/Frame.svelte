<!--
@component
What surrounds a game's screens: the table's name, tabs, undo, invitations and the journal. On a wide screen the journal
is a column; on a narrow one it is the last tab. `children` draws the open tab, as a column that scrolls.
-->
<script lang="ts" module>
  import type { IconName } from "../ui/Icon.svelte";

  export interface Tab {
    id: string;
    label: string;
    icon: IconName;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { recall } from "../reader/memory";
  import { t } from "../reader/reader.svelte";
  import Settings from "../reader/Settings.svelte";
  import { links } from "../route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { wide } from "../ui/screen";
  import type { TableView } from "../wire";
  import History from "./History.svelte";
  import Invite from "./Invite.svelte";
  import JournalPane from "./JournalPane.svelte";
  import { useTable } from "./table.svelte";
  import Ticker from "./Ticker.svelte";

  interface Props {
    view: TableView<unknown>;
    /** The first is where the game is played. */
    tabs: Tab[];
    /** The id of the open tab. */
    tab?: string;
    /** Whether the table is waiting on this seat. */
    yourMove?: boolean;
    children: Snippet<[tab: string]>;
  }

  let { view, tabs, tab = $bindable(), yourMove = false, children }: Props = $props();

  const table = useTable();
  const host = recall("host");
  const all: Tab[] = $derived(
    wide.current ? tabs : [...tabs, { id: "journal", label: t("tab-journal"), icon: "book" }],
  );
  const open = $derived((all.find(({ id }) => id === tab) ?? all[0])?.id ?? "");
  const here = $derived(view.desk?.seats.filter(({ connected }) => connected).length ?? 0);
  const called = $derived(yourMove && view.role === "player");
  const ticking = $derived(!wide.current && view.role === "player" && !view.undo && open !== "journal");
  let inviting = $state(false);

  $effect(() => {
    document.title = called ? `● ${t("your-move")} · ${view.name}` : view.name;
    return () => (document.title = "Fableloom");
  });
</script>

{#snippet nav()}
  <nav>
    {#each all as { id, label, icon }, index (id)}
      <button aria-current={id === open ? "page" : undefined} data-tab={id} onclick={() => (tab = id)}>
        <Icon name={icon} />{label}
        {#if index === 0 && yourMove && id !== open}<i><span class="spoken">{t("your-move")}</span></i>{/if}
      </button>
    {/each}
  </nav>
{/snippet}

<div class={["frame", view.role, { called }]} data-online={table.online} aria-busy={table.busy}>
  <header class="row">
    <h1 class={["name clip", { spoken: ticking || (!wide.current && view.undo) }]}>{view.name}</h1>
    {#if wide.current && all.length > 1}{@render nav()}{/if}
    {#if ticking}<Ticker onclick={() => (tab = "journal")} />{:else}<span class="grow"></span>{/if}
    <History />
    {#if view.desk}
      <button class="invite button" data-invite onclick={() => (inviting = true)}>
        <Icon name="people" /><span class={{ spoken: !wide.current }}>{t("invite-button", { here })}</span>
      </button>
    {/if}
    <Settings>
      {#if host && view.desk}<a class="button" href={links.host(host)}>{t("all-tables")}</a>{/if}
    </Settings>
  </header>

  {#if table.lost}<p class="offline" role="alert">{table.busy ? t("offline-holding") : t("offline")}</p>{/if}

  <div class="body">
    {#key open}
      <main class="stack">
        {#if open === "journal"}<JournalPane />{:else}{@render children(open)}{/if}
      </main>
    {/key}
    {#if wide.current}
      <aside class="stack">
        <JournalPane />
      </aside>
    {/if}
  </div>

  {#if !wide.current}{@render nav()}{/if}
</div>

{#if inviting && view.desk}
  <Dialog title={t("invite-title")} wide onclose={() => (inviting = false)}>
    <Invite desk={view.desk} cast={view.cast} />
  </Dialog>
{/if}

<style>
  /* A shared screen is read from across the room. */
  :global(html):has(.screen) {
    font-size: clamp(1rem, 1.25vw, 3rem);
  }

  .frame {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  header {
    gap: 0.375rem;
    padding: 0.25rem 0.25rem 0.25rem 0.75rem;
  }

  h1 {
    flex-shrink: 100;
    font-size: 1rem;
  }

  .invite {
    flex: none;
    padding-inline: 0.65rem;
    font-size: 0.875rem;
  }

  .offline {
    padding: 0.4rem 1rem;
    background: var(--foe);
    color: var(--ground);
    font-weight: 700;
    text-align: center;
  }

  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  [data-online="false"] .body {
    filter: saturate(0.3);
  }

  main {
    --bleed: 0.625rem;
    --surface: var(--ground);
    position: relative;
    flex: 1;
    padding: 0.125rem var(--bleed) var(--bleed);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  aside {
    width: clamp(17rem, 25vw, 30rem);
    padding: 1rem 1rem 1rem 0;
  }

  nav {
    display: flex;
    flex: none;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .called nav {
    border-color: var(--gold);
  }

  nav button {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 50px;
    color: var(--dim);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  nav button :global(svg) {
    font-size: 1rem;
  }

  nav [aria-current] {
    color: var(--gold);
    font-weight: 700;
  }

  i {
    position: absolute;
    top: 0.35rem;
    left: calc(50% + 0.8rem);
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 8px var(--gold);
  }

  @media (min-width: 900px) {
    header {
      gap: 0.5rem;
      min-height: 3.5rem;
      padding: 0 0.5rem 0 1rem;
      border-bottom: 1px solid var(--line);
    }

    h1 {
      flex-shrink: 1;
      margin-right: 0.75rem;
      font-size: 1.25rem;
    }

    main {
      --bleed: 1rem;
      padding: 1rem;
    }

    nav {
      align-self: stretch;
      padding: 0;
      border: 0;
      background: none;
    }

    nav button {
      flex-direction: row;
      gap: 0.4rem;
      padding-inline: 0.85rem;
      font-size: 0.9375rem;
    }

    nav [aria-current] {
      box-shadow: 0 2px 0 -0.5px var(--gold);
    }

    i {
      top: 0.8rem;
      left: auto;
      right: 0;
    }
  }
</style>
