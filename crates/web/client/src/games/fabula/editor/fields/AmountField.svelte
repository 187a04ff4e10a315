<!-- @component An amount as a plain number. A formula shows as an empty field, and stays until a number is typed. -->
<script lang="ts">
  import Whole from "../../../../editing/Whole.svelte";
  import type { Amount } from "../../../../wire/fabula";

  interface Props {
    label: string;
    value: Amount | undefined;
    min?: number;
    optional?: boolean;
  }

  let { label, value = $bindable(), min = 0, optional = false }: Props = $props();

  const plain = $derived(typeof value === "number" ? value : undefined);
</script>

<Whole
  {label}
  {min}
  optional={optional || typeof value === "object"}
  bind:value={() => plain, (typed) => (value = typed ?? (optional ? undefined : value))}
/>
