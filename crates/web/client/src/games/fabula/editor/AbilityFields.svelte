<!-- @component An ability. What most need is drawn by hand, and all the rest from its schema. -->
<script lang="ts">
  import Fold from "../../../editing/Fold.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Ability, AbilityKind, Trigger } from "../../../wire/fabula";
  import { blankCheck, blankGrant } from "./blanks";
  import Effects from "./Effects.svelte";
  import Modelled from "./form/Modelled.svelte";
  import Record from "./form/Record.svelte";
  import Reading from "./Reading.svelte";
  import { usageSummary } from "./summary";
  import Usage from "./Usage.svelte";
  import { useWords } from "./words";

  /** A weapon gives its attack a name, a kind and a trigger. A pack's entry gives its ability a name and a text. */
  let { ability = $bindable(), within }: { ability: Ability; within?: "weapon" | "entry" } = $props();

  const words = useWords();
  const DRAWN = ["kind", "trigger", "effects", "cost", "targets", "range", "check"];
  const drawn = $derived(within === "entry" ? DRAWN : [...DRAWN, "name", "text"]);

  function setKind(kind: AbilityKind) {
    ability.kind = kind;
    ability.range = kind === "attack" ? (ability.range ?? "melee") : null;
    if (kind === "attack") ability.check ??= blankCheck(kind);
  }

  /** A passive only grants, so there is nothing in it for the table to apply. */
  function setTrigger(trigger: Trigger) {
    ability.trigger = trigger;
    if (trigger === "passive" && ability.effects.length === 1 && ability.effects[0]?.type === "by_hand") {
      ability.effects = [blankGrant()];
    }
  }
</script>

<Reading {ability} />
{#if within !== "weapon"}
  <div class="fields">
    {#if !within}<Text label={t("editor-name")} bind:value={ability.name} />{/if}
    <Labelled label={t("editor-kind")}>
      <Pick label={t("editor-kind")} options={words.list("AbilityKind")} bind:value={() => ability.kind, setKind} />
    </Labelled>
    <Labelled label={t("editor-trigger")}>
      <Pick
        label={t("editor-trigger")}
        options={words.list("Trigger")}
        bind:value={() => ability.trigger, setTrigger}
      />
    </Labelled>
  </div>
{/if}
{#if within !== "entry"}<Text label={t("editor-text")} long bind:value={ability.text} />{/if}
<Modelled>
  <Effects bind:ability />
  <div class="fields"><Record schema={words.record("Ability")} except={drawn} bind:value={ability} /></div>
  <Fold title={t("editor-usage")} detail={usageSummary(ability, words)}><Usage bind:ability /></Fold>
</Modelled>
