<!-- @component A creature's stat block: titled sections, each a list of lines. -->
<script lang="ts">
  import type { Section } from "../../wire/fabula";
  import SheetLines from "./SheetLines.svelte";

  const { sections }: { sections: Section[] } = $props();
</script>

{#each sections as { title, lines }, index (index)}
  <section class="stack">
    <h4 class="caption">{title}</h4>
    <SheetLines {lines} />
  </section>
{/each}

<style>
  section {
    gap: 0.25rem;
  }
</style>
