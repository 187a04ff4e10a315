<!-- @component A character's Fate and Destinies. A tap on a line shows its uses, and a tap on a use marks it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import MenuButton from "../../offers/MenuButton.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { menuOf } from "../../offers/menus";
  import { t } from "../../reader/reader.svelte";
  import type { Id, Offer } from "../../wire";
  import type { Ledger } from "../../wire/destiny";
  import PendingPoints from "./PendingPoints.svelte";
  import Pips from "./Pips.svelte";

  const { ledger, holder }: { ledger: Ledger; holder: Id } = $props();

  const { fate, fate_marks, destinies, menus } = $derived(ledger);
  let open: Id | "fate" | undefined = $state();
  const close = () => (open = undefined);
</script>

{#snippet line(id: Id | "fate", marks: Offer[], changes: Offer[], face: Snippet)}
  {const scope = $derived(`ledger ${holder} ${id}`)}
  <li class="stack" data-line={id}>
    <button
      class="face"
      aria-expanded={open === id}
      disabled={marks.length + changes.length === 0}
      onclick={() => (open = open === id ? undefined : id)}
    >
      {@render face()}
    </button>
    {#if open === id}
      {#if marks.length > 0}
        <p class="caption">{t("df-mark-a-use")}</p>
        <div class="grid">
          {#each marks as offer (offer.key)}<MenuButton menu={menuOf(offer)} {scope} card ondone={close} />{/each}
        </div>
      {/if}
      <div class="changes wrap">
        <MenuButtons menus={changes.map((offer) => menuOf(offer))} {scope} ondone={close} />
      </div>
    {/if}
  </li>
{/snippet}

<ul class="panel">
  {#snippet fateFace()}
    <strong class="name">{t("df-fate")}</strong>
    <PendingPoints value={fate.total} settled={fate.settled} />
    <span class="under wrap">
      <Pips square left={fate.usable} of={fate.usable + fate.used} />
      <span class="dim small">{t("df-cap", { used: fate.used, cap: fate.cap })}</span>
    </span>
  {/snippet}
  {@render line("fate", fate_marks, [], fateFace)}

  {#each destinies as { id, kind_name, subject, effect, value, settled, marks, changes } (id)}
    {#snippet face()}
      <span><span class="dim small">{kind_name}</span> <strong class="name">{subject}</strong></span>
      <PendingPoints {value} {settled} />
      <span class="under wrap"><Pips left={settled} of={value} /><span class="dim small">{effect}</span></span>
    {/snippet}
    {@render line(id, marks, changes, face)}
  {/each}
</ul>
{#if menus.length > 0}<div class="wrap"><MenuButtons {menus} scope="ledger {holder}" /></div>{/if}

<style>
  ul {
    padding: 0 0.7rem;
  }

  li {
    gap: 0.3rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.5rem;
    min-height: var(--tap);
    padding-block: 0.45rem;
    text-align: start;
  }

  strong {
    font-size: 1rem;
  }

  .under {
    grid-column: 1 / -1;
    column-gap: 0.6rem;
  }

  .grid {
    --column: 8.5rem;
    gap: 0.375rem;
  }

  .changes {
    padding-bottom: 0.4rem;
  }
</style>
