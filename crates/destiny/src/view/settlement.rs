//! Settlement's steps, and each character's before-and-after.

use serde::Serialize;
use table::{Arg, Id, Message, Offer, msg};
use ts_rs::TS;

use crate::offers::SeatView;
use crate::scenario::{SettlementStep, Statement, StatementLine};

#[derive(Clone, Debug, Serialize, TS)]
pub struct SettlementView {
    /// Empty once settlement is over.
    pub steps: Vec<StepView>,
    pub guide: Option<String>,
    pub statements: Vec<StatementView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StepView {
    pub name: String,
    pub done: bool,
    pub current: bool,
}

/// One character's before-and-after.
#[derive(Clone, Debug, Serialize, TS)]
pub struct StatementView {
    pub character: Id,
    pub name: String,
    /// Whether they could still take something from this step.
    pub pending: bool,
    pub lines: Vec<LineView>,
    /// For the GM, at the roleplay step.
    pub award: Option<Offer>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LineView {
    pub title: String,
    pub before: u16,
    pub marked: u16,
    /// By rewards, roleplay, meetings and the free point.
    pub moved: Option<String>,
    pub after: u16,
    pub note: Option<String>,
}

impl SeatView<'_> {
    pub(super) fn settlement(self) -> Option<SettlementView> {
        let current = self.state.settlement().ok().map(|settlement| settlement.step);
        let steps = current.into_iter().flat_map(|current| {
            SettlementStep::ALL.map(|step| StepView {
                name: self.say(step),
                done: step < current,
                current: step == current,
            })
        });
        let statements: Vec<_> = self.state.statements().into_iter().filter_map(|it| self.statement(it)).collect();
        (current.is_some() || !statements.is_empty()).then(|| SettlementView {
            steps: steps.collect(),
            guide: current.map(|step| self.say(guide(step))),
            statements,
        })
    }

    fn statement(self, statement: Statement) -> Option<StatementView> {
        let character = self.state.character(statement.who).ok()?;
        let lines = statement.lines.into_iter().map(|line| {
            let award = line.destiny.and_then(|destiny| self.state.settlement().ok()?.award_on(destiny).ok());
            let gone = (line.destiny.is_some() && line.after == 0).then(|| msg!("df-fades"));
            let note = award.map(|size| msg!("df-award-waiting", size = size)).or(gone).map(|note| self.say(note));
            let StatementLine { before, marked, after, .. } = line;
            let moved = i32::from(after) - i32::from(before.saturating_sub(marked));
            let moved = (moved != 0).then(|| self.say(Arg::signed(moved)));
            LineView { title: self.say(line.title), before, marked, moved, after, note }
        });
        let (pending, award) = (self.state.has_yet_to_settle(character), self.award(character));
        Some(StatementView {
            character: character.id,
            name: self.say(character),
            pending,
            lines: lines.collect(),
            award,
        })
    }
}

fn guide(step: SettlementStep) -> Message {
    match step {
        SettlementStep::Rewards => msg!("df-guide-rewards"),
        SettlementStep::Roleplay => msg!("df-guide-roleplay"),
        SettlementStep::Meetings => msg!("df-guide-meetings"),
        SettlementStep::FreePoint => msg!("df-guide-free-point"),
    }
}
