<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { menuOf } from "../../offers/menus";
  import { useTable } from "../../table/table.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import type { Offer } from "../../wire";
  import type { ClockView } from "../../wire/fabula";

  const { clock }: { clock: ClockView } = $props();

  const table = useTable();
  const { id, name, detail, sections, filled, secret, erase, fill, more } = $derived(clock);

  /** The point on the rim at which a section starts, clockwise from twelve. */
  function rim(section: number): string {
    const angle = (2 * Math.PI * section) / sections;
    return `${Math.sin(angle)} ${-Math.cos(angle)}`;
  }
</script>

{#snippet step(icon: "minus" | "plus", offer: Offer | null)}
  {#if offer}
    <IconButton {icon} label={offer.label} disabled={!!offer.blocked} onclick={() => table.play(offer.command)} />
  {/if}
{/snippet}

<article class={["panel wrap", { secret }]} data-clock={id}>
  <svg viewBox="-1.1 -1.1 2.2 2.2" role="img" aria-label={t("fabula-clock", { filled, sections })}>
    <circle r="1" class={{ filled: filled === sections }} />
    {#each { length: sections }, section (section)}
      <path d="M0 0L{rim(section)}A1 1 0 0 1 {rim(section + 1)}Z" class={{ filled: section < filled }} />
    {/each}
  </svg>
  <div class="words">
    <h3 class="name">{name}</h3>
    <p class="dim small">{filled} / {sections}{detail && ` · ${detail}`}</p>
  </div>
  <div class="row">
    {@render step("minus", erase)}
    {@render step("plus", fill)}
    <MenuButtons menus={more.map((offer) => menuOf(offer, false))} scope="clock {id}" title={name} terse />
  </div>
</article>

<style>
  article {
    gap: 0.6rem;
    padding: 0.55rem 0.7rem;
  }

  svg {
    width: 3rem;
    color: var(--gold-fill);
    fill: var(--well);
    stroke: var(--line-strong);
    stroke-width: 0.06;
  }

  .secret svg {
    color: var(--foe);
  }

  path {
    transition: fill 0.4s;
  }

  .filled {
    fill: currentColor;
  }

  .words {
    flex: 1 1 5rem;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
  }

  .row {
    gap: 0.25rem;
  }
</style>
