<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Facts from "../../ui/Facts.svelte";
  import Pool from "../../ui/Pool.svelte";
  import Tags from "../../ui/Tags.svelte";
  import type { CharacterView } from "../../wire/destiny";
  import Pending from "./Pending.svelte";

  const {
    character,
    brief = false,
    selected = false,
    ontap,
  }: { character: CharacterView; brief?: boolean; selected?: boolean; ontap?: () => void } = $props();

  const { id, name, summary, side, hidden, acting, down, hp, mp, fate, tags } = $derived(character);
</script>

<article class={["panel stack", { secret: hidden, acting, down, selected }]} data-character={name}>
  <header class="row">
    <Avatar {id} {name} foe={side === "foe"} />
    <div class="grow">
      <h3 class="name">
        {#if ontap}<button class="open" onclick={ontap}>{name}</button>{:else}{name}{/if}
      </h3>
      {#if !brief}<p class="dim"><Facts text={summary} /></p>{/if}
    </div>
    {#if fate}
      <div class="fate" data-fate>
        <span class="small">{t("df-fate")} <Pending value={fate.total} settled={fate.settled} /></span>
        <p class="dim">{t("df-cap", { used: fate.used, cap: fate.cap })}</p>
      </div>
    {/if}
  </header>
  {#if hp && mp}
    <div><Pool kind="hp" label="HP" {...hp} /><Pool kind="mp" label="MP" {...mp} /></div>
  {/if}
  <Tags {tags} />
</article>

<style>
  article {
    position: relative;
    gap: 0.3rem;
    padding: 0.55rem 0.7rem;
  }

  h3 {
    font-size: 1.0625rem;
  }

  p {
    font-size: 0.75rem;
  }

  .open {
    text-align: start;
  }

  /* A tap anywhere on the card counts. */
  .open::before {
    content: "";
    position: absolute;
    z-index: 1;
    inset: 0;
  }

  .fate {
    flex: none;
    align-self: start;
    color: var(--gold);
    text-align: end;
  }

  .selected {
    border-color: var(--ink);
  }

  .acting {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
  }

  .down {
    filter: grayscale(1);
  }
</style>
