<!-- @component How an ability is used: its cost, its targets and its check. -->
<script lang="ts">
  import Checkbox from "../../../editing/Checkbox.svelte";
  import IntegerField from "../../../editing/IntegerField.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Ability } from "../../../wire/fabula";
  import { blankCheck } from "./blanks";
  import AmountField from "./form/AmountField.svelte";
  import Record from "./form/Record.svelte";
  import { MAX_AMOUNT } from "./form/shape";
  import { useWords } from "./words";

  let { ability = $bindable() }: { ability: Ability } = $props();

  const words = useWords();
  const setChecked = (checked: boolean) => (ability.check = checked ? blankCheck(ability.kind) : null);
</script>

<div class="fields">
  <Labelled label={t("editor-mp-cost")}>
    <AmountField label={t("editor-mp-cost")} bind:value={ability.cost.mp} />
    <Checkbox label={t("editor-per-target")} bind:checked={ability.cost.per_target} />
  </Labelled>
  <IntegerField label={t("editor-ip-cost")} bind:value={ability.cost.ip} />
  <Record schema={words.record("Cost")} except={["mp", "per_target", "ip"]} bind:value={ability.cost} />
</div>
<div class="fields">
  <Labelled label={t("editor-targets")}>
    <Select label={t("editor-targets")} options={words.list("Whom")} bind:value={ability.targets.whom} />
    {#if ability.range}<Select
        label={t("editor-range")}
        options={words.list("Range")}
        bind:value={ability.range}
      />{/if}
  </Labelled>
  {#if ability.targets.whom === "creatures"}
    <IntegerField label={t("editor-up-to")} min={1} max={60} bind:value={ability.targets.up_to} />
  {/if}
</div>
{#if ability.kind !== "attack"}
  <Checkbox label={t("editor-has-check")} bind:checked={() => ability.check !== null, setChecked} />
{/if}
{#if ability.check}
  {const check = $derived(ability.check)}
  <div class="fields">
    <Labelled label={t("editor-check")}>
      <Select label={t("editor-attribute")} options={words.list("Attribute")} bind:value={check.attributes[0]} />
      <Select label={t("editor-attribute")} options={words.list("Attribute")} bind:value={check.attributes[1]} />
    </Labelled>
    <IntegerField label={t("editor-bonus")} min={-MAX_AMOUNT} bind:value={check.bonus} />
    <Labelled label={t("editor-against")}>
      <Select label={t("editor-against")} options={words.list("Defense")} bind:value={check.against} />
    </Labelled>
  </div>
{/if}
