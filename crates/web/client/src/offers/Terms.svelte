<!-- @component An offer's slots in one line, with no button. Changing a pick sends the offer. -->
<script lang="ts">
  import { compose, type Filled, untouched } from "../table/connection/offerDraft";
  import { useTable } from "../table/connection/table.svelte";
  import type { Choice, Offer } from "../wire";
  import Choices from "./Choices.svelte";

  const { offer }: { offer: Offer } = $props();

  const table = useTable();

  function change({ slot, picked }: Filled, [choice]: Choice[]) {
    if (!choice || picked.includes(choice)) return;
    void table.play(compose(offer, { ...untouched, touched: { [slot.field]: choice.value } }).command);
  }
</script>

<div class="terms compact wrap">
  {#each compose(offer, untouched).slots as filled (filled.slot.field)}
    {const { field, label, input } = $derived(filled.slot)}
    {#if input.type === "one"}
      <div class="row" role="group" aria-label={label} data-slot={field}>
        <span class="dim">{label}</span>
        <Choices choices={input.choices} picked={filled.picked} onpick={(picked) => change(filled, picked)} />
      </div>
    {/if}
  {/each}
</div>

<style>
  .terms {
    column-gap: 1.25rem;
  }
</style>
