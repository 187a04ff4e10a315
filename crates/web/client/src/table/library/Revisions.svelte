<!-- @component The earlier revisions of a document, or with none given the deleted documents. Each can be restored. -->
<script lang="ts">
  import { reader, t } from "../../reader/reader.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Blocked, HistoryLine, LibraryLine, TableCommand } from "../../wire";
  import Loading from "../connection/Loading.svelte";
  import { liveQuery } from "../connection/query.svelte";
  import { useTable } from "../connection/table.svelte";

  const { of, onclose }: { of?: LibraryLine; onclose: () => void } = $props();

  const table = useTable();
  const history = liveQuery<HistoryLine[]>(() => ({ type: "library_history", id: of?.id }));
  const time = $derived(new Intl.DateTimeFormat(reader.lang, { dateStyle: "medium", timeStyle: "medium" }));
  let blocked: Blocked | undefined = $state.raw();

  async function restore({ id, revision: to }: HistoryLine) {
    blocked = await table.send({ type: "restore_document", id, revision: of?.revision, to } satisfies TableCommand);
    if (!blocked) onclose();
  }
</script>

<Dialog title={of ? t("library-history-of", { name: of.name }) : t("library-deleted")} {onclose}>
  {#if blocked}<Reason {blocked} />{/if}
  {#if history.current?.answer}
    <ul class="stack">
      {#each history.current.answer as line (`${line.id}.${line.revision}`)}
        {const when = $derived(time.format(line.until))}
        <li class="row" data-revision={line.revision}>
          <div class="grow">
            <h3 class="name">{line.name}</h3>
            <p class="dim small">{line.summary}</p>
            <p class="dim small">{of ? t("library-replaced-at", { when }) : t("library-deleted-at", { when })}</p>
          </div>
          <button class="button" onclick={() => restore(line)}>{t("library-restore")}</button>
        </li>
      {:else}
        <li class="dim">{t("library-no-history")}</li>
      {/each}
    </ul>
  {:else}
    <Loading />
  {/if}
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  li {
    overflow-wrap: anywhere;
  }

  li + li {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .button {
    flex: none;
  }
</style>
