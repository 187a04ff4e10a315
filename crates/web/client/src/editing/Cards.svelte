<!-- @component A list of larger things, of which one at a time is open. -->
<script lang="ts" generics="Entry extends { name: Label }">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import Icon from "../ui/Icon.svelte";
  import Fold from "./Fold.svelte";
  import { type Label, shown } from "./label";
  import { type Place, placeOf } from "./place";

  interface Props {
    list: Entry[];
    /** A button for each kind that can be added. */
    blanks: { label: string; blank: () => Entry }[];
    describe: (entry: Entry) => { detail: string; badge?: string };
    /** The index of the open one. */
    open?: number;
    children: Snippet<[place: Place<Entry>]>;
  }

  let { list = $bindable(), blanks, describe, open = $bindable(-1), children }: Props = $props();

  function add(entry: Entry) {
    open = list.length;
    list = [...list, entry];
  }

  function remove(index: number) {
    open = -1;
    list = list.toSpliced(index, 1);
  }
</script>

{#each list as entry, index (entry)}
  <Fold
    card
    title={shown(entry.name)}
    {...describe(entry)}
    bind:open={() => open === index, (opened) => (open = opened ? index : -1)}
  >
    {@render children(placeOf(list, index, entry))}
    <button type="button" class="remove button quiet danger" onclick={() => remove(index)}>
      <Icon name="trash" />{t("editor-remove")}
    </button>
  </Fold>
{/each}
<div class="wrap">
  {#each blanks as { label, blank } (label)}
    <button type="button" class="button" onclick={() => add(blank())}><Icon name="plus" />{label}</button>
  {/each}
</div>

<style>
  .remove {
    align-self: end;
  }
</style>
