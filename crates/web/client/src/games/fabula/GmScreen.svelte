<script lang="ts">
  import ActionPanel from "../../offers/ActionPanel.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import Latest from "../../table/Latest.svelte";
  import Portrait from "../../table/Portrait.svelte";
  import { liveQuery } from "../../table/query.svelte";
  import { useTable } from "../../table/table.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Empty from "../../ui/Empty.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { wide } from "../../ui/screen";
  import type { Id } from "../../wire";
  import type { CreatureView, SheetView, View } from "../../wire/fabula";
  import Board from "./Board.svelte";
  import RescaleCreature from "./designer/RescaleCreature.svelte";
  import Campaign from "./campaign/Campaign.svelte";
  import Session from "./campaign/Session.svelte";
  import Headline from "../../table/Headline.svelte";
  import Pending from "./Pending.svelte";
  import AtHand from "./prep/AtHand.svelte";
  import Reminders from "./Reminders.svelte";
  import SheetPanel from "./SheetPanel.svelte";

  const { game, onprep }: { game: View; onprep: () => void } = $props();

  /** A creature that the GM has tapped, to act for it or adjust it. */
  let tapped: Id | undefined = $state();
  let reading = $state(false);

  const table = useTable();
  const hasPlayer = ({ id }: CreatureView) => table.view?.cast.some((member) => member.id === id && member.taken);

  /** Whoever can act now, taking first those whom no player will act for. */
  const due = $derived.by(() => {
    if (game.prompts.length + game.next.length > 0) return undefined;
    const able = game.creatures.filter(({ presence }) => presence === "acting" || presence === "ready");
    return able.find((creature) => !hasPlayer(creature)) ?? able[0];
  });
  const chosen = $derived(game.creatures.find(({ id }) => id === tapped));
  /** Starting the next session comes before everything else. */
  const between = $derived(!!game.campaign.session.start && !game.conflict);
  const actor = $derived(chosen ?? due);
  const query = liveQuery<SheetView>(() => actor && { type: "sheet", character: actor.id });
  const sheet = $derived(query.current?.answer);
  const actions = $derived(game.actions.find(({ creature }) => creature === actor?.id) ?? sheet?.actions);
  const adjustments = $derived(
    sheet?.adjustments.map((menu) => (wide.current ? menu : { ...menu, likely: false })) ?? [],
  );

  function release() {
    tapped = undefined;
    reading = false;
  }

  // When the move comes back to the GM, so does the panel.
  const called = $derived(game.your_move);
  $effect(() => {
    if (called && !document.querySelector("dialog[open]")) release();
  });

  function bringIntoView(panel: HTMLElement) {
    if (tapped !== undefined && sheet) panel.scrollIntoView({ block: "nearest" });
  }
</script>

<Board {game} selected={actor?.id} onselect={(id) => (tapped = id === tapped ? undefined : id)}>
  {#snippet stage()}
    <Headline {game} />
    <Pending {game} gold={!chosen} />
    {#if between}<Session {game} gold={!chosen && game.prompts.length + game.next.length === 0} />{/if}
    <Campaign {game} gold={!chosen && !between} />

    {#if actor}
      <section class="actor panel stack" data-actor={actor.id}>
        <!-- A dialog that opens from here stays with its creature when the turn moves on. -->
        <header class="compact wrap" onclickcapture={() => (tapped = actor.id)} {@attach bringIntoView}>
          <Portrait of={actor} foe={actor.side !== "heroes"} opens />
          <h3 class="name">{actor.name}</h3>
          <MenuButtons menus={adjustments} scope="adjust {actor.id}" title={actor.name} terse ondone={release} />
          {#if wide.current && sheet?.editable && "foe" in sheet.editable.role}
            <RescaleCreature creature={actor.id} />
          {/if}
          <IconButton icon="sheet" label={t("tab-sheet")} quiet onclick={() => (reading = true)} />
          {#if chosen}<IconButton icon="close" label={t("close")} quiet onclick={release} />{/if}
        </header>
        {#if sheet?.reminders.length}<Reminders reminders={sheet.reminders} />{/if}
        {#if actions}<ActionPanel
            menus={actions.menus}
            scope="creature {actor.id}"
            primary={!!chosen || !hasPlayer(actor) || actor.presence === "acting"}
            ondone={release}
          />{/if}
      </section>
    {:else if game.creatures.length === 0}
      <div class="panel">
        <Empty icon="chest" text={t("fabula-no-heroes")}>
          <button class="button" onclick={onprep}><Icon name="chest" />{t("fabula-prep")}</button>
        </Empty>
      </div>
    {/if}

    <div class="wrap" data-tools><MenuButtons menus={game.tools} scope="tools" /><AtHand {game} /></div>

    {#if !between}<Session {game} />{/if}
    {#if !wide.current}<Latest />{/if}
  {/snippet}
</Board>

{#if reading && chosen}
  <Dialog title={chosen.name} onclose={() => (reading = false)}><SheetPanel id={chosen.id} /></Dialog>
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
