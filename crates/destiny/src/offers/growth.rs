//! Gaining Destiny and moving it about.

use serde::Serialize;
use table::{Arg, Choice, Menu, Message, Offer, Slot, msg};

use super::Reader;
use crate::outlook::uses_left;
use crate::{Allocation, Character, Command, Direction, Kind, Nature, Side, Subject, Target, limits};

const ATTITUDES: [Kind; 2] = [Kind::Friendly, Kind::Hostile];

impl Reader<'_> {
    /// What creation, a level-up or an awakening has opened.
    pub(super) fn turning_points(self, holder: &Character) -> Vec<Menu> {
        let (who, growth) = (holder.id, holder.growth);
        let erase = || {
            self.among(
                holder,
                msg!("df-do-erase"),
                |_| true,
                |_| Ok(()),
                |destiny| Command::Erase { who, destiny },
                |_| None,
            )
        };
        let offers = [
            growth.creating.then(|| self.write_destiny(holder)),
            (growth.points > 0).then(|| self.allocate_points(holder)),
            (growth.erasures > 0).then(erase).flatten(),
        ];
        offers.into_iter().flatten().map(|offer| Menu::from(offer).likely(true)).collect()
    }

    pub fn write_destiny(self, holder: &Character) -> Offer {
        let nature = Nature::blank(Kind::Conviction);
        let command = Command::WriteDestiny { who: holder.id, destiny: None, nature, value: 5, marked: 0 };
        let offer =
            self.form("write-destiny", msg!("df-do-write-destiny"), &command).slot(self.nature_slot("/nature", holder));
        let untouchable = Slot::toggle("/nature/untouchable", self.say(Kind::Untouchable)).minor();
        offer.slots([self.number("/value", msg!("df-value"), 1, limits::NUMBER), untouchable])
    }

    fn allocate_points(self, holder: &Character) -> Offer {
        let (target, slot) = self.target_slot("", holder);
        let command = Command::AllocatePoints { who: holder.id, target, direction: Direction::Up, points: 1 };
        let left = holder.growth.points;
        let offer = self.form("allocate-points", msg!("df-points-to-allocate", points = left), &command).slot(slot);
        offer.slots((left > 1).then(|| self.number("/points", msg!("df-points"), 1, left)))
    }

    pub(super) fn new_ties(self, holder: &Character) -> Option<Menu> {
        let meet = self.state.may_meet().is_ok().then(|| self.meeting(holder));
        let peer = holder.is_player().then(|| self.peer(holder)).flatten();
        self.menu("ties", msg!("df-new-ties"), meet.into_iter().chain(peer).collect())
    }

    pub(super) fn meeting(self, holder: &Character) -> Offer {
        let mut others = self.state.scene().filter(|other| !other.is_player() && other.id != holder.id);
        let stranger = others.find(|other| holder.ties_to(&Subject::Person(other.id)).next().is_none());
        let kind = if stranger.is_some_and(|it| it.side == Side::Foe) { Kind::Hostile } else { Kind::Friendly };
        let command = |subject| Command::Meet { who: holder.id, kind, subject };
        let slot = self.subject_slot("/subject", holder, kind, |subject| self.tried(&command(subject.clone())));
        let subject = stranger.map_or(Nature::blank(kind).subject, |it| Subject::Person(it.id));
        let offer = self.form("meet", msg!("df-do-meet"), &command(subject));
        offer.slots([slot, self.words("/kind", msg!("df-kind"), ATTITUDES)])
    }

    fn peer(self, holder: &Character) -> Option<Offer> {
        let peers = self.state.party().filter(|other| other.id != holder.id);
        let command = |peer| Command::AllocateToPeer { who: holder.id, peer, kind: Kind::Friendly };
        let choices = peers.clone().map(|peer| self.choice(peer.id, peer).blocked(self.tried(&command(peer.id))));
        let slots =
            [Slot::one("/peer", self.say(msg!("df-who")), choices), self.words("/kind", msg!("df-kind"), ATTITUDES)];
        Some(self.form("peer", msg!("df-allocate-to-peer"), &command(peers.clone().next()?.id)).slots(slots))
    }

    pub(super) fn held(self, holder: &Character, destiny: &Allocation, value: impl Serialize) -> Choice {
        // Nothing is marked during settlement.
        let is_settling = self.state.settlement().is_ok();
        let standing = if is_settling {
            msg!("df-pair", what = msg!("df-value"), value = destiny.value)
        } else {
            uses_left(destiny)
        };
        self.choice(value, self.state.title(holder, &destiny.nature)).detail(self.say(standing))
    }

    /// Picks a Destiny and which way it moves, for the command at `at`. Also gives the default.
    pub(super) fn target_slot(self, at: &str, holder: &Character) -> (Target, Slot) {
        let new = Target::New(Nature::blank(Kind::Conviction));
        let direction = self.direction_slot(&format!("{at}/direction"));
        let held =
            holder.destinies.iter().map(|it| self.held(holder, it, Target::Held(it.id)).slots([direction.clone()]));
        let fresh =
            self.choice(&new, msg!("df-new-destiny")).slots([self.nature_slot(&format!("{at}/target/new"), holder)]);
        let default = holder.destinies.first().map_or(new, |first| Target::Held(first.id));
        (default, Slot::one(format!("{at}/target"), self.say(msg!("df-destiny")), held.chain([fresh])))
    }

    pub(super) fn direction_slot(self, field: &str) -> Slot {
        self.words(field, msg!("df-direction"), Direction::ALL)
    }

    /// Picks a kind, and then a subject of that kind. Loss is never chosen; it befalls.
    pub(super) fn nature_slot(self, field: &str, holder: &Character) -> Slot {
        let kind = |kind: Kind| {
            let subject = self.subject_slot(&format!("{field}/subject"), holder, kind, |_| None);
            self.choice(Nature::blank(kind), kind).slots([subject])
        };
        Slot::one(field, self.say(msg!("df-kind")), Kind::ALL.into_iter().filter(|&it| it != Kind::Loss).map(kind))
    }

    pub(super) fn subject_slot(
        self,
        field: &str,
        holder: &Character,
        kind: Kind,
        blocked: impl Fn(&Subject) -> Option<table::Blocked>,
    ) -> Slot {
        let typed = |label| self.name_slot(format!("{field}/named"), label);
        let known = self.state.subjects(holder, kind);
        if known.is_empty() {
            return typed(subject_of(kind));
        }
        let known = known.iter().map(|it| {
            // So that nobody befriends their sworn enemy by a slip.
            let ties: Vec<_> =
                holder.ties_to(it).map(|tie| Arg::run([tie.kind().into(), Arg::from(tie.value)])).collect();
            let ties = (!ties.is_empty()).then(|| self.say(Arg::facts(ties)));
            self.choice(it, self.state.subject_name(holder, it)).detail(ties).blocked(blocked(it))
        });
        let other = self.choice(Nature::blank(kind).subject, msg!("df-other")).slots([typed(msg!("df-name"))]);
        Slot::one(field, self.say(subject_of(kind)), known.chain([other]))
    }
}

fn subject_of(kind: Kind) -> Message {
    match kind {
        Kind::Initiation => msg!("df-doctrine"),
        Kind::Fame => msg!("df-famous-for"),
        _ if kind.is_about_someone() => msg!("df-who"),
        _ => msg!("df-subject"),
    }
}
