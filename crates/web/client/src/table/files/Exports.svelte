<!-- @component Exports a character for other tools. Only the GM and the character's player get the button. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { download } from "../../ui/download";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Export, Query } from "../../wire";
  import Loading from "../connection/Loading.svelte";
  import { liveQuery } from "../connection/query.svelte";
  import { useTable } from "../connection/table.svelte";

  const { query }: { query: Extract<Query, { type: "exports" | "document_exports" }> } = $props();

  const table = useTable();
  const own = $derived(table.isGm || (query.type === "exports" && table.view?.characters.includes(query.character)));
  let open = $state(false);
  // A browser allows copying only during a tap, so the text is fetched beforehand.
  const exports = liveQuery<Export[]>(() => (open ? query : undefined));
</script>

{#if own}<IconButton icon="copy" label={t("export")} quiet onclick={() => (open = true)} />{/if}

{#if open}
  <Dialog title={t("export")} onclose={() => (open = false)}>
    {#each exports.current?.answer ?? [] as { format, name, text } (format)}
      {#if format === "ccfolia"}
        <CopyButton {text} label={t("export-ccfolia")} />
        <p class="dim small">{t("export-ccfolia-hint")}</p>
      {:else if format === "markdown"}
        <CopyButton {text} label={t("export-markdown")} />
      {:else}
        <button class="button" onclick={() => download(`${name}.json`, text)}>
          <Icon name="download" />{t("export-fultimator")}
        </button>
      {/if}
    {/each}
    {#if !exports.current}<Loading />{/if}
    {#if exports.current?.blocked}<Reason blocked={exports.current.blocked} />{/if}
  </Dialog>
{/if}
