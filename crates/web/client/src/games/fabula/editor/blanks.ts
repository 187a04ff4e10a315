// What each part of a sheet starts as, when the GM adds one or changes its kind.

import { t } from "../../../reader/reader.svelte";
import type { Ability, AbilityCheck, AbilityKind, Effect, Gear, Item, Modifier } from "../../../wire/fabula";

/** The most that any typed amount may be. The server has the last word on this and on every other limit. */
export const MOST = 9999;

export type Damage = Extract<Effect, { type: "damage" }>;

/** For each variant of a tagged union that the editor can make: what to call it, and a blank one. */
export type Variants<Union extends { type: string }> = {
  [Type in Union["type"]]?: { label: string; blank: Extract<Union, { type: Type }> };
};

export function blankDamage(high_roll: boolean): Damage {
  return { type: "damage", amount: 5, high_roll, damage_type: "physical", ignores_resistance: false };
}

export function blankModifier(): Extract<Modifier, { type: "bonus" }> {
  return { type: "bonus", stat: "defense", amount: 1 };
}

export function effects() {
  return {
    damage: { label: t("editor-damage"), blank: blankDamage(false) },
    recover: { label: t("editor-recover"), blank: { type: "recover", pool: "hp", amount: 10 } },
    lose: { label: t("editor-lose"), blank: { type: "lose", pool: "mp", amount: 10 } },
    inflict: { label: t("editor-inflict"), blank: { type: "inflict", status: "slow" } },
    cure: { label: t("editor-cure"), blank: { type: "cure", status: null } },
    grant: { label: t("editor-grant"), blank: { type: "grant", modifier: blankModifier(), duration: "scene" } },
    free_attack: {
      label: t("editor-free-attack"),
      blank: { type: "free_attack", no_high_roll: false, any_weapon: false },
    },
    by_hand: { label: t("editor-by-hand"), blank: { type: "by_hand" } },
  } satisfies Variants<Effect>;
}

export function modifiers(): Variants<Modifier> {
  return {
    bonus: { label: t("editor-bonus"), blank: blankModifier() },
    die_step: { label: t("editor-die-step"), blank: { type: "die_step", attribute: "dex", steps: 1 } },
    base_defense: { label: t("editor-base-defense"), blank: { type: "base_defense", defense: "physical", value: 10 } },
    fixed_defense: {
      label: t("editor-fixed-defense"),
      blank: { type: "fixed_defense", defense: "physical", value: 10 },
    },
    affinity: { label: t("editor-affinity"), blank: { type: "affinity", damage_type: "fire", affinity: "resistant" } },
    status_immunity: { label: t("editor-immunity"), blank: { type: "status_immunity", status: "slow" } },
    attack_type: { label: t("editor-attack-type"), blank: { type: "attack_type", damage_type: "fire" } },
    flying: { label: t("editor-flying"), blank: { type: "flying" } },
    reminder: { label: t("editor-reminder"), blank: { type: "reminder" } },
  };
}

export function gears(name: Item["name"]): Variants<Gear> {
  const attack = blankAbility("attack", name);
  return {
    weapon: { label: t("editor-weapon"), blank: { type: "weapon", category: "sword", two_handed: false, attack } },
    armor: { label: t("editor-armor"), blank: { type: "armor" } },
    shield: { label: t("editor-shield"), blank: { type: "shield" } },
    accessory: { label: t("editor-accessory"), blank: { type: "accessory" } },
    other: { label: t("editor-other-item"), blank: { type: "other" } },
  };
}

export function blankCheck(kind: AbilityKind): AbilityCheck {
  return kind === "spell"
    ? { attributes: ["ins", "wlp"], bonus: 0, against: "magic" }
    : { attributes: ["dex", "mig"], bonus: 0, against: "physical" };
}

export function blankAbility(kind: AbilityKind, name: Ability["name"]): Ability {
  const isAttack = kind === "attack";
  return {
    name,
    kind,
    trigger: "action",
    automatic: false,
    conditions: [],
    limit: null,
    cost: { mp: 0, per_target: false, steps: 0, ip: 0, hp: 0, point: false },
    targets: { whom: "creatures", up_to: 1 },
    range: isAttack ? "melee" : null,
    check: isAttack ? blankCheck(kind) : null,
    effects: [isAttack ? blankDamage(true) : { type: "by_hand" }],
    contest: null,
    boosts: [],
    afterwards: [],
    opportunity: [],
    damage_choices: [],
    options: [],
    further_picks: 0,
    repeatable: false,
    keywords: [],
    text: "",
    origin: null,
  };
}

export function blankItem(): Item {
  return {
    name: t("editor-new-item"),
    gear: { type: "other" },
    martial: false,
    modifiers: [],
    abilities: [],
    price: 0,
    improvised: false,
    slot: null,
    text: "",
  };
}
