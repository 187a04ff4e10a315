<!-- @component Renders its children once the schema has loaded. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useTable } from "../../../../table/connection/table.svelte";
  import { loadModel, model } from "./model.svelte";

  const { children }: { children: Snippet } = $props();

  void loadModel(useTable());
</script>

{#if model.root}{@render children()}{/if}
