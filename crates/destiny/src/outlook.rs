//! What a command would cost and how likely it is to work, found with no dice.

use dice::Chance;
use table::{Arg, Id, Message, Refusal, Seat, msg};

use crate::character::change;
use crate::fate::Cost;
use crate::odds;
use crate::{
    Action, Allocation, Boon, Character, Command, Effort, Fate, Guard, Plan, Power, Quote, Reaction, Stage, State,
    Subject, Tally,
};

#[derive(Default)]
pub struct Outlook {
    pub details: Vec<Message>,
    pub chance: Option<Chance>,
}

impl Outlook {
    fn of(details: impl IntoIterator<Item = Message>) -> Self {
        Self { details: details.into_iter().collect(), chance: None }
    }

    fn of_check(tally: &Tally) -> Self {
        let sum = Message::plain(Arg::facts([tally.sum(), tally.mode.message()]));
        Self { details: vec![sum, tally.sources()], chance: Some(tally.mode.chance(tally.target())) }
    }

    fn and(mut self, details: impl IntoIterator<Item = Message>) -> Self {
        self.details.extend(details);
        self
    }
}

impl State {
    /// Holds only what `seat` may know, given that it may read the sheet of whoever acts.
    pub(crate) fn outlook(&self, seat: &Seat, command: &Command) -> Outlook {
        self.try_outlook(seat, command).unwrap_or_default()
    }

    fn try_outlook(&self, seat: &Seat, command: &Command) -> Result<Outlook, Refusal> {
        let settings = self.settings;
        Ok(match *command {
            Command::Check(ref plan) => self.plan_outlook(plan)?,
            Command::Roll { prompt, ref effort } => self.roll_outlook(self.action(prompt)?, effort)?,
            Command::React { prompt, who, reaction } => {
                self.reaction_outlook(seat, self.action(prompt)?, who, reaction)?
            }
            Command::Set { who, counter, amount } => {
                let character = self.character(who)?;
                Outlook::of([change(
                    counter.message(),
                    character.counter(counter),
                    character.counter_after(counter, amount),
                )])
            }
            Command::MarkDestiny { who, destiny, .. } => {
                Outlook::of([uses_left(self.character(who)?.destiny(destiny)?)])
            }
            Command::MarkFate { who, purpose, ref on } => {
                let on = on.clone().unwrap_or(Subject::Person(who));
                Outlook::of([self.character(who)?.cost_of_use(purpose, &on).message()])
            }
            Command::SpendFate { who, on, boon } => {
                let (cost, recipient) =
                    (self.character(who)?.cost_of(boon.effects(), &Subject::Person(on)), self.present(on)?);
                let dice = match boon {
                    Boon::Restore { pool, points } if recipient.is_open_to(seat) => {
                        Some(Message::plain(format!("{}d6", recipient.restoring_dice(pool, points, settings))))
                    }
                    _ => None,
                };
                Outlook::of([cost.message()]).and(dice)
            }
            Command::AskFavour { who, destiny, difficulty, .. } => {
                self.under_outlook(self.character(who)?.destiny(destiny)?, difficulty.message(), difficulty.dice())
            }
            Command::RollRecognition { who, destiny, by } => {
                self.under_outlook(self.character(who)?.destiny(destiny)?, by.message(), by.dice())
            }
            Command::Buy { who, ref purchase } => {
                let buyer = self.character(who)?;
                let Quote { price, working } = buyer.quote(purchase, settings)?;
                let mut fate = buyer.fate;
                let total = Arg::facts([msg!("df-price", price = price), fate.shift(-price)]);
                Outlook::of([Message::plain(total)]).and(working)
            }
            Command::BeginSettlement {} => Outlook::of([msg!("df-settlement-deducts")]),
            Command::FinishStep { .. } => {
                let slow: Vec<_> = self.party().filter(|it| self.has_yet_to_settle(it)).collect();
                Outlook::of((!slow.is_empty()).then(|| msg!("df-yet-to-settle", who = Arg::list(slow))))
            }
            _ => Outlook::default(),
        })
    }

    fn plan_outlook(&self, plan: &Plan) -> Result<Outlook, Refusal> {
        let actor = self.character(plan.who)?;
        let (strikes, cost) = (plan.strikes(actor)?, plan.mp_cost(actor)?);
        let tally = self.tally(actor, &strikes[0].attempt, &plan.effort, None);
        let facts = [
            (strikes.len() > 1).then(|| msg!("df-series-of", count = strikes.len())),
            Power { dice: strikes[0].power.dice + u8::from(tally.extra_die), ..strikes[0].power.clone() }.message(),
            average(usize::from(strikes[0].power.dice) + usize::from(tally.extra_die), strikes[0].power.fixed.into()),
            (cost > 0).then(|| msg!("df-costs-mp", cost = cost)),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        Ok(Outlook::of_check(&tally).and((!facts.is_empty()).then(|| Message::plain(Arg::facts(facts)))))
    }

    fn roll_outlook(&self, action: &Action, effort: &Effort) -> Result<Outlook, Refusal> {
        let Stage::Declare(trial) = action.stage else { return Err(Refusal::stale()) };
        if trial.defender.is_some() && effort.guard == Guard::TakeIt {
            return Ok(Outlook::default());
        }
        let attempt = self.attempt(action, trial, effort.guard)?;
        Ok(Outlook::of_check(&self.tally(self.character(action.roller())?, &attempt, effort, Some(action))))
    }

    fn reaction_outlook(&self, seat: &Seat, action: &Action, who: Id, reaction: Reaction) -> Result<Outlook, Refusal> {
        let (reactor, recipient) = (self.character(who)?, self.character(action.recipient(reaction)?)?);
        let cost = reaction.fate_use().map(|purpose| reactor.cost_of_use(purpose, &Subject::Person(recipient.id)));
        let destiny = reaction.destiny_use().map(|(id, _)| reactor.destiny(id)).transpose()?;
        let chance = match (&action.stage, reaction) {
            _ if !recipient.is_open_to(seat) => None,
            (Stage::Check(roll), Reaction::Reroll | Reaction::RerollWith(_)) => {
                Some(roll.tally.mode.chance(roll.tally.target()))
            }
            (Stage::Check(roll), Reaction::ForceReroll) => {
                Some(roll.tally.mode.chance(roll.tally.target() - Fate::BONUS))
            }
            _ => None,
        };
        let power = match (&action.stage, reaction) {
            (Stage::Power { roll, .. }, Reaction::Reroll | Reaction::RerollWith(_)) if recipient.is_open_to(seat) => {
                let chance = odds::chance_to_beat(roll).percent(0);
                Some(msg!("df-odds-beats", chance = chance, power = roll.total()))
            }
            _ => None,
        };
        let forced = (reaction == Reaction::ForceReroll).then(|| msg!("df-at-penalty", amount = -Fate::BONUS));
        let details =
            cost.map(Cost::message).into_iter().chain(forced).chain(self.destiny_cost(reactor, destiny)).chain(power);
        Ok(Outlook { chance, ..Outlook::of(details) })
    }

    fn destiny_cost(&self, holder: &Character, destiny: Option<&Allocation>) -> Option<Message> {
        destiny.map(|destiny| Message::plain(Arg::facts([self.title(holder, &destiny.nature), uses_left(destiny)])))
    }

    /// A favour or a recognition roll, which must not exceed the Destiny's strength.
    fn under_outlook(&self, destiny: &Allocation, what: Message, dice: usize) -> Outlook {
        let needed = destiny.strength(self.settings);
        let chance = Some(odds::chance_under(dice, needed.into()));
        Outlook { chance, ..Outlook::of([msg!("df-needs-at-most", what = what, needed = needed)]) }
    }
}

fn average(dice: usize, fixed: i32) -> Option<Message> {
    (dice > 0).then(|| msg!("df-odds-average", power = odds::mean_power(dice, fixed).rounded()))
}

pub fn uses_left(destiny: &Allocation) -> Message {
    msg!("df-uses-left", left = destiny.uses_left(), value = destiny.value)
}
