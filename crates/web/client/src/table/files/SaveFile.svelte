<!-- @component Downloads a character or a document, as a file that can be dropped on any table. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import { download } from "../../ui/download";
  import IconButton from "../../ui/IconButton.svelte";
  import type { Query, SavedFile } from "../../wire";
  import { useTable } from "../connection/table.svelte";

  const { query }: { query: Extract<Query, { type: "character_file" | "document_file" }> } = $props();

  const table = useTable();

  async function save() {
    const { answer, blocked } = await table.ask<SavedFile>(query);
    if (!answer) return table.refuse(blocked);
    download(answer.name, answer.text);
  }
</script>

<IconButton icon="download" label={t("prep-save-file")} quiet onclick={save} />
