<!-- @component The party's relationships: a picture of as many as it can show, and a list of them all. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Empty from "../../ui/Empty.svelte";
  import { wide } from "../../ui/screen";
  import type { View } from "../../wire/destiny";
  import TieRing from "./TieRing.svelte";
  import { colour, drawable } from "./ties";

  const { game }: { game: View } = $props();

  const party = $derived(game.characters.filter(({ side }) => side === "party"));
  const drawn = $derived(drawable(party, game.ties, wide.current ? 9 : 6));
  const holders = $derived(party.filter(({ id }) => game.ties.some(({ from }) => from === id)));
</script>

<section class="panel stack" data-ties>
  <h2 class="caption">{t("df-ties")}</h2>
  {#if game.ties.length === 0}<Empty icon="people" text={t("df-no-ties")} />{/if}
  {#if drawn.length > 0}<TieRing {party} ties={drawn} />{/if}
  <div class={drawn.length < game.ties.length ? "grid" : "spoken"}>
    {#each holders as holder (holder.id)}
      <div>
        <h3 class="name">{holder.name}</h3>
        <ul class="small">
          {#each game.ties.filter(({ from }) => from === holder.id) as tie, index (index)}
            <li><span class="grow">{tie.name}</span> <b style:color={colour(tie)}>{tie.kind_name} {tie.value}</b></li>
          {/each}
        </ul>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    position: relative;
  }

  .grid {
    --column: 14rem;
    gap: 1rem 2rem;
    overflow-wrap: anywhere;
  }

  h3 {
    padding-bottom: 0.2rem;
    font-size: 1rem;
  }

  li {
    display: flex;
    gap: 0.75rem;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
</style>
