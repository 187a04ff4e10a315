<script lang="ts">
  import Headline from "../../table/shell/Headline.svelte";
  import type { View } from "../../wire/destiny";
  import Board from "./Board.svelte";
  import PendingPrompts from "./PendingPrompts.svelte";
  import SettlementSteps from "./SettlementSteps.svelte";
  import Statements from "./Statements.svelte";
  import Ties from "./Ties.svelte";

  const { game }: { game: View } = $props();
</script>

<Board {game}>
  {#snippet stage()}
    <div class="row"><Headline {game} /></div>
    <PendingPrompts {game} />
    <SettlementSteps {game} />
    {#if game.settlement}<Statements {game} />{:else}<Ties {game} />{/if}
  {/snippet}
</Board>
