//! Active effects, by which skills, gear and the GM change an actor's numbers.

use fabula::limits::AMOUNT;
use fabula::{Ability, Affinity, Attribute, Circumstance, Condition, Defense, Modifier, Pool, Stat, Status};
use table::{Label, Message};

use super::formula::Levels;
use super::passives::{Passives, Target, below_system};
use super::{Actor, level, name, set_maximum, title};
use crate::draft::Draft;
use crate::field::{Field, Spellings, spelt};
use crate::{prose, words};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Custom,
    Add,
    AtLeast,
    Override,
}

/// By number up to Foundry 13, and by name after it.
const MODES: Spellings<Mode> = &[
    (Mode::Custom, &["0", "custom"]),
    (Mode::Add, &["2", "add"]),
    (Mode::AtLeast, &["4", "upgrade"]),
    (Mode::Override, &["5", "override"]),
];

const MAXIMA: Spellings<(Pool, Stat)> = &[
    ((Pool::Hp, Stat::MaxHp), &["resources.hp.max"]),
    ((Pool::Mp, Stat::MaxMp), &["resources.mp.max"]),
    ((Pool::Ip, Stat::MaxIp), &["resources.ip.max"]),
];

const GRANTED: Spellings<Affinity> = &[
    (Affinity::Vulnerable, &["downgrade", "vulnerability", "vulnerable", "vul", "vu"]),
    (Affinity::Resistant, &["upgrade", "resistance", "resistant", "res", "rs"]),
    (Affinity::Immune, &["immunity", "immune", "imm", "im"]),
    (Affinity::Absorbs, &["absorption", "absorb", "abs", "ab"]),
];

/// Reads the effects of an actor and of its items.
pub struct Effects<'a> {
    actor: &'a Actor<'a>,
    /// Changes to a whole maximum, which wait until all that adds to it is on the sheet.
    maxima: Vec<((Pool, Stat), Mode, i16)>,
    /// The items whose effects must not count again, by id: their work is done by the pack, or by the item itself.
    counted: Vec<String>,
}

impl<'a> Effects<'a> {
    pub fn of(actor: &'a Actor<'a>) -> Self {
        Self { actor, maxima: Vec::new(), counted: Vec::new() }
    }

    /// Passes over an item that the pack has taken the place of. Tells whether Project FU counted it.
    pub fn skip(&mut self, item: &Field) -> Result<bool, Message> {
        let id = item.get("_id").line();
        let copied = self.actor.file.get("effects").records()?.iter().any(|effect| comes_from(effect, &id));
        self.counted.push(id);
        Ok(copied || !transferred(item)?.is_empty())
    }

    /// What an item grants its owner.
    pub fn of_item(&mut self, item: &Field, draft: &mut Draft) -> Result<Vec<Ability>, Message> {
        let (effects, mut passives) = (transferred(item)?, Passives::default());
        if !effects.is_empty() {
            self.counted.push(item.get("_id").line());
        }
        for effect in effects {
            self.read(&effect, level(item)?.unwrap_or(1), &mut passives, draft)?;
        }
        Ok(passives.into_abilities(&name(item)))
    }

    /// The actor's own effects, once its items are read. Older versions copied an item's effects here.
    pub fn of_actor(&mut self, draft: &mut Draft) -> Result<(), Message> {
        for effect in self.actor.file.get("effects").records()? {
            if !effect.get("disabled").flag() && !self.counted.iter().any(|id| comes_from(&effect, id)) {
                let mut passives = Passives::default();
                self.read(&effect, draft.sheet.level, &mut passives, draft)?;
                passives
                    .into_abilities(&effect_name(&effect))
                    .into_iter()
                    .for_each(|passive| draft.add_passive(passive));
                draft.within_limits(&effect)?;
            }
        }
        Ok(())
    }

    pub fn set_maxima(self, draft: &mut Draft) {
        for ((pool, stat), mode, amount) in self.maxima {
            let (now, amount) = (draft.creature().max(pool), i32::from(amount));
            let wanted = match mode {
                Mode::Add => now + amount,
                Mode::AtLeast => now.max(amount),
                Mode::Override | Mode::Custom => amount,
            };
            set_maximum(pool, stat, wanted, draft);
        }
    }

    fn read(&mut self, effect: &Field, holder: u8, passives: &mut Passives, draft: &mut Draft) -> Result<(), Message> {
        // The table knows what a status does, so its changes are not read.
        let marks: Vec<_> = effect.any(&["statuses", "flags.core.statusId"]).list()?.iter().map(Field::key).collect();
        let statuses = words::STATUSES.into_iter().filter(|(_, key)| marks.iter().any(|mark| mark == key));
        let statuses: Vec<Status> = statuses.map(|(status, _)| status).collect();
        if !statuses.is_empty() || marks.iter().any(|mark| mark == "crisis" || mark == "ko") {
            draft.start.statuses.extend(statuses.into_iter().filter(|_| draft.sheet.hero().is_some()));
            return Ok(());
        }
        if marks == ["flying"] {
            passives.grant(Vec::new(), Some(Modifier::Flying));
            return Ok(());
        }

        let crisis =
            match &*effect.any(&["system.predicate.crisisInteraction", "flags.projectfu.CrisisInteraction"]).key() {
                "active" => Some(Circumstance::InCrisis.into()),
                "inactive" => Some(Condition::Not(Box::new(Circumstance::InCrisis.into()))),
                _ => None,
            };
        // What a spell or an action left behind in some scene would last for good on a sheet.
        let passes = !marks.is_empty() || !matches!(&*effect.get("system.duration.event").key(), "" | "none");
        let mut whole = !passes;
        for change in effect.any(&["system.changes", "changes"]).records()?.iter().filter(|_| !passes) {
            whole &= self.apply(change, holder, crisis.clone(), passives, draft).is_some();
        }
        if !whole {
            draft.not_applied(&effect_name(effect));
        }
        Ok(())
    }

    fn apply(
        &mut self,
        change: &Field,
        holder: u8,
        crisis: Option<Condition>,
        passives: &mut Passives,
        draft: &Draft,
    ) -> Option<()> {
        let (path, value) = (below_system(&change.get("key").line()), change.get("value"));
        let mode = change.any(&["mode", "type"]).known(MODES)?;
        let skill = |id: &str| {
            let mut skills = self.actor.items(&["skill"]);
            skills.find(|skill| title(skill).ids == [id]).and_then(|skill| level(skill).ok()?).unwrap_or(0)
        };
        let amount = Levels { character: draft.sheet.level, holder, skill: &skill }.evaluate(&value.line());
        let amount = amount.filter(|amount| amount.abs() <= AMOUNT.into()).map(|amount| amount.floor() as i16);

        match (spelt(MAXIMA, &path), Target::at(&path), mode) {
            (Some(maximum), ..) if crisis.is_none() => self.maxima.push((maximum, mode, amount?)),
            (_, Some(target), Mode::Add) => passives.add_while(crisis, &target, amount?),
            _ => passives.grant(Vec::from_iter(crisis), Some(replacement(&path, mode, &value, amount)?)),
        }
        Some(())
    }
}

/// A change that does not add a number.
fn replacement(path: &str, mode: Mode, value: &Field, amount: Option<i16>) -> Option<Modifier> {
    let step = |attribute: Attribute| match &*value.key() {
        "upgrade" => Some(Modifier::DieStep { attribute, steps: 1 }),
        "downgrade" => Some(Modifier::DieStep { attribute, steps: -1 }),
        _ => None,
    };
    let affinity =
        |word, affinity| Some(Modifier::Affinity { damage_type: spelt(prose::DAMAGE_TYPES, word)?, affinity });
    let defense = |word| -> Option<Defense> { spelt(words::DEFENSES, word) };
    match (&path.split('.').collect::<Vec<_>>()[..], mode) {
        (["attributes", word], Mode::Custom) => step(spelt(words::ATTRIBUTES, word)?),
        (["affinities", word], Mode::Custom) => affinity(word, value.known(GRANTED)?),
        (["affinities", word, _], Mode::AtLeast | Mode::Override) => {
            affinity(word, value.known(words::AFFINITIES).filter(|&granted| granted != Affinity::None)?)
        }
        (["immunities", word, "base"], Mode::Override) if value.flag() => {
            let (status, _) = words::STATUSES.into_iter().find(|(_, key)| key == word)?;
            Some(Modifier::StatusImmunity { status })
        }
        (["derived", word, "value"], Mode::AtLeast) => {
            Some(Modifier::DefenseFloor { defense: defense(word)?, amount: amount?.into() })
        }
        (["derived", word, "value"], Mode::Override) => {
            Some(Modifier::FixedDefense { defense: defense(word)?, value: amount?.try_into().ok()? })
        }
        (["overrides", "damagetype", "attack", _], Mode::Override) => {
            Some(Modifier::AttackType { damage_type: value.known(prose::DAMAGE_TYPES)? })
        }
        _ => None,
    }
}

/// An item's other effects wait to be put on a target, or change the item itself.
fn transferred<'a>(item: &Field<'a>) -> Result<Vec<Field<'a>>, Message> {
    let mut effects = item.get("effects").records()?;
    effects.retain(|effect| effect.get("transfer").flag() && !effect.get("disabled").flag());
    Ok(effects)
}

fn comes_from(effect: &Field, item: &str) -> bool {
    effect.get("origin").line().ends_with(&format!("Item.{item}"))
}

fn effect_name(effect: &Field) -> Label {
    crate::label::named(effect.any(&["name", "label"]).line())
}
