<!-- @component Toggle buttons for picking any number of options. -->
<script lang="ts" generics="Value extends Word['value']">
  import type { Word } from "../wire";
  import Labelled from "./Labelled.svelte";

  let { label, words, picked = $bindable() }: { label: string; words: Word[]; picked: Value[] } = $props();

  const values = $derived(words.map(({ value }) => value as Value));

  function toggle(tapped: Value) {
    picked = values.filter((value) => picked.includes(value) !== (value === tapped));
  }
</script>

<Labelled {label}>
  {#each values as value, index (value)}
    <button type="button" class="button" aria-pressed={picked.includes(value)} onclick={() => toggle(value)}>
      {words[index]?.label}
    </button>
  {/each}
</Labelled>
