//! Spells, and foes' other actions. Until 2.x, what they did was stored only as prose.

use fabula::limits::AMOUNT;
use fabula::{
    Ability, AbilityCheck, AbilityKind, Attribute, Cost, DamageType, Defense, Duration, Effect, Modifier, Pool, Targets,
};
use table::{Arg, Label, Message, msg};

use super::attack::{self, Harm};
use super::{description, words};
use crate::draft::{Draft, named};
use crate::field::{Field, lines};
use crate::prose::{self, Prose, StatedDamage};

pub fn spell(entry: &Field, draft: &mut Draft) -> Result<Ability, Message> {
    let name = named(entry.any(&["name", "spellName"]).line());
    let text = description(entry);
    let mut reader = Reader { entry, name: &name, draft, unread: Vec::new() };
    let (cost, targets) = reader.cost_and_targets()?;
    let check = reader.check()?;
    let lasts_the_scene = reader.lasts_the_scene();
    let unread = reader.unread;
    let mut spell = Ability { name, kind: AbilityKind::Spell, cost, targets, check, ..Ability::default() };

    // Every spell has a damage field, but it means something only on an offensive one, and 0 means "see the text".
    let harm = Harm::read(&entry.any(&["damage.type", "damagetype"]))?;
    let stored = entry.get("damage").unwrapped("value").within(0..=AMOUNT)?;
    if let Some(amount @ 1..) = stored.filter(|_| check.is_some()) {
        spell.effects.extend(Harm::effect(harm, amount, !entry.get("damage.hrZero").flag()));
    }
    if !suggest_effects(&mut spell, &Prose::new(&text), harm.and_then(Harm::damage_type), draft) && !text.is_empty() {
        draft.text_only(&spell.name);
    }
    let is_text_only = spell.effects.is_empty();
    if lasts_the_scene {
        spell.effects.push(Effect::Grant { modifier: Modifier::Reminder, duration: Duration::Scene });
    }
    spell.effects.extend(is_text_only.then_some(Effect::ByHand));
    Ok(Ability { text: lines([text].into_iter().chain(unread)).into(), ..spell })
}

/// One of a foe's "other actions".
pub fn action(entry: &Field, draft: &mut Draft) -> Ability {
    let text = description(entry);
    let prose = Prose::new(&text);
    let by_hand = Ability::by_hand(super::name(entry), text);
    let mut action = Ability { effects: Vec::new(), ..by_hand.clone() };
    if prose.reaches_everyone() {
        action.targets = prose::any_number();
    }
    if suggest_effects(&mut action, &prose, None, draft) { action } else { by_hand }
}

/// Adds the effects that the prose states, with a note, and tells whether there were any.
fn suggest_effects(ability: &mut Ability, prose: &Prose, stored: Option<DamageType>, draft: &mut Draft) -> bool {
    let mut guesses = Vec::new();
    if let Some(damage) = prose.damage().filter(|_| ability.effects.is_empty()) {
        // With no check there is no High Roll, and half of the text would mislead.
        if damage.high_roll && ability.check.is_none() {
            return false;
        }
        // The stored type is often the form's default, so the text wins.
        let damage_type = damage.damage_type.or(stored).unwrap_or(DamageType::Physical);
        let StatedDamage { amount, high_roll, ignores_resistance, .. } = damage;
        ability.effects.push(Effect::Damage {
            amount: amount.into(),
            high_roll,
            damage_type: Some(damage_type),
            ignores_resistance,
        });
        guesses.push(match high_roll {
            true => msg!("import-guess-rolled-damage", amount = amount, damage_type = damage_type),
            false => msg!("import-guess-damage", amount = amount, damage_type = damage_type),
        });
        guesses.extend(ignores_resistance.then(|| msg!("import-guess-ignores-resistance")));
        let extra = draft.creature().extra_damage(ability).total();
        guesses.extend((extra != 0).then(|| msg!("import-guess-bonus-on-top", bonus = Arg::signed(extra))));
    }
    // In a spell that harms, it is the caster who recovers, and effects reach only targets.
    let is_harmless = ability.check.is_none() && ability.effects.is_empty();
    if let Some((pool, amount)) = prose.recovery(draft.sheet.level).filter(|_| is_harmless) {
        ability.effects.push(Effect::Recover { pool, amount: amount.into() });
        guesses.push(msg!("import-guess-recovery", amount = amount, pool = pool));
    } else if !is_harmless && !ability.effects.is_empty() && prose.speaks_of_recovery() {
        draft.note(msg!("import-recovery-by-hand", name = &ability.name));
    }
    for status in prose.statuses() {
        ability.effects.push(Effect::Inflict { status });
        guesses.push(msg!("import-guess-status", status = status));
    }
    let any = !guesses.is_empty();
    if any {
        draft.note(msg!("import-guessed", name = &ability.name, guesses = Arg::list(guesses)));
    }
    any
}

struct Reader<'a> {
    entry: &'a Field<'a>,
    name: &'a Label,
    draft: &'a mut Draft,
    /// Free text that was not understood, and so joins the spell's own.
    unread: Vec<String>,
}

impl Reader<'_> {
    fn cost_and_targets(&mut self) -> Result<(Cost, Targets), Message> {
        let typed = self.entry.any(&["cost.amount", "mp", "mpCostTarget"]).line();
        let (amount, says_per_target) = prose::cost(&typed).unwrap_or_else(|| {
            self.draft.note(msg!("import-cost-unread", name = self.name));
            self.unread.push(typed.clone());
            (0, false)
        });
        let most: Option<u8> = self.entry.get("maxTargets").within(0..=u8::MAX.into())?;
        let targets = self.targets(most, says_per_target);

        let per_target = match self.entry.get("cost.perTarget") {
            // Moving to 2.x sets this on every spell, even on one with a single price for any number of targets.
            stored if stored.is_present() => stored.flag() && most != Some(0),
            // A hero's spell has no such field: any but a single-target one is paid for by the target.
            _ => says_per_target || (self.draft.sheet.hero().is_some() && most.is_some_and(|most| most != 1)),
        };
        let cost = match self.entry.get("cost.resource").word(words::POOLS)? {
            None | Some(Pool::Mp) => {
                Cost { mp: amount.into(), per_target: per_target && targets.up_to > 1, ..Cost::default() }
            }
            Some(Pool::Ip) => Cost { ip: amount, ..Cost::default() },
            Some(Pool::Hp) => {
                self.draft.note(msg!("import-cost-unread", name = self.name));
                self.unread.push(format!("{amount} HP"));
                Cost::default()
            }
        };
        Ok((cost, targets))
    }

    /// The form starts `maxTargets` at 0 or 1 and people leave it there, so the words count first.
    fn targets(&mut self, most: Option<u8>, paid_per_target: bool) -> Targets {
        let typed = self.entry.any(&["targetDescription", "targetDesc", "target"]).line();
        match (prose::targets(&typed), most) {
            (_, Some(most @ 2..)) => prose::up_to(most),
            (Some(targets), _) => targets,
            (None, _) if typed.is_empty() && !paid_per_target => Targets::default(),
            (None, _) => {
                self.draft.note(msg!("import-targets-unread", name = self.name));
                self.unread.push(typed);
                prose::any_number()
            }
        }
    }

    fn check(&mut self) -> Result<Option<AbilityCheck>, Message> {
        let flag = self.entry.get("isOffensive");
        if !(if flag.is_present() { flag.flag() } else { self.entry.get("type").key() == "offensive" }) {
            return Ok(None);
        }
        let attributes = attack::attributes(self.entry)?;
        Ok(Some(AbilityCheck {
            attributes: attributes
                .unwrap_or_else(|| attack::assume([Attribute::Ins, Attribute::Wlp], self.name, self.draft)),
            bonus: self.entry.get("accuracy.value").number()?,
            against: self.entry.get("accuracy.defense").word(words::DEFENSES)?.unwrap_or(Defense::Magic),
        }))
    }

    fn lasts_the_scene(&mut self) -> bool {
        let typed = self.entry.get("duration").line();
        prose::lasts_the_scene(&typed).unwrap_or_else(|| {
            self.draft.note(msg!("import-duration-unread", name = self.name));
            self.unread.push(typed);
            false
        })
    }
}
