<!-- @component An `IntegerInput` with a visible label. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import IntegerInput from "./IntegerInput.svelte";
  import Labelled from "./Labelled.svelte";

  let { value = $bindable(), ...field }: ComponentProps<typeof IntegerInput> = $props();
</script>

<Labelled label={field.label}><IntegerInput bind:value {...field} /></Labelled>
