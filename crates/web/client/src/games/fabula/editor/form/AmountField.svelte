<!-- @component An amount: a plain number, or a formula such as 5 + SL × 2. -->
<script lang="ts">
  import IntegerInput from "../../../../editing/IntegerInput.svelte";
  import { t } from "../../../../reader/reader.svelte";
  import type { Amount, Formula } from "../../../../wire/fabula";
  import { useWords } from "../words";
  import { initialValue } from "./defaults";
  import Record from "./Record.svelte";

  interface Props {
    label: string;
    value: Amount | undefined;
    min?: number;
    optional?: boolean;
  }

  let { label, value = $bindable(), min = 0, optional = false }: Props = $props();

  const words = useWords();
  const formula = $derived(typeof value === "object" ? value : undefined);
  const schema = $derived({ ...words.record("Formula"), required: ["base", "per_sl"] });

  function toggle() {
    value = formula ? formula.base : { ...(initialValue(schema, words) as Formula), base: Number(value ?? 0) };
  }
</script>

{#if !formula}<IntegerInput
    {label}
    {min}
    {optional}
    bind:value={() => value as number | undefined, (typed) => (value = typed)}
  />{/if}
{#if value !== undefined}
  <button
    type="button"
    class="button square quiet"
    aria-label={t("form-formula")}
    title={t("form-formula")}
    aria-pressed={Boolean(formula)}
    onclick={toggle}
  >
    ƒ
  </button>
{/if}
{#if formula}
  <div class="wrap" role="group" aria-label={label}>
    <Record {schema} bind:value={() => formula, (changed) => (value = changed as Formula)} />
  </div>
{/if}

<style>
  div {
    align-items: end;
    width: 100%;
    padding-left: 0.5rem;
    border-left: 2px solid var(--line);
  }
</style>
