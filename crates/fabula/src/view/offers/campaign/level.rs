//! The level-up: a class, then one of its skills, then whatever that skill or this level asks for.

use table::{Arg, Choice, Label, Message, Offer, Slot, msg, same_name};

use crate::ability::{Ability, AbilityKind, Pool};
use crate::basics::{Key, limits};
use crate::campaign::{Benefits, ClassChoice, LevelUp, MASTERY, SkillToLearn};
use crate::creature::Creature;
use crate::engine::Command;
use crate::pack::{Entry, Lesson, Pack, Pick};
use crate::sheet::{Hero, Martial, Sheet};
use crate::view::{PromptView, SeatView};

impl SeatView<'_> {
    pub(super) fn level_up(self, creature: &Creature) -> Option<PromptView> {
        let (hero, level) = (creature.sheet.hero()?, creature.sheet.level.saturating_add(1));
        let mut view = self.awaiting(msg!("level-reached", name = creature.name(), level = level), &[creature.id]);
        view.key = format!("level-{}", creature.id.0);

        let pack = &*self.state.pack();
        let own = hero.classes.iter().filter(|class| class.level < MASTERY).map(|class| ClassChoice::of(pack, class));
        let listed = pack.classes.keys().map(|key| ClassChoice::Listed(key.clone()));
        let new = listed
            .filter(|class_choice| class_choice.level(pack, hero) == 0)
            .chain([ClassChoice::Typed(Label::default())]);
        let own: Vec<_> =
            own.filter_map(|class_choice| self.class_choice(pack, creature, hero, class_choice)).collect();
        view.offers.extend((!own.is_empty()).then(|| self.advance(creature, msg!("level-own-class"), own)));

        let room = ClassChoice::Typed(Label::default()).may_be_taken_by(pack, hero);
        let new = new
            .filter(|_| room.is_ok() || self.seat.is_gm())
            .filter_map(|class_choice| self.class_choice(pack, creature, hero, class_choice));
        view.offers
            .push(self.advance(creature, msg!("level-new-class"), new.collect()).blocked(self.why_not(room.clone())));
        Some(view)
    }

    /// What the chosen skills would do in the hero's hands.
    pub(super) fn lessons(self, up: &LevelUp) -> Option<Vec<Message>> {
        let before = self.state.hero(up.hero).ok()?;
        let (mut after, pack) = (before.clone(), self.state.pack());
        for skill_choice in [&up.skill].into_iter().chain(&up.heroic_skill) {
            if let SkillToLearn::Listed { key, picks } = skill_choice {
                after.change_sheet(|sheet| pack.grant(sheet, &Lesson::new(key.clone(), picks.concat()))).ok()?;
            }
        }
        let learned = after.sheet.abilities.iter().filter(|own| !before.sheet.abilities.contains(own));
        let lines = learned.map(|own| {
            let text = (!own.text.is_blank()).then(|| Message::plain(&own.text));
            msg!("named", name = &own.name, what = Arg::facts([own.describe(&after)].into_iter().chain(text)))
        });
        Some(lines.collect())
    }

    fn advance(self, hero: &Creature, label: Message, classes: Vec<Choice>) -> Offer {
        let blank = Label::default;
        let up = LevelUp {
            hero: hero.id,
            level: hero.sheet.level.saturating_add(1),
            class: ClassChoice::Listed(Key::new()),
            skill: SkillToLearn::Listed { key: Key::new(), picks: Vec::new() },
            heroic_skill: None,
            benefits: Benefits::default(),
            attribute: None,
            identity: blank(),
            theme: blank(),
            why: blank(),
        };
        let growing = hero.growing().into_iter().map(|attribute| {
            let die = hero.sheet.attributes[attribute];
            Choice::new(attribute, say!(self, "pool-change", pool = attribute, before = die, after = die.stepped(1)))
        });
        let growing: Vec<_> = growing.collect();
        let traits =
            [("/identity", msg!("level-identity")), ("/theme", msg!("level-theme")), ("/why", msg!("bond-why"))];
        self.offer_as(label, Command::LevelUp(Box::new(up)))
            .slot(Slot::one("/class", say!(self, "level-class"), classes))
            .slots((!growing.is_empty()).then(|| Slot::one("/attribute", say!(self, "level-growing-die"), growing)))
            .slots(traits.map(|(field, label)| self.optional_text(field, label).minor()))
    }

    fn class_choice(self, pack: &Pack, creature: &Creature, hero: &Hero, class_choice: ClassChoice) -> Option<Choice> {
        let (sheet, level) = (
            class_choice.advance(pack, &creature.sheet, &Benefits::default()).ok()?,
            class_choice.level(pack, hero) + 1,
        );
        let (mut choice, mut slots) = match class_choice.name(pack) {
            Ok(name) => (Choice::new(&class_choice, format!("{} {level}", self.book.name(name))), Vec::new()),
            Err(_) => (
                Choice::new(&class_choice, say!(self, "level-unlisted")),
                [self.short_text("/class/typed", msg!("level-class"))].into_iter().chain(self.benefits()).collect(),
            ),
        };
        let key = if let ClassChoice::Listed(key) = &class_choice { key.as_str() } else { "" };
        slots.push(self.skills(pack, "/skill", msg!("action-skill"), &sheet, pack.skills_of(key)));
        if level == MASTERY {
            let within_reach = pack.heroic_skills.iter().filter(|(key, _)| pack.may_learn(&sheet, key).is_ok());
            slots.push(self.skills(pack, "/heroic_skill", msg!("level-heroic-skill"), &sheet, within_reach));
        }
        choice.slots = slots;
        Some(choice)
    }

    fn benefits(self) -> impl Iterator<Item = Slot> {
        let pools = [("hp", Pool::Hp), ("mp", Pool::Mp), ("ip", Pool::Ip)].map(|(field, pool)| {
            self.toggle(
                format!("/benefits/{field}"),
                msg!("level-benefit", pool = pool, amount = Benefits::amount(pool)),
            )
        });
        let martial = Martial::ALL.map(|martial| self.word(martial));
        pools.into_iter().chain([Slot::many(
            "/benefits/martial",
            say!(self, "level-benefit-martial"),
            0..=martial.len(),
            martial,
        )])
    }

    /// A slot for one of these skills, or for one that is typed in.
    fn skills<'e>(
        self,
        pack: &Pack,
        field: &str,
        label: Message,
        sheet: &Sheet,
        skills: impl Iterator<Item = (&'e Key, &'e Entry)>,
    ) -> Slot {
        let listed = skills.map(|(key, entry)| {
            let lists = pack.picks(sheet, key);
            let skill_choice = SkillToLearn::Listed { key: key.clone(), picks: vec![Vec::new(); lists.len()] };
            let slots = lists.into_iter().enumerate().map(|(at, (count, list))| {
                let choices = list.into_iter().map(|(pick, name)| {
                    let list = if let Pick::Learn(taught) = &pick {
                        pack.entry(taught).and_then(|it| it.list.as_ref())
                    } else {
                        None
                    };
                    let class = list.filter(|_| entry.one_list).and_then(|list| pack.classes.get(list));
                    Choice::new(&pick, self.book.say(&name)).detail(class.map(|class| self.book.name(&class.name)))
                });
                Slot::many(format!("{field}/picks/{at}"), self.book.name(&entry.name), count..=count, choices)
            });
            let level =
                msg!("level-skill-of", level = pack.level_held(sheet, key).saturating_add(1), most = entry.max_level);
            Choice::new(skill_choice, self.book.name(&entry.name))
                .detail((entry.max_level > 1).then(|| self.book.say(&level)))
                .blocked(self.why_not(pack.may_learn(sheet, key)))
                .slots(slots)
        });
        let is_listed = |own: &Ability| pack.skills.values().any(|entry| same_name(&entry.name, &own.name));
        let known = sheet
            .abilities
            .iter()
            .filter(|own| field == "/skill" && own.kind == AbilityKind::Skill && pack.lacks(own) && !is_listed(own));
        let known = known.filter_map(|own| {
            let label = say!(self, "level-skill", skill = &own.name, level = own.skill_level().saturating_add(1));
            Some(Choice::new(SkillToLearn::Known { ability: own.id? }, label))
        });
        let typed = Choice::new(
            SkillToLearn::Typed { name: Label::default(), text: Label::default() },
            say!(self, "level-unlisted"),
        )
        .slots([
            self.short_text(format!("{field}/name"), msg!("slot-name")),
            Slot::optional_text(format!("{field}/text"), say!(self, "slot-effect"), limits::TEXT),
        ]);
        Slot::one(field, self.book.say(&label), listed.chain(known).chain([typed]))
    }
}
