<!-- @component Tells the user when an editor holds a resumed or merged draft rather than what is saved. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";

  const { origin }: { origin: "resumed" | "merged" | undefined } = $props();
</script>

{#if origin}
  <p class="dim small" data-draft={origin}>{origin === "merged" ? t("draft-merged") : t("draft-resumed")}</p>
{/if}
