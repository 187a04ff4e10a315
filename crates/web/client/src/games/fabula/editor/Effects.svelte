<!-- @component An ability's effects. The damage field is always shown, because imports most often lack it. -->
<script lang="ts">
  import { shown } from "../../../editing/label";
  import Labelled from "../../../editing/Labelled.svelte";
  import RowList from "../../../editing/RowList.svelte";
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
  /** The last damage effect, so that clearing the amount to retype it keeps the damage type. */
  let emptied: Damage | undefined;

  /** A new damage effect, of the type that the ability's text names, if any. */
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
<RowList
  bind:list={ability.effects}
  except={damage}
  add={t("editor-effect")}
  blank={(): Effect => (isPassive ? blankGrant() : { type: "inflict", status: "slow" })}
>
  {#snippet children(ref)}<Choice
      schema={named("Effect")}
      except={isPassive ? ["duration"] : []}
      bind:value={ref.value}
    />{/snippet}
</RowList>
