<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Card from "../../table/characters/Card.svelte";
  import Pool from "../../ui/Pool.svelte";
  import type { CharacterView } from "../../wire/destiny";
  import Pending from "./Pending.svelte";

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
  const mood = $derived(acting ? "acting" : down ? "out" : undefined);
</script>

<Card
  of={character}
  foe={side === "foe"}
  facts={[!brief && !card.dense && summary]}
  {mood}
  secret={hidden}
  {...card}
  data-character={name}
>
  {#snippet corner()}
    {#if fate}
      <div data-fate>
        <span class="small">{t("df-fate")} <Pending value={fate.total} settled={fate.settled} /></span>
        {#if !card.dense}<p class="dim">{t("df-cap", { used: fate.used, cap: fate.cap })}</p>{/if}
      </div>
    {/if}
  {/snippet}
  {#if hp && mp}<Pool kind="hp" label="HP" {...hp} /><Pool kind="mp" label="MP" {...mp} />{/if}
</Card>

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
