<!-- @component An ability's fields. The common ones are laid out here, and the rest are generated from the schema. -->
<script lang="ts">
  import Collapsible from "../../../editing/Collapsible.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Ability, AbilityKind, Trigger } from "../../../wire/fabula";
  import AbilityDescription from "./AbilityDescription.svelte";
  import { blankCheck, blankGrant } from "./blanks";
  import Effects from "./Effects.svelte";
  import Record from "./form/Record.svelte";
  import WithSchema from "./form/WithSchema.svelte";
  import { usageSummary } from "./summary";
  import Usage from "./Usage.svelte";
  import { useWords } from "./words";

  /**
   * `within` hides the fields that the container sets: a weapon's name, kind and trigger, or an entry's name and text.
   */
  let { ability = $bindable(), within }: { ability: Ability; within?: "weapon" | "entry" } = $props();

  const words = useWords();
  const DRAWN = ["kind", "trigger", "effects", "cost", "targets", "range", "check"];
  const drawn = $derived(within === "entry" ? DRAWN : [...DRAWN, "name", "text"]);

  function setKind(kind: AbilityKind) {
    ability.kind = kind;
    ability.range = kind === "attack" ? (ability.range ?? "melee") : null;
    if (kind === "attack") ability.check ??= blankCheck(kind);
  }

  /** A passive ability only grants modifiers, so it has no effect for the table to apply. */
  function setTrigger(trigger: Trigger) {
    ability.trigger = trigger;
    if (trigger === "passive" && ability.effects.length === 1 && ability.effects[0]?.type === "by_hand") {
      ability.effects = [blankGrant()];
    }
  }
</script>

<AbilityDescription {ability} />
{#if within !== "weapon"}
  <div class="fields">
    {#if !within}<TextField label={t("editor-name")} bind:value={ability.name} />{/if}
    <Labelled label={t("editor-kind")}>
      <Select label={t("editor-kind")} options={words.list("AbilityKind")} bind:value={() => ability.kind, setKind} />
    </Labelled>
    <Labelled label={t("editor-trigger")}>
      <Select
        label={t("editor-trigger")}
        options={words.list("Trigger")}
        bind:value={() => ability.trigger, setTrigger}
      />
    </Labelled>
  </div>
{/if}
{#if within !== "entry"}<TextField label={t("editor-text")} long bind:value={ability.text} />{/if}
<WithSchema>
  <Effects bind:ability />
  <div class="fields"><Record schema={words.record("Ability")} except={drawn} bind:value={ability} /></div>
  <Collapsible title={t("editor-usage")} detail={usageSummary(ability, words)}><Usage bind:ability /></Collapsible>
</WithSchema>
