<!-- @component The Edit button of a hero or a foe at the table. Saving is a ruling, and can be undone. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Id } from "../../../wire";
  import type { Command, Sheet, SheetView } from "../../../wire/fabula";
  import Asked from "../../../editing/Asked.svelte";
  import SheetEditor from "./SheetEditor.svelte";

  const { creature }: { creature: Id } = $props();

  let open = $state(false);
  const edit = (revision: string) => (sheet: Sheet) => ({ type: "edit_sheet", creature, revision, sheet }) satisfies Command;
</script>

<button class="button" data-edit onclick={() => (open = true)}>{t("editor-open")}</button>
{#if open}
  <Asked query={{ type: "sheet", character: creature }}>
    {#snippet children({ editable, revision, notes }: SheetView)}
      {#if editable && revision}
        <SheetEditor key="creature {creature}" latest={editable} {notes} command={edit(revision)} onclose={() => (open = false)} />
      {/if}
    {/snippet}
  </Asked>
{/if}
