<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Gear, Item, Label } from "../../../wire/fabula";
  import AbilityFields from "./AbilityFields.svelte";
  import { gears } from "./blanks";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import Variant from "./fields/Variant.svelte";
  import Modifiers from "./Modifiers.svelte";
  import { useWords } from "./words";

  let { item = $bindable() }: { item: Item } = $props();

  const words = useWords();

  function rename(name: Label) {
    item.name = name;
    if (item.gear.type === "weapon") item.gear.attack.name = name;
  }

  function become(gear: Gear) {
    item.gear = gear;
    item.slot = null;
  }
</script>

<div class="fields">
  <Text label={t("editor-name")} bind:value={() => item.name, rename} />
  <Labelled label={t("editor-kind")}>
    <Variant label={t("editor-kind")} variants={gears(item.name)} bind:value={() => item.gear, become} />
    {#if item.gear.type === "weapon"}
      <Pick label={t("editor-category")} options={words.list("WeaponCategory")} bind:value={item.gear.category} />
    {/if}
  </Labelled>
</div>
{#if item.gear.type !== "other"}
  <Labelled label={t("editor-slot")}>
    <Pick label={t("editor-slot")} options={words.optional("EquipSlot", t("editor-backpack"))} bind:value={item.slot} />
    <Tick label={t("editor-martial")} bind:checked={item.martial} />
    {#if item.gear.type === "weapon"}<Tick label={t("editor-two-handed")} bind:checked={item.gear.two_handed} />{/if}
  </Labelled>
{/if}
{#if item.gear.type !== "weapon" || item.text !== ""}<Text label={t("editor-text")} long bind:value={item.text} />{/if}
{#if item.gear.type === "weapon"}<AbilityFields ofWeapon bind:ability={item.gear.attack} />{/if}
{#if item.gear.type !== "other"}<Modifiers bind:modifiers={item.modifiers} />{/if}
