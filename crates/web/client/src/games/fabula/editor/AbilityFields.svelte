<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Ability, AbilityKind, Circumstance } from "../../../wire/fabula";
  import { blankCheck } from "./blanks";
  import Effects from "./Effects.svelte";
  import Chips from "../../../editing/Chips.svelte";
  import Fold from "../../../editing/Fold.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import { facts, usageSummary } from "./summary";
  import Usage from "./Usage.svelte";
  import { useWords } from "./words";

  /** A weapon's attack takes its name and its kind from the weapon. */
  let { ability = $bindable(), ofWeapon = false }: { ability: Ability; ofWeapon?: boolean } = $props();

  const words = useWords();
  const circumstances = $derived(ability.conditions.filter((held) => typeof held === "string"));
  const when = $derived(
    facts(words.say("Trigger", ability.trigger), ...circumstances.map((held) => words.say("Circumstance", held))),
  );

  function setCircumstances(picked: Circumstance[]) {
    ability.conditions = [...ability.conditions.filter((held) => typeof held !== "string"), ...picked];
  }

  function setKind(kind: AbilityKind) {
    ability.kind = kind;
    ability.range = kind === "attack" ? (ability.range ?? "melee") : null;
    if (kind === "attack") ability.check ??= blankCheck(kind);
  }
</script>

{#if !ofWeapon}
  <div class="fields">
    <Text label={t("editor-name")} bind:value={ability.name} />
    <Labelled label={t("editor-kind")}>
      <Pick label={t("editor-kind")} options={words.list("AbilityKind")} bind:value={() => ability.kind, setKind} />
    </Labelled>
  </div>
{/if}
<Text label={t("editor-text")} long bind:value={ability.text} />
<Effects bind:ability />
<div>
  <Fold title={t("editor-usage")} detail={usageSummary(ability, words)}><Usage bind:ability /></Fold>
  <Fold title={t("editor-when")} detail={when}>
    {#if !ofWeapon}
      <Labelled label={t("editor-trigger")}>
        <Pick label={t("editor-trigger")} options={words.list("Trigger")} bind:value={ability.trigger} />
      </Labelled>
    {/if}
    <Chips
      label={t("editor-conditions")}
      words={words.list("Circumstance")}
      bind:picked={() => circumstances, setCircumstances}
    />
    <Chips label={t("editor-damage-choices")} words={words.list("DamageType")} bind:picked={ability.damage_choices} />
  </Fold>
</div>
