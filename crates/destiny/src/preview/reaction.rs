//! What an answer to dice or damage costs, and what it would change.

use table::{Id, Refusal, Seat, msg};

use super::{CommandPreview, uses_left};
use crate::action::{Action, Reaction, Stage};
use crate::character::{Character, Fate, Subject};
use crate::engine::State;
use crate::odds;

impl State {
    pub(super) fn reaction_preview(
        &self,
        seat: &Seat,
        action: &Action,
        who: Id,
        reaction: Reaction,
    ) -> Result<CommandPreview, Refusal> {
        let (reactor, recipient) = (self.character(who)?, action.recipient(reaction)?);
        let fate =
            reaction.fate_use().map(|purpose| reactor.cost_of_use(purpose, &Subject::Person(recipient)).message());
        let destiny = reaction.destiny_use().map(|(id, _)| reactor.destiny(id).map(uses_left)).transpose()?;
        let CommandPreview { details, chance } = self.effect_of(seat, action, reactor, reaction)?;
        Ok(CommandPreview { chance, ..CommandPreview::of(fate.into_iter().chain(destiny).chain(details)) })
    }

    /// Any chance given is that of what the reactor hopes for.
    fn effect_of(
        &self,
        seat: &Seat,
        action: &Action,
        reactor: &Character,
        reaction: Reaction,
    ) -> Result<CommandPreview, Refusal> {
        let knows_roller = self.character(action.roller())?.is_open_to(seat);
        let mut after = action.clone();
        self.apply(&mut after, reactor, reaction)?;
        Ok(match (&action.stage, &after.stage, reaction) {
            (_, Stage::Check(roll), Reaction::Reroll | Reaction::RerollWith(_)) => {
                CommandPreview { chance: knows_roller.then(|| roll.tally.chance()), details: Vec::new() }
            }
            (_, Stage::Check(roll), Reaction::ForceReroll) => CommandPreview {
                chance: knows_roller.then(|| roll.tally.chance().complement()),
                details: vec![msg!("df-odds-forced", amount = -Fate::BONUS)],
            },
            // Power dice lie in plain sight, whoever rolled them.
            (Stage::Power { roll, .. }, _, Reaction::Reroll | Reaction::RerollWith(_)) => CommandPreview {
                chance: Some(odds::chance_to_beat(roll)),
                details: vec![msg!("df-odds-beats", power = roll.total())],
            },
            (_, Stage::Power { roll, .. }, Reaction::TurnToSix(_)) => {
                let mean = odds::mean_power(roll.unthrown(), roll.showing()).rounded();
                CommandPreview::of([msg!("df-power", power = msg!("df-odds-average", power = mean))])
            }
            (_, Stage::Power { roll, .. }, Reaction::TurnToOne(_)) => {
                CommandPreview::of([msg!("df-power", power = roll.total())])
            }
            (_, Stage::Damage(hit), Reaction::Halve(target) | Reaction::Cover { target, .. }) => {
                let blow = hit.blow(target)?;
                let bearer = Some(self.character(blow.bearer)?).filter(|bearer| bearer.is_open_to(seat));
                CommandPreview::of(bearer.map(|bearer| self.hp_change(hit, blow, bearer)))
            }
            (_, Stage::Damage(hit), Reaction::Multiply(_) | Reaction::Adjust(_)) if seat.is_gm() => {
                let blows = hit.blows.iter().filter(|blow| blow.struck == reactor.id);
                CommandPreview::of(
                    blows.filter_map(|blow| Some(self.hp_change(hit, blow, self.character(blow.bearer).ok()?))),
                )
            }
            _ => CommandPreview::default(),
        })
    }
}
