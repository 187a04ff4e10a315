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

<Labelled {label}><Whole {label} bind:value {...range} /></Labelled>
