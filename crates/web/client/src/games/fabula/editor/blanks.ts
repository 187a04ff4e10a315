// The initial value of each part of a sheet, for when the GM adds one or changes its kind.

import { t } from "../../../reader/reader.svelte";
import type { Ability, AbilityCheck, AbilityKind, Effect, Gear, Item, Modifier } from "../../../wire/fabula";

export type Damage = Extract<Effect, { type: "damage" }>;

export function blankDamage(high_roll: boolean): Damage {
  return { type: "damage", amount: 5, high_roll, damage_type: "physical", ignores_resistance: false };
}

export function blankModifier(): Extract<Modifier, { type: "bonus" }> {
  return { type: "bonus", stat: "defense", amount: 1 };
}

export function blankGrant(): Effect {
  return { type: "grant", modifier: blankModifier(), duration: "scene" };
}

/** The label and the initial value of each kind of gear. */
export function gears(name: Item["name"]): Record<Gear["type"], { label: string; blank: Gear }> {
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

export function blankItem(name: string): Item {
  return {
    name,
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

/**
 * An id for a new part that must be referred to before it is saved. It is random, so that two drafts never share one.
 */
export function freshPartId(): number {
  const [least, most] = [2 ** 20, 2 ** 28];
  return least + Math.floor(Math.random() * (most - least));
}
