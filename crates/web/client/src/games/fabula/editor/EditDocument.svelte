<!-- @component The Edit button of a foe in the library. Copies of it that are in the scene stay as they are. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import Exports from "../../../table/Exports.svelte";
  import SaveFile from "../../../table/SaveFile.svelte";
  import type { Shelved } from "../../../wire";
  import type { Character } from "../../../wire/fabula";
  import Asked from "../../../editing/Asked.svelte";
  import { shelve } from "../library";
  import SheetEditor from "./SheetEditor.svelte";

  const { shelved }: { shelved: Shelved } = $props();

  let open = $state(false);
</script>

<button class="button" data-edit onclick={() => (open = true)}>{t("editor-open")}</button>
<SaveFile query={{ type: "document_file", id: shelved.id }} />
<Exports query={{ type: "document_exports", id: shelved.id }} />
{#if open}
  <Asked query={{ type: "document", id: shelved.id }}>
    {#snippet children({ character }: { character: Character })}
      <SheetEditor
        key="document {shelved.id}"
        latest={character.sheet}
        notes={shelved.notes}
        command={(sheet) => shelve({ character: { ...character, sheet } }, shelved.id)}
        onclose={() => (open = false)}
      />
    {/snippet}
  </Asked>
{/if}
