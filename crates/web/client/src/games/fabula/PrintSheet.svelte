<!-- @component The Print button of a sheet, and the page that it prints in place of the table. -->
<script lang="ts" module>
  /**
   * The instance whose print page is rendered. It stays rendered, because a phone may print long after `print()`
   * returns.
   */
  let laidOut: symbol | undefined = $state();
</script>

<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../reader/reader.svelte";
  import type { SheetView } from "../../wire/fabula";
  import StatBlock from "./StatBlock.svelte";

  const { sheet }: { sheet: SheetView } = $props();

  const self = Symbol();
  const { name, summary, dice, hp, mp, points } = $derived(sheet.creature);
  const boxes = $derived([
    ...(hp ? [{ label: "HP", now: `${hp.now ?? "?"} / ${hp.max}` }] : []),
    ...(mp ? [{ label: "MP", now: `${mp.now ?? "?"} / ${mp.max}` }] : []),
    ...(points ? [{ label: points.type === "fabula" ? "FP" : "UP", now: String(points.now) }] : []),
    { label: t("print-notes"), now: "" },
  ]);

  async function print() {
    laidOut = self;
    await tick();
    window.print();
  }

  function besideTheApp(paper: HTMLElement) {
    document.body.append(paper);
    return () => paper.remove();
  }
</script>

<button class="button" data-print onclick={print}>{t("print")}</button>
{#if laidOut === self}
  <div hidden>
    <article class="paper" {@attach besideTheApp}>
      <h1 class="name">{name}</h1>
      <p>{[dice, summary].filter(Boolean).join(" · ")}</p>
      <ul>
        {#each boxes as { label, now } (label)}<li><span class="caption">{label}</span> {now}</li>{/each}
      </ul>
      <div class="columns"><StatBlock sections={sheet.sections} /></div>
    </article>
  </div>
{/if}

<style>
  .paper {
    --ink: #000;
    --dim: #333;
    --panel: #fff;
    --line: #999;
    --radius: 4px;
    display: none;
    color: var(--ink);
  }

  @media print {
    :global(html:has(.paper)) {
      color-scheme: light;
      font-size: 14px;
    }

    :global(body:has(> .paper)) {
      min-height: 0;
      background: #fff;
    }

    :global(body:has(> .paper) > :not(.paper)) {
      display: none;
    }

    .paper {
      display: block;
    }
  }

  /* Leaves room to write on the printed page. */
  ul {
    display: flex;
    gap: 0.5rem;
    margin-block: 0.75rem;
  }

  li {
    flex: 1;
    height: 5rem;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--ink);
    border-radius: var(--radius);
  }

  .columns {
    columns: 2;
  }

  .columns :global(section) {
    display: block;
    margin-bottom: 0.75rem;
    break-inside: avoid;
  }

  .columns :global(dl > div) {
    break-inside: avoid;
  }

  .columns :global(h4) {
    break-after: avoid;
  }
</style>
