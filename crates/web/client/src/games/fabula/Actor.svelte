<!-- @component The GM's panel for one creature: rulings on it, its special rules, and its actions. -->
<script lang="ts">
  import ActionPanel from "../../offers/ActionPanel.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import Portrait from "../../table/Portrait.svelte";
  import { liveQuery } from "../../table/query.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { wide } from "../../ui/screen";
  import type { CreatureView, SheetView, View } from "../../wire/fabula";
  import RescaleCreature from "./designer/RescaleCreature.svelte";
  import Reminders from "./Reminders.svelte";
  import SheetPanel from "./SheetPanel.svelte";

  interface Props {
    game: View;
    actor: CreatureView;
    /** Whether the GM picked this creature, so that it stays when the turn moves on. */
    held: boolean;
    /** Whether its first action starts open. */
    primary: boolean;
    onhold: () => void;
    onrelease: () => void;
  }

  const { game, actor, held, primary, onhold, onrelease }: Props = $props();

  let reading = $state(false);

  const query = liveQuery<SheetView>(() => ({ type: "sheet", character: actor.id }));
  const sheet = $derived(query.current?.answer);
  const actions = $derived(game.actions.find(({ creature }) => creature === actor.id) ?? sheet?.actions);
  // A phone has room for none of them, but someone who is off stage has nothing else on their panel.
  const adjustments = $derived(
    sheet?.adjustments.map((menu) => (wide.current || actor.off_stage ? menu : { ...menu, likely: false })) ?? [],
  );

  /** It does not change with the table, so an update scrolls nothing. */
  const picked = $derived(held && sheet ? actor.id : undefined);

  function bringIntoView(header: HTMLElement) {
    if (picked !== undefined) header.scrollIntoView({ block: "nearest" });
  }
</script>

<section class="panel stack" data-actor={actor.id}>
  <!-- A dialog that opens from here stays with its creature when the turn moves on. -->
  <header class="compact row" onclickcapture={onhold} {@attach bringIntoView}>
    <div class="wrap grow">
      <div class="who row">
        <Portrait of={actor} foe={actor.side !== "heroes"} opens />
        <h3 class="name">{actor.name}</h3>
      </div>
      <MenuButtons menus={adjustments} scope="adjust {actor.id}" title={actor.name} terse ondone={onrelease}>
        {#if wide.current && sheet?.editable && "foe" in sheet.editable.role}
          <RescaleCreature creature={actor.id} />
        {/if}
      </MenuButtons>
    </div>
    <IconButton icon="sheet" label={t("tab-sheet")} quiet onclick={() => (reading = true)} />
    {#if held}<IconButton icon="close" label={t("close")} quiet onclick={onrelease} />{/if}
  </header>
  {#if sheet?.reminders.length}<Reminders reminders={sheet.reminders} />{/if}
  {#if actions}
    <ActionPanel
      menus={actions.menus}
      scope="creature {actor.id}"
      {primary}
      cramped={!wide.current}
      ondone={onrelease}
    />
  {/if}
</section>

{#if reading}
  <Dialog title={actor.name} onclose={() => (reading = false)}><SheetPanel id={actor.id} /></Dialog>
{/if}

<style>
  section {
    --surface: var(--panel);
    --avatar: 1.75rem;
  }

  header {
    align-items: start;
    gap: 0;
    scroll-margin-bottom: 18rem;
  }

  .wrap {
    gap: 0.25rem;
  }

  .who {
    flex: 1 1 auto;
    max-width: calc(100% - 3rem);
  }

  h3 {
    min-width: 0;
    font-size: 1.125rem;
  }
</style>
