<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import Fold from "../../../editing/Fold.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import Tick from "../../../editing/Tick.svelte";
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

  function become(type: Gear["type"]) {
    item.gear = gears($state.snapshot(item.name))[type].blank;
    item.slot = null;
  }
</script>

<div class="fields">
  <Text label={t("editor-name")} bind:value={() => item.name, rename} />
  <Labelled label={t("editor-kind")}>
    <Pick label={t("editor-kind")} options={kinds} bind:value={() => item.gear.type, become} />
    {#if item.gear.type === "weapon"}
      <Pick label={t("editor-category")} options={words.list("WeaponCategory")} bind:value={item.gear.category} />
    {/if}
  </Labelled>
  <Figure label={t("form-price")} max={999_999_999} bind:value={item.price} />
</div>
{#if item.gear.type !== "other"}
  <div class="wrap">
    {#if !loose}<Pick
        label={t("editor-slot")}
        options={words.optional("EquipSlot", t("editor-backpack"))}
        bind:value={item.slot}
      />{/if}
    <Tick label={t("editor-martial")} bind:checked={item.martial} />
    {#if item.gear.type === "weapon"}<Tick label={t("editor-two-handed")} bind:checked={item.gear.two_handed} />{/if}
  </div>
{/if}
{#if item.gear.type !== "weapon" || item.text !== ""}<Text label={t("editor-text")} long bind:value={item.text} />{/if}
{#if item.gear.type === "weapon"}<AbilityFields within="weapon" bind:ability={item.gear.attack} />{/if}
{#if item.gear.type !== "other"}
  <Modifiers bind:modifiers={item.modifiers} />
  <Fold title={t("form-item-abilities")} detail={String(item.abilities.length)}>
    <Abilities bind:abilities={item.abilities} />
  </Fold>
{/if}
