<!-- @component The dialog in which the GM corrects a sheet. Nothing is sent until they save. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import { useTable } from "../../../table/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import type { Blocked, Glossary } from "../../../wire";
  import type { Sheet } from "../../../wire/fabula";
  import { SheetDraft, unsaved } from "./draft.svelte";
  import Fold from "./fields/Fold.svelte";
  import Notes from "./Notes.svelte";
  import SheetFields from "./SheetFields.svelte";
  import { isTextOnly } from "./summary";
  import { provideWords, shown, Words } from "./words";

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
  const glossary = liveQuery<Glossary>(() => ({ type: "glossary" }));
  provideWords(new Words(() => glossary.current?.answer));

  const place = untrack(() => `${table.id}/${key}`);
  const draft = untrack(() => unsaved.get(place) ?? new SheetDraft(latest));
  // After an import, an offensive spell that does nothing yet is most likely what the GM came to correct.
  const start = untrack(() =>
    draft.sheet.abilities.findIndex((own) => notes.length > 0 && own.check && isTextOnly(own)),
  );
  let blocked: Blocked | undefined = $state.raw();
  let saving = $state(false);

  $effect(() => {
    if (draft.changed) unsaved.set(place, draft);
    else unsaved.delete(place);
  });

  function showDamage(fields: HTMLElement) {
    requestAnimationFrame(() => fields.querySelector("[inputmode=numeric]")?.scrollIntoView({ block: "nearest" }));
  }

  function finish() {
    unsaved.delete(place);
    onclose();
  }

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) return invalid.focus();
    saving = true;
    blocked = await table.send(command(draft.over(latest)));
    saving = false;
    if (!blocked) finish();
  }
</script>

<Dialog title={shown(latest.name)} wide {onclose}>
  <form onsubmit={save}>
    {#if notes.length > 0}
      <Fold title={t("editor-notes")} badge={t("prep-notes", { count: notes.length })} open={start < 0}>
        <Notes notes={latest.notes} sentences={notes} bind:ticked={draft.ticked} />
      </Fold>
    {/if}
    {#if glossary.current?.answer}
      <div {@attach showDamage}><SheetFields bind:sheet={draft.sheet} {start} /></div>
    {/if}
    <footer class="stack">
      {#if blocked}<Reason {blocked} />{/if}
      <div class="row">
        <button type="button" class="button" onclick={finish}>
          {draft.changed ? t("editor-discard") : t("close")}
        </button>
        <button class="button gold" data-save disabled={!draft.changed || saving}>{t("editor-save")}</button>
      </div>
    </footer>
  </form>
</Dialog>

<style>
  /* Clear of the footer. */
  form :global(:is(input, select, textarea)) {
    scroll-margin-bottom: 8rem;
  }

  footer {
    position: sticky;
    bottom: calc(-1 * var(--bleed));
    margin-bottom: calc(-1 * var(--bleed));
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .row {
    justify-content: end;
  }

  .button {
    flex: none;
  }

  .gold {
    flex: 0 1 14rem;
  }
</style>
