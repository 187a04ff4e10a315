<!-- @component Says that an editor has not simply opened on what is saved. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";

  const { origin }: { origin: "resumed" | "merged" | undefined } = $props();
</script>

{#if origin}
  <p class="dim small" data-draft={origin}>{origin === "merged" ? t("draft-merged") : t("draft-resumed")}</p>
{/if}
