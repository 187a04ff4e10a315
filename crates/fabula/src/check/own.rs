use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, Seat};
use ts_rs::TS;

use crate::basics::{Attribute, Verdict, limits};
use crate::check::{Check, Difficulty, Purpose, RollOptions};
use crate::engine::Game;

/// A check that its roller makes unasked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnCheck {
    pub roller: Id,
    pub attributes: [Attribute; 2],
    /// A modifier on top of the roller's own bonuses to every check.
    #[serde(default)]
    pub modifier: i8,
    /// The DL. A check without one is an Open Check.
    pub difficulty: Option<u8>,
    #[serde(default)]
    pub goal: Label,
}

impl Game<'_, '_> {
    pub fn make_check(&mut self, seat: &Seat, own: &OwnCheck) -> Verdict {
        seat.must_control(own.roller)?;
        limits::text(&own.goal, limits::NAME)?;
        self.cx.enforce(self.state.creature(own.roller)?.must_be_present())?;
        let plain = |level| Purpose::Plain { difficulty: Difficulty { level, secret: false }, stake: None };
        let check = Check::new(own.roller, own.attributes, own.difficulty.map_or(Purpose::Open, plain));
        self.roll_check(
            check.for_goal(&own.goal).with(RollOptions { situation: own.modifier, ..RollOptions::default() }),
        )
    }
}
