//! Changing a foe's level or rank. Its HP, MP, Initiative, accuracy and damage follow from the sheet by themselves.

use table::{Card, Id, Refusal, msg};

use crate::ability::Pool;
use crate::basics::{Attribute, Attributes, Die, Verdict, limits};
use crate::building::{Design, Spreads};
use crate::creature::Character;
use crate::engine::Game;
use crate::sheet::{Rank, Role, Sheet};

/// How many times one of a foe's dice has risen by this level (NPC-4).
pub(crate) fn growth(level: u8) -> usize {
    usize::from(level / 20).min(3)
}

fn stepped(mut dice: Attributes, attribute: Attribute, steps: i32) -> Attributes {
    dice[attribute] = dice[attribute].stepped(steps);
    dice
}

impl Sheet {
    /// Sets a foe's level and rank, raising or lowering its best dice. The sheet records which dice moved, so returning
    /// to a level restores the same dice.
    pub(crate) fn rescale(&mut self, level: u8, rank: Rank) {
        let Role::Foe(foe) = &mut self.role else { return };
        let (from, to, dice) = (growth(self.level), growth(level), &mut self.attributes);
        for step in from..to {
            let fresh = dice.ranked().into_iter().filter(|&best| !foe.grown.contains(&Some(best)));
            let mut candidates = foe.grown[step].into_iter().chain(fresh).chain(dice.ranked());
            foe.grown[step] = candidates.find(|&attribute| dice[attribute] < Die::D12);
            *dice = foe.grown[step].map_or(*dice, |attribute| stepped(*dice, attribute, 1));
        }
        for step in (to..from).rev() {
            let leaves_an_array = |&attribute: &Attribute| Spreads::for_foe(step).allow(&stepped(*dice, attribute, -1));
            let fitting = dice.ranked().into_iter().filter(leaves_an_array);
            let lowered =
                foe.grown[step].into_iter().chain(fitting).chain(dice.ranked()).find(|&own| dice[own] > Die::D6);
            foe.grown[step] = lowered;
            *dice = lowered.map_or(*dice, |attribute| stepped(*dice, attribute, -1));
        }
        (self.level, foe.rank) = (level, rank);
    }

    fn may_rescale(&self, level: u8) -> Verdict {
        self.foe().ok_or_else(|| Refusal::invalid(msg!("refusal-role")))?;
        limits::within(level, 1..=limits::LEVEL.into())
    }
}

impl Character {
    /// The foe at another level and rank, with full HP and MP. Its skills stay, whatever its budget becomes.
    pub fn rescaled(&self, level: u8, rank: Rank) -> Result<Self, Refusal> {
        self.sheet.validate()?;
        self.sheet.may_rescale(level)?;
        let (mut sheet, mut design) = (self.sheet.clone(), self.current_design().cloned());
        sheet.rescale(level, rank);
        design.iter_mut().for_each(|design| design.sheet.rescale(level, rank));
        Ok(Self { design: design.map(Box::<Design>::new), ..sheet.into() })
    }
}

impl Game<'_, '_> {
    /// Rescales a foe in play, in secret. The foe keeps its share of HP and MP, and its taken turns still count.
    pub fn rescale(&mut self, id: Id, level: u8, rank: Rank) -> Verdict {
        let fighting = self.state.turn().is_some();
        let foe = self.state.creature_mut(id)?;
        foe.sheet.may_rescale(level)?;
        let before = foe.clone();
        foe.change_sheet(|sheet| sheet.rescale(level, rank));

        let pools = [Pool::Hp, Pool::Mp];
        for pool in pools {
            let (had, most) = (before.pool(pool), before.max(pool).max(1));
            let share = i64::from(had) * i64::from(foe.max(pool)) / i64::from(most);
            foe.set(pool, i32::try_from(share).unwrap_or(i32::MAX).max(had.min(1)));
        }
        if fighting && foe.is_present() {
            let taken = before.turns_per_round().saturating_sub(before.turns_left);
            foe.turns_left = foe.turns_per_round().saturating_sub(taken);
        }
        let changes =
            pools.map(|pool| msg!("pool-change", pool = pool, before = before.pool(pool), after = foe.pool(pool)));
        let headline = msg!("named", name = foe.name(), what = foe.sheet.summary());
        self.record(false, |_| Card::ruling(headline).working(changes));
        Ok(())
    }
}
