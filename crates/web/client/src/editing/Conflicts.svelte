<!-- @component Each part that both a draft and a later save have changed, with the two versions to choose between. -->
<script lang="ts" generics="Value">
  import { t } from "../reader/reader.svelte";
  import { liveQuery } from "../table/connection/query.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { Conflict, Glossary, Resolution } from "../wire";
  import { type Captions, lastField, Wording } from "./captions";
  import type { Draft } from "./draft.svelte";

  const { draft, captions, onclose }: { draft: Draft<Value>; captions: Captions; onclose: () => void } = $props();

  const glossary = liveQuery<Glossary>(() => ({ type: "glossary" }));
  const wording = $derived(new Wording(captions, glossary.current?.answer));
  const picks: (Resolution | undefined)[] = $state([]);
  const resolutions = $derived(draft.conflicts.flatMap((_, index) => picks[index] ?? []));

  function options({ path, mine, theirs }: Conflict): { side: Resolution; label: string; text?: string }[] {
    const field = lastField(path);
    const say = (value: unknown) => wording.value(value, field) || (field ? t("merge-empty") : t("merge-removed"));
    const areNotes =
      (field === "text" || field === "notes") && [mine, theirs].every((it) => it && typeof it === "string");
    return [
      { side: "mine", label: t("merge-mine"), text: say(mine) },
      { side: "theirs", label: t("merge-theirs"), text: say(theirs) },
      ...(areNotes ? [{ side: "both", label: t("merge-both") } as const] : []),
    ];
  }

  function discard() {
    draft.discard();
    onclose();
  }
</script>

<Dialog title={t("merge-title")} wide {onclose}>
  <p class="dim small">{t("merge-hint")}</p>
  {#each draft.conflicts as conflict, index (index)}
    <fieldset data-conflict>
      <legend class="caption">{wording.place(conflict.path)}</legend>
      <div class="sides">
        {#each options(conflict) as { side, label, text } (side)}
          <label class={["side", side]}>
            <input type="radio" name="conflict-{index}" value={side} onchange={() => (picks[index] = side)} />
            <strong>{label}</strong>
            {#if text}<span class="text">{text}</span>{/if}
          </label>
        {/each}
      </div>
    </fieldset>
  {/each}
  {#if draft.blocked}<Reason blocked={draft.blocked} />{/if}
  <footer class="wrap">
    <button class="button" onclick={discard}>{t("editor-discard")}</button>
    <button
      class="button gold"
      data-resolve
      disabled={resolutions.length < draft.conflicts.length}
      onclick={() => draft.merge(resolutions)}
    >
      {t("merge-continue")}
    </button>
  </footer>
</Dialog>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    overflow-wrap: anywhere;
  }

  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .side {
    display: grid;
    flex: 1 1 16rem;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0.15rem 0.5rem;
    padding: 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    cursor: pointer;
  }

  .side:has(:checked) {
    border-color: var(--gold);
  }

  .both {
    flex-basis: 100%;
  }

  input {
    width: 1.1rem;
    min-height: 0;
    margin: 0;
    accent-color: var(--gold-fill);
  }

  .text {
    grid-column: 2;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  footer {
    justify-content: end;
  }
</style>
