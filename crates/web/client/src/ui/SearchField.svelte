<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import { keepComposing } from "./keyboard";

  let { sought = $bindable(), label = t("prep-search") }: { sought: string; label?: string } = $props();

  function ignoreEnter(event: KeyboardEvent) {
    keepComposing(event);
    // Enter would save the form around it.
    if (event.key === "Enter") event.preventDefault();
  }
</script>

<input type="search" aria-label={label} placeholder={label} bind:value={sought} onkeydown={ignoreEnter} />

<style>
  input {
    flex-shrink: 0;
  }
</style>
