<script lang="ts">
  import Checkbox from "../../../editing/Checkbox.svelte";
  import Collapsible from "../../../editing/Collapsible.svelte";
  import IntegerField from "../../../editing/IntegerField.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Gear, Item, Label } from "../../../wire/fabula";
  import Abilities from "./Abilities.svelte";
  import AbilityFields from "./AbilityFields.svelte";
  import { gears } from "./blanks";
  import Modifiers from "./Modifiers.svelte";
  import { useWords } from "./words";

  /** A `loose` item is on no sheet, and so in no slot. */
  let { item = $bindable(), loose = false }: { item: Item; loose?: boolean } = $props();

  const words = useWords();

  function rename(name: Label) {
    item.name = name;
    if (item.gear.type === "weapon") item.gear.attack.name = name;
  }

  const kinds = $derived(Object.entries(gears("")).map(([value, { label }]) => ({ value, label })));

  function changeKind(type: Gear["type"]) {
    item.gear = gears($state.snapshot(item.name))[type].blank;
    item.slot = null;
  }
</script>

<div class="fields">
  <TextField label={t("editor-name")} bind:value={() => item.name, rename} />
  <Labelled label={t("editor-kind")}>
    <Select label={t("editor-kind")} options={kinds} bind:value={() => item.gear.type, changeKind} />
    {#if item.gear.type === "weapon"}
      <Select label={t("editor-category")} options={words.list("WeaponCategory")} bind:value={item.gear.category} />
    {/if}
  </Labelled>
  <IntegerField label={t("form-price")} max={999_999_999} bind:value={item.price} />
</div>
{#if item.gear.type !== "other"}
  <div class="wrap">
    {#if !loose}<Select
        label={t("editor-slot")}
        options={words.optional("EquipSlot", t("editor-backpack"))}
        bind:value={item.slot}
      />{/if}
    <Checkbox label={t("editor-martial")} bind:checked={item.martial} />
    {#if item.gear.type === "weapon"}<Checkbox
        label={t("editor-two-handed")}
        bind:checked={item.gear.two_handed}
      />{/if}
  </div>
{/if}
{#if item.gear.type !== "weapon" || item.text !== ""}<TextField
    label={t("editor-text")}
    long
    bind:value={item.text}
  />{/if}
{#if item.gear.type === "weapon"}<AbilityFields within="weapon" bind:ability={item.gear.attack} />{/if}
{#if item.gear.type !== "other"}
  <Modifiers bind:modifiers={item.modifiers} />
  <Collapsible title={t("form-item-abilities")} detail={String(item.abilities.length)}>
    <Abilities bind:abilities={item.abilities} />
  </Collapsible>
{/if}
