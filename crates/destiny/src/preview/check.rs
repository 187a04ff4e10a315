//! The odds of a check or an attack that is yet to be rolled.

use dice::Chance;
use table::{Arg, Message, Refusal, Seat, msg};

use super::CommandPreview;
use crate::action::{Action, Call, Effort, Guard, Plan, Purpose, Stage, Tally};
use crate::basics::Mode;
use crate::character::{Character, Power};
use crate::engine::State;
use crate::odds;

impl CommandPreview {
    /// Someone who has picked a mode is shown the others beside it.
    fn of_check(tally: &Tally, effort: &Effort) -> Self {
        let sum = Message::plain(Arg::facts([tally.sum(), tally.mode.message()]));
        let modes = Mode::ALL.map(|mode| with_chance(mode, &mode.chance(tally.target())));
        let modes = effort.mode.map(|_| Message::plain(Arg::facts(modes)));
        Self { details: vec![sum, tally.sources()], chance: Some(tally.chance()) }.and(modes)
    }
}

impl State {
    pub(super) fn plan_preview(&self, seat: &Seat, plan: &Plan) -> Result<CommandPreview, Refusal> {
        let actor = self.character(plan.who)?;
        let (strikes, cost) = (plan.strikes(actor)?, plan.mp_cost(actor)?);
        let tally = self.tally(actor, &strikes[0].attempt, &plan.effort, None);
        let power = Power { dice: strikes[0].power.dice + u8::from(tally.extra_die), ..strikes[0].power.clone() };
        let mean = || odds::mean_power(power.dice.into(), power.fixed.into()).rounded();
        let facts = [
            (strikes.len() > 1).then(|| msg!("df-series-of", count = strikes.len())),
            power.message(),
            (power.dice > 0).then(|| msg!("df-odds-average", power = mean())),
            (cost > 0).then(|| msg!("df-costs-mp", cost = cost)),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let preview = CommandPreview::of_check(&tally, &plan.effort);
        let preview = preview.and((!facts.is_empty()).then(|| Message::plain(Arg::facts(facts))));
        let preview = preview.and(self.reaches(&strikes));

        let (&[target], [_], Purpose::Harm) = (&plan.targets[..], &strikes[..], plan.purpose(actor)?) else {
            return Ok(preview);
        };
        let target = Some(self.present(target)?).filter(|target| target.is_open_to(seat) && !target.is_down());
        Ok(preview.and(target.map(|target| self.attack_odds(plan, &tally, &power, target))))
    }

    /// What one attack does to one target who tries to evade it, if nobody spends anything more.
    fn attack_odds(&self, plan: &Plan, tally: &Tally, power: &Power, target: &Character) -> Message {
        let lands = tally.chance().and(&self.chance_to_guard(target, Guard::Evade).complement());
        let affinity = plan.affinity.unwrap_or_else(|| target.profile.affinity(&power.element));
        let is_lethal = |&power: &i64| self.damage_to(target, power as i32, affinity) >= target.hp.into();
        let fells = lands.and(&odds::power(power.dice, power.fixed.into()).chance(is_lethal));
        msg!("df-odds-stakes", who = target, lands = lands.percent(0), fells = fells.percent(0))
    }

    /// With nothing spent on it.
    pub(crate) fn chance_to_guard(&self, defender: &Character, guard: Guard) -> Chance {
        if defender.may_guard(guard).is_err() {
            return Chance::of([false]);
        }
        self.tally(defender, &defender.guard(guard), &Effort::default(), None).chance()
    }

    pub(super) fn roll_preview(&self, action: &Action, effort: &Effort) -> Result<CommandPreview, Refusal> {
        let Stage::Declare(check) = action.stage else { return Err(Refusal::stale()) };
        if check.defender.is_some() && effort.guard == Guard::TakeIt {
            return Ok(CommandPreview::default());
        }
        let attempt = self.attempt(action, check, effort.guard)?;
        Ok(CommandPreview::of_check(
            &self.tally(self.character(action.roller())?, &attempt, effort, Some(action)),
            effort,
        ))
    }

    /// Each roller's chance before they put anything into it.
    pub(super) fn call_preview(&self, call: &Call) -> Result<CommandPreview, Refusal> {
        let mut chances = Vec::new();
        for &who in &call.who {
            let roller = self.present(who)?;
            let attempt = Plan::new(who, call.rating).strikes(roller)?.swap_remove(0).attempt;
            let (restraints, modifier, mode) = (call.restraints.clone(), call.modifier, call.mode);
            let tally = self.tally(roller, &attempt, &Effort { restraints, modifier, mode, ..Effort::default() }, None);
            chances.push(with_chance(roller, &tally.chance()));
        }
        Ok(CommandPreview::of([Message::plain(Arg::facts(chances))]))
    }
}

/// "Swap 67%".
fn with_chance(what: impl Into<Arg>, chance: &Chance) -> Arg {
    Arg::run([what.into(), chance.percent(0).into()])
}
