//! The target number of a check, term by term.

use dice::Chance;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Id, Message, Refusal, msg};
use ts_rs::TS;

use super::{Action, CheckStep};
use crate::basics::{Mode, limits};
use crate::character::{Allocation, Character, Cost, DestinyUse, Fate, Key, Kind, Subject};
use crate::engine::{PlayContext, State};

table::vocabulary! {
    /// How a target meets an attack that hit.
    #[derive(Default)]
    pub enum Guard: "df-guard" {
        #[default]
        Evade = "evade",
        Defend = "defend",
        TakeIt = "take_it",
    }
}

/// What a roller puts into a check, declared before the dice are thrown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    /// Destinies to mark for their bonus.
    pub boosts: Vec<Id>,
    /// Points of Fate to mark for this check and the rest of the series.
    pub fate: u16,
    /// Restraints that bear on the check.
    pub restraints: Vec<Id>,
    /// The restraint that the check tries to overcome.
    pub resisting: Option<Id>,
    /// What the roller's Fame is worth in this negotiation.
    pub fame: i16,
    pub modifier: i16,
    pub mode: Option<Mode>,
    pub guard: Guard,
    /// Whether the rest of the series is rolled the same way without asking.
    pub hurry: bool,
}

/// What is being checked, before any effort.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub(crate) name: Message,
    pub(crate) terms: Vec<Term>,
    pub(crate) skill: Option<Key>,
    /// The weapon or tool that its skill is used with.
    pub(crate) item: Option<Key>,
    pub(crate) is_guard: bool,
    pub(crate) has_power_dice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub source: Message,
    pub amount: i32,
}

/// A check's target number, as the terms that add up to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub terms: Vec<Term>,
    pub mode: Mode,
    pub extra_die: bool,
}

impl Term {
    pub(crate) fn new(source: Message, amount: impl Into<i32>) -> Self {
        Self { source, amount: amount.into() }
    }
}

impl Attempt {
    pub(crate) fn new(name: Message, terms: Vec<Term>) -> Self {
        Self { name, terms, skill: None, item: None, is_guard: false, has_power_dice: false }
    }

    /// Whether a Destiny's own skill or item can be the one in use. A skill's sheet says what it is used with. For
    /// any other check, whether something in hand is being used is the group's to judge.
    pub(crate) fn check_relevance(&self, roller: &Character, destiny: &Allocation) -> Result<(), Refusal> {
        match (destiny.kind(), &destiny.nature.subject) {
            (Kind::Armour, _) if !self.is_guard => Err(Refusal::rule("DES-56", msg!("df-armour-only-guards"))),
            (Kind::Armour, &Subject::Item(key)) => {
                Refusal::unless(roller.profile.item(key)?.ready, "DES-57", || msg!("df-not-worn"))
            }
            (_, &Subject::Item(key)) => {
                let is_used =
                    if self.skill.is_some() { self.item == Some(key) } else { roller.profile.item(key)?.ready };
                Refusal::unless(is_used, "DES-46", || msg!("df-other-item"))
            }
            (_, &Subject::Skill(key)) => Refusal::unless(self.skill == Some(key), "DES-42", || msg!("df-other-skill")),
            (Kind::Specialty, _) => Refusal::unless(self.skill.is_none(), "DES-42", || msg!("df-not-tied")),
            (Kind::Weapon | Kind::Tool, _) => Refusal::unless(self.item.is_none(), "DES-46", || msg!("df-not-tied")),
            _ => Ok(()),
        }
    }

    pub(crate) fn gains_die_from(&self, destiny: &Allocation) -> bool {
        self.has_power_dice && destiny.kind().adds_die()
    }
}

impl Tally {
    pub fn target(&self) -> i32 {
        self.terms.iter().map(|term| term.amount).sum()
    }

    pub(crate) fn chance(&self) -> Chance {
        self.mode.chance(self.target())
    }

    /// "45 + 12 + 20 = 77".
    pub(crate) fn sum(&self) -> Message {
        let Some((first, rest @ [_, ..])) = self.terms.split_first() else {
            return msg!("df-target", target = self.target());
        };
        let term = |term: &Term| [Arg::from(if term.amount < 0 { "−" } else { "+" }), term.amount.abs().into()];
        let terms = std::iter::once(first.amount.into()).chain(rest.iter().flat_map(term));
        msg!("df-target-sum", terms = Arg::run(terms), target = self.target())
    }

    /// Where each term comes from.
    pub(crate) fn sources(&self) -> Message {
        let source = |(index, term): (usize, &Term)| {
            let amount = if index == 0 { term.amount.into() } else { Arg::signed(term.amount) };
            Arg::run([term.source.clone().into(), amount])
        };
        let extra_die = self.extra_die.then(|| msg!("df-extra-die").into());
        Message::plain(Arg::facts(self.terms.iter().enumerate().map(source).chain(extra_die)))
    }
}

impl Effort {
    /// What is left of this effort for the next check of the series, once its points are paid.
    pub(super) fn carried(&self) -> Self {
        let restraints = self.restraints.clone();
        Self { boosts: Vec::new(), fate: 0, restraints, ..*self }
    }
}

impl State {
    pub(crate) fn attempt(&self, action: &Action, check: CheckStep, guard: Guard) -> Result<Attempt, Refusal> {
        let Some(defender) = check.defender else { return Ok(action.strikes[check.strike].attempt.clone()) };
        Ok(self.character(defender)?.guard(guard))
    }

    /// The +20s that the roller's next check has without paying more.
    pub(crate) fn series_fate(&self, action: Option<&Action>, roller: &Character) -> u16 {
        let paid = action.and_then(|action| action.series.get(&roller.id)).map_or(0, |series| series.fate);
        paid.saturating_add(roller.this_scenario.bonus_in_hand)
    }

    pub(crate) fn may_boost(&self, roller: &Character, attempt: &Attempt, boost: &Allocation) -> Result<(), Refusal> {
        Refusal::all([boost.may(DestinyUse::Boost, self.settings), attempt.check_relevance(roller, boost)])
    }

    pub(super) fn check_effort(
        &self,
        roller: &Character,
        attempt: &Attempt,
        effort: &Effort,
        play: &mut PlayContext,
    ) -> Result<(), Refusal> {
        limits::listed(effort.boosts.len())?;

        let mut named = effort.restraints.iter().chain(&effort.resisting);
        named.try_for_each(|&id| limits::found(roller.restraints().find(|it| it.id == id)).map(drop))?;

        let boosts: Vec<_> = effort.boosts.iter().map(|&id| roller.destiny(id)).collect::<Result<_, _>>()?;
        let effect = |without: Option<usize>| {
            let kept = boosts.iter().enumerate().filter(move |&(index, _)| Some(index) != without).map(|(_, it)| it);
            (kept.clone().map(|it| it.bonus(self.settings)).max(), kept.clone().any(|it| attempt.gains_die_from(it)))
        };
        for (index, boost) in boosts.iter().enumerate() {
            play.enforce(self.may_boost(roller, attempt, boost))?;
            let resists_itself = effort.resisting == Some(boost.id);
            play.enforce(Refusal::unless(!resists_itself, "DES-20", || msg!("df-resists-itself")))?;
            play.enforce(Refusal::unless(effect(Some(index)) != effect(None), "DES-13", || {
                msg!("df-no-stacking", destiny = self.title(roller, &boost.nature))
            }))?;
        }
        if effort.fate > 0 {
            limits::within(msg!("df-points"), effort.fate, 1..=20)?;
            play.enforce(roller.fate.may_mark(Cost::own(effort.fate), self.settings))?;
        }
        let is_famous = roller.destinies_of(Kind::Fame).next().is_some();
        play.enforce(Refusal::unless(effort.fame == 0 || is_famous, "DES-39", || msg!("df-not-famous")))
    }

    pub(crate) fn tally(
        &self,
        roller: &Character,
        attempt: &Attempt,
        effort: &Effort,
        action: Option<&Action>,
    ) -> Tally {
        let settings = self.settings;
        let boosts = roller.destinies.iter().filter(|destiny| effort.boosts.contains(&destiny.id));
        let best = boosts.clone().max_by_key(|boost| boost.bonus(settings));
        // A restraint that is being used or resisted is related to the check by that very fact.
        let weighs = |it: &&Allocation| {
            let named = effort.restraints.iter().chain(&effort.resisting).chain(&effort.boosts);
            let is_named = named.chain(action.into_iter().flat_map(|action| &action.imposed)).any(|&id| id == it.id);
            it.kind() == Kind::Loss || (it.kind().is_restraint() && is_named)
        };
        let fate = i32::from(self.series_fate(action, roller)) + i32::from(effort.fate);

        let term = |destiny: &Allocation, amount| Term::new(self.title(roller, &destiny.nature), amount);
        let penalties = roller.destinies.iter().filter(weighs).map(|it| term(it, it.penalty(settings)));
        let statuses =
            roller.statuses_in_effect().map(|it| Term::new(Message::plain(&it.name), -i32::from(it.penalty)));
        let rest = [
            Term::new(msg!("df-counter-fate"), Fate::BONUS * fate),
            Term::new(Kind::Fame.message(), effort.fame),
            Term::new(msg!("df-modifier"), effort.modifier),
        ];
        let mut terms = attempt.terms.iter().cloned();
        let base = terms.next();
        let changes =
            terms.chain(statuses).chain(penalties).chain(best.map(|it| term(it, it.bonus(settings)))).chain(rest);
        Tally {
            terms: base.into_iter().chain(changes.filter(|term| term.amount != 0)).collect(),
            mode: effort.mode.or(action.and_then(|action| action.mode)).unwrap_or(settings.default_check_mode),
            extra_die: boosts.clone().any(|boost| attempt.gains_die_from(boost)),
        }
    }
}

impl Character {
    pub(crate) fn guard(&self, guard: Guard) -> Attempt {
        let (name, rating) = match guard {
            Guard::Defend => (msg!("df-defence"), self.profile.defence),
            Guard::Evade | Guard::TakeIt => (msg!("df-evasion"), self.profile.evasion),
        };
        Attempt { is_guard: true, ..Attempt::new(name.clone(), vec![Term::new(name, rating)]) }
    }

    pub(crate) fn may_guard(&self, guard: Guard) -> Result<(), Refusal> {
        match guard {
            Guard::TakeIt => Ok(()),
            Guard::Evade => self.may_act(),
            Guard::Defend => Refusal::all([
                Refusal::unless(self.profile.defence > 0, "BASE-18", || msg!("df-no-defence")),
                self.may_act(),
            ]),
        }
    }
}
