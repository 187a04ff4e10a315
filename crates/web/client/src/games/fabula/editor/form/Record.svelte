<!-- @component The fields of a record. Those at their default value are hidden, and can be added from a menu. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { t } from "../../../../reader/reader.svelte";
  import IconButton from "../../../../ui/IconButton.svelte";
  import { useWords } from "../words";
  import { fieldCaption, inOrder } from "./captions";
  import { defaultValue, addedValue } from "./defaults";
  import Field from "./Field.svelte";
  import type { Fields, Schema } from "./shape";

  /** `except` names the fields that are drawn elsewhere. */
  let { schema, value = $bindable(), except = [] }: { schema: Schema; value: Fields; except?: string[] } = $props();

  const words = useWords();
  const fields = $derived(inOrder(schema, except));
  const isRequired = (key: string) => schema.required?.includes(key) ?? false;
  const isSet = (key: string, field: Schema) =>
    JSON.stringify(value[key]) !== JSON.stringify(defaultValue(field, words));

  /** The fields shown so far. They stay, so that typing a default value such as 0 does not hide one. */
  const drawn = new SvelteSet<string>();
  $effect(() => fields.filter(([key, field]) => isSet(key, field)).forEach(([key]) => drawn.add(key)));
  const isShown = (key: string, field: Schema) =>
    isRequired(key) || isSet(key, field) || (drawn.has(key) && value[key] !== null);
  const waiting = $derived(fields.filter(([key, field]) => !isShown(key, field)));

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const field = schema.properties?.[menu.value];
    if (field) value[menu.value] = addedValue(field, words);
    drawn.add(menu.value);
    menu.value = "";
  }

  function remove(key: string, field: Schema) {
    value[key] = defaultValue(field, words);
    drawn.delete(key);
  }
</script>

{#each fields as [key, field] (key)}
  {#if isShown(key, field)}
    <div class={["row", words.shape(field).is]}>
      <div class="wrap grow"><Field label={fieldCaption(key)} schema={field} bind:value={value[key]} /></div>
      {#if !isRequired(key)}
        {const label = $derived(t("form-remove", { field: fieldCaption(key) }))}
        <IconButton icon="close" {label} quiet onclick={() => remove(key, field)} />
      {/if}
    </div>
  {/if}
{/each}
{#if waiting.length > 0}
  <select aria-label={t("form-more")} onchange={add}>
    <option value="">{t("form-more")}</option>
    {#each waiting as [key] (key)}<option value={key}>{fieldCaption(key)}</option>{/each}
  </select>
{/if}

<style>
  .row {
    align-items: end;
    gap: 0;
    max-width: 100%;
  }

  .list,
  .choice {
    align-items: start;
    width: 100%;
  }

  select {
    align-self: end;
    width: 10rem;
    color: var(--dim);
  }
</style>
