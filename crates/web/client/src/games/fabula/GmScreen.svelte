<script lang="ts">
  import { Attention } from "../../table/characters/attention.svelte";
  import { useTable } from "../../table/connection/table.svelte";
  import Latest from "../../table/journal/Latest.svelte";
  import Headline from "../../table/shell/Headline.svelte";
  import { wide } from "../../ui/screen";
  import type { CreatureView, View } from "../../wire/fabula";
  import Actor from "./Actor.svelte";
  import Board from "./Board.svelte";
  import Campaign from "./campaign/Campaign.svelte";
  import Session from "./campaign/Session.svelte";
  import FirstSteps from "./FirstSteps.svelte";
  import Pending from "./Pending.svelte";
  import Tools from "./Tools.svelte";

  const { game, onprep }: { game: View; onprep: () => void } = $props();

  const attention = new Attention();
  const table = useTable();
  const hasPlayer = ({ id }: CreatureView) => table.view?.cast.some((member) => member.id === id && member.taken);

  /** Whoever can act now, taking first those whom no player will act for. */
  const due = $derived.by(() => {
    if (game.prompts.length + game.next.length > 0) return undefined;
    const able = game.creatures.filter(({ presence }) => presence === "acting" || presence === "ready");
    return able.find((creature) => !hasPlayer(creature)) ?? able[0];
  });
  const chosen = $derived(game.creatures.find(({ id }) => id === attention.on));
  /** Starting the next session comes before everything else. */
  const between = $derived(!!game.campaign.session.start && !game.conflict);
  const actor = $derived(chosen ?? due);

  const pinned = $derived(wide.current && !!game.conflict);
  let toolsHeight = $state(0);

  // When the move comes back to the GM, or there is something new to settle, so does the panel.
  const called = $derived(game.your_move && `for ${[...game.prompts, ...game.next].map(({ key }) => key).join()}`);
  $effect(() => {
    if (called && !document.querySelector("dialog[open]")) attention.release();
  });
</script>

<Board {game} selected={actor?.id} onselect={attention.toggle}>
  {#snippet stage()}
    {#if game.creatures.length === 0}<FirstSteps {onprep} />{:else}<Headline {game} />{/if}
    <div class="above-tools" style:--covered={pinned ? `${toolsHeight}px` : undefined}>
      <Pending {game} gold={!chosen} />
      {#if between}<Session {game} gold={!chosen && game.prompts.length + game.next.length === 0} />{/if}
      <Campaign {game} gold={!chosen && !between} />

      {#if actor}
        <Actor {game} {actor} {attention} primary={!!chosen || !hasPlayer(actor) || actor.presence === "acting"} />
      {/if}
    </div>

    <Tools {game} {pinned} bind:height={toolsHeight} />
    {#if !between}<Session {game} />{/if}
    {#if !wide.current}<Latest />{/if}
  {/snippet}
</Board>

<style>
  .above-tools {
    display: contents;
  }

  .above-tools :global(:is(button, input, select, textarea)) {
    scroll-margin-bottom: var(--covered);
  }
</style>
