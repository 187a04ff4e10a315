<!-- @component A list of small things, each with its fields in a row, that can be added to and taken from. -->
<script lang="ts" generics="Entry">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { type Place, placeOf } from "./place";

  interface Props {
    list: Entry[];
    /** What the button that adds one says. */
    add: string;
    blank: () => Entry;
    /** An entry that has its fields elsewhere. */
    except?: Entry;
    children: Snippet<[place: Place<Entry>]>;
  }

  let { list = $bindable(), add, blank, except, children }: Props = $props();
</script>

<div class="stack">
  {#each list as entry, index (index)}
    {#if entry !== except}
      <div class="entry row">
        <div class="wrap grow">{@render children(placeOf(list, index, entry))}</div>
        <IconButton icon="trash" label={t("editor-remove")} quiet onclick={() => (list = list.toSpliced(index, 1))} />
      </div>
    {/if}
  {/each}
  <button type="button" class="button" onclick={() => (list = [...list, blank()])}><Icon name="plus" />{add}</button>
</div>

<style>
  .stack {
    width: 100%;
  }

  .entry {
    align-items: start;
    gap: 0;
    padding-left: 0.5rem;
    border-left: 2px solid var(--line-strong);
  }

  .button {
    align-self: start;
  }
</style>
