<!-- @component The dialog in which the GM corrects a sheet. Nothing is sent until they save. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { resume } from "../../../editing/draft.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Sheet } from "../../../wire/fabula";
  import { SheetDraft } from "./draft.svelte";
  import Fold from "../../../editing/Fold.svelte";
  import Modelled from "./form/Modelled.svelte";
  import Notes from "./Notes.svelte";
  import SheetFields from "./SheetFields.svelte";
  import { isTextOnly } from "./summary";
  import { shown } from "../../../editing/label";
  import WithWords from "./WithWords.svelte";

  interface Props {
    /** Tells this sheet's unsaved changes from any other's. */
    key: string;
    /** The sheet as the server has it now. */
    latest: Sheet;
    /** Its notes, as sentences. */
    notes: string[];
    /** The command that stores a corrected sheet. */
    command: (sheet: Sheet) => unknown;
    onclose: () => void;
  }

  const { key, latest, notes, command, onclose }: Props = $props();

  const table = useTable();

  const [draft, forget] = untrack(() => resume(`${table.id}/${key}`, () => new SheetDraft(latest)));
  // After an import, an offensive spell that does nothing yet is most likely what the GM came to correct.
  const start = untrack(() =>
    draft.sheet.abilities.findIndex((own) => notes.length > 0 && own.check && isTextOnly(own)),
  );

  function showDamage(fields: HTMLElement) {
    requestAnimationFrame(() => fields.querySelector("[inputmode=numeric]")?.scrollIntoView({ block: "nearest" }));
  }

  function finish() {
    forget();
    onclose();
  }
</script>

<Dialog title={shown(latest.name)} wide {onclose}>
  <EditorForm changed={draft.changed} command={() => command(draft.over(latest))} onfinish={finish}>
    {#if notes.length > 0}
      <Fold title={t("editor-notes")} badge={t("prep-notes", { count: notes.length })} open={start < 0}>
        <Notes notes={latest.notes} sentences={notes} bind:ticked={draft.ticked} />
      </Fold>
    {/if}
    <WithWords>
      <Modelled><div {@attach showDamage}><SheetFields bind:sheet={draft.sheet} {start} /></div></Modelled>
    </WithWords>
  </EditorForm>
</Dialog>
