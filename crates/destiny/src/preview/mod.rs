//! What a command would cost and how likely it is to work, found with no dice.

mod check;
mod reaction;

use dice::Chance;
use table::{Arg, Id, Message, Refusal, Seat, msg};

use crate::action::Action;
use crate::basics::limits;
use crate::character::{Allocation, Subject, change};
use crate::engine::{Command, State};
use crate::ledger::{Boon, Direction};
use crate::odds;
use crate::purchase::{Purchase, Quote};

#[derive(Default)]
pub struct CommandPreview {
    pub details: Vec<Message>,
    pub chance: Option<Chance>,
}

impl CommandPreview {
    fn of(details: impl IntoIterator<Item = Message>) -> Self {
        Self { details: details.into_iter().collect(), chance: None }
    }

    fn and(mut self, details: impl IntoIterator<Item = Message>) -> Self {
        self.details.extend(details);
        self
    }
}

impl State {
    /// Holds only what `seat` may know, given that it may read the sheet of whoever acts.
    pub(crate) fn preview(&self, seat: &Seat, command: &Command) -> CommandPreview {
        let player = match *command {
            Command::Check(ref plan) => Some(plan.who),
            Command::Roll { prompt, .. } => self.action(prompt).ok().map(Action::roller),
            Command::SpendFate { who, .. } => Some(who),
            _ => None,
        };
        let ends_creation = player.is_some_and(|who| self.character(who).is_ok_and(|it| self.is_entering_play(it)));
        self.try_preview(seat, command).unwrap_or_default().and(ends_creation.then(|| msg!("df-will-end-creation")))
    }

    fn try_preview(&self, seat: &Seat, command: &Command) -> Result<CommandPreview, Refusal> {
        let settings = self.settings;
        Ok(match *command {
            Command::Check(ref plan) => self.plan_preview(seat, plan)?,
            Command::Roll { prompt, ref effort } => self.roll_preview(self.action(prompt)?, effort)?,
            Command::React { prompt, who, reaction } => {
                self.reaction_preview(seat, self.action(prompt)?, who, reaction)?
            }
            Command::CallCheck(ref call) => self.call_preview(call)?,
            Command::Set { who, counter, amount } => {
                CommandPreview::of([self.character(who)?.would_be(counter, amount)])
            }
            Command::SetEach { ref who, counter, amount } => {
                let each = who.iter().filter_map(|&who| self.character(who).ok());
                let each = each.map(|it| msg!("df-pair", what = it, value = it.would_be(counter, amount)));
                CommandPreview::of([Message::plain(Arg::facts(each))])
            }
            Command::MarkDestiny { who, destiny, .. } => {
                CommandPreview::of([uses_left(self.character(who)?.destiny(destiny)?)])
            }
            Command::MarkFate { who, purpose, ref on } => {
                let on = on.clone().unwrap_or(Subject::Person(who));
                CommandPreview::of([self.character(who)?.cost_of_use(purpose, &on).message()])
            }
            Command::SpendFate { who, on, boon } => {
                let (cost, recipient) =
                    (self.character(who)?.cost_of(boon.effects(), &Subject::Person(on)), self.present(on)?);
                let dice = match boon {
                    Boon::Restore { pool, points } if recipient.is_open_to(seat) => {
                        let dice = recipient.restoring_dice(pool, points, settings);
                        let mean = msg!("df-odds-average", power = odds::mean_sum(dice).rounded());
                        Some(Message::plain(Arg::facts([format!("{dice}d6").into(), Arg::from(mean)])))
                    }
                    _ => None,
                };
                CommandPreview::of([cost.message()]).and(dice)
            }
            Command::AskFavour { who, destiny, difficulty, .. } => {
                self.roll_under_preview(self.character(who)?.destiny(destiny)?, difficulty.message(), difficulty.dice())
            }
            Command::RollRecognition { who, destiny, by } => {
                self.roll_under_preview(self.character(who)?.destiny(destiny)?, by.message(), by.dice())
            }
            Command::Buy { who, ref purchase } => self.purchase_preview(who, purchase)?,
            Command::AgreeOnTerms { prompt, ref purchase } => {
                self.purchase_preview(self.question(prompt)?.from, purchase)?
            }
            Command::FinishGrowing { who } => CommandPreview::of(self.character(who)?.growth.untaken()),
            Command::BeginSettlement {} => CommandPreview::of([msg!("df-settlement-deducts")]),
            Command::TakeAward { who, destiny, direction } => {
                let most = self.settlement()?.award_on(destiny)?.most().into();
                CommandPreview::of([would_move(self.character(who)?.destiny(destiny)?, direction, most)])
            }
            Command::TakeFreePoint { who, destiny, direction } => {
                CommandPreview::of([would_move(self.character(who)?.destiny(destiny)?, direction, 1)])
            }
            Command::FinishStep { .. } => {
                let slow: Vec<_> = self.party().filter(|it| self.has_yet_to_settle(it)).collect();
                CommandPreview::of((!slow.is_empty()).then(|| msg!("df-yet-to-settle", who = Arg::list(slow))))
            }
            _ => CommandPreview::default(),
        })
    }

    fn purchase_preview(&self, who: Id, purchase: &Purchase) -> Result<CommandPreview, Refusal> {
        let buyer = self.character(who)?;
        let Quote { price, working } = buyer.quote(purchase, self.settings)?;
        let mut fate = buyer.fate;
        let total = Arg::facts([msg!("df-price", price = price), fate.shift(-price)]);
        let terms = match purchase {
            Purchase::Background { destiny: Some(grant), .. } => {
                Some(msg!("df-comes-with", destiny = self.title(buyer, &grant.nature), value = grant.value))
            }
            _ => None,
        };
        Ok(CommandPreview::of([Message::plain(total)]).and(working).and(terms))
    }

    /// A favour or a recognition roll, which must not exceed the Destiny's strength.
    fn roll_under_preview(&self, destiny: &Allocation, what: Message, dice: usize) -> CommandPreview {
        let needed = destiny.strength(self.settings);
        let chance = Some(odds::chance_under(dice, needed.into()));
        CommandPreview { chance, ..CommandPreview::of([msg!("df-needs-at-most", what = what, needed = needed)]) }
    }
}

/// "6 → 7 to 9", for a move of at least 1.
fn would_move(destiny: &Allocation, way: Direction, most: u16) -> Message {
    let [near, far] = [1, most].map(|points| limits::shifted(destiny.value, way.of(points), limits::NUMBER));
    let span = msg!("odds-span", least = near.min(far), most = near.max(far));
    change(msg!("df-value"), destiny.value, if near == far { Arg::from(near) } else { span.into() })
}

pub fn uses_left(destiny: &Allocation) -> Message {
    msg!("df-uses-left", left = destiny.uses_left(), value = destiny.value)
}
