<!-- @component A drop-down list for the kind of an effect, modifier or condition, with that kind's fields. -->
<script lang="ts">
  import Select from "../../../../editing/Select.svelte";
  import { useWords } from "../words";
  import { fieldCaption, inOrder, typeCaption } from "./captions";
  import { kindOf, kinds, initialValueOfKind } from "./defaults";
  import Field from "./Field.svelte";
  import { type Fields, type Json, nameOf, type Schema } from "./shape";

  /** `except` names the fields to hide, because they have no meaning in this context. */
  let { schema, value = $bindable(), except = [] }: { schema: Schema; value: Json; except?: string[] } = $props();

  const words = useWords();
  const shape = $derived(words.shape(schema));
  const options = $derived(shape.is === "choice" ? kinds(shape.among, words) : []);
  const kind = $derived(options.find((option) => option.value === kindOf(value)));
  const fields = $derived(inOrder(kind?.record, except));

  function needsNoCaption(field: Schema): boolean {
    const own = words.shape(field);
    return own.is === "optional" ? words.shape(own.of).is === "word" : own.is !== "list";
  }

  function changeKind(picked: string) {
    const other = options.find((option) => option.value === picked);
    if (other && other !== kind) value = initialValueOfKind(other, words);
  }
</script>

<Select label={typeCaption(nameOf(schema)) ?? ""} {options} bind:value={() => kindOf(value), changeKind} />
{#each fields as [key, field] (`${kind?.value} ${key}`)}
  {const held = $derived(value as Fields)}
  {const isTheKind = $derived(key === kind?.value && fields.length === 1)}
  <Field
    label={isTheKind ? (kind?.label ?? "") : fieldCaption(key)}
    schema={field}
    bare={needsNoCaption(field)}
    bind:value={held[key]}
  />
{/each}
