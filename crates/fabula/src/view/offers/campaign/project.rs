use table::{Arg, Choice, Id, Menu, Offer, Slot, msg};

use crate::basics::limits;
use crate::campaign::{Area, Plan, Potency, Project, ProjectStep, ids, zenit};
use crate::creature::Creature;
use crate::engine::{Command, Proposal};
use crate::view::{ProjectView, SeatView};

impl SeatView<'_> {
    /// The offer to start a project. The GM gets it for any hero, since a sheet may not show the skill.
    pub(super) fn new_project(self, hero: &Creature) -> Option<Offer> {
        let offered = self.outside_conflict() && (hero.is_tinkerer() || self.seat.is_gm());
        offered.then(|| self.design_project(hero, Plan::new("", Potency::Minor, Area::Individual, false), None))
    }

    pub(super) fn design_project(self, inventor: &Creature, plan: Plan, prompt: Option<Id>) -> Offer {
        let potencies = Potency::ALL.map(|potency| {
            let ingredient =
                potency.needs_an_ingredient().then(|| self.short_text("/wish/ingredient", msg!("project-ingredient")));
            self.word(potency).detail(self.book.say(&zenit(potency.price()))).slots(ingredient)
        });
        let uses =
            [Choice::new(false, say!(self, "project-consumable")), Choice::new(true, say!(self, "project-permanent"))];
        self.wish(inventor, Proposal::Project(plan), prompt)
            .blocked(self.why_not(inventor.must_be_a_tinkerer().and(self.state.must_be_outside_conflict("PRJ-2"))))
            .slots([
                self.short_text("/wish/name", msg!("slot-name")),
                Slot::one("/wish/potency", say!(self, "ritual-potency"), potencies),
                self.areas("/wish/area".to_owned()),
                Slot::one("/wish/permanent", say!(self, "project-uses-slot"), uses),
                self.optional_text("/wish/flaw", msg!("project-flaw", percent = Plan::FLAW_PERCENT)).minor(),
                Slot::number("/wish/materials", say!(self, "project-materials"), 0..=limits::ZENIT).minor(),
            ])
    }

    pub(super) fn project(self, project: &Project) -> ProjectView {
        let (Project { id, plan, .. }, mut tools) = (project, Vec::new());
        let offer = |step| self.offer(Command::Project(step));
        if self.seat.is_gm() {
            let work =
                offer(ProjectStep::Work { project: *id, workers: ids(self.state.attending()), days: 1 }).slots([
                    self.heroes("/workers", msg!("project-who-works"), (project.helpers == 0).into()),
                    Slot::number("/days", say!(self, "project-days"), 1..=limits::DAYS.into()),
                ]);
            tools.push(Menu::from(work).likely(true));
        }
        let payers = || self.state.party().filter(|hero| self.seat.controls(hero.id));
        tools.extend(payers().next().map(|first| {
            let choices =
                payers().map(|hero| self.with_purse(hero).blocked(self.why_not(hero.must_afford(plan.wage()))));
            let hire =
                offer(ProjectStep::Hire { project: *id, payer: first.id }).detail(self.book.say(&zenit(plan.wage())));
            Menu::from(hire.slot(Slot::one("/payer", say!(self, "slot-payer"), choices))).likely(true)
        }));
        tools.extend(self.seat.is_gm().then(|| offer(ProjectStep::Abandon { project: *id }).into()));

        let uses = if plan.permanent { msg!("project-permanent") } else { msg!("project-consumable") };
        let helpers =
            (project.helpers > 0).then(|| msg!("named", name = msg!("project-helpers"), what = project.helpers).into());
        let facts = [self.state.name(project.inventor), plan.potency.into(), plan.area.into(), uses.into()];
        ProjectView {
            name: self.book.name(&plan.name),
            detail: self.text(Arg::facts(facts.into_iter().chain(helpers))),
            progress: project.progress,
            needed: plan.needed(),
            tools,
        }
    }
}
