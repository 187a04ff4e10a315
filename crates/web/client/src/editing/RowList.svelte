<!-- @component An editable list with each entry's fields in one row. -->
<script lang="ts" generics="Entry">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { type EntryRef, entryRef } from "./entryRef";

  interface Props {
    list: Entry[];
    /** The label of the button that adds an entry. */
    add: string;
    blank: () => Entry;
    /** An entry to leave out, because its fields are shown elsewhere. */
    except?: Entry;
    children: Snippet<[ref: EntryRef<Entry>]>;
  }

  let { list = $bindable(), add, blank, except, children }: Props = $props();
</script>

<div class="stack">
  {#each list as entry, index (index)}
    {#if entry !== except}
      <div class="entry row">
        <div class="wrap grow">{@render children(entryRef(list, index, entry))}</div>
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
