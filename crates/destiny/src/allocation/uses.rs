//! What a point of Destiny can be marked for.

use table::{Card, Id, Label, Message, Refusal, Tone, msg, same_name};

use crate::referee::{Done, Referee};
use crate::{Allocation, Kind, Settings, State, Subject, limits};

table::vocabulary! {
    pub enum DestinyUse: "df-use" {
        Boost = "boost",
        Reroll = "reroll",
        IgnoreStatuses = "ignore_statuses",
        Cover = "cover",
        Favour = "favour",
        Duel = "duel",
        Postpone = "postpone",
        CallMentor = "call_mentor",
        /// A use of this Destiny's own, agreed with the GM.
        Other = "other",
    }
}

table::vocabulary! {
    /// How much a favour asks.
    pub enum Difficulty: "df-difficulty" { Easy = "easy", Hard = "hard", Deadly = "deadly" }
}

table::vocabulary! {
    /// How close someone stands to what a character is famous for.
    pub enum Acquaintance: "df-acquaintance" { SameTrade = "same_trade", Connected = "connected", Other = "other" }
}

impl Difficulty {
    pub(crate) fn dice(self) -> usize {
        self as usize + 1
    }
}

impl Acquaintance {
    pub(crate) fn dice(self) -> usize {
        self as usize + 1
    }
}

impl Kind {
    pub(crate) fn may(self, purpose: DestinyUse) -> Result<(), Refusal> {
        let (has_it, rule) = match purpose {
            _ if self == Self::Loss => (false, "AMB-16"),
            DestinyUse::Boost => (self != Self::Armour, "DES-55"),
            DestinyUse::Reroll => (self.adds_die() || self == Self::Armour, "DES-45"),
            DestinyUse::IgnoreStatuses => (true, "DES-11"),
            DestinyUse::Cover => (self.is_friendly(), "DES-26"),
            DestinyUse::Favour => (self.is_friendly(), "DES-28"),
            DestinyUse::Duel => (self == Self::Hostile, "DES-31"),
            DestinyUse::Postpone => (self == Self::Hostile, "DES-32"),
            DestinyUse::CallMentor => (self == Self::Mentor, "BASE-33"),
            DestinyUse::Other => (true, "DES-9"),
        };
        Refusal::unless(has_it, rule, || msg!("df-kind-cannot", kind = self, purpose = purpose))
    }
}

impl Allocation {
    pub(crate) fn may(&self, purpose: DestinyUse, settings: Settings) -> Result<(), Refusal> {
        Refusal::all([
            self.kind().may(purpose),
            Refusal::unless(!self.is_untouchable(), "DES-58", || msg!("df-is-untouchable")),
            Refusal::unless(self.uses_left() > 0 || settings.allow_overdraw, "AMB-3", || msg!("df-no-uses-left")),
        ])
    }
}

impl State {
    /// Marks one use, and gives the line that says so.
    pub(crate) fn mark_destiny(&mut self, who: Id, id: Id) -> Result<Message, Refusal> {
        let destiny = self.character_mut(who)?.destiny_mut(id)?;
        destiny.marked = limits::shifted(destiny.marked, 1, limits::NUMBER);
        let Allocation { nature, value, marked, .. } = destiny.clone();
        let title = self.title(self.character(who)?, &nature);
        Ok(msg!("df-destiny-marked", destiny = title, marked = marked, value = value))
    }

    /// A use that needs no roll here: the GM narrates it, or its dice are rolled elsewhere.
    pub(crate) fn use_destiny(
        &mut self,
        who: Id,
        id: Id,
        purpose: DestinyUse,
        note: &Label,
        referee: &mut Referee,
    ) -> Done {
        let holder = self.character(who)?;
        let destiny = holder.destiny(id)?;
        referee.enforce(destiny.may(purpose, self.settings))?;
        limits::short(note, limits::NAME)?;
        match (purpose, &destiny.nature.subject) {
            (DestinyUse::Other, _) => limits::named(note)?,
            (DestinyUse::Reroll, &Subject::Item(key)) if destiny.kind() == Kind::Armour => {
                referee.enforce(Refusal::unless(holder.profile.item(key)?.ready, "DES-57", || msg!("df-not-worn")))?;
            }
            (DestinyUse::IgnoreStatuses, _) => {
                let is_wasted = holder.ignoring_statuses && !holder.statuses.is_empty();
                referee.enforce(Refusal::unless(!is_wasted, "DES-11", || msg!("df-already-ignored")))?;
                self.character_mut(who)?.ignoring_statuses = true;
            }
            _ => {}
        }
        let marked = self.mark_destiny(who, id)?;
        let holder = self.character(who)?;
        let lines = (!note.is_blank()).then(|| Message::plain(note)).into_iter().chain([marked]);
        referee.tell(holder, Card::new(msg!("df-uses-destiny", who = holder, purpose = purpose)), lines);
        Ok(())
    }

    pub(crate) fn ask_favour(
        &mut self,
        who: Id,
        id: Id,
        favour: &Label,
        how: Difficulty,
        referee: &mut Referee,
    ) -> Done {
        let holder = self.character(who)?;
        let destiny = holder.destiny(id)?;
        referee.enforce(destiny.may(DestinyUse::Favour, self.settings))?;
        limits::named(favour)?;
        let is_new = is_new(&holder.this_scenario.favours, id, favour)?;
        referee.enforce(Refusal::unless(is_new, "AMB-11", || msg!("df-favour-asked")))?;
        let sum = referee.sum(holder, "favour", how.dice(), 6)?;

        let (needed, subject) = (destiny.strength(self.settings), self.subject_name(holder, &destiny.nature.subject));
        let card = sum.on(Card::new(msg!("df-asks-favour", who = holder, subject = subject, favour = favour)));
        let mut numbers = vec![msg!("df-needs-at-most", what = how, needed = needed)];
        let card = if sum.total <= needed {
            numbers.push(self.mark_destiny(who, id)?);
            card.badge(msg!("df-granted"), Tone::Good)
        } else {
            card.badge(msg!("df-not-granted"), Tone::Bad)
        };
        let holder = self.character_mut(who)?;
        holder.this_scenario.favours.push((id, favour.clone()));
        referee.tell(holder, card, numbers);
        Ok(())
    }

    pub(crate) fn roll_recognition(&self, who: Id, id: Id, by: Acquaintance, referee: &mut Referee) -> Done {
        let holder = self.character(who)?;
        let fame = holder.destiny(id)?;
        referee.enforce(Refusal::unless(fame.kind() == Kind::Fame, "DES-40", || msg!("df-not-famous")))?;
        let sum = referee.sum(holder, "recognition", by.dice(), 6)?;

        let needed = fame.strength(self.settings);
        let card = sum.on(Card::new(msg!("df-is-recognised", who = holder)));
        let card = if sum.total <= needed {
            card.badge(msg!("df-known"), Tone::Good)
        } else {
            card.badge(msg!("df-unknown"), Tone::Plain)
        };
        referee.tell(holder, card, [msg!("df-needs-at-most", what = by, needed = needed)]);
        Ok(())
    }
}

/// Whether this is the first time in the scenario that `what` passes between a holder and that Destiny's subject.
pub(super) fn is_new(earlier: &[(Id, Label)], destiny: Id, what: &Label) -> Result<bool, Refusal> {
    limits::listed(earlier.len() + 1)?;
    Ok(!earlier.iter().any(|(id, text)| *id == destiny && same_name(text, what)))
}
