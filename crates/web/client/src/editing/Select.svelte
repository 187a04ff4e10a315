<!-- @component A labelled drop-down list. -->
<script lang="ts" generics="Value extends Option['value']">
  import type { Option } from "./label";

  let { label, options, value = $bindable() }: { label: string; options: Option[]; value: Value } = $props();
</script>

<select aria-label={label} bind:value>
  {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
</select>

<style>
  select {
    max-width: 100%;
  }
</style>
