<!-- @component The controls for any value of the ability model, drawn from its schema. -->
<script lang="ts">
  import Chips from "../../../../editing/Chips.svelte";
  import type { Label } from "../../../../editing/label";
  import Labelled from "../../../../editing/Labelled.svelte";
  import Pick from "../../../../editing/Pick.svelte";
  import Rows from "../../../../editing/Rows.svelte";
  import Text from "../../../../editing/Text.svelte";
  import Tick from "../../../../editing/Tick.svelte";
  import Whole from "../../../../editing/Whole.svelte";
  import { t } from "../../../../reader/reader.svelte";
  import type { Ability, Amount, Item } from "../../../../wire/fabula";
  import Abilities from "../Abilities.svelte";
  import ItemFields from "../ItemFields.svelte";
  import { useWords } from "../words";
  import AmountField from "./AmountField.svelte";
  import { noneCaption, typeCaption } from "./captions";
  import Choice from "./Choice.svelte";
  import Field from "./Field.svelte";
  import Record from "./Record.svelte";
  import { type Fields, type Json, MOST, nameOf, type Schema } from "./shape";
  import { start } from "./start";

  interface Props {
    label: string;
    schema: Schema;
    value: Json | undefined;
    /** Whether what is around it says what it is, so that it needs no caption. */
    bare?: boolean;
  }

  let { label, schema, value = $bindable(), bare = false }: Props = $props();

  const words = useWords();
  const shape = $derived(words.shape(schema));
  const inner = $derived("of" in shape && shape.is !== "record" ? words.shape(shape.of) : undefined);
  const set = (changed: Json | undefined) => (value = changed);
</script>

{#snippet controls()}
  {#if shape.is === "whole"}
    <Whole {label} min={shape.min} max={shape.max} bind:value={() => value as number, set} />
  {:else if shape.is === "Amount"}
    <AmountField {label} min={-MOST} bind:value={() => value as Amount, set} />
  {:else if shape.is === "word"}
    <Pick {label} options={words.list(shape.list)} bind:value={() => value as string, set} />
  {:else if shape.is === "optional" && inner?.is === "word"}
    <Pick
      {label}
      options={words.optional(inner.list, noneCaption(inner.list))}
      bind:value={() => value as string, set}
    />
  {:else if shape.is === "optional" && inner?.is === "whole"}
    <Whole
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
    <Rows add={one} blank={() => start(each, words)} bind:list={() => value as Json[], set}>
      {#snippet children(place)}<Field label={one} bare schema={each} bind:value={place.value} />{/snippet}
    </Rows>
  {:else if shape.is === "Item"}
    <div class="whole stack"><ItemFields loose bind:item={() => value as Item, set} /></div>
  {:else if shape.is === "record"}
    <Record schema={shape.of} bind:value={() => value as Fields, set} />
  {:else if shape.is === "choice"}
    <Choice {schema} bind:value={() => value as Json, set} />
  {/if}
{/snippet}

{#if shape.is === "tick"}
  <Tick {label} bind:checked={() => value as boolean, set} />
{:else if shape.is === "Label" || shape.is === "key"}
  <Text {label} bind:value={() => value as Label, set} />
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
