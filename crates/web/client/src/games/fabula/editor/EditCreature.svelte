<!-- @component The Edit button of a hero or a foe at the table. Saving is a ruling, and can be undone. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Id } from "../../../wire";
  import type { Command, Sheet, SheetView } from "../../../wire/fabula";
  import Asked from "../../../editing/Asked.svelte";
  import SheetEditor from "./SheetEditor.svelte";

  const { creature }: { creature: Id } = $props();

  let open = $state(false);
  const command = (sheet: Sheet): Command => ({ type: "edit_sheet", creature, sheet });
</script>

<button class="button" data-edit onclick={() => (open = true)}>{t("editor-open")}</button>
{#if open}
  <Asked query={{ type: "sheet", character: creature }}>
    {#snippet children({ editable, notes }: SheetView)}
      {#if editable}
        <SheetEditor key="creature {creature}" latest={editable} {notes} {command} onclose={() => (open = false)} />
      {/if}
    {/snippet}
  </Asked>
{/if}
