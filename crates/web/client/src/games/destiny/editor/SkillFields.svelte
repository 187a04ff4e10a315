<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import type { Option } from "../../../editing/label";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Glossary } from "../../../wire";
  import type { Skill } from "../../../wire/destiny";
  import { blankStatus } from "./blanks";

  let { skill = $bindable(), words, locked }: { skill: Skill; words: Glossary; locked: boolean } = $props();

  const none: Option = $derived({ value: null, label: t("df-none") });
  const held = $derived(words.item?.filter(({ value }) => value !== "armour") ?? []);
</script>

<div class="fields">
  <Text label={t("editor-name")} bind:value={skill.name} />
  <Labelled label={t("df-effect")}>
    <Pick label={t("df-effect")} options={words.effect ?? []} bind:value={skill.effect} />
  </Labelled>
  <Labelled label={t("df-attribute")}>
    <Pick label={t("df-attribute")} options={words.attribute ?? []} bind:value={skill.attribute} />
  </Labelled>
  <Labelled label={t("df-used-with")}>
    <Pick label={t("df-used-with")} options={[none, ...held]} bind:value={skill.uses} />
  </Labelled>
</div>
<div class="fields">
  <Figure label={t("df-modifier")} min={-999} bind:value={skill.modifier} />
  <Figure label={t("editor-mp-cost")} bind:value={skill.mp} />
  <Figure label={t("df-power-dice")} max={40} bind:value={skill.power.dice} />
  <Figure label={t("df-power-fixed")} min={-999} bind:value={skill.power.fixed} />
  {#if skill.effect === "attack"}
    <Figure label={t("df-hits")} min={1} max={12} bind:value={skill.hits} />
    <Text label={t("df-element")} bind:value={skill.power.element} />
  {/if}
</div>
{#if skill.effect !== "check"}<Tick label={t("df-area")} bind:checked={skill.area} />{/if}
{#if skill.effect === "attack"}
  <Tick
    label={t("df-has-side-effect")}
    bind:checked={() => !!skill.power.side_effect, (has) => (skill.power.side_effect = has ? blankStatus() : null)}
  />
  {#if skill.power.side_effect}
    <div class="fields">
      <Text label={t("df-status")} bind:value={skill.power.side_effect.name} />
      <Figure label={t("df-penalty")} bind:value={skill.power.side_effect.penalty} />
      <Figure label={t("df-recovery")} bind:value={skill.power.side_effect.recovery} />
      <Tick label={t("df-cannot-act")} bind:checked={skill.power.side_effect.cannot_act} />
    </div>
  {/if}
{/if}
<div class="fields">
  {#if !locked}
    <Labelled label={t("df-school")}>
      <Pick label={t("df-school")} options={[none, ...(words.school ?? [])]} bind:value={skill.school} />
    </Labelled>
    <Figure label={t("editor-level")} min={1} max={99} bind:value={skill.level} />
    <Figure label={t("df-stage")} min={1} max={4} bind:value={skill.stage} />
  {/if}
  {#if skill.school === "cult_magic"}<Text label={t("df-doctrine")} bind:value={skill.doctrine} />{/if}
</div>
