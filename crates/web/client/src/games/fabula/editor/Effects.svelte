<!-- @component What an ability does. Damage is what imports most often lack, so its field is always there to type in. -->
<script lang="ts">
  import { shown } from "../../../editing/label";
  import Labelled from "../../../editing/Labelled.svelte";
  import Rows from "../../../editing/Rows.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Word } from "../../../wire";
  import type { Ability, Amount, DamageType, Effect } from "../../../wire/fabula";
  import { blankDamage, blankGrant, type Damage } from "./blanks";
  import DamageOptions from "./DamageOptions.svelte";
  import AmountField from "./form/AmountField.svelte";
  import Choice from "./form/Choice.svelte";
  import { named } from "./form/shape";
  import { damageOf } from "./summary";
  import { useWords } from "./words";

  let { ability = $bindable() }: { ability: Ability } = $props();

  const words = useWords();
  let damage = $derived(damageOf(ability));
  /** So that emptying the field, to type another number, keeps the damage's type. */
  let emptied: Damage | undefined;

  /** Starts on a type that the text names, if it names one. */
  function suggested(): Damage {
    const blank = blankDamage(ability.check !== null);
    const isNamed = ({ label }: Word) => new RegExp(`(?<![a-z])${label}(?![a-z])`, "i").test(shown(ability.text));
    const named = words.list("DamageType").find(isNamed);
    return named ? { ...blank, damage_type: named.value as DamageType } : blank;
  }

  function setDamage(amount: Amount | undefined) {
    if (amount === undefined) {
      emptied = damage ?? emptied;
      const rest = ability.effects.filter((effect) => effect !== damage);
      ability.effects = rest.length > 0 || ability.kind === "attack" ? rest : [{ type: "by_hand" }];
    } else if (damage) {
      damage.amount = amount;
    } else {
      const rest = ability.effects.filter(({ type }) => type !== "by_hand");
      ability.effects = [{ ...(emptied ?? suggested()), amount }, ...rest];
    }
  }

  const isPassive = $derived(ability.trigger === "passive");
</script>

{#if !isPassive || damage}
  <Labelled label={t("editor-damage")}>
    <AmountField label={t("editor-damage")} optional bind:value={() => damage?.amount, setDamage} />
    {#if damage}<DamageOptions bind:damage />{/if}
  </Labelled>
{/if}
<Rows
  bind:list={ability.effects}
  except={damage}
  add={t("editor-effect")}
  blank={(): Effect => (isPassive ? blankGrant() : { type: "inflict", status: "slow" })}
>
  {#snippet children(place)}<Choice
      schema={named("Effect")}
      except={isPassive ? ["duration"] : []}
      bind:value={place.value}
    />{/snippet}
</Rows>
