<!-- @component Marks the button of an editor that has an unsaved draft. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import { useTable } from "../table/connection/table.svelte";
  import Badge from "../ui/Badge.svelte";

  const { key }: { key: string } = $props();

  const table = useTable();
</script>

{#if table.drafts.read(key) !== undefined}<Badge text={t("draft-unsaved")} />{/if}
