//! Validates an ability's structure and limits.

use table::msg;

use crate::ability::{Ability, AbilityKind, Amount, Condition, Cost, Effect, Modifier, Targets, Variant};
use crate::basics::limits;
use crate::sheet::Flaws;

/// How deeply effects may nest.
const MOST_NESTED: usize = 6;
const MOST_TABLES: usize = 2;
const MOST_ROWS: usize = 40;

impl Flaws {
    pub fn ability(&mut self, at: &str, ability: &Ability, depth: usize) {
        self.require(&format!("{at}.name"), !ability.name.is_blank(), || msg!("refusal-blank"));
        self.unnamed_ability(at, ability, depth);
    }

    /// Validates an ability that may have no name, as one lent by an effect may.
    pub fn unnamed_ability(&mut self, at: &str, ability: &Ability, depth: usize) {
        let field = |name| format!("{at}.{name}");
        self.short(&field("name"), &ability.name);
        self.note(&field("text"), limits::text(&ability.text, limits::TEXT));
        self.terms(at, &ability.conditions, Some(ability.cost), Some(ability.targets), ability.damage_choices.len());
        self.amount(&field("further_picks"), ability.further_picks, -limits::AMOUNT);
        self.note(&field("keywords"), limits::at_most(ability.keywords.len(), limits::EFFECTS));
        for (name, effects) in
            [("effects", &ability.effects), ("afterwards", &ability.afterwards), ("opportunity", &ability.opportunity)]
        {
            self.effects(&field(name), effects, depth);
        }
        self.each_of(&field("boosts"), &ability.boosts, 2 * limits::EFFECTS, |flaws, at, boost| {
            flaws.short(at, &boost.name);
            flaws.modifier(at, boost.modifier);
        });
        self.each_of(&field("options"), &ability.options, limits::EFFECTS, |flaws, at, option| {
            flaws.variant(at, option, depth)
        });
        let whole = ability.kind != AbilityKind::Attack || (ability.range.is_some() && ability.check.is_some());
        self.require(at, whole, || msg!("flaw-attack-incomplete"));
        self.require(&field("contest"), ability.check.is_none() || ability.contest.is_none(), || {
            msg!("flaw-two-rolls")
        });
    }

    pub fn modifiers(&mut self, at: &str, modifiers: &[Modifier], most: usize) {
        self.each_of(at, modifiers, most, |flaws, at, modifier| flaws.modifier(at, *modifier));
    }

    fn modifier(&mut self, at: &str, mut modifier: Modifier) {
        modifier.amount_mut().into_iter().for_each(|amount| self.amount(at, *amount, -limits::AMOUNT));
    }

    fn amount(&mut self, at: &str, amount: Amount, least: i32) {
        match amount {
            Amount::Flat(number) => self.note(at, limits::within(number, least..=limits::AMOUNT)),
            Amount::Formula(formula) => {
                self.note(&format!("{at}.divided_by"), limits::within(formula.divided_by, 1..=u8::MAX.into()))
            }
        }
    }

    fn terms(
        &mut self,
        at: &str,
        conditions: &[Condition],
        cost: Option<Cost>,
        targets: Option<Targets>,
        choices: usize,
    ) {
        self.note(&format!("{at}.conditions"), limits::at_most(conditions.len(), limits::EFFECTS));
        let doubled =
            |condition: &Condition| matches!(condition, Condition::Not(inner) if matches!(**inner, Condition::Not(_)));
        self.require(&format!("{at}.conditions"), !conditions.iter().any(doubled), || msg!("flaw-too-deep", most = 1));
        self.note(&format!("{at}.damage_choices"), limits::at_most(choices, limits::EFFECTS));
        for (name, amount) in cost.iter().flat_map(|cost| [("mp", cost.mp), ("hp", cost.hp), ("steps", cost.steps)]) {
            self.amount(&format!("{at}.cost.{name}"), amount, 0);
        }
        for targets in targets.iter() {
            self.note(&format!("{at}.targets"), limits::within(targets.up_to, 1..=limits::CREATURES as i32));
        }
    }

    fn variant(&mut self, at: &str, variant: &Variant, depth: usize) {
        self.short(&format!("{at}.name"), &variant.name);
        self.terms(at, &variant.conditions, variant.cost, variant.targets, variant.damage_choices.len());
        self.effects(&format!("{at}.effects"), &variant.effects, depth + 1);
        self.effects(&format!("{at}.afterwards"), &variant.afterwards, depth + 1);
    }

    fn effects(&mut self, at: &str, effects: &[Effect], depth: usize) {
        if depth > MOST_NESTED {
            return self.require(at, effects.is_empty(), || msg!("flaw-too-deep", most = MOST_NESTED));
        }
        self.each_of(at, effects, limits::EFFECTS, |flaws, at, effect| flaws.effect(at, effect, depth));
    }

    fn effect(&mut self, at: &str, effect: &Effect, depth: usize) {
        let field = |name| format!("{at}.{name}");
        match effect {
            Effect::Grant { modifier, .. } | Effect::Boost { modifier } => self.modifier(&field("modifier"), *modifier),
            Effect::Damage { amount, .. } | Effect::Recover { amount, .. } | Effect::Lose { amount, .. } => {
                self.amount(&field("amount"), *amount, 0);
            }
            Effect::Bestow { abilities, charges, .. } => {
                self.note(&field("charges"), limits::within(charges.unwrap_or(1), 1..=u8::MAX.into()));
                self.each_of(&field("abilities"), abilities, limits::EFFECTS, |flaws, at, lent| {
                    flaws.unnamed_ability(at, lent, depth + 1)
                });
            }
            Effect::FreeAction { conditions, effects, .. } => {
                self.terms(at, conditions, None, None, 0);
                self.effects(&field("effects"), effects, depth + 1);
            }
            Effect::If { conditions, effects, otherwise } => {
                self.terms(at, conditions, None, None, 0);
                self.effects(&field("effects"), effects, depth + 1);
                self.effects(&field("otherwise"), otherwise, depth + 1);
            }
            Effect::RollType { among } => {
                self.note(&field("among"), limits::within(among.len().min(99) as i32, 1..=limits::EFFECTS as i32))
            }
            Effect::RollTables { tables, .. } => {
                self.each_of(&field("tables"), tables, MOST_TABLES, |flaws, at, rows| {
                    flaws.each_of(at, rows, MOST_ROWS, |flaws, at, row| flaws.variant(at, row, depth));
                })
            }
            Effect::Create { item } => self.item(&field("item"), item, depth + 1),
            _ => {}
        }
    }
}
