<!-- @component The GM's panel for one creature: rulings on it, its special rules, and its actions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import ActionPanel from "../../offers/ActionPanel.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import type { Attention } from "../../table/characters/attention.svelte";
  import Portrait from "../../table/characters/Portrait.svelte";
  import { liveQuery } from "../../table/connection/query.svelte";
  import Unfetched from "../../table/connection/Unfetched.svelte";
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
    attention: Attention;
    /** Whether its first action starts open. */
    primary: boolean;
  }

  const { game, actor, attention, primary }: Props = $props();

  const held = $derived(attention.on === actor.id);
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

  // The tools below stay where they are while the next creature's sheet is on its way.
  let height = $state(0);
  const placeHeld = $derived(sheet ? undefined : untrack(() => height));

  function bringIntoView(header: HTMLElement) {
    if (picked !== undefined) header.scrollIntoView({ block: "nearest" });
  }
</script>

<section
  class="panel stack"
  data-actor={actor.id}
  bind:offsetHeight={height}
  style:min-height={placeHeld && `${placeHeld}px`}
>
  <header class="compact row" onclickcapture={() => attention.hold(actor.id)} {@attach bringIntoView}>
    <div class="wrap grow">
      <div class="who row">
        <Portrait of={actor} foe={actor.side === "foes"} opens />
        <h3 class="name">{actor.name}</h3>
      </div>
      <MenuButtons menus={adjustments} scope="adjust {actor.id}" title={actor.name} terse ondone={attention.ruled}>
        {#if wide.current && sheet?.editable && "foe" in sheet.editable.role}
          <RescaleCreature creature={actor.id} />
        {/if}
      </MenuButtons>
    </div>
    <IconButton icon="sheet" label={t("tab-sheet")} quiet onclick={() => (reading = true)} />
    {#if held}<IconButton icon="close" label={t("close")} quiet onclick={attention.release} />{/if}
  </header>
  {#if sheet?.reminders.length}<Reminders reminders={sheet.reminders} />{/if}
  {#if actions}
    <ActionPanel
      menus={actions.menus}
      scope="creature {actor.id}"
      {primary}
      cramped={!wide.current}
      ondone={attention.release}
    />
  {:else if !query.current}
    <Unfetched />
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
