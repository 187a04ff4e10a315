// Captions for each kind and field of the ability model. The type check fails if one is missing.

import { t } from "../../../../reader/reader.svelte";
import type {
  Ability,
  Boost,
  Condition,
  Cost,
  Effect,
  Entry,
  Formula,
  Modifier,
  Targets,
  Variant,
} from "../../../../wire/fabula";
import type { Schema } from "./shape";

type Keys<Union> = Union extends object ? keyof Union : never;
/** Fields that the server fills in, which the form never shows. */
const UNSEEN = ["type", "id", "attack", "origin", "forget"] as const;
/** Fields that have their own controls in `AbilityFields`. */
type Drawn = "kind" | "trigger" | "range" | "check";
type Field = Exclude<
  Keys<Ability | Boost | Cost | Effect | Entry | Formula | Modifier | Targets | Variant>,
  (typeof UNSEEN)[number] | Drawn
>;

export function kinds(): Record<string, string> {
  return {
    damage: t("editor-damage"),
    recover: t("editor-recover"),
    lose: t("editor-lose"),
    inflict: t("editor-inflict"),
    cure: t("editor-cure"),
    grant: t("editor-grant"),
    bestow: t("form-kind-bestow"),
    free_attack: t("editor-free-attack"),
    free_action: t("form-kind-free-action"),
    if: t("form-kind-if"),
    boost: t("form-kind-boost"),
    forgo_damage: t("form-kind-forgo-damage"),
    roll_against: t("form-kind-roll-against"),
    channel: t("form-kind-channel"),
    intercept: t("form-kind-intercept"),
    reflect: t("form-kind-reflect"),
    foil: t("form-kind-foil"),
    reroll: t("form-kind-reroll"),
    invoke_bond: t("form-kind-invoke-bond"),
    swap_luck: t("form-kind-swap-luck"),
    push_clock: t("form-kind-push-clock"),
    roll_die: t("form-kind-roll-die"),
    roll_type: t("form-kind-roll-type"),
    roll_tables: t("form-kind-roll-tables"),
    endure: t("form-kind-endure"),
    dispel: t("form-kind-dispel"),
    dismiss: t("form-kind-dismiss"),
    ground: t("form-kind-ground"),
    leave: t("form-kind-leave"),
    go_next: t("form-kind-go-next"),
    bond: t("form-kind-bond"),
    reveal: t("form-kind-reveal"),
    ask: t("form-kind-ask"),
    mimic: t("form-kind-mimic"),
    create: t("form-kind-create"),
    loot: t("form-kind-loot"),
    break_shield: t("form-kind-break-shield"),
    break_armor: t("form-kind-break-armor"),
    by_hand: t("editor-by-hand"),
    bonus: t("editor-bonus"),
    die_step: t("editor-die-step"),
    base_defense: t("editor-base-defense"),
    fixed_defense: t("editor-fixed-defense"),
    defense_floor: t("form-kind-defense-floor"),
    affinity: t("editor-affinity"),
    exposed: t("form-kind-exposed"),
    pierce: t("form-kind-pierce"),
    status_immunity: t("editor-immunity"),
    attack_type: t("editor-attack-type"),
    ritual: t("form-kind-ritual"),
    property: t("form-kind-property"),
    flying: t("editor-flying"),
    reminder: t("editor-reminder"),
    wielding: t("form-kind-wielding"),
    using: t("form-kind-using"),
    with: t("form-kind-with"),
    keyword: t("form-kind-keyword"),
    cost_at_most: t("form-kind-cost-at-most"),
    result_at_least: t("form-kind-result-at-least"),
    rolling: t("form-kind-rolling"),
    target_has: t("form-kind-target-has"),
    target_species: t("form-kind-target-species"),
    target_rank: t("form-kind-target-rank"),
    not: t("form-kind-not"),
  } satisfies Record<(Effect | Modifier)["type"] | Keys<Condition>, string>;
}

/** Each field's caption, in the order that a form shows them. */
export function fields(): Record<string, string> {
  return {
    name: t("editor-name"),
    text: t("editor-text"),
    modifier: t("editor-modifier"),
    stat: t("editor-stat"),
    pool: t("editor-stat"),
    attribute: t("editor-attribute"),
    attributes: t("editor-check"),
    defense: t("editor-against"),
    base: t("form-field-base"),
    per_sl: t("form-field-per-sl"),
    plus: t("form-field-plus"),
    times: t("form-field-times"),
    times_sl: t("form-field-times-sl"),
    divided_by: t("form-field-divided-by"),
    amount: t("editor-amount"),
    value: t("editor-amount"),
    damage_type: t("editor-damage-type"),
    affinity: t("editor-affinity"),
    status: t("editor-status"),
    high_roll: t("editor-high-roll"),
    ignores_resistance: t("editor-ignores-resistance"),
    no_high_roll: t("editor-no-high-roll"),
    any_weapon: t("editor-any-weapon"),
    discipline: t("form-field-discipline"),
    property: t("form-kind-property"),
    emotion: t("editor-emotions"),
    secret: t("form-field-secret"),
    dice: t("form-field-dice"),
    second: t("form-field-second"),
    among: t("form-field-among"),
    item: t("editor-new-item"),
    actions: t("form-field-actions"),
    abilities: t("form-field-abilities"),
    duration: t("editor-duration"),
    charges: t("form-field-charges"),
    automatic: t("form-field-automatic"),
    limit: t("form-field-limit"),
    conditions: t("editor-conditions"),
    cost: t("form-field-cost"),
    mp: t("editor-mp-cost"),
    per_target: t("editor-per-target"),
    steps: t("form-field-steps"),
    ip: t("editor-ip-cost"),
    hp: t("form-field-hp"),
    point: t("form-field-point"),
    targets: t("editor-targets"),
    whom: t("editor-targets"),
    up_to: t("editor-up-to"),
    contest: t("form-field-contest"),
    effects: t("form-field-effects"),
    otherwise: t("form-field-otherwise"),
    afterwards: t("form-field-afterwards"),
    opportunity: t("form-field-opportunity"),
    boosts: t("form-field-boosts"),
    damage_choices: t("editor-damage-choices"),
    options: t("form-field-options"),
    further_picks: t("form-field-further-picks"),
    repeatable: t("form-field-repeatable"),
    keywords: t("form-field-keywords"),
    tables: t("form-field-tables"),
    faces: t("form-field-faces"),
    class: t("editor-class"),
    max_level: t("form-field-max-level"),
    mastery: t("form-field-mastery"),
    requires: t("form-field-requires"),
    list: t("form-field-list"),
    teaches: t("form-field-teaches"),
    picks: t("form-field-picks"),
    one_list: t("form-field-one-list"),
    fixed: t("form-field-fixed"),
    distinct: t("form-field-distinct"),
    attaches: t("form-field-attaches"),
  } satisfies Record<Field, string>;
}

export const kindCaption = (kind: string): string => kinds()[kind] ?? kind;
export const fieldCaption = (field: string): string => fields()[field] ?? field;

export function typeCaption(type: string): string | undefined {
  const modifier = t("editor-modifier");
  return {
    Effect: t("editor-effect"),
    Modifier: modifier,
    Boost: modifier,
    Condition: t("form-condition"),
    Variant: t("form-option"),
  }[type];
}

/** The caption of the "none" option of a glossary list. */
export function noneCaption(list: string): string {
  return { DamageType: t("editor-untyped"), Status: t("editor-every-status") }[list] ?? "—";
}

export function inOrder(record: Schema | undefined, except: string[]): [string, Schema][] {
  const [order, unseen] = [Object.keys(fields()), [...UNSEEN, ...except]];
  const seen = Object.entries(record?.properties ?? {}).filter(([key]) => !unseen.includes(key));
  return seen.toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}
