//! Answering dice and damage that lie on the table.

use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Message, Refusal, Seat, msg};
use ts_rs::TS;

use super::{Action, Stage};
use crate::fate::Cost;
use crate::referee::{Done, Referee};
use crate::{
    Affinity, Attempt, Boon, Character, Command, DestinyUse, Fate, FateUse, Mode, Pool, State, Subject, Term, limits,
};

/// A die is counted from the left of the power roll, and a blow is named by the target that it was aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reaction {
    Reroll,
    RerollWith(Id),
    TurnToSix(usize),
    Halve(Id),
    Cover {
        target: Id,
        destiny: Id,
    },
    ForceReroll,
    TurnToOne(usize),
    CancelSideEffects,
    /// The roller of a swap check takes the higher reading.
    ReadWorse,
    /// The GM adds to the target number, the power, or the damage to whoever reacts.
    Adjust(i16),
    /// The GM sets the multiplier for whoever reacts.
    Multiply(Affinity),
}

impl Reaction {
    pub(crate) fn fate_use(self) -> Option<FateUse> {
        match self {
            Self::Reroll => Some(FateUse::Reroll),
            Self::TurnToSix(_) => Some(FateUse::TurnToSix),
            Self::Halve(_) => Some(FateUse::Halve),
            Self::ForceReroll => Some(FateUse::ForceReroll),
            Self::TurnToOne(_) => Some(FateUse::TurnToOne),
            Self::CancelSideEffects => Some(FateUse::CancelSideEffects),
            _ => None,
        }
    }

    pub(crate) fn destiny_use(self) -> Option<(Id, DestinyUse)> {
        match self {
            Self::RerollWith(destiny) => Some((destiny, DestinyUse::Reroll)),
            Self::Cover { destiny, .. } => Some((destiny, DestinyUse::Cover)),
            _ => None,
        }
    }

    pub(crate) fn message(self) -> Message {
        match (self, self.fate_use(), self.destiny_use()) {
            (_, Some(purpose), _) => purpose.message(),
            (_, _, Some((_, purpose))) => purpose.message(),
            (Self::Adjust(by), ..) => msg!("df-adjust-by", amount = Arg::signed(by)),
            (Self::Multiply(affinity), ..) => affinity.message(),
            _ => msg!("df-read-worse"),
        }
    }

    fn is_hostile(self) -> bool {
        self.fate_use().is_some_and(FateUse::is_hostile)
    }
}

impl Action {
    /// Whom a reaction is used on.
    pub(crate) fn recipient(&self, reaction: Reaction) -> Result<Id, Refusal> {
        match (reaction, &self.stage) {
            (Reaction::Halve(target), Stage::Damage(landing)) => Ok(landing.blow(target)?.bearer),
            (Reaction::Cover { target, .. }, _) => Ok(target),
            _ => Ok(self.roller()),
        }
    }

    fn rolled_attempt(&self) -> Option<&Attempt> {
        match &self.stage {
            Stage::Check(roll) => Some(&roll.attempt),
            Stage::Power { strike, roll } if !roll.chains.is_empty() => Some(&self.strikes[*strike].attempt),
            _ => None,
        }
    }
}

impl State {
    /// The paid answers that are worth putting to a character, whether or not they can afford them.
    pub(crate) fn reactions(&self, action: &Action, reactor: &Character) -> Vec<Reaction> {
        let (Ok(roller), true) = (self.character(action.roller()), action.is_open_to_answers()) else {
            return Vec::new();
        };
        let (is_friend, is_enemy) =
            (!reactor.opposes(roller), reactor.enmity(&Subject::Person(roller.id), self.settings).is_some());
        let mut reactions = Vec::new();
        if let Some(attempt) = action.rolled_attempt() {
            let rerolls = reactor
                .destinies
                .iter()
                .filter(|it| reactor.id == roller.id && it.kind().may(DestinyUse::Reroll).is_ok());
            reactions
                .extend(rerolls.filter(|it| attempt.suits(roller, it).is_ok()).map(|it| Reaction::RerollWith(it.id)));
            reactions.extend(is_friend.then_some(Reaction::Reroll));
        }
        match &action.stage {
            Stage::Check(roll) => reactions.extend((is_enemy && roll.succeeded()).then_some(Reaction::ForceReroll)),
            Stage::Power { strike, roll } => {
                let dice = || roll.faces().enumerate();
                let lowest = dice().min_by_key(|&(_, face)| face).filter(|_| is_friend);
                let highest = dice().min_by_key(|&(_, face)| 6 - face).filter(|&(_, face)| is_enemy && face > 1);
                let has_side_effects = action.strikes[*strike].side_effects(roll) > 0;
                reactions.extend(lowest.map(|(die, _)| Reaction::TurnToSix(die)));
                reactions.extend(highest.map(|(die, _)| Reaction::TurnToOne(die)));
                reactions.extend((is_enemy && has_side_effects).then_some(Reaction::CancelSideEffects));
            }
            Stage::Damage(landing) => {
                for blow in &landing.blows {
                    let Ok(bearer) = self.character(blow.bearer) else { continue };
                    // What a blow would do to a veiled character is secret, so nothing here may hang on it.
                    let is_secret = !bearer.is_open_to(&Seat::Screen);
                    let hurts = is_secret || self.damage(landing, blow, bearer).amount > 0;
                    reactions.extend((hurts && !reactor.opposes(bearer)).then_some(Reaction::Halve(blow.target)));
                    let subject = Subject::Person(blow.target);
                    let ties = reactor.ties_to(&subject).filter(|tie| tie.kind().is_friendly());
                    let covers = ties.filter(|_| (hurts || landing.side_effects > 0) && reactor.id != action.actor);
                    reactions.extend(covers.map(|tie| Reaction::Cover { target: blow.target, destiny: tie.id }));
                }
            }
            Stage::Declare(_) => {}
        }
        reactions
    }

    /// Who must still pass. Help needs its recipient's consent, so the recipient passes for everyone who could give it.
    pub(super) fn may_answer(&self, action: &Action) -> Result<Vec<Id>, Refusal> {
        let roller = self.character(action.roller())?;
        let is_content = matches!(&action.stage, Stage::Check(roll) if roll.succeeded());
        let (mut own_side, mut others) = (Vec::new(), Vec::new());
        own_side.extend(action.held.then_some(roller.id));
        for reactor in self.scene() {
            let is_at_odds = reactor.opposes(roller) || (action.involves(reactor.id) && reactor.id != roller.id);
            for reaction in self.reactions(action, reactor) {
                let (list, asked) = match reaction {
                    Reaction::Cover { .. } => (&mut own_side, reactor.id),
                    _ if reaction.is_hostile() && is_at_odds => (&mut others, reactor.id),
                    _ if reaction.is_hostile() || is_content => continue,
                    _ => (&mut own_side, action.recipient(reaction)?),
                };
                let command = Command::React { prompt: action.prompt, who: reactor.id, reaction };
                if !list.contains(&asked) && self.rehearse(&Seat::Gm, &command).is_ok() {
                    list.push(asked);
                }
            }
        }
        if let Stage::Damage(landing) = &action.stage {
            for blow in &landing.blows {
                let (target, bearer) = (self.character(blow.target)?, self.character(blow.bearer)?);
                let restore = Command::SpendFate {
                    who: bearer.id,
                    on: bearer.id,
                    boon: Boon::Restore { pool: Pool::Hp, points: 1 },
                };
                let is_lethal = self.damage(landing, blow, bearer).amount >= bearer.hp.into();
                // The GM sees every blow to one of their characters, to set its multiplier.
                own_side.extend((!target.is_player()).then_some(target.id));
                own_side.extend((is_lethal && self.rehearse(&Seat::Gm, &restore).is_ok()).then_some(bearer.id));
            }
        }
        let waiting = |mut list: Vec<Id>| {
            list.sort();
            list.dedup();
            list.retain(|who| !action.passed.contains(who));
            list
        };
        Ok([own_side, others].map(waiting).into_iter().find(|list| !list.is_empty()).unwrap_or_default())
    }

    pub(crate) fn react(&mut self, prompt: Id, who: Id, reaction: Reaction, referee: &mut Referee) -> Done {
        let mut action =
            Some(self.action(prompt)?).filter(|it| it.is_open_to_answers()).ok_or_else(Refusal::stale)?.clone();
        let (reactor, settings) = (self.present(who)?, self.settings);
        let recipient = self.present(action.recipient(reaction)?)?.id;
        self.may_react(&action, reactor, reaction, referee)?;

        let subject = Subject::Person(recipient);
        let (card, paid) = if let Some(purpose) = reaction.fate_use() {
            let cost = self.pay_fate(&action, reactor, purpose, recipient, referee)?;
            let card = Card::new(self.fate_headline(reactor, purpose.message(), &subject));
            (card, Some(self.character_mut(who)?.fate.mark(cost, settings)))
        } else if let Some((destiny, purpose)) = reaction.destiny_use() {
            referee.enforce(reactor.destiny(destiny)?.may(purpose, settings))?;
            if purpose == DestinyUse::Cover {
                referee.judgement(msg!("df-judge-reach"))?;
            }
            (
                Card::new(msg!("df-uses-destiny", who = reactor, purpose = purpose)),
                Some(self.mark_destiny(who, destiny)?),
            )
        } else {
            (referee.by_hand(msg!("df-pair", what = reactor, value = reaction.message())), None)
        };
        let reactor = self.character(who)?;
        if paid.is_some() {
            referee.tell(reactor, card, paid)
        } else {
            referee.confide(reactor, card)
        }

        self.apply(&mut action, reactor, reaction)?;
        // Damage is not rolled again, so whoever has passed on it is not asked twice, unless it now falls on them.
        let passed = if matches!(reaction, Reaction::Halve(_)) { action.passed.clone() } else { Vec::new() };
        action.renew(referee.cx.new_id());
        action.passed = passed;
        self.tell_roll(&action, false, referee)?;
        self.put_back(prompt, action);
        Ok(())
    }

    fn pay_fate(
        &self,
        action: &Action,
        spender: &Character,
        purpose: FateUse,
        on: Id,
        referee: &mut Referee,
    ) -> Done<Cost> {
        let subject = Subject::Person(on);
        let cost = spender.cost_of_use(purpose, &subject);
        if purpose.is_hostile() {
            referee.enforce(spender.may_thwart(&subject, self.settings))?;
        }
        referee.enforce(spender.fate.may_mark(cost, self.settings))?;
        if purpose.is_hostile() {
            referee.enforce(Refusal::unless(!action.awaited.contains(&on), "AMB-35", || {
                msg!("df-roller-answers-first")
            }))?;
        } else {
            referee.consent(on)?;
        }
        Ok(cost)
    }

    /// Whether a reaction fits what is on the table, whatever it costs.
    fn may_react(
        &self,
        action: &Action,
        reactor: &Character,
        reaction: Reaction,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let unfit = || Refusal::invalid(msg!("df-answers-nothing"));
        let is_roller = reactor.id == action.roller();
        let verdict = match (reaction, &action.stage) {
            (Reaction::Reroll, _) => action.rolled_attempt().map(drop).ok_or_else(unfit),
            (Reaction::RerollWith(destiny), _) if is_roller => {
                action.rolled_attempt().ok_or_else(unfit)?.suits(reactor, reactor.destiny(destiny)?)
            }
            (Reaction::ForceReroll, Stage::Check(roll)) => {
                Refusal::unless(roll.succeeded(), "FAT-26", || msg!("df-only-a-success"))
            }
            (Reaction::ReadWorse, Stage::Check(roll)) if is_roller => {
                Refusal::unless(roll.tally.mode == Mode::Swap && !roll.worse, "BASE-4", || msg!("df-one-reading"))
            }
            (Reaction::TurnToSix(die), Stage::Power { roll, .. }) => roll.may_turn(die, 6),
            (Reaction::TurnToOne(die), Stage::Power { roll, .. }) => roll.may_turn(die, 1),
            (Reaction::CancelSideEffects, Stage::Power { strike, roll }) => {
                Refusal::unless(action.strikes[*strike].side_effects(roll) > 0, "FAT-28", || msg!("df-no-side-effects"))
            }
            (Reaction::Halve(target), Stage::Damage(landing)) => {
                Refusal::unless(!landing.blow(target)?.halved, "AMB-31", || msg!("df-already-halved"))
            }
            (Reaction::Cover { target, destiny }, Stage::Damage(landing)) => {
                let is_subject = reactor.destiny(destiny)?.nature.subject == Subject::Person(target);
                limits::valid(!landing.blow(target)?.covered, || msg!("df-already-covered"))?;
                referee.enforce(reactor.may_act())?;
                Refusal::unless(is_subject, "DES-26", || msg!("df-not-its-subject"))
            }
            (Reaction::Adjust(_) | Reaction::Multiply(_), Stage::Damage(landing)) => {
                referee.seat.must_be_gm()?;
                limits::found(landing.blows.iter().find(|blow| blow.struck == reactor.id)).map(drop)
            }
            (Reaction::Adjust(_), _) if is_roller => referee.seat.must_be_gm(),
            _ => Err(unfit()),
        };
        referee.enforce(verdict)
    }

    fn apply(&self, action: &mut Action, reactor: &Character, reaction: Reaction) -> Result<(), Refusal> {
        match (&mut action.stage, reaction) {
            (Stage::Check(roll), Reaction::ReadWorse) => roll.worse = true,
            (Stage::Check(roll), Reaction::Adjust(by)) => {
                limits::listed(roll.tally.terms.len())?;
                roll.tally.terms.push(Term::new(msg!("df-gm"), by));
            }
            (Stage::Check(roll), _) => {
                (roll.digits, roll.worse) = (None, false);
                let forced = || Term::new(msg!("df-fate-of", who = reactor), -Fate::BONUS);
                roll.tally.terms.extend((reaction == Reaction::ForceReroll).then(forced));
            }
            (Stage::Power { roll, .. }, Reaction::TurnToSix(die)) => roll.turn(die, 6),
            (Stage::Power { roll, .. }, Reaction::TurnToOne(die)) => roll.turn(die, 1),
            (Stage::Power { roll, .. }, Reaction::CancelSideEffects) => roll.cancel_side_effects(),
            (Stage::Power { roll, .. }, Reaction::Adjust(by)) => roll.fixed = adjusted(roll.fixed, by),
            (Stage::Power { roll, .. }, _) => *roll = roll.picked_up(),
            (Stage::Damage(landing), _) => {
                let element = &action.strikes[landing.strike].power.element;
                for blow in &mut landing.blows {
                    match reaction {
                        Reaction::Halve(target) if blow.target == target => blow.halved = true,
                        Reaction::Cover { target, .. } if blow.target == target => {
                            blow.cover(reactor.id, reactor.profile.affinity(element), action.actor);
                        }
                        Reaction::Adjust(by) if blow.struck == reactor.id => {
                            blow.adjustment = adjusted(blow.adjustment, by)
                        }
                        Reaction::Multiply(affinity) if blow.struck == reactor.id => {
                            blow.multiply(affinity, action.actor);
                            action.ruled.insert(reactor.id, affinity);
                        }
                        _ => {}
                    }
                }
            }
            (Stage::Declare(_), _) => {}
        }
        Ok(())
    }
}

fn adjusted(amount: i32, by: i16) -> i32 {
    (amount + i32::from(by)).clamp(i16::MIN.into(), i16::MAX.into())
}
