//! Bonuses, from the paths that Project FU keeps them at to passive abilities on a sheet.

use std::sync::Arc;

use fabula::ability::{Ability, Condition, Duration, Effect, Modifier, Stat, Trigger};
use fabula::basics::DamageType;
use fabula::basics::limits::EFFECTS;
use table::{Label, msg};

use crate::draft::{Draft, bonus};
use crate::field::{Spellings, word_for};
use crate::{prose, words};

const STATS: Spellings<Stat> = &[
    (Stat::MaxHp, &["resources.hp.bonus"]),
    (Stat::MaxMp, &["resources.mp.bonus"]),
    (Stat::MaxIp, &["resources.ip.bonus"]),
    (Stat::Defense, &["derived.def.bonus", "derived.def.value"]),
    (Stat::MagicDefense, &["derived.mdef.bonus", "derived.mdef.value"]),
    (Stat::Initiative, &["derived.init.bonus", "derived.init.value"]),
    (Stat::Checks, &["bonuses.accuracy.all"]),
    (Stat::Accuracy, &["bonuses.accuracy.accuracycheck"]),
    (Stat::MeleeAccuracy, &["bonuses.accuracy.accuracymelee"]),
    (Stat::RangedAccuracy, &["bonuses.accuracy.accuracyranged"]),
    (Stat::MagicChecks, &["bonuses.accuracy.magiccheck"]),
    (Stat::OpposedChecks, &["bonuses.accuracy.opposedcheck"]),
    (Stat::OpenChecks, &["bonuses.accuracy.opencheck"]),
    (Stat::AnyDamage, &["bonuses.damage.all"]),
    (Stat::MeleeDamage, &["bonuses.damage.melee"]),
    (Stat::RangedDamage, &["bonuses.damage.ranged"]),
    (Stat::SpellDamage, &["bonuses.damage.spell"]),
    (Stat::DamageTaken, &["bonuses.incomingdamage.all"]),
    (Stat::HpRecovered, &["bonuses.incomingrecovery.hp"]),
];

/// A number on the sheet that can be added to.
pub enum Target {
    Stat(Stat, Option<Condition>),
    DamageTaken(DamageType),
}

impl Target {
    pub fn at(path: &str) -> Option<Self> {
        let path = below_system(path);
        if let Some(stat) = word_for(STATS, &path) {
            return Some(Self::Stat(stat, None));
        }
        let (grid, word) = path.rsplit_once('.')?;
        let weapon = || word_for(words::CATEGORIES, word).map(|category| Condition::With(vec![category]));
        let species = || word_for(words::SPECIES, word).map(|species| Condition::TargetSpecies(vec![species]));
        match grid {
            "bonuses.accuracy" => Some(Self::Stat(Stat::Accuracy, Some(weapon()?))),
            "bonuses.damage" if weapon().is_some() => Some(Self::Stat(Stat::Damage, weapon())),
            "bonuses.damage" => Some(Self::Stat(Stat::AnyDamage, Some(species()?))),
            "bonuses.incomingdamage" => word_for(prose::DAMAGE_TYPES, word).map(Self::DamageTaken),
            _ => None,
        }
    }
}

pub fn below_system(path: &str) -> String {
    path.to_lowercase().trim_start_matches("system.").to_owned()
}

/// Modifiers, gathered by the conditions under which they hold.
#[derive(Default)]
pub struct Passives(Vec<(Vec<Condition>, Vec<Modifier>)>);

impl Passives {
    pub fn add(&mut self, target: &Target, amount: i16) {
        self.add_while(None, target, amount);
    }

    pub fn add_while(&mut self, crisis: Option<Condition>, target: &Target, amount: i16) {
        match target {
            Target::Stat(stat, condition) => {
                let conditions = crisis.into_iter().chain(condition.clone()).collect();
                self.grant(conditions, bonus(*stat, amount));
            }
            &Target::DamageTaken(damage_type) => {
                self.grant(Vec::from_iter(crisis), Some(Modifier::Exposed { damage_type, amount: amount.into() }));
            }
        }
    }

    pub fn grant(&mut self, conditions: Vec<Condition>, modifier: Option<Modifier>) {
        let Some(modifier) = modifier else { return };
        match self.0.iter_mut().find(|(held, modifiers)| *held == conditions && modifiers.len() < EFFECTS) {
            Some((_, modifiers)) => modifiers.push(modifier),
            None => self.0.push((conditions, vec![modifier])),
        }
    }

    pub fn modifiers(&self) -> impl Iterator<Item = Modifier> {
        self.0.iter().flat_map(|(_, modifiers)| modifiers).copied()
    }

    pub fn into_abilities(self, name: &Label) -> Vec<Ability> {
        let grant = |modifier| Effect::Grant { modifier, duration: Duration::Lasting };
        let passive = |(conditions, modifiers): (_, Vec<_>)| Ability {
            name: name.clone(),
            trigger: Trigger::Passive,
            conditions,
            effects: modifiers.into_iter().map(grant).collect(),
            ..Ability::default()
        };
        self.0.into_iter().map(passive).collect()
    }

    /// For bonuses that have no name. A sheet's own modifiers cannot have a condition.
    pub fn put_on_sheet(mut self, draft: &mut Draft) {
        let always = self.0.extract_if(.., |(conditions, _)| conditions.is_empty());
        draft.sheet.modifiers.extend(always.flat_map(|(_, modifiers)| modifiers));
        let name = crate::label::in_every_language(&msg!("import-sheet-bonus"));
        draft.sheet.abilities.extend(self.into_abilities(&name).into_iter().map(Arc::new));
    }
}
