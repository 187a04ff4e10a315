//! The life of one check: called, rolled, perhaps held open, settled.

use table::{Card, Id, Refusal, Seat, ShownDie, msg};

use crate::ability::landing::Landing;
use crate::game::Game;
use crate::{
    Attribute, Check, CheckAnswer, Duration, Event, Numbers, Outcome, Purpose, Question, Reroll, Roll, Rolled, Stage,
    State, Trigger, Verdict, limits,
};

impl State {
    /// Whether the table may bargain over this check. A fumble is settled before anyone can (CHK-15, CHK-16).
    pub(crate) fn may_succeed_at_a_cost(&self, check: &Check) -> Verdict {
        if !check.outcomes(self).contains(&Outcome::Failure) || !self.creature(check.roller)?.is_hero() {
            return Err(Refusal::invalid(msg!("refusal-not-a-failure")).citing("CHK-15"));
        }
        Refusal::unless(self.settings.success_at_a_cost, "CHK-15", || msg!("refusal-optional-rule"))
    }

    /// Whether someone could pay to change the roll, and might want to.
    fn is_worth_holding(&self, check: &Check) -> bool {
        let Ok(roller) = self.creature(check.roller) else { return false };
        if roller.points == 0 && !self.settings.success_at_a_cost {
            return false;
        }
        let more_is_better = match &check.purpose {
            Purpose::Open | Purpose::Study(_) => true,
            Purpose::Opposed { .. } => !check.rolled.as_ref().is_some_and(|rolled| rolled.roll.is_critical()),
            // Waiting over a secret clock would show that there is one.
            Purpose::Plain { stake: Some(stake), .. } => self.clock(stake.clock).is_ok_and(|clock| !clock.secret),
            _ => false,
        };
        let wanting = more_is_better || check.outcomes(self).contains(&Outcome::Failure);
        (wanting && roller.points > 0) || self.may_succeed_at_a_cost(check).is_ok()
    }
}

impl Game<'_, '_> {
    /// Asks a hero to roll. The GM's creatures need no asking.
    pub fn call_on(&mut self, check: Check) -> Verdict {
        let roller = self.state.creature(check.roller)?;
        if roller.is_hero() && !roller.real_dice && !check.options.typed {
            self.ask(Question::Check(check)).map(drop)
        } else {
            self.roll_check(check)
        }
    }

    pub fn roll_check(&mut self, mut check: Check) -> Verdict {
        check.options.typed |= self.state.creature(check.roller)?.real_dice;
        self.throw(check, Reroll::Both)
    }

    /// Rolls some of a check's dice, or asks for the faces of real ones.
    pub(super) fn throw(&mut self, mut check: Check, which: Reroll) -> Verdict {
        if check.options.typed {
            return self.hold(check, Stage::Typing(which));
        }
        self.draw(&mut check, which)?;
        self.hold_or_settle(check)
    }

    fn draw(&mut self, check: &mut Check, which: Reroll) -> Verdict {
        let dice = check.dice(self.state.creature(check.roller)?);
        let purpose = if check.rolled.is_some() { "reroll" } else { "check" };
        let mut faces = [0; 2];
        for place in which.places() {
            faces[place] = self.cx.roll(check.roller, purpose, dice[place].size().into()) as u8;
        }
        check.options.typed = false;
        self.lay(check, which, faces)
    }

    /// Puts new faces on the table. The first roll fixes the dice and the roller's bonuses.
    fn lay(&mut self, check: &mut Check, which: Reroll, faces: [u8; 2]) -> Verdict {
        let roller = self.state.creature(check.roller)?;
        if let Some(rolled) = &mut check.rolled {
            check.passed.clear();
            for place in which.places() {
                let old = std::mem::replace(&mut rolled.roll.0[place], faces[place]);
                rolled.dropped.push(ShownDie {
                    sides: rolled.dice[place].size().into(),
                    shows: old.into(),
                    dropped: true,
                });
            }
        } else {
            check.bonuses = check.own_bonuses(roller).and(std::mem::take(&mut check.bonuses));
            check.rolled = Some(Rolled { dice: check.dice(roller), roll: Roll(faces), dropped: Vec::new() });
            self.end_effects(|bearer, effect| bearer == check.roller && effect.duration == Duration::NextCheck);
        }
        Ok(())
    }

    pub(super) fn hold(&mut self, check: Check, stage: Stage) -> Verdict {
        self.ask(Question::Check(Check { stage, ..check })).map(drop)
    }

    /// A fumble closes the check at once (CHK-20, DIF-15).
    pub(super) fn hold_or_settle(&mut self, check: Check) -> Verdict {
        let fumbled = check.rolled.as_ref().is_some_and(|rolled| rolled.roll.is_fumble());
        let wanted = || self.state.is_worth_holding(&check) || self.state.roller_may_react(&check);
        if fumbled || check.foiled {
            self.settle(check)
        } else if !wanted() && self.cx.settles_at_once(check.roller) {
            self.accept(check)
        } else {
            self.hold(check, Stage::Open)
        }
    }

    pub fn answer_check(&mut self, seat: &Seat, mut check: Check, answer: &CheckAnswer) -> Verdict {
        seat.must_control(check.roller)?;
        match (check.stage, answer) {
            (Stage::Called | Stage::Typing(_), CheckAnswer::Roll) => {
                let which = check.awaited_dice();
                self.draw(&mut check, which)?;
                self.hold_or_settle(check)
            }
            (Stage::Called | Stage::Typing(_), CheckAnswer::Faces(faces)) => self.type_faces(check, *faces),
            (Stage::Open, CheckAnswer::Accept) => self.accept(check),
            (Stage::CostNamed, CheckAnswer::Accept) => self.settle(check),
            (Stage::Open, CheckAnswer::Invoke { invocation, payer }) => self.invoke(seat, check, invocation, *payer),
            (_, CheckAnswer::Fail) => self.fail_on_purpose(check),
            (_, CheckAnswer::Pick(attribute)) => self.pick_attribute(check, *attribute),
            (Stage::Open, CheckAnswer::AskForCost) => {
                self.cx.enforce(self.state.may_succeed_at_a_cost(&check))?;
                self.hold(check, Stage::CostAsked)
            }
            (Stage::Open | Stage::CostAsked, CheckAnswer::NameCost(drawback)) => {
                seat.must_be_gm()?;
                limits::name(drawback)?;
                if check.stage == Stage::Open {
                    self.cx.enforce(self.state.may_succeed_at_a_cost(&check))?;
                }
                self.hold(Check { drawback: Some(drawback.clone()), ..check }, Stage::CostNamed)
            }
            (Stage::CostAsked | Stage::CostNamed, CheckAnswer::RefuseCost) => {
                self.hold(Check { drawback: None, ..check }, Stage::Open)
            }
            (_, CheckAnswer::Amend { attributes, situation, difficulty }) => {
                seat.must_be_gm()?;
                self.amend(check, *attributes, *situation, *difficulty)
            }
            _ => Err(Refusal::invalid(msg!("refusal-not-an-answer"))),
        }
    }

    fn type_faces(&mut self, mut check: Check, faces: [u8; 2]) -> Verdict {
        let (dice, which) = (check.dice(self.state.creature(check.roller)?), check.awaited_dice());
        if let Some(place) = which.places().find(|&place| !(1..=dice[place].size()).contains(&faces[place])) {
            return Err(Refusal::invalid(msg!("refusal-no-such-face", die = dice[place], face = faces[place])));
        }
        self.cx.rolled_by_hand();
        check.options.typed = true;
        self.lay(&mut check, which, faces)?;
        self.hold_or_settle(check)
    }

    fn amend(&mut self, mut check: Check, attributes: [Attribute; 2], situation: i8, level: Option<u8>) -> Verdict {
        if check.rolled.is_none() {
            check.attributes = attributes;
        }
        check.options.situation = situation;
        if let (Purpose::Plain { difficulty, .. }, Some(level)) = (&mut check.purpose, level) {
            difficulty.level = level;
        }
        self.announce(|state| Card::ruling(msg!("ruling-amended", name = state.name(check.roller))));
        self.ask(Question::Check(check)).map(drop)
    }

    /// Rolls and accepts whatever a Group or Opposed Check still waits for.
    pub fn roll_for_the_rest(&mut self, parent: Id) -> Verdict {
        if let Question::Group(group) = self.state.question_mut(parent)? {
            group.hurried = true;
        }
        for prompt in self.state.checks_under(parent) {
            if let Question::Check(mut check) = self.resume(prompt)? {
                if matches!(check.stage, Stage::Called | Stage::Typing(_)) {
                    let which = check.awaited_dice();
                    self.draw(&mut check, which)?;
                }
                check.drawback = None;
                self.settle(check)?;
            }
        }
        Ok(())
    }

    /// Takes a cancelled check out of its Group or Opposed Check.
    pub fn withdraw(&mut self, check: &Check) -> Verdict {
        match check.purpose {
            Purpose::Support { group, .. } => self.support(group, check.roller, false),
            Purpose::Opposed { contest } => self.contend(contest, check.roller, None),
            _ => Ok(()),
        }
    }

    pub fn settle(&mut self, check: Check) -> Verdict {
        let (roll, result) = check.result(self.state).ok_or_else(Refusal::stale)?;
        let outcomes = check.outcomes(self.state);
        let succeeded = outcomes.iter().any(|outcome| outcome.succeeds());
        self.tell(|state, seat| check.card(state, seat));
        self.honour_special_rolls(&check, roll)?;
        let (roller, critical) = (check.roller, check.is_critical(roll));
        let numbers = Numbers { result, high_roll: roll.high().into(), ..Numbers::default() };

        match check.purpose {
            Purpose::Plain { stake: Some(stake), difficulty } => {
                self.stake_clock(stake, succeeded, result - i32::from(difficulty.level), difficulty.secret)?;
                if succeeded
                    && !stake.on_failure
                    && self.state.clock(stake.clock).is_ok_and(|clock| clock.can_move(stake.direction))
                {
                    self.raise_with(roller, Trigger::MovedClock, |_| Event {
                        stake: Some(stake),
                        numbers,
                        ..Event::by(roller)
                    });
                }
                Ok(())
            }
            Purpose::Plain { stake: None, .. } | Purpose::Open => Ok(()),
            Purpose::Support { group, .. } => self.support(group, check.roller, succeeded),
            Purpose::Opposed { contest } => self.contend(contest, check.roller, Some((roll, result))),
            Purpose::Initiative { .. } => {
                self.win_initiative(if succeeded { crate::Side::Heroes } else { crate::Side::Foes })
            }
            Purpose::Ability(mut usage) => {
                let hit = usage.targets.iter().zip(outcomes).filter(|(_, outcome)| outcome.succeeds());
                let hit = hit.map(|(&target, _)| target).collect();
                usage.numbers = Numbers { result, high_roll: numbers.high_roll, ..usage.numbers };
                self.land(Landing { usage, hit, roll: Some(roll), critical })
            }
            Purpose::Hinder { target, status } if succeeded => self.inflict(target, status),
            Purpose::Hinder { .. } => Ok(()),
            Purpose::Ritual { .. } => self.settle_ritual(&check.goal, succeeded),
            Purpose::Study(subject) => {
                self.raise_with(roller, Trigger::Studied, |_| {
                    Event { numbers, ..Event::by(roller) }.involving(subject.creature().as_slice())
                });
                self.learn(&subject, roll.grade(result))
            }
        }
    }

    /// Opportunities, which a supporter never gives (CHK-10, CHK-13, CHK-34), and a fumble's point (FAB-2).
    fn honour_special_rolls(&mut self, check: &Check, roll: Roll) -> Verdict {
        let roller = self.state.creature(check.roller)?;
        let (side, is_hero) = (roller.side, roller.is_hero());
        if roll.is_fumble() && is_hero {
            self.gain_fabula_points(&[check.roller], 1, || Outcome::Fumble.message());
        }
        match check.purpose {
            Purpose::Support { .. } => {}
            _ if check.is_critical(roll) => self.gain_opportunity(side, Some(check.roller)),
            _ if roll.is_fumble() => self.gain_opportunity(side.other(), None),
            _ => {}
        }
        Ok(())
    }
}

impl Check {
    pub(crate) fn awaited_dice(&self) -> Reroll {
        if let Stage::Typing(which) = self.stage { which } else { Reroll::Both }
    }
}
