//! A Tinkerer's projects (PRJ-1 to PRJ-13).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Label, Message, Refusal, Seat, Tone, msg};
use ts_rs::TS;

use crate::ability::{Property, Stat};
use crate::basics::{Verdict, limits};
use crate::campaign::{Area, Potency, term, zenit};
use crate::conflict::Severity;
use crate::creature::Creature;
use crate::engine::{Game, State};
use crate::sheet::{Gear, Item};

/// An invention as its inventor and the GM design it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub name: Label,
    pub potency: Potency,
    pub area: Area,
    pub permanent: bool,
    /// The special ingredient that was found, for an invention that needs one (PRJ-4).
    #[serde(default)]
    pub ingredient: Label,
    /// The invention's serious flaw. Blank if it has none (PRJ-5).
    #[serde(default)]
    pub flaw: Label,
    /// The value in zenit of found materials, which counts towards the cost (PRJ-10).
    #[serde(default)]
    pub materials: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    /// Changes with each step, so that the same step sent twice is stale.
    pub id: Id,
    pub inventor: Id,
    pub plan: Plan,
    pub progress: u32,
    pub helpers: u8,
}

/// A step in a project that is under way. A project begins as a [`Proposal`](crate::engine::Proposal).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "step", rename_all = "snake_case", deny_unknown_fields)]
pub enum ProjectStep {
    Hire { project: Id, payer: Id },

    // The steps below are the GM's.
    Work { project: Id, workers: Vec<Id>, days: u8 },
    Abandon { project: Id },
}

impl Potency {
    /// An invention's base cost in zenit (PRJ-3).
    pub fn price(self) -> u32 {
        [100, 200, 400, 800][self as usize]
    }

    /// PRJ-4.
    pub(crate) fn needs_an_ingredient(self) -> bool {
        self > Self::Minor
    }

    /// The damage and the healing that an invention can manage at its inventor's level (PRJ-11).
    pub fn benchmarks(self, level: u8) -> Option<[u16; 2]> {
        let [minor, heavy, massive] = Severity::ALL.map(|severity| severity.at(level));
        [None, Some([minor, heavy]), Some([heavy, massive]), Some([massive, massive + 20])][self as usize]
    }

    /// How much protection an invention of this potency can give (PRJ-12).
    pub(crate) fn protection(self) -> Message {
        let either =
            |immunities, resistances| msg!("project-protects", immunities = immunities, resistances = resistances);
        match self {
            Self::Minor => msg!("project-protects-once"),
            Self::Medium => msg!("project-protects-one"),
            Self::Major => either(1, 2),
            Self::Extreme => either(2, 3),
        }
    }
}

impl Plan {
    pub(crate) const PERMANENT: u32 = 5;
    pub(crate) const FLAW_PERCENT: u32 = 25;
    pub(crate) const ZENIT_PER_PROGRESS: u32 = 100;

    pub fn new(name: impl Into<Label>, potency: Potency, area: Area, permanent: bool) -> Self {
        let (ingredient, flaw) = Default::default();
        Self { name: name.into(), potency, area, permanent, ingredient, flaw, materials: 0 }
    }

    /// The cost in zenit, before skills and found materials (PRJ-3, PRJ-5).
    pub fn cost(&self) -> u32 {
        let uses = if self.permanent { Self::PERMANENT } else { 1 };
        let listed = self.potency.price() * u32::from(self.area.multiplier()) * uses;
        if self.flaw.is_blank() { listed } else { listed * (100 - Self::FLAW_PERCENT) / 100 }
    }

    /// The progress that completes the project (PRJ-6).
    pub fn needed(&self) -> u32 {
        (self.cost() / Self::ZENIT_PER_PROGRESS).max(1)
    }

    /// The zenit that one hired helper costs (PRJ-8).
    pub fn wage(&self) -> u32 {
        self.cost() / 2
    }

    /// The zenit that the inventor pays, after their skills and found materials (PRJ-10, PRJ-13).
    pub(crate) fn due_from(&self, inventor: &Creature) -> u32 {
        self.cost().saturating_sub(inventor.project_bonus(Stat::ProjectFunds)).saturating_sub(self.materials)
    }

    /// Lines that show the plan's cost, the progress that it needs, and what an invention of its potency can do.
    pub(crate) fn working(&self, inventor: &Creature) -> Vec<Message> {
        let mut terms =
            vec![term(self.potency.price(), self.potency), "×".into(), term(self.area.multiplier(), self.area)];
        if self.permanent {
            terms.extend(["×".into(), term(Self::PERMANENT, msg!("project-permanent"))]);
        }
        if !self.flaw.is_blank() {
            terms.extend(["−".into(), term(format!("{}%", Self::FLAW_PERCENT), &self.flaw)]);
        }
        let cost = Message::plain(Arg::run(terms.into_iter().chain(["=".into(), zenit(self.cost()).into()])));
        let covered = self.cost() - self.due_from(inventor);
        let covered = (covered > 0).then(|| msg!("project-covered", covered = zenit(covered)));
        let needed = msg!("project-needs", needed = self.needed());
        [cost].into_iter().chain(covered).chain([needed]).chain(self.powers(inventor)).collect()
    }

    fn powers(&self, inventor: &Creature) -> impl Iterator<Item = Message> {
        let amounts = self.potency.benchmarks(inventor.sheet.level);
        let amounts = amounts.map(|[damage, healing]| msg!("project-amounts", damage = damage, healing = healing));
        let protects = self.potency > Potency::Minor || !self.permanent;
        amounts.into_iter().chain(protects.then(|| self.potency.protection()))
    }
}

impl Creature {
    pub(crate) fn is_tinkerer(&self) -> bool {
        self.has(Property::Projects)
    }

    /// What the creature's skills pay towards a project, or add to a day's progress (PRJ-13).
    fn project_bonus(&self, stat: Stat) -> u32 {
        self.bonus(stat).clamp(0, limits::AMOUNT) as u32
    }

    /// PRJ-1.
    pub(crate) fn must_be_a_tinkerer(&self) -> Verdict {
        Refusal::unless(self.is_tinkerer(), "PRJ-1", || msg!("project-tinkerers-only"))
    }
}

impl State {
    pub(crate) fn may_start_project(&self, inventor: &Creature, plan: &Plan) -> Verdict {
        limits::name(&plan.name)?;
        [&plan.ingredient, &plan.flaw].into_iter().try_for_each(|text| limits::text(text, limits::NAME))?;
        limits::at_most(self.projects.len() + 1, limits::CLOCKS)?;
        let supplied = !plan.potency.needs_an_ingredient() || !plan.ingredient.is_blank();
        Refusal::all([
            inventor.must_be_a_tinkerer(),
            self.must_be_outside_conflict("PRJ-2"),
            Refusal::unless(supplied, "PRJ-4", || msg!("project-needs-ingredient")),
            inventor.must_afford(plan.due_from(inventor)),
        ])
    }

    /// A day's progress, with its terms (PRJ-7, PRJ-8, PRJ-13).
    pub(crate) fn daily_progress(&self, project: &Project, workers: &[Id]) -> (u32, Message) {
        let working = || self.party().filter(|hero| workers.contains(&hero.id));
        let terms = [
            (working().count() as u32, msg!("project-workers")),
            (working().filter(|hero| hero.is_tinkerer()).count() as u32, msg!("project-tinkerers")),
            (working().map(|hero| hero.project_bonus(Stat::ProjectProgress)).sum(), msg!("action-skill")),
            (project.helpers.into(), msg!("project-helpers")),
        ];
        let total = terms.iter().map(|(amount, _)| amount).sum::<u32>();
        let terms = terms.into_iter().filter(|(amount, _)| *amount > 0);
        let terms = terms.flat_map(|(amount, source)| ["+".into(), term(amount, source)]).skip(1);
        (total, msg!("project-daily", terms = Arg::run(terms), total = total))
    }

    pub(crate) fn project(&self, id: Id) -> Result<&Project, Refusal> {
        self.projects.iter().find(|project| project.id == id).ok_or_else(Refusal::stale)
    }
}

impl Game<'_, '_> {
    pub fn project(&mut self, seat: &Seat, step: &ProjectStep) -> Verdict {
        let (ProjectStep::Hire { project: id, .. }
        | ProjectStep::Work { project: id, .. }
        | ProjectStep::Abandon { project: id }) = *step;
        let place = self.state.projects.iter().position(|project| project.id == id).ok_or_else(Refusal::stale)?;
        let project = self.state.projects.remove(place);
        let unfinished = match *step {
            ProjectStep::Hire { payer, .. } => Some(self.hire(seat, project, payer)?),
            _ if !seat.is_gm() => return seat.must_be_gm(),
            ProjectStep::Work { ref workers, days, .. } => self.work(project, workers, days)?,
            ProjectStep::Abandon { .. } => {
                self.announce(|_| Card::new(msg!("project-abandoned", what = project.plan.name)));
                None
            }
        };
        if let Some(project) = unfinished {
            self.state.projects.insert(place, Project { id: self.cx.new_id(), ..project });
        }
        Ok(())
    }

    /// A project is paid for when it starts (PRJ-3).
    pub fn start_project(&mut self, inventor: Id, plan: &Plan) -> Verdict {
        let creature = self.state.hero(inventor)?;
        let (mut lines, due) = (plan.working(creature), plan.due_from(creature));
        lines.extend((!plan.ingredient.is_blank()).then(|| msg!("project-uses", ingredient = &plan.ingredient)));
        lines.push(self.charge(inventor, due)?);
        let id = self.cx.new_id();
        self.state.projects.push(Project { id, inventor, plan: plan.clone(), progress: 0, helpers: 0 });
        self.announce(|state| {
            Card::new(msg!("project-starts", name = state.name(inventor), what = &plan.name)).working(lines)
        });
        Ok(())
    }

    fn hire(&mut self, seat: &Seat, project: Project, payer: Id) -> Result<Project, Refusal> {
        seat.must_control(payer)?;
        self.cx.enforce(self.state.must_be_outside_conflict("PRJ-8"))?;
        limits::at_most(usize::from(project.helpers) + 1, limits::LIST)?;
        let line = self.charge(payer, project.plan.wage())?;
        self.announce(|state| {
            Card::new(msg!("project-hires", name = state.name(payer), what = &project.plan.name)).working([line])
        });
        Ok(Project { helpers: project.helpers + 1, ..project })
    }

    /// Works for `days`, or until the project is done. A last day with progress to spare takes an hour or two (PRJ-9).
    /// Returns the project if it is unfinished.
    fn work(&mut self, project: Project, workers: &[Id], days: u8) -> Result<Option<Project>, Refusal> {
        self.cx.enforce(self.state.must_be_outside_conflict("PRJ-7"))?;
        self.state.heroes(workers, (project.helpers == 0).into())?;
        limits::within(days, 1..=limits::DAYS.into())?;
        let (Project { plan, progress: before, .. }, (daily, sum)) =
            (&project, self.state.daily_progress(&project, workers));
        let days = u32::from(days).min((plan.needed() - before).div_ceil(daily));
        let (reached, needed) = (before + days * daily, plan.needed());
        self.announce(|_| {
            let (name, filled) = (Arg::name(&plan.name), reached.min(needed));
            let time = if reached > needed {
                msg!("project-days-and-hours", days = days - 1)
            } else {
                msg!("travel-days", days = days)
            };
            Card::new(msg!("journal-clock", name = name, filled = filled, sections = needed)).working([sum, time])
        });
        if reached < needed {
            return Ok(Some(Project { progress: reached, ..project }));
        }

        // The inventor may have died or left since.
        let owner = self.state.hero(project.inventor).ok().or(self.state.party().next()).ok_or_else(Refusal::stale)?;
        let (id, powers) = (owner.id, plan.powers(owner).collect::<Vec<_>>());
        self.add_item(
            id,
            Item { price: plan.cost(), text: plan.flaw.clone(), ..Item::new(plan.name.clone(), Gear::Other) },
        )?;
        self.announce(|state| {
            let card = Card::new(msg!("money-receives", name = state.name(id), what = &plan.name));
            card.badge(msg!("project-finished"), Tone::Good).working(powers)
        });
        Ok(None)
    }
}
