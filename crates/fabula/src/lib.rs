//! The rules of Fabula Ultima, a module to a chapter. Ids such as `CHK-8` are listed in the project's rules index.
//!
//! ```
//! use dice::Seeded;
//! use fabula::{Command, Fabula, Side, State};
//! use table::{Context, Library, Memory, Ruleset, Seat};
//!
//! let (mut state, mut dice, mut memory) = (State::default(), Seeded::new(1), Memory::default());
//! let ambush = Command::GiveInitiative { side: Side::Foes };
//! for command in Fabula::demo().commands.iter().chain([&ambush]) {
//!     Fabula::play(&mut state, &Seat::Gm, command, &Library::new(), &mut Context::new(&mut dice, &mut memory))?;
//! }
//! assert_eq!(state.turn().map(|turn| turn.side), Some(Side::Foes));
//! # Ok::<(), table::Refusal>(())
//! ```

mod ability;
mod advancement;
mod affinity;
mod attribute;
mod bond;
mod building;
mod chat;
mod check;
mod clock;
mod command;
mod companion;
mod conflict;
mod content;
mod creature;
mod damage;
mod defeat;
mod equipment;
mod game;
mod hazard;
pub mod limits;
mod money;
pub mod odds;
mod ongoing;
mod opportunity;
mod pack;
mod pending;
mod pools;
mod project;
mod prompt;
mod reference;
mod request;
mod rest;
mod ritual;
mod roster;
mod ruleset;
mod ruling;
mod scene;
mod session;
mod settings;
mod sheet;
mod state;
mod status;
mod story;
mod study;
mod sum;
mod tie;
mod travel;
mod unseen;
mod upgrade;
pub mod view;
mod villain;

pub use ability::free::FreeAction;
pub use ability::hook::{Event, Hook, HookRef, Hooks};
pub use ability::price::{Price, UsedUp};
pub use ability::quick::{ByHand, QuickEffect};
pub use ability::usage::{AbilityRef, Rider, Usage, Use};
pub use ability::ways::Manner;
pub use ability::{
    Ability, AbilityCheck, AbilityKind, ActionKind, Amount, Boost, Circumstance, Condition, Cost, Defense, Discipline,
    Duration, Effect, Formula, Keyword, Limit, Modifier, Numbers, Origin, Pool, Property, Quantity, Range, Secret,
    Stat, Targets, Trigger, Variant, Whom,
};
pub use advancement::{Benefits, Calling, Learning, LevelUp};
pub use affinity::{Affinity, DamageType};
pub use attribute::{Attribute, Attributes, Die};
pub use bond::{Bond, BondChange, Emotion, Towards};
pub use building::*;
pub use chat::OwnCheck;
pub use check::call::{Call, CallKind};
pub use check::group::Group;
pub use check::invoke::Invocation;
pub use check::opposed::Opposed;
pub use check::{
    Check, CheckAnswer, Difficulty, Grade, Outcome, Outcomes, Purpose, Reroll, Roll, RollOptions, Rolled, Stage,
};
pub use clock::{Clock, Direction, Stake};
pub use command::Command;
pub use conflict::action::Action;
pub use conflict::minor::Activity;
pub use conflict::{Conflict, Side, Turn};
pub use creature::{Creature, DerivedStats, Fact, Guard, Knowledge, Standing};
pub use defeat::{Consequence, FallChoice, Fate, Motive};
pub use equipment::Loadout;
pub use hazard::Severity;
pub use money::transport::{Carrier, Medium, Transport};
pub use money::{Goods, Makeshift, MoneyStep, Sale, UnlistedWare, Ware};
pub use ongoing::Ongoing;
pub use opportunity::{Opportunity, Spend, Twist};
pub use pack::{ClassEntry, Entry, FoeEntry, Found, Gift, Key, Lesson, Mistake, Pack, Pick, SharedPack, Shelf};
pub use pending::Payment;
pub use project::{Plan, Project, ProjectStep};
pub use prompt::{Answer, Prompt, Question};
pub use request::{Request, RequestStep, Wish};
pub use rest::{RestStep, Settlement, Shelter};
pub use ritual::{Area, Casting, Potency, Ritual, RitualStep};
pub use roster::Entrance;
pub use ruleset::{Document, Fabula};
pub use ruling::Adjustment;
pub use scene::{Opening, Scene, SceneKind};
pub use session::experience::{Closing, Counts, Gain, Report};
pub use session::vote::{Award, Ballot};
pub use session::{PointUse, Session, SessionStep, Spent};
pub use settings::{OptionalRule, Reading, Settings, StudyScale};
pub use sheet::{
    Character, Class, Companion, EquipSlot, Flaw, Foe, Gear, Hero, Item, Martial, NextIds, PartId, Rank, Role, Sheet,
    Species, Start, WeaponCategory,
};
pub use state::State;
pub use status::Status;
pub use story::Alteration;
pub use study::Subject;
pub use sum::Sum;
pub use travel::{Day, Journey, Threat, TravelEvent, TravelStep, Way};
pub use view::StatBlock;
pub use villain::{Appearance, Form, FormStep, Tier};

/// Whether the rules let something happen.
type Verdict = Result<(), table::Refusal>;
