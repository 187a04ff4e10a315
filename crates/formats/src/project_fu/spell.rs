use fabula::limits::AMOUNT;
use fabula::{Ability, AbilityCheck, AbilityKind, Attribute, Cost, Defense, Pool, Targets, Whom};
use table::{Message, msg};

use super::{Actor, gear, name, text, title, value};
use crate::attack::{Harm, assume};
use crate::draft::Draft;
use crate::field::Field;
use crate::{prose, suggest, words};

/// `adjust` has its way with each spell as the file states it.
pub(super) fn spells(actor: &Actor, draft: &mut Draft, adjust: impl Fn(&mut Ability)) -> Result<(), Message> {
    for item in actor.items(&["spell"]) {
        draft.add_spell(&title(item), &text(item), |draft| {
            let mut spell = spell(item, draft)?;
            adjust(&mut spell);
            Ok(spell)
        })?;
        draft.within_limits(item)?;
    }
    Ok(())
}

fn spell(item: &Field, draft: &mut Draft) -> Result<Ability, Message> {
    // The dice and the damage beside `rollInfo` are leftovers.
    let (system, roll, name) = (item.get("system"), item.get("system.rollInfo"), name(item));
    let targets = targets(&system)?;
    let cost = cost(item, targets, draft)?;
    let mut spell = Ability { name, kind: AbilityKind::Spell, cost, targets, ..Ability::default() };
    if value(&system, &["isOffensive"]).flag() {
        let usual = [Attribute::Ins, Attribute::Wlp];
        spell.check = Some(AbilityCheck {
            attributes: gear::attributes(&roll)?.unwrap_or_else(|| assume(usual, &spell.name, draft)),
            bonus: value(&roll, &["accuracy"]).number()?,
            against: value(&system, &["defense"]).known(words::DEFENSES).unwrap_or(Defense::Magic),
        });
    }
    if value(&roll, &["damage.hasDamage"]).flag() {
        let high_roll = spell.check.is_some() && !value(&roll, &["useWeapon.hrZero"]).flag();
        let amount = value(&roll, &["damage"]).within(0..=AMOUNT)?.unwrap_or(0);
        spell.effects.extend(Harm::effect(Harm::read(&value(&roll, &["damage.type"]))?, amount, high_roll));
    }
    let lasts_the_scene = prose::lasts_the_scene(&value(&system, &["duration"]).line()).unwrap_or(false);
    let mut spell = suggest::spell(spell, text(item), None, lasts_the_scene, draft);
    gear::pierce(item, &mut spell)?;
    Ok(spell)
}

pub(super) fn targets(system: &Field) -> Result<Targets, Message> {
    let most = value(system, &["targeting.max", "maxTargets"]).within(0..=u8::MAX.into())?;
    Ok(match (&*system.get("targeting.rule").key(), most) {
        ("self", _) => Targets { whom: Whom::User, up_to: 1 },
        ("single" | "weapon", _) => Targets::default(),
        (_, Some(most @ 2..)) => prose::up_to(most),
        ("", _) => prose::targets(&value(system, &["target"]).line()).unwrap_or_default(),
        _ => prose::any_number(),
    })
}

pub(super) fn cost(item: &Field, targets: Targets, draft: &mut Draft) -> Result<Cost, Message> {
    let system = item.get("system");
    let typed = value(&system, &["cost.amount", "mpCost"]);
    if typed.is_blank() {
        return Ok(Cost::default());
    }
    let (amount, says_per_target) = prose::cost(&typed.line()).unwrap_or_else(|| {
        draft.note(msg!("import-cost-unread", name = name(item)));
        (0, false)
    });
    // Before this field came, whatever had several targets was paid for by the target.
    let stored = system.get("cost.perTarget");
    let per_target = if stored.is_present() {
        stored.flag()
    } else {
        says_per_target || system.get("targeting.rule").key() == "multiple"
    };
    Ok(match system.get("cost.resource").known(words::POOLS) {
        None | Some(Pool::Mp) => {
            Cost { mp: amount.into(), per_target: per_target && targets.up_to > 1, ..Cost::default() }
        }
        Some(Pool::Ip) => Cost { ip: amount, ..Cost::default() },
        Some(Pool::Hp) => Cost { hp: amount.into(), ..Cost::default() },
    })
}
