<!-- @component A whole number under its caption. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Labelled from "./Labelled.svelte";
  import Whole from "./Whole.svelte";

  let { value = $bindable(), ...field }: ComponentProps<typeof Whole> = $props();
</script>

<Labelled label={field.label}><Whole bind:value {...field} /></Labelled>
