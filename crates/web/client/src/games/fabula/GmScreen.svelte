<script lang="ts">
  import ActionPanel from "../../offers/ActionPanel.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import Latest from "../../table/Latest.svelte";
  import { liveQuery } from "../../table/query.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Empty from "../../ui/Empty.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { wide } from "../../ui/screen";
  import type { Id } from "../../wire";
  import type { SheetView, View } from "../../wire/fabula";
  import Board from "./Board.svelte";
  import Headline from "./Headline.svelte";
  import Pending from "./Pending.svelte";
  import SheetPanel from "./SheetPanel.svelte";

  const { game, onprep }: { game: View; onprep: () => void } = $props();

  /** A creature that the GM has tapped, to act for it or adjust it. */
  let tapped: Id | undefined = $state();
  let reading = $state(false);

  const find = (wanted: Id | undefined) => game.creatures.find(({ id }) => id === wanted);
  const due = $derived(game.prompts.length + game.next.length === 0 ? game.actions[0] : undefined);
  const chosen = $derived(find(tapped));
  const actor = $derived(chosen ?? find(due?.creature));
  const query = liveQuery<SheetView>(() => actor && { type: "sheet", character: actor.id });
  const sheet = $derived(query.current?.answer);
  const actions = $derived(game.actions.find(({ creature }) => creature === actor?.id) ?? sheet?.actions);

  const release = () => (tapped = undefined);

  function bringIntoView(panel: HTMLElement) {
    if (tapped !== undefined && sheet) panel.scrollIntoView({ block: "nearest" });
  }
</script>

<Board {game} selected={actor?.id} onselect={(id) => (tapped = id === tapped ? undefined : id)}>
  {#snippet stage()}
    <Headline {game} />
    <Pending {game} gold={!chosen} />

    {#if actor}
      <section class="actor panel stack" data-actor={actor.id}>
        <header class="compact wrap" {@attach bringIntoView}>
          <Avatar id={actor.id} name={actor.name} foe={actor.side !== "heroes"} />
          <h3 class="name">{actor.name}</h3>
          <MenuButtons
            menus={sheet?.adjustments ?? []}
            scope="adjust {actor.id}"
            title={actor.name}
            terse
            ondone={release}
          />
          <IconButton icon="sheet" label={t("tab-sheet")} quiet onclick={() => (reading = true)} />
          {#if chosen}<IconButton icon="close" label={t("close")} quiet onclick={release} />{/if}
        </header>
        {#if actions}<ActionPanel menus={actions.menus} scope="creature {actor.id}" ondone={release} />{/if}
      </section>
    {:else if game.creatures.length === 0}
      <div class="panel">
        <Empty icon="chest" text={t("fabula-no-heroes")}>
          <button class="button" onclick={onprep}><Icon name="chest" />{t("fabula-prep")}</button>
        </Empty>
      </div>
    {/if}

    <div class="wrap" data-tools><MenuButtons menus={game.tools} scope="tools" /></div>
    {#if !wide.current}<Latest />{/if}
  {/snippet}
</Board>

{#if reading && actor}
  <Dialog title={actor.name} onclose={() => (reading = false)}><SheetPanel id={actor.id} /></Dialog>
{/if}

<style>
  .actor {
    --surface: var(--panel);
    --avatar: 1.75rem;
  }

  header {
    gap: 0.25rem;
    scroll-margin-bottom: 18rem;
  }

  h3 {
    margin: 0 auto 0 0.2rem;
    font-size: 1.125rem;
  }
</style>
