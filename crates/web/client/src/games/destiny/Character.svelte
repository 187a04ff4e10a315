<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import CharacterCard from "../../table/characters/CharacterCard.svelte";
  import Pool from "../../ui/Pool.svelte";
  import type { CharacterView } from "../../wire/destiny";
  import PendingPoints from "./PendingPoints.svelte";

  interface Props {
    character: CharacterView;
    /** Leaves out the summary. */
    brief?: boolean;
    dense?: boolean;
    selected?: boolean;
    ontap?: () => void;
  }

  const { character, brief = false, ...card }: Props = $props();

  const { name, summary, side, hidden, acting, down, hp, mp, fate } = $derived(character);
  const appearance = $derived(acting ? "acting" : down ? "out" : undefined);
</script>

<CharacterCard
  of={character}
  foe={side === "foe"}
  facts={[!brief && !card.dense && summary]}
  {appearance}
  secret={hidden}
  {...card}
  data-character={name}
>
  {#snippet corner()}
    {#if fate}
      <div data-fate>
        <span class="small">{t("df-fate")} <PendingPoints value={fate.total} settled={fate.settled} /></span>
        {#if !card.dense}<p class="dim">{t("df-cap", { used: fate.used, cap: fate.cap })}</p>{/if}
      </div>
    {/if}
  {/snippet}
  {#if hp && mp}<Pool kind="hp" label="HP" {...hp} /><Pool kind="mp" label="MP" {...mp} />{/if}
</CharacterCard>

<style>
  div {
    flex: none;
    color: var(--gold);
    line-height: 1.1;
    text-align: end;
  }

  p {
    font-size: 0.75rem;
  }
</style>
