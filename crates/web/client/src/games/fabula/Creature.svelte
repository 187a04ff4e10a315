<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Facts from "../../ui/Facts.svelte";
  import Pool from "../../ui/Pool.svelte";
  import Tags from "../../ui/Tags.svelte";
  import type { CreatureView, PoolView } from "../../wire/fabula";
  import Points from "./Points.svelte";

  interface Props {
    creature: CreatureView;
    /** Also shows its attribute dice, and stays bright after its turn. */
    full?: boolean;
    /** Leaves out what a tap would show, for a crowded scene. */
    dense?: boolean;
    selected?: boolean;
    ontap?: () => void;
  }

  const { creature, full = false, dense = false, selected = false, ontap }: Props = $props();

  const { id, name, side, summary, dice, hp, mp, points, tags, studied, presence } = $derived(creature);
</script>

{#snippet pool(kind: "hp" | "mp", pool: PoolView | null)}
  {#if pool}
    <Pool {kind} label={kind.toUpperCase()} {...pool} mark={pool.crisis} alarm={kind === "hp" && creature.in_crisis} />
  {/if}
{/snippet}

<article class={["panel stack", side, presence, { full, dense, selected }]} data-creature={id} data-presence={presence}>
  <header class="row">
    <Avatar {id} {name} foe={side !== "heroes"} />
    <div class="grow">
      <div class="row">
        <h3 class={["name grow", { clip: dense }]} title={name}>
          {#if ontap}<button onclick={ontap}>{name}</button>{:else}{name}{/if}
          {#if presence === "spent"}<span class="state caption">{t("fabula-acted")}</span>{/if}
          {#if presence === "acting"}<span class="state caption">{t("fabula-acting")}</span>{/if}
        </h3>
        {#if points}<Points {points} />{/if}
      </div>
      {#if !dense}<p class="facts dim"><Facts text={[summary, studied].filter(Boolean).join(" · ")} /></p>{/if}
      {#if full && dice}<p class="facts dim">{dice}</p>{/if}
    </div>
  </header>
  {#if hp ?? mp}
    <div>{@render pool("hp", hp)}{@render pool("mp", mp)}</div>
  {/if}
  <Tags {tags} />
</article>

<style>
  article {
    position: relative;
    gap: 0.3rem;
    padding: 0.55rem 0.7rem;
    transition: border-color 0.2s;
  }

  .foes {
    background: radial-gradient(16rem 7rem at 0 0, color-mix(in srgb, var(--foe) 11%, transparent), transparent)
      var(--panel);
  }

  h3 {
    font-size: 1.0625rem;
  }

  .dense {
    --avatar: 1.25rem;
    gap: 0.1rem;
    padding: 0.3rem 0.5rem;
  }

  .dense h3 {
    font-size: 0.9375rem;
  }

  /* The name is the button, and the whole card is its target. */
  button {
    max-width: 100%;
    overflow: inherit;
    text-align: start;
    text-overflow: inherit;
    white-space: inherit;
    vertical-align: bottom;
  }

  button::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    content: "";
  }

  article:has(button:hover) {
    border-color: var(--line-strong);
  }

  .state {
    font-family: var(--sans);
    font-size: 0.6875rem;
    white-space: nowrap;
  }

  .facts {
    font-size: 0.75rem;
  }

  article.acting.acting {
    border-color: var(--gold);
    box-shadow:
      inset 0 0 0 1px var(--gold),
      0 0 18px color-mix(in srgb, var(--gold-fill) 16%, transparent);
  }

  .acting .state {
    color: var(--gold);
  }

  .selected:not(.acting) {
    outline: 2px solid var(--line-strong);
    outline-offset: -1px;
  }

  :is(.spent, .out):not(.full) {
    background: none;
    color: var(--dim);
  }

  .out {
    filter: grayscale(1);
  }
</style>
