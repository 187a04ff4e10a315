<!-- @component A captioned whole number. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import Whole from "../../../editing/Whole.svelte";

  interface Props {
    label: string;
    value: number | undefined;
    min?: number;
    max?: number;
    optional?: boolean;
  }

  let { label, value = $bindable(), ...range }: Props = $props();
</script>

<div><Labelled {label}><Whole {label} bind:value {...range} /></Labelled></div>

<style>
  /* Narrow enough for two abreast on a phone. */
  div :global(input[inputmode]) {
    width: 3.25rem;
    padding-inline: 0.25rem;
  }
</style>
