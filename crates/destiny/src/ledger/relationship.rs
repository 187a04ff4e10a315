//! How relationships begin, deepen and end.

use table::{Card, Id, Label, Refusal, msg, same_name};

use super::destiny_uses::is_first_time;
use super::{Direction, Target};
use crate::basics::limits;
use crate::character::{Allocation, Character, Kind, Nature, Subject};
use crate::engine::{Done, Phase, PlayContext, State, Sum};
use crate::scenario::SettlementStep;

impl State {
    pub(crate) fn accept_request(&mut self, who: Id, id: Id, request: &Label, play: &mut PlayContext) -> Done {
        let holder = self.character(who)?;
        let is_personal = holder.destiny(id)?.kind().is_personal();
        play.enforce(Refusal::unless(is_personal, "DES-25", || msg!("df-not-a-relationship")))?;
        limits::named(request)?;
        let is_new = is_first_time(&holder.this_scenario.requests, id, request)?;
        play.enforce(Refusal::unless(is_new, "AMB-13", || msg!("df-request-counted")))?;
        let target = self.check_target(holder, &Target::Held(id), Direction::Up, play)?;

        let card = Card::new(msg!("df-accepts-request", who = holder, request = request));
        self.character_mut(who)?.this_scenario.requests.push((id, request.clone()));
        self.move_and_tell(who, &target, 1, card, play)
    }

    /// Where points for a person go: into the Destiny of that kind if there is one, or else into a new one.
    fn target_for_person(
        &self,
        holder: &Character,
        kind: Kind,
        subject: &Subject,
        play: &mut PlayContext,
    ) -> Done<Target> {
        limits::valid(kind.is_allocated_to_people(), || msg!("df-not-about-a-person", kind = kind))?;
        let new = || Target::New(Nature { kind, subject: subject.clone(), untouchable: false });
        let target = holder.tie_like(kind, subject).map_or_else(new, |tie| Target::Held(tie.id));
        self.check_target(holder, &target, Direction::Up, play)
    }

    /// People at the table are told apart by id. A typed name has only its text to go by.
    fn has_met(&self, holder: &Character, subject: &Subject) -> bool {
        let reads_alike = |met| same_name(&self.subject_name(holder, met), &self.subject_name(holder, subject));
        let mut met = holder.this_scenario.met.iter();
        met.any(|met| if met.is_typed() || subject.is_typed() { reads_alike(met) } else { met == subject })
    }

    pub(crate) fn may_meet(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Scenario => Ok(()),
            Phase::Settlement(_) => self.must_be_at(SettlementStep::Meetings),
            Phase::Interlude(_) => Err(Refusal::rule("DES-63", msg!("df-no-scenario"))),
        }
    }

    pub(crate) fn meet(&mut self, who: Id, kind: Kind, subject: &Subject, play: &mut PlayContext) -> Done {
        play.enforce(self.may_meet())?;
        let holder = self.character(who)?;
        self.check_subject(holder, Kind::Friendly, subject)?;
        let name = self.subject_name(holder, subject);
        limits::listed(holder.this_scenario.met.len() + 1)?;
        let is_new = !self.has_met(holder, subject);
        play.enforce(Refusal::unless(is_new, "AMB-24", || msg!("df-already-met", subject = &name)))?;
        let target = self.target_for_person(holder, kind, subject, play)?;
        let sum = play.sum(holder, "meeting", 1, 3)?;

        let card = sum.on(Card::new(msg!("df-meets", who = holder, subject = &name)));
        self.character_mut(who)?.this_scenario.met.push(subject.clone());
        self.move_and_tell(who, &target, sum.total.into(), card, play)
    }

    pub(crate) fn allocate_to_peer(&mut self, who: Id, peer: Id, kind: Kind, play: &mut PlayContext) -> Done {
        let (holder, other) = (self.character(who)?, self.present(peer)?);
        let limit = self.settings.peer_allocations_per_scenario;
        let has_room = limit.is_none_or(|limit| holder.this_scenario.peer_allocations < limit);
        play.enforce(Refusal::unless(has_room, "AMB-25", || msg!("df-peer-limit")))?;
        let subject = Subject::Person(peer);
        self.check_subject(holder, Kind::Friendly, &subject)?;
        // A command waits for one answer, and here that is the other character's.
        let is_free = holder.tie_like(kind, &subject).is_none_or(|tie| !tie.is_untouchable());
        play.enforce(Refusal::unless(is_free, "AMB-22", || msg!("df-is-untouchable")))?;
        let target = self.target_for_person(holder, kind, &subject, play)?;
        play.consent(peer)?;

        let card = Card::new(msg!("df-allocates-to", who = holder, peer = other));
        let count = &mut self.character_mut(who)?.this_scenario.peer_allocations;
        *count = count.saturating_add(1);
        self.move_and_tell(who, &target, 1, card, play)
    }

    /// The reward falls at the scenario's end, so during settlement it is rolled at once.
    pub(crate) fn rescue(&mut self, who: Id, id: Id, play: &mut PlayContext) -> Done {
        let (holder, subject) = self.loved_one(who, id)?;
        let is_first = !holder.this_scenario.rescued.contains(&id) && !holder.this_scenario.rewarded.contains(&id);
        limits::valid(is_first, || msg!("df-already-rescued")).map_err(|refusal| refusal.citing("AMB-15"))?;
        let reward = self.settlement().is_ok().then(|| play.sum(holder, "rescue", 1, 3)).transpose()?;
        play.tell_if_open(holder, Card::new(msg!("df-rescues", who = holder, subject = subject)));
        let holder = self.character_mut(who)?;
        match reward {
            Some(reward) => holder.reward_rescue(id, &reward, play),
            None => holder.this_scenario.rescued.push(id),
        }
        Ok(())
    }

    pub(crate) fn claim_rescue(&mut self, who: Id, id: Id, play: &mut PlayContext) -> Done {
        self.settlement()?;
        let holder = self.character_mut(who)?;
        limits::found(holder.this_scenario.rescued.contains(&id).then_some(()))?;
        let reward = play.sum(holder, "rescue", 1, 3)?;
        holder.reward_rescue(id, &reward, play);
        Ok(())
    }

    pub(crate) fn lose(&mut self, who: Id, id: Id, play: &mut PlayContext) -> Done {
        let (holder, subject) = self.loved_one(who, id)?;
        let penalty = msg!("df-on-every-check", amount = holder.destiny(id)?.penalty(self.settings));
        let forfeit = holder.this_scenario.rescued.contains(&id).then(|| msg!("df-reward-forfeit"));
        let card = Card::new(msg!("df-loses", who = holder, subject = subject));
        play.tell_if_open(holder, card.working([penalty]).working(forfeit));
        let holder = self.character_mut(who)?;
        holder.destiny_mut(id)?.nature.kind = Kind::Loss;
        holder.this_scenario.rescued.retain(|&rescued| rescued != id);
        Ok(())
    }

    fn loved_one(&self, who: Id, id: Id) -> Result<(&Character, Label), Refusal> {
        let holder = self.character(who)?;
        let nature = &holder.destiny(id)?.nature;
        limits::valid(nature.kind == Kind::LovedOne, || msg!("df-not-a-loved-one"))?;
        Ok((holder, self.subject_name(holder, &nature.subject)))
    }

    pub(crate) fn heal_loss(&mut self, who: Id, id: Id, play: &mut PlayContext) -> Done {
        let holder = self.character(who)?;
        let loss = limits::found(holder.destinies_of(Kind::Loss).find(|loss| loss.id == id))?;
        let (card, by) = (Card::new(msg!("df-loss-heals", who = holder)), Direction::Down.of(loss.value));
        self.move_and_tell(who, &Target::Held(id), by, card, play)
    }
}

impl Character {
    /// The Destiny of that kind towards someone. Failing that, one friendly kind stands in for another.
    fn tie_like(&self, kind: Kind, someone: &Subject) -> Option<&Allocation> {
        let is_alike = |tie: &&Allocation| tie.kind() == kind || (tie.kind().is_friendly() && kind.is_friendly());
        let alike = self.destinies.iter().filter(|tie| tie.nature.subject.is(someone)).filter(is_alike);
        alike.min_by_key(|tie| (tie.kind() != kind, tie.id))
    }

    fn reward_rescue(&mut self, id: Id, reward: &Sum, play: &mut PlayContext) {
        self.this_scenario.rescued.retain(|&rescued| rescued != id);
        self.this_scenario.rewarded.push(id);
        let gained = self.fate.shift(reward.total.into());
        play.tell_if_open(self, reward.on(Card::new(msg!("df-rescue-reward", who = &*self))).working([gained]));
    }
}
