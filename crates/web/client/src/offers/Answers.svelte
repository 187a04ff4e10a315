<!-- @component Ways to go on. The first is the usual one, and has the gold button; the others are a tap away. -->
<script lang="ts">
  import type { Offer } from "../wire";
  import MenuButton from "./MenuButton.svelte";
  import { menuOf } from "./menus";
  import OfferForm from "./OfferForm.svelte";

  interface Props {
    offers: Offer[];
    scope: string;
    gold: boolean;
    /** Lays the next answer open beside the usual one, so that it can be weighed first. */
    weighing?: boolean;
  }

  const { offers, scope, gold, weighing = false }: Props = $props();

  const usual = $derived(offers[0]);
  const open = $derived(
    offers.find((offer) => offer.slots.length > 0 && (offer === usual || (weighing && !offer.blocked))),
  );
  const others = $derived(offers.filter((offer) => offer !== usual && offer !== open));
</script>

{#snippet alternatives()}
  {#if others.length > 0}
    <div class="grid">
      {#each others as offer (offer.key)}<MenuButton menu={menuOf(offer)} {scope} card={!open} />{/each}
    </div>
  {/if}
{/snippet}

{#if open}
  <!-- The form's button stays at the foot of the screen, and nothing that could mend a roll belongs under Accept. -->
  {#if open !== usual}{@render alternatives()}{/if}
  {#key open.key}<OfferForm offer={open} {scope} {gold} instead={open === usual ? undefined : usual} />{/key}
  {#if open === usual}{@render alternatives()}{/if}
{:else if usual}
  {@render alternatives()}
  <MenuButton menu={menuOf(usual)} {scope} {gold} card />
{/if}

<style>
  .grid {
    --column: 9.25rem;
    gap: 0.375rem;
  }
</style>
