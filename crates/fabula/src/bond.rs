use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Lang, Refusal, msg, same_name, vocabulary};
use ts_rs::TS;

use crate::game::Game;
use crate::{Creature, Verdict, limits};

vocabulary! {
    pub enum Emotion: "emotion" {
        Admiration = "admiration",
        Inferiority = "inferiority",
        Loyalty = "loyalty",
        Mistrust = "mistrust",
        Affection = "affection",
        Hatred = "hatred",
    }
}

impl Emotion {
    /// The other half of its pair (BND-1).
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Bond {
    /// A character's name, or a nation's, an organisation's or a faith's.
    pub towards: Label,
    pub emotions: BTreeSet<Emotion>,
}

impl Bond {
    /// BND-4.
    pub const MOST: usize = 6;

    /// One for each pair that it holds an emotion of (BND-2, BND-3).
    pub fn strength(&self) -> u8 {
        let pairs: BTreeSet<_> = self.emotions.iter().map(|&emotion| emotion.min(emotion.opposite())).collect();
        pairs.len() as u8
    }

    /// Whether it points at someone of this name. Players write "Aria" for "Aria Vale", in any letter case.
    pub fn is_towards(&self, name: &Label) -> bool {
        Lang::ALL.into_iter().any(|lang| {
            let [written, name] = [&self.towards, name].map(|label| label.in_lang(lang).trim().to_lowercase());
            written == name || name.split_whitespace().next() == Some(&written)
        })
    }
}

/// What a rest lets a hero do (RST-4).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum BondChange {
    /// A new Bond, or one more emotion on an old one. At the limit, a new one takes the place of `erase` (BND-5).
    Feel {
        towards: Label,
        emotion: Emotion,
        erase: Option<Label>,
    },
    Swap {
        towards: Label,
        from: Emotion,
        to: Emotion,
    },
}

impl Bond {
    /// BND-2. `dropping` is an emotion that goes at the same time.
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
    /// The place of its Bond with someone, by the name as it is written or as the Bond shortens it.
    pub(crate) fn bond_with(&self, name: &Label) -> Option<usize> {
        let bonds = || self.sheet.bonds.iter();
        bonds().position(|bond| same_name(&bond.towards, name)).or(bonds().position(|bond| bond.is_towards(name)))
    }

    /// Whether it can take this emotion towards someone (BND-2, BND-4, BND-7).
    pub(crate) fn may_feel(&self, towards: &Label, emotion: Emotion) -> Verdict {
        limits::name(towards)?;
        Refusal::unless(!same_name(towards, &self.sheet.name), "BND-7", || msg!("refusal-bond-self"))?;
        match self.sheet.bonds.iter().find(|bond| same_name(&bond.towards, towards)) {
            Some(bond) => bond.may_add(emotion, None),
            None => Refusal::unless(self.sheet.bonds.len() < Bond::MOST, "BND-4", || msg!("refusal-six-bonds")),
        }
    }
}

impl Game<'_, '_> {
    /// A new Bond starts with the one emotion (BND-6), and is nothing to the one it points at (BND-9).
    pub fn feel_towards(&mut self, hero: Id, towards: &Label, emotion: Emotion) -> Verdict {
        self.cx.enforce(self.state.creature(hero)?.may_feel(towards, emotion))?;
        let bonds = &mut self.state.creature_mut(hero)?.sheet_mut().bonds;
        match bonds.iter_mut().find(|bond| same_name(&bond.towards, towards)) {
            Some(bond) => bond.add(emotion),
            None => bonds.push(Bond { towards: towards.clone(), emotions: [emotion].into() }),
        }
        limits::at_most(bonds.len(), limits::LIST)?;
        self.announce(|state| {
            Card::new(msg!("journal-bond", name = state.name(hero), towards = towards, emotion = emotion))
        });
        Ok(())
    }

    pub fn change_bond(&mut self, hero: Id, change: &BondChange) -> Verdict {
        let (creature, name) = (self.state.creature(hero)?, self.state.name(hero));
        match change {
            BondChange::Feel { towards, emotion, erase } => {
                if let Some(erased) = erase {
                    let place = creature.bond_with(erased).ok_or_else(Refusal::stale)?;
                    let erased = self.state.creature_mut(hero)?.sheet_mut().bonds.remove(place);
                    self.announce(|_| Card::new(msg!("bond-erased", name = name, towards = erased.towards)));
                }
                self.feel_towards(hero, towards, *emotion)
            }
            &BondChange::Swap { ref towards, from, to } => {
                let place = creature.bond_with(towards).filter(|&at| creature.sheet.bonds[at].emotions.contains(&from));
                let place = place.ok_or_else(Refusal::stale)?;
                self.cx.enforce(creature.sheet.bonds[place].may_add(to, Some(from)))?;
                let bond = &mut self.state.creature_mut(hero)?.sheet_mut().bonds[place];
                bond.emotions.remove(&from);
                bond.add(to);
                self.announce(|_| {
                    Card::new(msg!("bond-swapped", name = name, towards = towards, from = from, to = to))
                });
                Ok(())
            }
        }
    }
}
