//! Which four dice a character may have.

use table::{Refusal, msg};

use crate::basics::{Attribute, Attributes, Die, Verdict};
use crate::campaign::GROWTH_LEVELS;

/// The starting arrays, largest die first. The last array is only for foes (CRE-6, NPC-3).
const ARRAYS: [[u8; 4]; 4] = [[8, 8, 8, 8], [10, 8, 8, 6], [10, 10, 6, 6], [12, 8, 6, 6]];

/// The allowed dice: a starting array in any order, after `growth` increases of one size.
#[derive(Clone, Copy)]
pub(crate) struct Spreads {
    arrays: &'static [[u8; 4]],
    growth: usize,
    rule: &'static str,
}

impl Attributes {
    /// The attributes, largest die first. Ties go to the attribute that matters more in a fight.
    pub(crate) fn ranked(&self) -> [Attribute; 4] {
        let mut ranked = [Attribute::Mig, Attribute::Dex, Attribute::Ins, Attribute::Wlp];
        ranked.sort_by_key(|&attribute| std::cmp::Reverse(self[attribute]));
        ranked
    }

    /// The four dice, largest first.
    pub(crate) fn array(&self) -> [Die; 4] {
        self.ranked().map(|attribute| self[attribute])
    }
}

impl Spreads {
    pub fn for_hero(level: u8) -> Self {
        let growth = GROWTH_LEVELS.iter().filter(|&&reached| level >= reached).count();
        Self { arrays: &ARRAYS[..3], growth, rule: if growth == 0 { "CRE-6" } else { "LVL-5" } }
    }

    pub fn for_foe(growth: usize) -> Self {
        Self { arrays: &ARRAYS, growth, rule: if growth == 0 { "NPC-3" } else { "NPC-4" } }
    }

    pub fn allow(self, dice: &Attributes) -> bool {
        let sizes = dice.array().map(Die::size);
        self.arrays.iter().any(|array| {
            let grown = sizes.iter().zip(array).map(|(size, start)| size.checked_sub(*start).map(usize::from));
            grown.sum::<Option<usize>>() == Some(2 * self.growth)
        })
    }

    pub fn check(self, dice: &Attributes) -> Verdict {
        Refusal::unless(self.allow(dice), self.rule, || msg!("build-dice"))
    }

    /// Every allowed way to assign the dice.
    pub fn all(self) -> impl Iterator<Item = Attributes> {
        let die = |code: usize, place: usize| Die::ALL[code >> (2 * place) & 3];
        let any = move |code| Attributes { dex: die(code, 3), ins: die(code, 2), mig: die(code, 1), wlp: die(code, 0) };
        (0..256).map(any).filter(move |dice| self.allow(dice))
    }

    /// The allowed dice nearest to `from` that give an attribute this die. People fill a form from the top, so earlier
    /// attributes change least.
    pub fn nearest(self, from: &Attributes, attribute: Attribute, die: Die) -> Option<Attributes> {
        self.all().filter(|dice| dice[attribute] == die).min_by_key(|dice| {
            let moved = Attribute::ALL.map(|other| dice[other].size().abs_diff(from[other].size()));
            (moved[..attribute as usize].iter().sum::<u8>(), moved.iter().sum::<u8>(), moved)
        })
    }
}
