//! The quick reference. Its numbers are read from the tables that the rules themselves use.

use table::{Arg, Id, Message, Phrasebook, Topic, msg};

use crate::ability::describe::formula;
use crate::money::{IP_PRICE, zenit};
use crate::session::experience::{HIGHEST_LEVEL, LEVEL_XP, SESSION_XP};
use crate::travel::TravelRoll;
use crate::{
    Affinity, Area, Award, Bond, Consequence, Creature, Difficulty, Discipline, Emotion, Fact, Grade, Makeshift,
    Medium, OptionalRule, Plan, PointUse, Pool, Potency, Rank, Reading, Settings, Settlement, Severity, Spend, Status,
    StudyScale, Threat, Tier, Transport, Twist, content,
};

/// A row, from anything that a message can hold.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$(Arg::from($cell)),*] };
}

/// A [`Topic`] in no language yet.
struct Table {
    title: Message,
    rule: &'static str,
    columns: Vec<Arg>,
    rows: Vec<Vec<Arg>>,
    notes: Vec<Message>,
}

impl Table {
    fn new(title: Message, rule: &'static str, rows: impl IntoIterator<Item = Vec<Arg>>) -> Self {
        Self { title, rule, columns: Vec::new(), rows: rows.into_iter().collect(), notes: Vec::new() }
    }

    fn columns(self, columns: Vec<Arg>) -> Self {
        Self { columns, ..self }
    }

    fn notes(self, notes: impl IntoIterator<Item = Message>) -> Self {
        Self { notes: notes.into_iter().collect(), ..self }
    }

    fn said(self, book: &dyn Phrasebook) -> Topic {
        let say = |cells: Vec<Arg>| cells.into_iter().map(|cell| book.say(&Message::plain(cell))).collect();
        Topic {
            title: book.say(&self.title),
            rule: self.rule,
            columns: say(self.columns),
            rows: self.rows.into_iter().map(say).collect(),
            notes: self.notes.iter().map(|note| book.say(note)).collect(),
        }
    }
}

pub(crate) fn topics(settings: Settings, book: &dyn Phrasebook) -> Vec<Topic> {
    let chapters = [checks(settings), harm(), points(), magic(settings), the_road(), advancement(settings)];
    chapters.into_iter().flatten().map(|table| table.said(book)).chain([differences(book)]).collect()
}

/// Where the two readings part.
pub(crate) fn differences(book: &dyn Phrasebook) -> Topic {
    let all_out =
        |reading| Arg::list((1..=6).map(|round| Settings { reading, ..Settings::default() }.all_out_xp(round)));
    let [notes, rulebook] = Reading::ALL;
    let rows = [
        row![msg!("differ-clocks"), msg!("differ-no-limit"), msg!("differ-clocks-book"), "DIF-2"],
        row![msg!("differ-hinder"), msg!("differ-hinder-notes"), msg!("refusal-basic-status"), "DIF-3"],
        row![msg!("differ-extra-damage"), msg!("differ-no"), msg!("differ-yes"), "DIF-18"],
        row![msg!("differ-dismiss"), msg!("differ-any-time"), msg!("differ-own-turn"), "DIF-19"],
        row![msg!("differ-supreme"), msg!("differ-yes"), msg!("differ-no"), "DIF-12"],
        row![msg!("differ-ritual-ip"), msg!("differ-yes"), msg!("differ-no"), "DIF-4"],
        row![msg!("differ-all-out"), all_out(notes), all_out(rulebook), "DIF-1"],
        row![msg!("differ-award"), msg!("differ-yes"), msg!("differ-no"), "DIF-21"],
    ];
    Table::new(msg!("differ"), "DIF", rows).columns(row!["", notes, rulebook, ""]).said(book)
}

fn checks(settings: Settings) -> Vec<Table> {
    let levels =
        [msg!("reference-easy"), msg!("reference-normal"), msg!("reference-hard"), msg!("reference-very-hard")];
    let levels = Difficulty::LADDER
        .into_iter()
        .zip(levels)
        .map(|(level, word)| row![msg!("check-difficulty", level = level), word]);
    let answers = [
        msg!("study-nothing"),
        msg!("study-hint"),
        msg!("study-answer"),
        msg!("study-detail"),
        msg!("study-everything"),
    ];
    let first_band = if settings.study == StudyScale::Core { Grade::Competent } else { Grade::Trained };
    let bands = Grade::ALL[first_band as usize..].iter().zip([Fact::Basics, Fact::Defenses, Fact::Attacks]);
    let opportunities = [
        row![msg!("spend-advantage"), msg!("spend-advantage-detail", bonus = Arg::signed(Spend::ADVANTAGE))],
        row![msg!("spend-affliction"), Arg::list(Status::ALL.into_iter().filter(|status| status.is_basic()))],
        row![msg!("spend-bonding"), msg!("reference-bonding")],
        row![msg!("spend-progress"), msg!("reference-progress", sections = Spend::PROGRESS)],
        row![msg!("spend-scan"), msg!("reference-scan")],
        row![msg!("spend-story"), Arg::list(Twist::ALL)],
    ];
    let margins = [0, 3, 6, 9].map(|margin| row![margin, 1 + settings.extra_sections(margin)]);
    vec![
        Table::new(msg!("slot-difficulty"), "TBL-1", levels)
            .notes([msg!("reference-critical"), msg!("reference-fumble")]),
        Table::new(msg!("reference-opportunities"), "TBL-2", opportunities),
        Table::new(
            msg!("action-study"),
            "TBL-5",
            Grade::ALL.into_iter().zip(answers).map(|(grade, answer)| row![grade, answer]),
        ),
        Table::new(msg!("reference-study-foe"), "TBL-6", bands.map(|(&grade, fact)| row![grade, fact])),
        Table::new(msg!("reference-clocks"), "CLK-4", margins)
            .columns(row![msg!("reference-margin"), msg!("slot-sections")])
            .notes([msg!("reference-clock-sizes"), msg!("reference-clock-events")]),
    ]
}

fn harm() -> Vec<Table> {
    const SAMPLE: i32 = 15;
    let statuses = Status::ALL.map(|status| row![status, Arg::list(status.lowers().iter().copied())]);
    let affinities = Affinity::ALL.map(|affinity| row![affinity, Arg::signed(-affinity.loss(SAMPLE))]);
    let hazards =
        Severity::TABLE.map(|(level, [minor, heavy, massive])| row![format!("{level}+"), minor, heavy, massive]);
    let [minor, heavy, massive] = Severity::ALL;
    let anyone = Creature::new(Id::default(), content::improvised_foe(&"".into(), 5, Rank::Soldier, None));
    let items = content::inventory().map(|(_, item)| item.as_ref()).chain([content::tent()]);
    let (least, most) = Makeshift::IP.into_inner();
    let prices = [
        msg!("reference-darkness"),
        msg!("reference-despair"),
        msg!("reference-loss"),
        msg!("reference-resentment"),
        msg!("reference-separation"),
    ];
    vec![
        Table::new(msg!("slot-status"), "TBL-10", statuses).notes([msg!("reference-statuses")]),
        Table::new(msg!("sheet-affinities"), "TBL-8", affinities)
            .columns(row!["", msg!("reference-hp-after", damage = SAMPLE)]),
        Table::new(msg!("hazard"), "TBL-9", hazards).columns(row![msg!("slot-level"), minor, heavy, massive]),
        Table::new(msg!("reference-inventory"), "TBL-4", items.map(|item| row![&item.name, item.describe(&anyone)]))
            .notes([msg!("reference-improvised", least = least, most = most, resale = Makeshift::RESALE)]),
        Table::new(
            msg!("fall-surrender"),
            "TBL-7",
            Consequence::ALL.into_iter().zip(prices).map(|(name, price)| row![name, price]),
        ),
    ]
}

fn points() -> Vec<Table> {
    let fabula = [
        row![msg!("reference-gain"), msg!("reference-fabula-gains", most = Tier::ENTRANCES_PER_SCENE)],
        row![PointUse::Trait, msg!("reference-invoke-trait")],
        row![PointUse::Bond, msg!("reference-invoke-bond")],
        row![PointUse::Story, msg!("story-limits")],
    ];
    let tiers = Tier::ALL.map(|tier| row![tier, msg!("ultima-points", count = tier.ultima_points())]);
    let uses = [
        row![PointUse::Trait, msg!("reference-invoke-trait")],
        row![PointUse::Escape, msg!("reference-escape")],
        row![PointUse::Recover, msg!("action-recover-detail", mp = Tier::RECOVERED_MP)],
    ];
    let pairs = Emotion::ALL.into_iter().step_by(2).map(|emotion| row![emotion, emotion.opposite()]);
    vec![
        Table::new(msg!("points-fabula"), "TBL-11", fabula),
        Table::new(msg!("reference-villains"), "TBL-12", tiers.into_iter().chain(uses))
            .notes([msg!("reference-escalation")]),
        Table::new(msg!("section-bonds"), "BND-1", pairs).notes([msg!("reference-bonds", most = Bond::MOST)]),
    ]
}

fn magic(settings: Settings) -> Vec<Table> {
    let potencies = Potency::ALL.map(|potency| row![potency, potency.mp(), potency.difficulty(), potency.sections()]);
    let areas = Area::ALL.map(|area| row![area, format!("×{}", area.multiplier()), area.scale()]);
    let disciplines = Discipline::ALL.map(|discipline| row![discipline, formula(discipline.attributes(), 0)]);
    let limits = settings.ritual_limits().map(|(rule, limit)| row![limit, rule]);
    let projects = Potency::ALL.map(|potency| {
        let by_level = Severity::TABLE.iter().filter_map(|&(level, _)| potency.benchmarks(level));
        let amounts = |which: usize| Arg::list(by_level.clone().map(|amounts| amounts[which]));
        row![potency, potency.price(), amounts(0), amounts(1), potency.protection()]
    });
    let (permanent, percent, each) = (Plan::PERMANENT, Plan::FLAW_PERCENT, Plan::ZENIT_PER_PROGRESS);
    vec![
        Table::new(msg!("reference-ritual-cost"), "TBL-15", potencies)
            .columns(row![msg!("ritual-potency"), Pool::Mp, msg!("slot-difficulty"), msg!("slot-clock")])
            .notes([msg!("reference-ritual")]),
        Table::new(msg!("reference-areas"), "TBL-15", areas),
        Table::new(msg!("reference-disciplines"), "TBL-14", disciplines),
        Table::new(msg!("ritual-limits"), "RIT-2", limits),
        Table::new(msg!("project"), "PRJ-3", projects)
            .columns(row![
                msg!("ritual-potency"),
                msg!("money-price"),
                msg!("effect-damage"),
                msg!("effect-recover"),
                ""
            ])
            .notes([
                msg!("reference-project-cost", permanent = permanent, percent = percent, each = each),
                msg!("reference-project-days"),
                msg!("reference-project-levels", levels = Arg::list(Severity::TABLE.map(|(level, _)| level))),
            ]),
    ]
}

fn the_road() -> Vec<Table> {
    let threats = Threat::ALL.map(|threat| row![threat, format!("d{}", threat.die()), threat.ground()]);
    let beds = Settlement::ALL.map(|place| row![msg!("reference-lodging", place = place), zenit(place.lodging())]);
    let fares = Medium::ALL
        .into_iter()
        .filter_map(|medium| Some(row![msg!("reference-fare", medium = medium), zenit(medium.fare()?)]));
    let services =
        [row![msg!("pool-amount", amount = 1, pool = Pool::Ip), zenit(IP_PRICE)]].into_iter().chain(beds).chain(fares);
    let transports = Transport::all().map(|transport| {
        let detail = msg!("transport-detail", passengers = transport.passengers(), speed = transport.medium.speed());
        row![transport.message(), zenit(transport.price()), detail]
    });
    vec![
        Table::new(msg!("travel"), "TBL-13", threats).notes([msg!("reference-travel", danger = TravelRoll::DANGER)]),
        Table::new(msg!("reference-services"), "TBL-16", services).notes([msg!("reference-selling")]),
        Table::new(msg!("money-transport"), "TBL-17", transports),
    ]
}

fn advancement(settings: Settings) -> Vec<Table> {
    let xp = [
        row![msg!("reference-each-session"), msg!("reference-session-xp", base = SESSION_XP)],
        row![msg!("slot-level"), msg!("reference-level", xp = LEVEL_XP, highest = HIGHEST_LEVEL)],
        row![msg!("reference-classes"), msg!("reference-class-rules")],
    ];
    let optional = OptionalRule::ALL.map(|rule| {
        let effect = match rule {
            OptionalRule::SuccessAtACost => msg!("reference-at-a-cost"),
            OptionalRule::InvokeToFail => msg!("story-fail-detail"),
            OptionalRule::PickAnAttribute => msg!("reference-pick"),
            OptionalRule::AllOut => {
                msg!("reference-all-out", xp = Arg::list((1..=5).map(|round| settings.all_out_xp(round))))
            }
            OptionalRule::Booster => msg!("reference-booster"),
            OptionalRule::Embodiment => msg!("vote-embodiment", xp = Award::XP),
            OptionalRule::Mvp => msg!("vote-mvp", xp = Award::XP),
        };
        row![rule, effect, if settings.uses(rule) { msg!("reference-in-use") } else { msg!("reference-not-in-use") }]
    });
    vec![Table::new(msg!("reference-xp"), "XP-1", xp), Table::new(msg!("reference-optional"), "", optional)]
}
