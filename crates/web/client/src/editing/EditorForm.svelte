<!-- @component The fields of an editor, over its Save and Discard buttons. Nothing is sent until it is saved. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import { useTable } from "../table/table.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { Blocked } from "../wire";

  interface Props {
    changed: boolean;
    /** The command that stores the changes. */
    command: () => unknown;
    /** Called once the changes are saved or discarded. */
    onfinish: () => void;
    children: Snippet;
  }

  const { changed, command, onfinish, children }: Props = $props();

  const table = useTable();
  let blocked: Blocked | undefined = $state.raw();
  let saving = $state(false);

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) return invalid.focus();
    saving = true;
    blocked = await table.send(command());
    saving = false;
    if (!blocked) onfinish();
  }
</script>

<form onsubmit={save}>
  {@render children()}
  <footer class="stack">
    {#if blocked}<Reason {blocked} />{/if}
    <div class="row">
      <button type="button" class="button" onclick={onfinish}>
        {changed ? t("editor-discard") : t("close")}
      </button>
      <button class="button gold" data-save disabled={!changed || saving}>{t("editor-save")}</button>
    </div>
  </footer>
</form>

<style>
  form :global(.fields) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
  }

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
