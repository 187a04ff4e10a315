<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import { keepComposing } from "../../../ui/keyboard";

  let { sought = $bindable() }: { sought: string } = $props();

  function stayPut(event: KeyboardEvent) {
    keepComposing(event);
    // Enter would save the form around it.
    if (event.key === "Enter") event.preventDefault();
  }
</script>

<input
  type="search"
  aria-label={t("prep-search")}
  placeholder={t("prep-search")}
  bind:value={sought}
  onkeydown={stayPut}
/>
