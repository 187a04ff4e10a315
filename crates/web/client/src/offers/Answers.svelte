<!-- @component A prompt's answers. The first is the default and has the gold button; the others are a tap away. -->
<script lang="ts">
  import type { Offer } from "../wire";
  import MenuButton from "./MenuButton.svelte";
  import { menuOf } from "./menus";
  import OfferForm from "./OfferForm.svelte";

  interface Props {
    offers: Offer[];
    scope: string;
    gold: boolean;
    /** Opens the next answer's form beside the default, so that the two can be compared. */
    comparing?: boolean;
  }

  const { offers, scope, gold, comparing = false }: Props = $props();

  const usual = $derived(offers[0]);
  const open = $derived(
    offers.find((offer) => offer.slots.length > 0 && (offer === usual || (comparing && !offer.blocked))),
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
  <!-- The alternatives go above the form, whose Accept button is pinned to the bottom of the screen. -->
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
