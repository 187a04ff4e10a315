<!-- @component A number of points, and what settlement will leave of it if any are marked. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";

  const { value, settled }: { value: number; settled: number } = $props();
</script>

<span>
  <b>{value}</b>
  {#if settled !== value}<span class="dim small" title={t("df-after-settlement")}>→ {settled}</span>{/if}
</span>

<style>
  span {
    white-space: nowrap;
  }

  b {
    font-size: 1.125rem;
  }
</style>
