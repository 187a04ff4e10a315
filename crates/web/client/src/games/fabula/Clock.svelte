<script lang="ts">
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { menuOf } from "../../offers/menus";
  import { t } from "../../reader/reader.svelte";
  import { useTable } from "../../table/connection/table.svelte";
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

{#snippet step(icon: "minus" | "plus", offer: Offer | null, label: string)}
  <IconButton {icon} label={offer?.label ?? label} disabled={!offer} onclick={() => table.play(offer?.command)} />
{/snippet}

<article class={["panel", { secret }]} data-clock={id}>
  <svg viewBox="-1.1 -1.1 2.2 2.2" role="img" aria-label={t("fabula-clock", { filled, sections })}>
    <circle r="1" class={{ filled: filled === sections }} />
    {#each { length: sections }, section (section)}
      <path d="M0 0L{rim(section)}A1 1 0 0 1 {rim(section + 1)}Z" class={{ filled: section < filled }} />
    {/each}
  </svg>
  <h3 class="name">{name}</h3>
  <div class="compact wrap">
    <p class="dim"><b>{filled}/{sections}</b> · {detail}</p>
    <div class="steps row">
      {#if erase ?? fill}
        {@render step("minus", erase, t("less"))}
        {@render step("plus", fill, t("greater"))}
      {/if}
      <MenuButtons menus={more.map((offer) => menuOf(offer, false))} scope="clock {id}" title={name} iconOnly />
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0.15rem 0.5rem;
    padding: 0.4rem 0.35rem 0.4rem 0.5rem;
  }

  svg {
    grid-row: span 2;
    width: 2.75rem;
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

  p {
    font-size: 0.75rem;
    line-height: 1.25;
  }

  h3 {
    font-size: 1rem;
  }

  /* The buttons go under a caption that is too long to share their line. */
  .compact {
    justify-content: space-between;
    gap: 0.15rem 0.25rem;
  }

  .steps {
    gap: 0.25rem;
    margin-left: auto;
  }
</style>
