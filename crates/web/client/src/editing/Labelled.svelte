<!-- @component A caption over one or more controls. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="stack" role="group" aria-label={label}>
  <span class="dim small" aria-hidden="true">{label}</span>
  <div class="wrap">{@render children()}</div>
</div>

<style>
  .stack {
    gap: 0.15rem;
    max-width: 100%;
  }
</style>
