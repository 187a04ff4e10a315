//! A table with three characters and scripted dice.

pub use destiny::*;
use dice::{Face, Scripted};
use locale::Catalog;
use serde_json::Value;
pub use serde_json::json;
use table::{Arg, Choice, Context, Entry, Input, Lang, Library, Memory, Menu, Offer, Preview, Refusal, Ruleset, Slot};
pub use table::{Ground, Id, Seat};

pub const AOI: Id = Id(1);
pub const REN: Id = Id(2);
/// A foe with no Fate.
pub const ONI: Id = Id(3);

#[derive(Clone)]
pub struct Table {
    pub state: State,
    pub journal: Vec<Entry>,
    memory: Memory,
    dice: Vec<Face>,
    waiving: bool,
}

pub fn english() -> &'static Catalog {
    Catalog::of(Lang::English)
}

pub fn seat_of(who: Id) -> Seat {
    if who == AOI || who == REN { Seat::Player(vec![who]) } else { Seat::Gm }
}

/// What an offer sends when nothing in it is changed.
pub fn command_of(offer: &Offer) -> Command {
    command_with(offer, [])
}

/// What an offer sends with these fields filled in.
pub fn command_with<const N: usize>(offer: &Offer, fields: [(&str, Value); N]) -> Command {
    let mut command = json!(offer.command);
    for (field, value) in fields {
        *command.pointer_mut(field).unwrap() = value;
    }
    serde_json::from_value(command).unwrap()
}

#[track_caller]
pub fn keyed(offers: impl IntoIterator<Item = Offer>, key: &str) -> Offer {
    offers.into_iter().find(|offer| offer.key.starts_with(key)).expect("it should be on offer")
}

pub fn offers_in(menus: Vec<Menu>) -> Vec<Offer> {
    menus.into_iter().flat_map(|menu| menu.offers).collect()
}

#[track_caller]
pub fn choices<'a>(slots: &'a [Slot], field: &str) -> &'a [Choice] {
    match &slots.iter().find(|slot| slot.field == field).expect("there should be such a slot").input {
        Input::One { choices } | Input::Many { choices, .. } => choices,
        input => panic!("{input:?} has no choices"),
    }
}

pub fn named(name: &str) -> Subject {
    Subject::Named(name.into())
}

pub fn nature(kind: Kind, subject: &str) -> Nature {
    Nature { kind, subject: named(subject), untouchable: false }
}

pub fn power(dice: u8, fixed: i16) -> Power {
    Power { dice, fixed, ..Power::default() }
}

pub fn status(name: &str, penalty: u16) -> Status {
    Status { name: name.into(), penalty, ..Status::default() }
}

/// Power whose sixes knock the target down.
pub fn felling(dice: u8, fixed: i16) -> Power {
    Power { side_effect: Some(status("Knockdown", 0)), ..power(dice, fixed) }
}

pub fn check(who: Id, base: i16) -> Plan {
    Plan::new(who, Rating::Typed(base))
}

pub trait Planning {
    fn with(self, change: impl FnOnce(&mut Effort)) -> Self;
    fn boost(self, destinies: &[Id]) -> Self;
    fn at(self, target: Id) -> Self;
    fn dealing(self, power: Power) -> Self;
}

impl Planning for Plan {
    fn with(mut self, change: impl FnOnce(&mut Effort)) -> Self {
        change(&mut self.effort);
        self
    }

    fn boost(self, destinies: &[Id]) -> Self {
        self.with(|effort| effort.boosts = destinies.to_vec())
    }

    fn at(mut self, target: Id) -> Self {
        self.targets.push(target);
        self
    }

    fn dealing(self, power: Power) -> Self {
        Self { power, ..self }
    }
}

impl Table {
    /// Aoi and Ren are being created, with this much Fate and 20 in every attribute.
    pub fn at_creation(fate: u16) -> Self {
        let mut table = Self {
            state: State::default(),
            journal: Vec::new(),
            memory: Memory::default(),
            dice: Vec::new(),
            waiving: false,
        };
        for (name, side, starting_fate) in
            [("Aoi", Side::Party, fate), ("Ren", Side::Party, fate), ("Oni", Side::Foe, 0)]
        {
            let profile =
                Profile { name: name.into(), starting_fate, max_hp: 40, max_mp: 30, evasion: 30, ..Profile::default() };
            table.gm(Command::AddCharacter {
                profile: Box::new(profile),
                arrival: Arrival { side, ..Arrival::default() },
            });
        }
        table
    }

    /// A scenario under way, with 10 Fate each.
    pub fn new() -> Self {
        let mut table = Self::at_creation(10);
        table.gm(Command::BeginScenario { title: "".into(), opening: "".into() });
        table
    }

    /// Outside a scenario, with 40 Fate each.
    pub fn between_scenarios() -> Self {
        let mut table = Self::at_creation(40);
        table.by(AOI, Command::FinishGrowing { who: AOI });
        table
    }

    pub fn dice(&mut self, sides: u32, faces: &[u32]) -> &mut Self {
        self.dice.extend(faces.iter().map(|&shows| Face { sides, shows }));
        self
    }

    /// The next check's two digits.
    pub fn digits(&mut self, first: u32, second: u32) -> &mut Self {
        self.dice(10, &[first, second].map(|digit| if digit == 0 { 10 } else { digit }))
    }

    pub fn waiving(&mut self) -> &mut Self {
        self.waiving = true;
        self
    }

    /// Plays a command, which must use up the scripted dice, as the server would: on a copy that a refusal drops.
    pub fn attempt(&mut self, seat: &Seat, command: &Command, holding_open: bool) -> Result<table::Played, Refusal> {
        let (mut state, mut dice) = (self.state.clone(), Scripted::new(self.dice.drain(..)));
        let cx = Context::new(&mut dice, &mut self.memory).waiving(std::mem::take(&mut self.waiving));
        let mut cx = if holding_open { cx.holding_open() } else { cx };
        Destiny::play(&mut state, seat, command, &Library::new(), &mut cx)?;
        let played = cx.finish();
        assert!(dice.is_spent(), "scripted dice were left over after {command:?}");
        self.state = state;
        self.journal.extend(played.entries.clone());
        Ok(played)
    }

    #[track_caller]
    pub fn by(&mut self, who: Id, command: Command) -> &mut Self {
        self.attempt(&seat_of(who), &command, false).unwrap();
        self
    }

    #[track_caller]
    pub fn gm(&mut self, command: Command) -> &mut Self {
        self.by(ONI, command)
    }

    /// No dice are scripted, so a refusal that rolled any would panic.
    #[track_caller]
    pub fn refusal(&mut self, who: Id, command: Command) -> Refusal {
        let refusal = self.attempt(&seat_of(who), &command, false).unwrap_err();
        Lang::ALL.into_iter().for_each(|lang| drop(refusal.shown(Catalog::of(lang))));
        refusal
    }

    /// The rule that refuses a command.
    #[track_caller]
    pub fn refuses(&mut self, who: Id, command: Command) -> &'static str {
        self.refusal(who, command).rule.unwrap()
    }

    #[track_caller]
    pub fn refuses_plan(&mut self, plan: Plan) -> &'static str {
        self.refuses(plan.who, Command::Check(Box::new(plan)))
    }

    #[track_caller]
    pub fn refuses_reaction(&mut self, who: Id, reaction: Reaction) -> &'static str {
        self.refuses(who, Command::React { prompt: self.action().prompt, who, reaction })
    }

    pub fn preview(&self, who: Id, command: &Command) -> Preview {
        Destiny::preview(&self.state, &seat_of(who), command, english())
    }

    pub fn of(&self, who: Id) -> &Character {
        self.state.character(who).unwrap()
    }

    pub fn edit(&mut self, who: Id, change: impl FnOnce(&mut Profile)) -> &mut Self {
        let (mut profile, revision) = (Box::new(Profile::clone(&self.of(who).profile)), self.of(who).revision);
        change(&mut profile);
        self.gm(Command::EditProfile { who, revision, profile })
    }

    pub fn set(&mut self, who: Id, counter: Counter, value: u16) -> &mut Self {
        self.gm(Command::Set { who, counter, amount: Amount::Exactly(value) })
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.state.settings;
        change(&mut settings);
        self.gm(Command::Configure { settings })
    }

    /// Writes a Destiny, and picks whoever or whatever at the table bears its name as its subject.
    pub fn hold(&mut self, who: Id, nature: Nature, value: u16) -> Id {
        self.gm(Command::WriteDestiny { who, destiny: None, nature, value, marked: None, seen: None });
        let id = self.of(who).destinies.last().unwrap().id;
        if let Some(asked) = self.view(who).namesakes.iter().find(|it| it.key == format!("namesake-{}", id.0)) {
            self.by(who, command_of(&asked.offers[0]));
        }
        id
    }

    /// Picks the one namesake that a character's player is asked about.
    #[track_caller]
    pub fn pick_namesake(&mut self, who: Id) -> &mut Self {
        let [asked] = &self.view(who).namesakes[..] else { panic!("there should be one question") };
        assert!(asked.yours && asked.offers.len() == 2);
        self.by(who, command_of(&asked.offers[0]))
    }

    pub fn view(&self, who: Id) -> view::View {
        Destiny::view(&self.state, &seat_of(who), english())
    }

    /// Aoi's ledger, as that character's seat sees it.
    pub fn ledger_seen_by(&self, who: Id) -> view::Ledger {
        Destiny::sheet(&self.state, &seat_of(who), AOI, english()).unwrap().ledger.unwrap()
    }

    /// Adds one of the GM's characters.
    pub fn add(&mut self, name: &str, side: Side) -> Id {
        let profile = Box::new(Profile { name: name.into(), max_hp: 40, ..Profile::default() });
        self.gm(Command::AddCharacter { profile, arrival: Arrival { side, ..Arrival::default() } });
        self.state.characters.last().unwrap().id
    }

    pub fn rename(&mut self, who: Id, name: &str) -> &mut Self {
        self.edit(who, |profile| profile.name = name.into())
    }

    /// Whether some journal entry, as the GM reads it, holds these words.
    pub fn has_said(&self, words: &str) -> bool {
        self.journal.iter().any(|entry| english().show(&entry.card).unwrap().text().contains(words))
    }

    /// Gives Aoi a Destiny.
    pub fn destiny(&mut self, kind: Kind, subject: &str, value: u16) -> Id {
        self.hold(AOI, nature(kind, subject), value)
    }

    /// The value and the marks of one of Aoi's Destinies.
    pub fn ledger(&self, destiny: Id) -> (u16, u16) {
        self.of(AOI).destiny(destiny).map(|held| (held.value, held.marked)).unwrap()
    }

    /// A character's Fate, and how much of it is marked.
    pub fn fate(&self, who: Id) -> (u16, u16) {
        (self.of(who).fate.total, self.of(who).fate.marked)
    }

    /// Teaches Aoi a skill with this base, and plans to use it.
    pub fn skill(&mut self, name: &str, base: i16, change: impl FnOnce(&mut Skill)) -> Plan {
        let mut skill = Skill { name: name.into(), modifier: base - 20, ..Skill::default() };
        change(&mut skill);
        self.edit(AOI, |profile| profile.skills.push(skill));
        Plan::new(AOI, Rating::Skill(self.of(AOI).profile.skills.last().unwrap().key))
    }

    /// Gives Aoi an item.
    pub fn item(&mut self, item: Item) -> Key {
        self.edit(AOI, |profile| profile.items.push(item)).of(AOI).profile.items.last().unwrap().key
    }

    pub fn inflict(&mut self, who: Id, status: Status) -> Id {
        self.gm(Command::Inflict { who, status }).of(who).statuses.last().unwrap().id
    }

    #[track_caller]
    pub fn start(&mut self, plan: Plan) -> &mut Self {
        self.by(plan.who, Command::Check(Box::new(plan)))
    }

    /// Makes a check on 00, which nobody answers, and gives its target number.
    #[track_caller]
    pub fn target(&mut self, plan: Plan) -> i64 {
        self.digits(0, 0).start(plan).checks().last().unwrap().0
    }

    pub fn action(&self) -> &Action {
        self.state.actions.last().expect("nothing is being resolved")
    }

    #[track_caller]
    pub fn roll(&mut self, change: impl FnOnce(&mut Effort)) -> &mut Self {
        let mut effort = Effort::default();
        change(&mut effort);
        self.by(self.action().roller(), Command::Roll { prompt: self.action().prompt, effort })
    }

    #[track_caller]
    pub fn take_it(&mut self) -> &mut Self {
        self.roll(|effort| effort.guard = Guard::TakeIt)
    }

    /// Makes an attack that hits and is not evaded, up to its power roll.
    #[track_caller]
    pub fn hit(&mut self, plan: Plan, power_dice: &[u32]) -> &mut Self {
        self.digits(1, 0).start(plan);
        while matches!(self.action().stage, Stage::Check(_)) {
            self.pass();
        }
        self.dice(6, power_dice).take_it()
    }

    #[track_caller]
    pub fn react(&mut self, who: Id, reaction: Reaction) -> &mut Self {
        self.by(who, Command::React { prompt: self.action().prompt, who, reaction })
    }

    /// Everyone who is awaited passes.
    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        self.gm(Command::Pass { prompt: self.action().prompt, who: self.action().awaited.clone() })
    }

    pub fn finish(&mut self) -> &mut Self {
        while !self.state.actions.is_empty() {
            self.pass();
        }
        self
    }

    #[track_caller]
    pub fn answer(&mut self, who: Id, yes: bool) -> &mut Self {
        self.by(who, Command::Answer { prompt: self.state.questions.last().expect("nothing was asked").prompt, yes })
    }

    /// The power dice on the table.
    pub fn power(&self) -> &PowerRoll {
        let Stage::Power { roll, .. } = &self.action().stage else { panic!("no power roll is on the table") };
        roll
    }

    /// The target number, reading and outcome of every check in the journal.
    pub fn checks(&self) -> Vec<(i64, u8, Outcome)> {
        let check = |entry: &Entry| {
            let (total, badge) = (entry.card.total.as_ref()?, entry.card.badge.as_ref()?);
            let (Arg::Number(target), Arg::Text(reading)) = (total.args.get("target")?, total.args.get("reading")?)
            else {
                return None;
            };
            let outcome = Outcome::ALL.into_iter().find(|outcome| outcome.message() == badge.text)?;
            Some((*target, reading.in_lang(Lang::English).parse().ok()?, outcome))
        };
        self.journal.iter().filter_map(check).collect()
    }

    pub fn last_check(&self) -> (i64, u8, Outcome) {
        *self.checks().last().unwrap()
    }

    /// The latest journal entry, as the GM reads it.
    pub fn said(&self) -> String {
        english().show(&self.journal.last().unwrap().card).unwrap().text()
    }

    /// Takes settlement as far as this step.
    #[track_caller]
    pub fn settle_to(&mut self, step: SettlementStep) -> &mut Self {
        if self.state.phase == Phase::Scenario {
            self.gm(Command::BeginSettlement {});
        }
        while let Phase::Settlement(Settlement { step: current, .. }) = self.state.phase
            && current < step
        {
            self.gm(Command::FinishStep { step: current });
        }
        self
    }

    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.settle_to(SettlementStep::FreePoint).gm(Command::FinishStep { step: SettlementStep::FreePoint })
    }

    pub fn next_unit(&mut self) -> &mut Self {
        self.gm(Command::AdvanceTime { unit: self.state.time.unit })
    }
}
