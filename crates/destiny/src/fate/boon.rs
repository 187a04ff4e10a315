//! The uses of Fate that answer no roll.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Message, Refusal, msg};
use ts_rs::TS;

use crate::action::{Paid, Payment};
use crate::referee::{Done, Referee};
use crate::{Attribute, Character, Fate, FateUse, Pool, RecoveryBlock, Settings, State, Subject, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Boon {
    /// So many +20s, for the series under way or else the next.
    Bonus(u16),
    /// A recovery check against this status, out of turn.
    Interrupt(Id),
    IgnoreStatus(Id),
    Restore {
        pool: Pool,
        points: u16,
    },
}

impl Boon {
    pub(crate) fn effects(self) -> u16 {
        match self {
            Self::Bonus(points) | Self::Restore { points, .. } => points,
            Self::Interrupt(_) | Self::IgnoreStatus(_) => 1,
        }
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Self::Bonus(points) => msg!("df-series-bonus", amount = Fate::BONUS * i32::from(points)),
            Self::Interrupt(_) => FateUse::Interrupt.message(),
            Self::IgnoreStatus(_) => FateUse::IgnoreStatus.message(),
            Self::Restore { pool: Pool::Hp, .. } => FateUse::RestoreHp.message(),
            Self::Restore { pool: Pool::Mp, .. } => FateUse::RestoreMp.message(),
        }
    }
}

impl Pool {
    /// The attributes whose bonuses give the dice that a point of Fate restores (FAT-17, FAT-18).
    pub(crate) fn restored_by(self) -> [Attribute; 2] {
        match self {
            Self::Hp => [Attribute::Strength, Attribute::Endurance],
            Self::Mp => [Attribute::Magic, Attribute::Will],
        }
    }
}

impl Character {
    /// How many d6 those points of Fate restore to this character.
    pub(crate) fn restoring_dice(&self, pool: Pool, points: u16, settings: Settings) -> usize {
        let each: usize = pool.restored_by().map(|it| usize::from(self.profile.bonus(it, settings))).iter().sum();
        each * usize::from(points)
    }

    /// Fate brings nobody back from nothing.
    pub(crate) fn may_be_restored(&self, pool: Pool, settings: Settings) -> Result<(), Refusal> {
        let needs_mp = pool == Pool::Mp || settings.recovery_block == RecoveryBlock::EitherPool;
        Refusal::all([
            Refusal::unless(self.hp > 0, "FAT-23", || msg!("df-pool-empty", pool = Pool::Hp)),
            Refusal::unless(self.mp > 0 || !needs_mp, "FAT-23", || msg!("df-pool-empty", pool = Pool::Mp)),
        ])
    }

    fn may_receive(&self, boon: Boon, settings: Settings) -> Result<(), Refusal> {
        match boon {
            Boon::Bonus(_) => Ok(()),
            Boon::Interrupt(status) => self.affliction(status).and_then(|_| self.must_stand()),
            Boon::IgnoreStatus(status) => {
                Refusal::unless(self.feels(self.affliction(status)?), "FAT-16", || msg!("df-already-ignored"))
            }
            Boon::Restore { pool, points } => {
                let (now, max) = self.pool(pool);
                Refusal::all([
                    self.may_be_restored(pool, settings),
                    Refusal::unless(now < max, "AMB-32", || msg!("df-pool-full", pool = pool)),
                    Refusal::unless(self.restoring_dice(pool, points, settings) > 0, "AMB-32", || msg!("df-no-dice")),
                ])
            }
        }
    }
}

impl State {
    pub(crate) fn spend_fate(&mut self, who: Id, on: Id, boon: Boon, referee: &mut Referee) -> Done {
        let (spender, recipient, settings) = (self.present(who)?, self.present(on)?, self.settings);
        limits::within(msg!("df-points"), boon.effects(), 1..=20)?;
        let cost = spender.cost_of(boon.effects(), &Subject::Person(on));
        referee.enforce(spender.fate.may_mark(cost, settings))?;
        if !recipient.is_open_to(referee.seat) {
            // A refusal would tell of the recipient's numbers, so the GM hears it and not the spender.
            referee.consent(on)?;
        }
        referee.enforce(recipient.may_receive(boon, settings))?;
        referee.consent(on)?;
        let restored = match boon {
            Boon::Restore { pool, points } => {
                Some((pool, referee.sum(recipient, "restore", recipient.restoring_dice(pool, points, settings), 6)?))
            }
            _ => None,
        };

        let card = Card::new(self.fate_headline(spender, boon.message(), &Subject::Person(on)));
        let spender = self.character_mut(who)?;
        let marked = spender.fate.mark(cost, settings);
        referee.tell(spender, card, [marked]);

        let recipient = self.character_mut(on)?;
        if let Some((pool, sum)) = restored {
            let seen = Card::new(msg!("df-restores", who = &*recipient, pool = pool));
            let change = recipient.shift(pool, sum.total.into());
            referee.tell_apart(recipient, sum.on(seen.clone()).working([change]), seen);
        }
        match boon {
            Boon::Bonus(points) => {
                let in_hand = &mut recipient.this_scenario.bonus_in_hand;
                *in_hand = in_hand.saturating_add(points);
            }
            Boon::IgnoreStatus(status) => {
                recipient.statuses.iter_mut().filter(|it| it.id == status).for_each(|it| it.ignored = true);
            }
            Boon::Interrupt(status) => {
                self.interrupt(on, status, Payment { by: who, paid: Paid::Fate(cost) }, referee)?
            }
            Boon::Restore { .. } => {}
        }
        Ok(self.enter_play(who, referee)?)
    }
}
