<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Modifier } from "../../../wire/fabula";
  import { modifiers, MOST } from "./blanks";
  import Pick from "../../../editing/Pick.svelte";
  import Variant from "./fields/Variant.svelte";
  import Whole from "../../../editing/Whole.svelte";
  import AmountField from "./fields/AmountField.svelte";
  import { useWords } from "./words";

  let { modifier = $bindable() }: { modifier: Modifier } = $props();

  const words = useWords();
</script>

<Variant label={t("editor-modifier")} variants={modifiers()} bind:value={modifier} />
{#if modifier.type === "bonus"}
  <Pick label={t("editor-stat")} options={words.list("Stat")} bind:value={modifier.stat} />
  <AmountField label={t("editor-amount")} min={-MOST} bind:value={modifier.amount} />
{:else if modifier.type === "die_step"}
  <Pick label={t("editor-attribute")} options={words.list("Attribute")} bind:value={modifier.attribute} />
  <Whole label={t("editor-amount")} min={-3} max={3} bind:value={modifier.steps} />
{:else if modifier.type === "base_defense" || modifier.type === "fixed_defense"}
  <Pick label={t("editor-stat")} options={words.list("Defense")} bind:value={modifier.defense} />
  <Whole label={t("editor-amount")} bind:value={modifier.value} />
{:else if modifier.type === "affinity" || modifier.type === "attack_type"}
  <Pick label={t("editor-damage-type")} options={words.list("DamageType")} bind:value={modifier.damage_type} />
  {#if modifier.type === "affinity"}
    <Pick label={t("editor-affinity")} options={words.list("Affinity")} bind:value={modifier.affinity} />
  {/if}
{:else if modifier.type === "status_immunity"}
  <Pick label={t("editor-status")} options={words.list("Status")} bind:value={modifier.status} />
{/if}
