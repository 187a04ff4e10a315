//! The commands, and who may send each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{DocumentId, Id, Label};
use ts_rs::TS;

use crate::action::{Call, Effort, Plan, Reaction};
use crate::basics::Settings;
use crate::character::{
    Acquaintance, DestinyUse, Difficulty, Exposure, FateUse, Key, Kind, Nature, Points, Pool, Profile, Status, Subject,
};
use crate::ledger::{Boon, Direction, Target};
use crate::purchase::Purchase;
use crate::roster::{Amount, Arrival, Counter};
use crate::scenario::{AwardSize, SettlementStep};

/// Everything that can be done at a Destiny & Fate table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "DestinyCommand")]
pub enum Command {
    AddCharacter {
        profile: Box<Profile>,
        #[serde(default)]
        arrival: Arrival,
    },
    /// Adds a character from the GM's library.
    BringIn {
        document: DocumentId,
        arrival: Arrival,
    },
    EditProfile {
        who: Id,
        revision: u32,
        profile: Box<Profile>,
    },
    Expose {
        who: Id,
        exposure: Exposure,
    },
    Dismiss {
        who: Id,
    },
    /// Dismisses every foe that is down.
    DismissFallen {},
    Equip {
        who: Id,
        item: Key,
        ready: bool,
    },
    Set {
        who: Id,
        counter: Counter,
        amount: Amount,
    },
    /// The same change to several characters, such as a rockfall's damage.
    SetEach {
        who: Vec<Id>,
        counter: Counter,
        amount: Amount,
    },
    ChooseDice {
        who: Id,
        real: bool,
    },
    Inflict {
        who: Id,
        status: Status,
    },
    Cure {
        who: Id,
        status: Id,
    },
    /// Fills HP and MP, and lifts every bad status.
    Rest {
        who: Vec<Id>,
    },
    Configure {
        settings: Settings,
    },

    /// Starts a check or an attack.
    Check(Box<Plan>),
    CallCheck(Call),
    /// Makes the check that a prompt asks for.
    Roll {
        prompt: Id,
        effort: Effort,
    },
    /// The faces of real dice, a digit each. With none, the table rolls.
    Throw {
        prompt: Id,
        faces: String,
    },
    React {
        prompt: Id,
        who: Id,
        reaction: Reaction,
    },
    Pass {
        prompt: Id,
        who: Vec<Id>,
    },
    Answer {
        prompt: Id,
        yes: bool,
    },
    /// The GM agrees to a purchase that a prompt asks about, with its terms changed to these.
    AgreeOnTerms {
        prompt: Id,
        purchase: Purchase,
    },
    CallOff {
        prompt: Id,
    },

    /// Starts a fight in this order, or rearranges one.
    SetOrder {
        order: Vec<Id>,
    },
    EndTurn {
        turn: Id,
    },
    EndCombat {},
    /// Ends this time unit, outside a fight.
    AdvanceTime {
        unit: u32,
    },

    /// Marks a use of Destiny with no roll.
    MarkDestiny {
        who: Id,
        destiny: Id,
        purpose: DestinyUse,
        /// A few words for the journal. The purpose `other` needs them.
        #[serde(default)]
        note: Label,
    },
    /// Marks a use of Fate with no roll, on oneself or `on` someone.
    MarkFate {
        who: Id,
        purpose: FateUse,
        #[serde(default)]
        on: Option<Subject>,
    },
    SpendFate {
        who: Id,
        on: Id,
        boon: Boon,
    },
    AskFavour {
        who: Id,
        destiny: Id,
        favour: Label,
        difficulty: Difficulty,
    },
    RollRecognition {
        who: Id,
        destiny: Id,
        by: Acquaintance,
    },

    /// Writes a new Destiny by hand, or rewrites one. A value of 0 strikes it off.
    WriteDestiny {
        who: Id,
        #[serde(default)]
        destiny: Option<Id>,
        nature: Nature,
        value: u16,
        /// The GM's correction to what is marked. Left out, or sent by a player, it changes nothing.
        #[serde(default)]
        marked: Option<u16>,
        /// The numbers that the sender saw. If they have changed since, the command is stale.
        #[serde(default)]
        seen: Option<Points>,
    },
    /// Ties a Destiny whose subject is a typed name to someone or something at the table.
    TieSubject {
        who: Id,
        destiny: Id,
        subject: Subject,
    },
    /// Says that nobody and nothing at the table which bears a Destiny's typed name is its subject.
    KeepName {
        who: Id,
        destiny: Id,
    },
    AcceptRequest {
        who: Id,
        destiny: Id,
        request: Label,
    },
    Meet {
        who: Id,
        kind: Kind,
        subject: Subject,
    },
    AllocateToPeer {
        who: Id,
        peer: Id,
        kind: Kind,
    },
    Rescue {
        who: Id,
        destiny: Id,
    },
    Lose {
        who: Id,
        destiny: Id,
    },
    HealLoss {
        who: Id,
        destiny: Id,
    },
    LevelUp {
        who: Id,
    },
    AllocatePoints {
        who: Id,
        target: Target,
        direction: Direction,
        points: u16,
    },
    Awaken {
        who: Id,
    },
    Erase {
        who: Id,
        destiny: Id,
    },
    /// Ends creation, a level-up or an awakening.
    FinishGrowing {
        who: Id,
    },
    Buy {
        who: Id,
        purchase: Purchase,
    },
    CorrectBackground {
        who: Id,
        background: Id,
        name: Label,
        /// The size of a negative background, or 0 for any other.
        size: u16,
    },
    RemoveBackground {
        who: Id,
        background: Id,
        /// Fate to give back.
        #[serde(default)]
        refund: u16,
    },

    BeginScenario {
        title: Label,
        /// What everyone reads first, in the journal.
        #[serde(default)]
        opening: Label,
    },
    BeginSettlement {},
    ClaimRescue {
        who: Id,
        destiny: Id,
    },
    AwardRoleplay {
        who: Id,
        destiny: Id,
        size: AwardSize,
    },
    TakeAward {
        who: Id,
        destiny: Id,
        direction: Direction,
    },
    TakeFreePoint {
        who: Id,
        destiny: Id,
        direction: Direction,
    },
    FinishStep {
        step: SettlementStep,
    },
}

impl Command {
    /// One point of Fate spent on someone's HP.
    pub(crate) fn restore_hp(who: Id, on: Id) -> Self {
        Self::SpendFate { who, on, boon: Boon::Restore { pool: Pool::Hp, points: 1 } }
    }

    /// The character that the sender must control.
    pub(crate) fn actor(&self) -> Option<Id> {
        match *self {
            Self::Check(ref plan) => Some(plan.who),
            Self::EditProfile { who, .. }
            | Self::Expose { who, .. }
            | Self::Dismiss { who }
            | Self::Equip { who, .. }
            | Self::Set { who, .. }
            | Self::ChooseDice { who, .. }
            | Self::Inflict { who, .. }
            | Self::Cure { who, .. }
            | Self::React { who, .. }
            | Self::MarkDestiny { who, .. }
            | Self::MarkFate { who, .. }
            | Self::SpendFate { who, .. }
            | Self::AskFavour { who, .. }
            | Self::RollRecognition { who, .. }
            | Self::WriteDestiny { who, .. }
            | Self::TieSubject { who, .. }
            | Self::KeepName { who, .. }
            | Self::AcceptRequest { who, .. }
            | Self::Meet { who, .. }
            | Self::AllocateToPeer { who, .. }
            | Self::Rescue { who, .. }
            | Self::Lose { who, .. }
            | Self::HealLoss { who, .. }
            | Self::LevelUp { who }
            | Self::AllocatePoints { who, .. }
            | Self::Awaken { who }
            | Self::Erase { who, .. }
            | Self::FinishGrowing { who }
            | Self::Buy { who, .. }
            | Self::CorrectBackground { who, .. }
            | Self::RemoveBackground { who, .. }
            | Self::ClaimRescue { who, .. }
            | Self::AwardRoleplay { who, .. }
            | Self::TakeAward { who, .. }
            | Self::TakeFreePoint { who, .. } => Some(who),
            Self::AddCharacter { .. }
            | Self::BringIn { .. }
            | Self::DismissFallen {}
            | Self::SetEach { .. }
            | Self::Rest { .. }
            | Self::Configure { .. }
            | Self::CallCheck(_)
            | Self::Roll { .. }
            | Self::Throw { .. }
            | Self::Pass { .. }
            | Self::Answer { .. }
            | Self::AgreeOnTerms { .. }
            | Self::CallOff { .. }
            | Self::SetOrder { .. }
            | Self::EndTurn { .. }
            | Self::EndCombat {}
            | Self::AdvanceTime { .. }
            | Self::BeginScenario { .. }
            | Self::BeginSettlement {}
            | Self::FinishStep { .. } => None,
        }
    }

    /// The actor's Destiny that a command which can wait for an answer is about.
    pub(crate) fn destiny(&self) -> Option<Id> {
        match *self {
            Self::AskFavour { destiny, .. }
            | Self::RollRecognition { destiny, .. }
            | Self::TieSubject { destiny, .. }
            | Self::AcceptRequest { destiny, .. }
            | Self::Rescue { destiny, .. }
            | Self::TakeAward { destiny, .. }
            | Self::TakeFreePoint { destiny, .. }
            | Self::AllocatePoints { target: Target::Held(destiny), .. }
            | Self::Buy { purchase: Purchase::Destiny { target: Target::Held(destiny), .. }, .. } => Some(destiny),
            _ => None,
        }
    }

    /// The other character whom a command that can wait for an answer is about.
    pub(crate) fn subject(&self) -> Option<Id> {
        let subject = match self {
            Self::React { reaction: Reaction::Cover { target, .. } | Reaction::Halve(target), .. } => {
                return Some(*target);
            }
            Self::Meet { subject, .. } | Self::TieSubject { subject, .. } => subject,
            Self::AllocatePoints { target: Target::New(nature), .. }
            | Self::Buy { purchase: Purchase::Destiny { target: Target::New(nature), .. }, .. } => &nature.subject,
            Self::Buy { purchase: Purchase::Background { destiny: Some(grant), .. }, .. } => &grant.nature.subject,
            _ => return None,
        };
        if let Subject::Person(who) = *subject { Some(who) } else { None }
    }

    pub(crate) fn is_for_gm(&self) -> bool {
        matches!(
            self,
            Self::BringIn { .. }
                | Self::Expose { .. }
                | Self::Dismiss { .. }
                | Self::DismissFallen {}
                | Self::SetEach { .. }
                | Self::Inflict { .. }
                | Self::Cure { .. }
                | Self::Rest { .. }
                | Self::Configure { .. }
                | Self::CallCheck(_)
                | Self::CallOff { .. }
                | Self::SetOrder { .. }
                | Self::EndCombat {}
                | Self::AdvanceTime { .. }
                | Self::Rescue { .. }
                | Self::Lose { .. }
                | Self::HealLoss { .. }
                | Self::LevelUp { .. }
                | Self::Awaken { .. }
                | Self::AgreeOnTerms { .. }
                | Self::CorrectBackground { .. }
                | Self::RemoveBackground { .. }
                | Self::BeginScenario { .. }
                | Self::BeginSettlement {}
                | Self::AwardRoleplay { .. }
                | Self::FinishStep { .. }
        )
    }

    /// Whether the command is part of playing the story, and so is refused during settlement.
    pub(crate) fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Check(_)
                | Self::CallCheck(_)
                | Self::SetOrder { .. }
                | Self::MarkDestiny { .. }
                | Self::MarkFate { .. }
                | Self::SpendFate { .. }
                | Self::AskFavour { .. }
        )
    }
}
