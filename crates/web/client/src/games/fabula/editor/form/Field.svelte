<!-- @component The controls for any value of the ability model, drawn from its schema. -->
<script lang="ts">
  import Checkbox from "../../../../editing/Checkbox.svelte";
  import Chips from "../../../../editing/Chips.svelte";
  import IntegerInput from "../../../../editing/IntegerInput.svelte";
  import type { Label } from "../../../../editing/label";
  import Labelled from "../../../../editing/Labelled.svelte";
  import RowList from "../../../../editing/RowList.svelte";
  import Select from "../../../../editing/Select.svelte";
  import TextField from "../../../../editing/TextField.svelte";
  import { t } from "../../../../reader/reader.svelte";
  import type { Ability, Amount, Item } from "../../../../wire/fabula";
  import Abilities from "../Abilities.svelte";
  import ItemFields from "../ItemFields.svelte";
  import { useWords } from "../words";
  import AmountField from "./AmountField.svelte";
  import { noneCaption, typeCaption } from "./captions";
  import Choice from "./Choice.svelte";
  import { initialValue } from "./defaults";
  import Field from "./Field.svelte";
  import Record from "./Record.svelte";
  import { type Fields, type Json, MAX_AMOUNT, nameOf, type Schema } from "./shape";

  interface Props {
    label: string;
    schema: Schema;
    value: Json | undefined;
    /** Hides the caption, where the surrounding form already names the value. */
    bare?: boolean;
  }

  let { label, schema, value = $bindable(), bare = false }: Props = $props();

  const words = useWords();
  const shape = $derived(words.shape(schema));
  const inner = $derived("of" in shape && shape.is !== "record" ? words.shape(shape.of) : undefined);
  const set = (changed: Json | undefined) => (value = changed);
</script>

{#snippet controls()}
  {#if shape.is === "integer"}
    <IntegerInput {label} min={shape.min} max={shape.max} bind:value={() => value as number, set} />
  {:else if shape.is === "Amount"}
    <AmountField {label} min={-MAX_AMOUNT} bind:value={() => value as Amount, set} />
  {:else if shape.is === "word"}
    <Select {label} options={words.list(shape.list)} bind:value={() => value as string, set} />
  {:else if shape.is === "optional" && inner?.is === "word"}
    <Select
      {label}
      options={words.optional(inner.list, noneCaption(inner.list))}
      bind:value={() => value as string, set}
    />
  {:else if shape.is === "optional" && inner?.is === "integer"}
    <IntegerInput
      {label}
      optional
      min={inner.min}
      max={inner.max}
      bind:value={() => (value ?? undefined) as number | undefined, (typed) => set(typed ?? null)}
    />
  {:else if shape.is === "optional"}
    <Field {label} bare schema={shape.of} bind:value />
  {:else if shape.is === "tuple"}
    {const items = $derived(value as Json[])}
    {#each items.keys() as at (at)}<Field {label} bare schema={shape.of} bind:value={items[at]} />{/each}
  {:else if shape.is === "list" && inner?.is === "Ability"}
    <div class="whole stack"><Abilities bind:abilities={() => value as Ability[], set} /></div>
  {:else if shape.is === "list"}
    {const each = $derived(shape.of)}
    {const one = $derived(typeCaption(nameOf(each)) ?? t("form-entry"))}
    <RowList add={one} blank={() => initialValue(each, words)} bind:list={() => value as Json[], set}>
      {#snippet children(ref)}<Field label={one} bare schema={each} bind:value={ref.value} />{/snippet}
    </RowList>
  {:else if shape.is === "Item"}
    <div class="whole stack"><ItemFields loose bind:item={() => value as Item, set} /></div>
  {:else if shape.is === "record"}
    <Record schema={shape.of} bind:value={() => value as Fields, set} />
  {:else if shape.is === "choice"}
    <Choice {schema} bind:value={() => value as Json, set} />
  {/if}
{/snippet}

{#if shape.is === "boolean"}
  <Checkbox {label} bind:checked={() => value as boolean, set} />
{:else if shape.is === "Label" || shape.is === "key"}
  <TextField {label} bind:value={() => value as Label, set} />
{:else if shape.is === "list" && inner?.is === "word"}
  <Chips {label} words={words.list(inner.list)} bind:picked={() => value as string[], set} />
{:else if bare || (inner?.is === "key" && shape.is === "optional")}
  {@render controls()}
{:else}
  <div class={{ whole: ["list", "record", "choice", "Item"].includes(shape.is) }}>
    <Labelled {label}>{@render controls()}</Labelled>
  </div>
{/if}

<style>
  div {
    max-width: 100%;
  }

  .whole {
    width: 100%;
  }
</style>
