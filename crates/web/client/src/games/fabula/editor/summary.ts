// Summaries for collapsed sections. They repeat the fields' values, and compute nothing.

import { t } from "../../../reader/reader.svelte";
import type { Ability, Amount, Effect } from "../../../wire/fabula";
import type { Damage } from "./blanks";
import { kindCaption } from "./form/captions";
import type { Words } from "./words";

export function facts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function amountText(amount: Amount): string {
  return typeof amount === "number" ? String(amount) : "…";
}

export function damageOf(ability: Ability): Damage | undefined {
  return ability.effects.find((effect) => effect.type === "damage");
}

export function isTextOnly({ effects, kind }: Ability): boolean {
  return effects.length === 0 ? kind !== "attack" : effects.some(({ type }) => type === "by_hand");
}

export function effectsSummary(ability: Ability, words: Words): string {
  return facts(...ability.effects.map((effect) => effectSummary(effect, words)));
}

function effectSummary(effect: Effect, words: Words): string | undefined {
  switch (effect.type) {
    case "damage": {
      const type = effect.damage_type ? words.say("DamageType", effect.damage_type) : t("editor-untyped");
      return `${effect.high_roll ? "HR + " : ""}${amountText(effect.amount)} ${type}`;
    }
    case "recover":
    case "lose":
      return `${effect.type === "lose" ? "−" : "+"}${amountText(effect.amount)} ${words.say("Pool", effect.pool)}`;
    case "inflict":
      return words.say("Status", effect.status);
    case "cure":
    case "free_attack":
      return kindCaption(effect.type);
    default:
      return undefined;
  }
}

export function usageSummary({ cost, targets, check, range }: Ability, words: Words): string {
  return facts(
    range && words.say("Range", range),
    check?.attributes.map((attribute) => words.say("Attribute", attribute)).join(" + "),
    cost.mp !== 0 && (cost.per_target ? t("editor-mp-each", { mp: amountText(cost.mp) }) : `${amountText(cost.mp)} MP`),
    cost.ip > 0 && `${cost.ip} IP`,
    targets.whom === "user"
      ? words.say("Whom", "user")
      : targets.up_to > 1 && t("editor-up-to-count", { count: targets.up_to }),
  );
}
