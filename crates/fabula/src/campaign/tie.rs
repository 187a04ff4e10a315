//! Which character at the table a Bond is towards.
//!
//! A Bond is written with a name, but the rules use its tie: its subject's id. A name that fits exactly one
//! character is tied to them, and the player can pick another.

use table::{Arg, Card, Id, Label, Lang, Refusal, Seat, msg, same_name};

use crate::basics::Verdict;
use crate::campaign::Towards;
use crate::creature::Creature;
use crate::engine::{Game, State};
use crate::sheet::{Bond, PartId, Sheet};

/// Whether `written` is some of the words of `name`, as "Bram" is of "Sir Bram Holt", and 艾莉亞 of 艾莉亞・維爾.
fn shortens(written: &Label, name: &Label) -> bool {
    let words = |text: &str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words.map(str::to_lowercase))
    };
    Lang::ALL.into_iter().any(|lang| {
        let (written, name) = (words(written.in_lang(lang)), words(name.in_lang(lang)));
        !written.is_empty() && written.iter().all(|word| name.contains(word))
    })
}

impl State {
    /// A creature that the players can see. Any other is refused just as one that does not exist is.
    pub(crate) fn seen_creature(&self, id: Id) -> Result<&Creature, Refusal> {
        self.seen_by(&Seat::Screen).find(|creature| creature.id == id).ok_or_else(Refusal::stale)
    }

    /// The only visible character besides `holder` with this name. Failing that, the only one whose name shortens to
    /// it, among those that pass `may_shorten`.
    pub(crate) fn creature_named(&self, name: &Label, holder: Id, may_shorten: fn(&Creature) -> bool) -> Option<Id> {
        let only = |fits: &dyn Fn(&Creature) -> bool| {
            let mut fitting = self.seen_by(&Seat::Screen).filter(|other| other.id != holder && fits(other));
            fitting.next().filter(|_| fitting.next().is_none()).map(|other| other.id)
        };
        only(&|other| same_name(name, &other.sheet.name))
            .or_else(|| only(&|other| may_shorten(other) && shortens(name, &other.sheet.name)))
    }

    /// The character whom a Bond's name probably means. Only a hero's name may be shortened, since a Bond towards the
    /// Empire is not towards an Empire Soldier.
    pub(crate) fn likely_tie(&self, name: &Label, holder: Id) -> Option<Id> {
        self.creature_named(name, holder, Creature::is_hero)
    }

    /// A Bond's name, with its subject's if that differs: "Vale (Aria Vale)".
    pub(crate) fn bond_name(&self, bond: &Bond) -> Arg {
        match bond.who.and_then(|who| self.seen_creature(who).ok()) {
            Some(other) if !same_name(&other.sheet.name, &bond.towards) => {
                msg!("term", amount = &bond.towards, source = other.name()).into()
            }
            _ => (&bond.towards).into(),
        }
    }
}

impl Game<'_, '_> {
    pub fn tie_bond(&mut self, holder: Id, bond: PartId, who: Option<Id>) -> Verdict {
        who.map(|who| self.state.seen_creature(who)).transpose()?;
        if who == Some(holder) {
            return Err(Refusal::invalid(msg!("refusal-bond-self")).citing("BND-7"));
        }
        let bond = self.state.creature(holder)?.bond(&Towards::Bond { bond }).ok_or_else(Refusal::stale)?;
        let bond = Bond { who, ..bond.clone() };
        self.announce_tie(holder, &bond);
        self.state.creature_mut(holder)?.set_bond(bond);
        Ok(())
    }

    /// Ties the Bonds of someone who has entered or been renamed, and the Bonds that bear their name.
    pub fn tie_bonds_of_and_to(&mut self, id: Id) {
        self.propose_ties(|holder, _, who| holder == id || who == id);
    }

    /// Ties the Bonds that an edit has written, and refuses a new tie to the holder or to a hidden creature.
    pub fn tie_bonds_after_edit(&mut self, id: Id, before: &Sheet) -> Verdict {
        let sheet = &self.state.creature(id)?.sheet;
        for who in sheet.bonds.iter().filter_map(|bond| bond.who) {
            if before.bonds.iter().all(|old| old.who != Some(who)) {
                self.state.seen_creature(who).ok().filter(|_| who != id).ok_or_else(Refusal::stale)?;
            }
        }
        let renamed = sheet.name != before.name;
        let is_new = |bond: &Bond| !before.bonds.iter().any(|old| old.id == bond.id && old.towards == bond.towards);
        self.propose_ties(|holder, bond, who| (holder == id && is_new(bond)) || (renamed && who == id));
        Ok(())
    }

    /// Ties each Bond that has no visible subject to its likely one, if `wanted(holder, bond, who)`.
    fn propose_ties(&mut self, wanted: impl Fn(Id, &Bond, Id) -> bool) {
        let state = &*self.state;
        let bonds = state.creatures.iter().flat_map(|holder| holder.sheet.bonds.iter().map(|bond| (holder.id, bond)));
        let loose = bonds.filter(|(_, bond)| bond.who.is_none_or(|who| state.seen_creature(who).is_err()));
        let ties = loose.filter_map(|(holder, bond)| {
            let who = state.likely_tie(&bond.towards, holder).filter(|&who| wanted(holder, bond, who))?;
            Some((holder, Bond { who: Some(who), ..bond.clone() }))
        });
        for (holder, bond) in Vec::from_iter(ties) {
            // A tie by the subject's exact name needs no announcement.
            let subject = bond.who.and_then(|who| self.state.creature(who).ok());
            if subject.is_none_or(|subject| subject.sheet.name != bond.towards) {
                self.announce_tie(holder, &bond);
            }
            if let Ok(holder) = self.state.creature_mut(holder) {
                holder.set_bond(bond);
            }
        }
    }

    fn announce_tie(&mut self, holder: Id, bond: &Bond) {
        let public = self.state.creature(holder).is_ok_and(Creature::is_hero);
        self.record(public, |state| {
            let (name, towards) = (state.name(holder), &bond.towards);
            Card::new(match bond.who {
                Some(who) => msg!("bond-tied", name = name, towards = towards, who = state.name(who)),
                None => msg!("bond-untied", name = name, towards = towards),
            })
        });
    }
}
