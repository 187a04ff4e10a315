//! Forming and changing Bonds (BND-2 to BND-9).

use crate::basics::{Verdict, limits};
use crate::creature::Creature;
use crate::engine::{Game, State};
use crate::sheet::{Bond, Emotion, PartId};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Refusal, msg, same_name};
use ts_rs::TS;

/// Which Bond a command is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged, expecting = "expected a name, or a table with `bond` or `creature`")]
pub enum Towards {
    /// A Bond that the hero has, by its id.
    Bond { bond: PartId },
    /// The hero's Bond towards a character at the table, which may be new.
    Creature { creature: Id },
    /// The hero's Bond towards this name, which may be new.
    Name(Label),
}

/// The change to a Bond that a rest allows (RST-4).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum BondChange {
    /// A new Bond, or one more emotion on an old one. At the limit, a new one takes the place of `erase` (BND-5).
    Feel {
        towards: Towards,
        emotion: Emotion,
        erase: Option<Towards>,
    },
    Swap {
        towards: Towards,
        from: Emotion,
        to: Emotion,
    },
}

impl Bond {
    /// How a command refers to this Bond.
    pub(crate) fn named(&self) -> Towards {
        Towards::Bond { bond: self.id.unwrap_or_default() }
    }

    /// Whether the Bond can take an emotion (BND-2). `dropping` is an emotion that goes at the same time.
    pub(crate) fn may_add(&self, emotion: Emotion, dropping: Option<Emotion>) -> Verdict {
        let clashes = self.emotions.contains(&emotion.opposite()) && dropping != Some(emotion.opposite());
        Refusal::unless(!self.emotions.contains(&emotion) && !clashes, "BND-2", || msg!("refusal-emotion-pair"))
    }

    fn add(&mut self, emotion: Emotion) {
        self.emotions.remove(&emotion.opposite());
        self.emotions.insert(emotion);
    }
}

impl Creature {
    pub(crate) fn bond_with(&self, other: Id) -> Option<&Bond> {
        self.sheet.bonds.iter().filter(|bond| bond.who == Some(other)).max_by_key(|bond| bond.strength())
    }

    pub(crate) fn bond(&self, towards: &Towards) -> Option<&Bond> {
        match towards {
            Towards::Bond { bond: id } => self.sheet.bonds.iter().find(|bond| bond.id == Some(*id)),
            Towards::Creature { creature } => self.bond_with(*creature),
            Towards::Name(name) => self.sheet.bonds.iter().find(|bond| same_name(&bond.towards, name)),
        }
    }

    /// Adds a Bond to the creature's sheet, or replaces the one with the same id.
    pub(crate) fn set_bond(&mut self, bond: Bond) {
        self.change_sheet(|sheet| match sheet.bonds.iter_mut().find(|held| held.id == bond.id) {
            Some(held) => *held = bond,
            None => sheet.bonds.push(bond),
        });
    }
}

impl State {
    /// The Bond that a hero has, or else a new one with no emotion yet.
    fn bond_or_new(&self, hero: &Creature, towards: &Towards) -> Result<Bond, Refusal> {
        let (name, who) = match (hero.bond(towards), towards) {
            (Some(held), _) => return Ok(held.clone()),
            (None, Towards::Bond { .. }) => return Err(Refusal::stale()),
            (None, &Towards::Creature { creature }) => (&self.seen_creature(creature)?.sheet.name, Some(creature)),
            (None, Towards::Name(name)) => (limits::name(name).map(|()| name)?, self.likely_tie(name, hero.id)),
        };
        let held = who.and_then(|who| hero.bond_with(who));
        Ok(held.cloned().unwrap_or_else(|| Bond { who, ..Bond::new(name.clone(), []) }))
    }

    /// Whether a hero can take this emotion towards someone (BND-2, BND-4, BND-7).
    pub(crate) fn may_add_emotion(&self, hero: &Creature, towards: &Towards, emotion: Emotion) -> Verdict {
        let bond = self.bond_or_new(hero, towards)?;
        let is_self = bond.who.map_or_else(|| same_name(&bond.towards, &hero.sheet.name), |who| who == hero.id);
        Refusal::all([
            Refusal::unless(!is_self, "BND-7", || msg!("refusal-bond-self")),
            Refusal::unless(bond.id.is_some() || hero.sheet.bonds.len() < Bond::MOST, "BND-4", || {
                msg!("refusal-six-bonds")
            }),
            bond.may_add(emotion, None),
        ])
    }
}

impl Game<'_, '_> {
    /// A new Bond starts with one emotion (BND-6), and gives its subject no Bond in return (BND-9).
    pub fn add_emotion(&mut self, hero: Id, towards: &Towards, emotion: Emotion) -> Verdict {
        let creature = self.state.creature(hero)?;
        self.cx.enforce(self.state.may_add_emotion(creature, towards, emotion))?;
        let mut bond = self.state.bond_or_new(creature, towards)?;
        limits::at_most(creature.sheet.bonds.len() + usize::from(bond.id.is_none()), limits::LIST)?;
        bond.add(emotion);
        self.announce(|state| {
            Card::new(msg!(
                "journal-bond",
                name = state.name(hero),
                towards = state.bond_name(&bond),
                emotion = emotion
            ))
        });
        self.state.creature_mut(hero)?.set_bond(bond);
        Ok(())
    }

    pub fn change_bond(&mut self, hero: Id, change: &BondChange) -> Verdict {
        let (creature, name) = (self.state.creature(hero)?, self.state.name(hero));
        match change {
            BondChange::Feel { towards, emotion, erase } => {
                if let Some(erase) = erase {
                    let erased = creature.bond(erase).ok_or_else(Refusal::stale)?.clone();
                    self.state
                        .creature_mut(hero)?
                        .change_sheet(|sheet| sheet.bonds.retain(|bond| bond.id != erased.id));
                    self.announce(|_| Card::new(msg!("bond-erased", name = name, towards = erased.towards)));
                }
                self.add_emotion(hero, towards, *emotion)
            }
            &BondChange::Swap { ref towards, from, to } => {
                let held = creature.bond(towards).filter(|bond| bond.emotions.contains(&from));
                let mut bond = held.ok_or_else(Refusal::stale)?.clone();
                self.cx.enforce(bond.may_add(to, Some(from)))?;
                bond.emotions.remove(&from);
                bond.add(to);
                self.announce(|_| {
                    Card::new(msg!("bond-swapped", name = name, towards = &bond.towards, from = from, to = to))
                });
                self.state.creature_mut(hero)?.set_bond(bond);
                Ok(())
            }
        }
    }
}
