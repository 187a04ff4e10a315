<script lang="ts">
  import Latest from "../../table/journal/Latest.svelte";
  import Headline from "../../table/shell/Headline.svelte";
  import type { View } from "../../wire/fabula";
  import Board from "./Board.svelte";
  import Campaign from "./campaign/Campaign.svelte";
  import Session from "./campaign/Session.svelte";
  import PendingPrompts from "./PendingPrompts.svelte";

  const { game }: { game: View } = $props();
</script>

<Board {game}>
  {#snippet stage()}
    <div class="headline name"><Headline {game} /></div>
    <div class="spotlight stack">
      <PendingPrompts {game} />
      <Campaign {game} />
      {#if !game.conflict}<Session {game} />{/if}
      {#if game.prompts.length === 0}<Latest />{/if}
    </div>
  {/snippet}
</Board>

<style>
  .spotlight {
    --die-size: 4rem;
    font-size: 1.25rem;
  }

  .headline {
    padding-block: 0.5em;
    color: var(--gold);
    font-size: clamp(1.25rem, 2.6vw, 3rem);
    text-align: center;
  }
</style>
