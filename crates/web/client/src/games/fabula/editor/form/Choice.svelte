<!-- @component Which kind of effect, modifier or condition something is, and that kind's fields. -->
<script lang="ts">
  import Pick from "../../../../editing/Pick.svelte";
  import { useWords } from "../words";
  import { fieldCaption, inOrder, typeCaption } from "./captions";
  import Field from "./Field.svelte";
  import { type Fields, type Json, nameOf, type Schema } from "./shape";
  import { kindOf, kinds, startOfKind } from "./start";

  /** `except` names fields that mean nothing where it stands. */
  let { schema, value = $bindable(), except = [] }: { schema: Schema; value: Json; except?: string[] } = $props();

  const words = useWords();
  const shape = $derived(words.shape(schema));
  const options = $derived(shape.is === "choice" ? kinds(shape.among, words) : []);
  const kind = $derived(options.find((option) => option.value === kindOf(value)));
  const fields = $derived(inOrder(kind?.record, except));

  function speaksForItself(field: Schema): boolean {
    const own = words.shape(field);
    return own.is === "optional" ? words.shape(own.of).is === "word" : own.is !== "list";
  }

  function become(picked: string) {
    const other = options.find((option) => option.value === picked);
    if (other && other !== kind) value = startOfKind(other, words);
  }
</script>

<Pick label={typeCaption(nameOf(schema)) ?? ""} {options} bind:value={() => kindOf(value), become} />
{#each fields as [key, field] (`${kind?.value} ${key}`)}
  {const held = $derived(value as Fields)}
  {const isTheKind = $derived(key === kind?.value && fields.length === 1)}
  <Field
    label={isTheKind ? (kind?.label ?? "") : fieldCaption(key)}
    schema={field}
    bare={speaksForItself(field)}
    bind:value={held[key]}
  />
{/each}
