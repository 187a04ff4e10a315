<!-- @component Ways to go on. The first is the usual one, and is open; the others are a tap away. -->
<script lang="ts">
  import MenuButton from "../../offers/MenuButton.svelte";
  import { menuOf } from "../../offers/menus";
  import OfferForm from "../../offers/OfferForm.svelte";
  import type { Offer } from "../../wire";

  const { offers, scope, gold }: { offers: Offer[]; scope: string; gold: boolean } = $props();

  const [usual, ...others] = $derived(offers);
</script>

{#snippet alternatives()}
  {#if others.length > 0}
    <div class="grid">
      {#each others as offer (offer.key)}<MenuButton menu={menuOf(offer)} {scope} card />{/each}
    </div>
  {/if}
{/snippet}

{#if usual?.slots.length === 0}
  {@render alternatives()}
  <MenuButton menu={menuOf(usual)} {scope} {gold} card={gold} />
{:else if usual}
  {#key usual.key}<OfferForm offer={usual} {scope} {gold} />{/key}
  {@render alternatives()}
{/if}

<style>
  .grid {
    --column: 9.25rem;
    gap: 0.375rem;
  }
</style>
