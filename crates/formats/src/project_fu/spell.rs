use fabula::ability::{Ability, AbilityCheck, AbilityKind, Defense};
use fabula::basics::Attribute;
use fabula::basics::limits::AMOUNT;
use table::{Message, msg};

use super::traits::Traits;
use super::{Actor, action, effect, gear, name, text, title, value};
use crate::attack::{DamageKind, assume};
use crate::draft::{Draft, LevelBonuses};
use crate::field::Field;
use crate::{prose, suggest, words};

/// `included` is the part of a foe's level bonuses that each spell's own numbers hold.
pub(super) fn spells(actor: &Actor, included: LevelBonuses, draft: &mut Draft) -> Result<(), Message> {
    for item in actor.items(&["spell"]) {
        let traits = Traits::read(item, draft)?;
        draft.add_spell(&title(item), &text(item), |draft| {
            let changed = effect::with_own_effects(item, actor, draft)?;
            let item = item.with_value(&changed);
            let mut spell = stored_spell(&item, actor, draft)?;
            included.take_from(&mut spell);
            traits.add_drain(&mut spell);
            let mut spell = suggest::spell(spell, text(&item), None, lasts_the_scene(&item, draft), draft);
            let bonus = draft.creature().extra_damage(&spell);
            traits.change_damage(&mut spell, bonus, draft);
            Ok(spell)
        })?;
        draft.within_limits(item)?;
    }
    Ok(())
}

fn stored_spell(item: &Field, actor: &Actor, draft: &mut Draft) -> Result<Ability, Message> {
    // The dice and the damage beside `rollInfo` are leftovers.
    let (system, roll, name) = (item.get("system"), item.get("system.rollInfo"), name(item));
    let (targets, variables) = (action::targets(&system)?, actor.variables(Some(item), &draft.sheet));
    let cost = action::cost(item, targets, &variables, draft);
    let mut spell = Ability { name, kind: AbilityKind::Spell, cost, targets, ..Ability::default() };
    let has_roll = value(&system, &["hasRoll"]);
    if has_roll.flag() || value(&system, &["isOffensive"]).flag() {
        let attributes = match gear::attributes(&roll)? {
            // Project FU rolls nothing here, but the rules give every offensive spell a check.
            Some(stored) if has_roll.is_present() && !has_roll.flag() => assume(stored, &spell.name, draft),
            Some(stored) => stored,
            None => assume([Attribute::Ins, Attribute::Wlp], &spell.name, draft),
        };
        spell.check = Some(AbilityCheck {
            attributes,
            bonus: value(&roll, &["accuracy"]).number()?,
            against: value(&system, &["defense"]).known(words::DEFENSES).unwrap_or(Defense::Magic),
        });
    }
    if value(&roll, &["damage.hasDamage"]).flag() {
        let high_roll = spell.check.is_some() && !value(&roll, &["useWeapon.hrZero"]).flag();
        let amount = value(&roll, &["damage"]).within(0..=AMOUNT)?.unwrap_or(0);
        spell.effects.extend(DamageKind::effect(DamageKind::read(&value(&roll, &["damage.type"]))?, amount, high_roll));
    }
    action::add_resource(item, &mut spell, &variables, draft);
    action::add_statuses(item, &mut spell, draft)?;
    Ok(spell)
}

fn lasts_the_scene(item: &Field, draft: &mut Draft) -> bool {
    prose::lasts_the_scene(&value(item, &["system.duration"]).line()).unwrap_or_else(|| {
        draft.note(msg!("import-duration-unread", name = name(item)));
        false
    })
}
