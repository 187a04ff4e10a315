<!-- @component A whole number on the sheet. What is typed stays on screen, and reaches the sheet once it is in range. -->
<script lang="ts">
  import NumberField from "../offers/NumberField.svelte";
  import { parseWhole } from "../table/connection/offerDraft";

  interface Props {
    label: string;
    value: number | undefined;
    min?: number;
    max?: number;
    /** Whether it may be left empty. */
    optional?: boolean;
  }

  let { label, value = $bindable(), min = 0, max = 9999, optional = false }: Props = $props();

  /** The text as typed, for as long as the sheet holds the value that it left there. */
  let typing: { text: string; over: number | undefined } | undefined = $state.raw();
  const text = $derived(typing && typing.over === value ? typing.text : String(value ?? ""));

  function accepts(typed: string): boolean {
    const number = parseWhole(typed);
    return number === undefined ? optional && typed.trim() === "" : number >= min && number <= max;
  }

  function type(typed: string) {
    if (accepts(typed)) value = parseWhole(typed);
    typing = { text: typed, over: value };
  }
</script>

<NumberField {label} value={text} {min} {max} valid={accepts(text)} onchange={type} />
