<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Effect } from "../../../wire/fabula";
  import { effects } from "./blanks";
  import DamageOptions from "./DamageOptions.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import Variant from "./fields/Variant.svelte";
  import AmountField from "./fields/AmountField.svelte";
  import ModifierFields from "./ModifierFields.svelte";
  import { useWords } from "./words";

  let { effect = $bindable() }: { effect: Effect } = $props();

  const words = useWords();
</script>

<Variant label={t("editor-effect")} variants={effects()} bind:value={effect} />
{#if effect.type === "damage"}
  <AmountField label={t("editor-amount")} bind:value={effect.amount} />
  <DamageOptions bind:damage={effect} />
{:else if effect.type === "recover" || effect.type === "lose"}
  <AmountField label={t("editor-amount")} bind:value={effect.amount} />
  <Pick label={t("editor-stat")} options={words.list("Pool")} bind:value={effect.pool} />
{:else if effect.type === "inflict"}
  <Pick label={t("editor-status")} options={words.list("Status")} bind:value={effect.status} />
{:else if effect.type === "cure"}
  <Pick
    label={t("editor-status")}
    options={words.optional("Status", t("editor-every-status"))}
    bind:value={effect.status}
  />
{:else if effect.type === "grant"}
  <ModifierFields bind:modifier={effect.modifier} />
  <Pick label={t("editor-duration")} options={words.list("Duration")} bind:value={effect.duration} />
{:else if effect.type === "free_attack"}
  <Tick label={t("editor-no-high-roll")} bind:checked={effect.no_high_roll} />
  <Tick label={t("editor-any-weapon")} bind:checked={effect.any_weapon} />
{/if}
