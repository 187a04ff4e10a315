//! Dice, and handfuls of them.

use num_bigint::BigUint;
use num_traits::One;

use super::Distribution;
use crate::Chance;

/// Which dice of a pool count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Highest(u32),
    Lowest(u32),
}

impl Distribution {
    pub fn die(sides: u32) -> Self {
        (1..=i64::from(sides)).collect()
    }

    /// A die that is rolled again and added each time it shows `threshold` or more, for `depth` more rolls at most.
    pub fn exploding(sides: u32, threshold: u32, depth: u32) -> Self {
        let die = Self::die(sides);
        (0..depth).fold(die.clone(), |rest, _| {
            die.then(|&face| if face < threshold.into() { Self::certain(face) } else { rest.map(|more| face + more) })
        })
    }

    /// The chance that one of `count` [`exploding`](Self::exploding) dice would have gone on past its depth.
    pub fn tail(count: u32, sides: u32, threshold: u32, depth: u32) -> Chance {
        let again = Chance::new((sides + 1).saturating_sub(threshold).into(), sides.into());
        again.always(depth + 1).within(count)
    }

    /// The total of so many rolls. Time and memory grow with the span of the outcomes, gaps included.
    ///
    /// The ways are laid side by side as the digits of one long number, each wide enough never to carry. Multiplying
    /// such numbers adds their rolls, so one power does all the work, at the speed of big multiplication.
    pub fn repeat(&self, times: u32) -> Self {
        let (Some(&least), Some(&most)) = (self.outcomes().next(), self.outcomes().next_back()) else {
            return self.clone();
        };
        let total = self.total.pow(times);
        let width = total.iter_u32_digits().len().max(self.total.iter_u32_digits().len());
        let mut packed = vec![0; (most.abs_diff(least) as usize + 1) * width];
        for (outcome, ways) in &self.ways {
            let digit = &mut packed[outcome.abs_diff(least) as usize * width..];
            digit.iter_mut().zip(ways.iter_u32_digits()).for_each(|(word, part)| *word = part);
        }
        let power = BigUint::new(packed).pow(times).to_u32_digits();
        let digits = (least * i64::from(times)..).zip(power.chunks(width).map(BigUint::from_slice));
        Self { ways: digits.filter(|(_, ways)| *ways != BigUint::ZERO).collect(), total }
    }

    /// The total of the dice that are kept out of `count`, which each have these `faces`, from low to high.
    ///
    /// It goes through the faces from the best down, choosing how many dice show each. Once enough are placed, the
    /// rest may show any worse face, and are counted all together.
    pub fn pool(count: u32, faces: &[u32], keep: Keep) -> Self {
        let top = faces.last().copied().unwrap_or(0);
        let kept = match keep {
            Keep::Highest(kept) | Keep::Lowest(kept) if kept >= count => {
                return Self::from_iter(faces.iter().map(|&face| face.into())).repeat(count);
            }
            Keep::Highest(0) | Keep::Lowest(0) => return Self::certain(0),
            Keep::Lowest(kept) => {
                let mirrored: Vec<_> = faces.iter().rev().map(|face| top - face).collect();
                let most = i64::from(kept) * i64::from(top);
                return Self::pool(count, &mirrored, Keep::Highest(kept)).map(|total| most - total);
            }
            Keep::Highest(kept) => kept as usize,
        };
        // By how many dice show a better face than the present one, and by their total.
        let mut placed: Vec<_> = (0..=kept).map(|dice| vec![BigUint::ZERO; dice * top as usize + 1]).collect();
        placed[0][0] = BigUint::one();
        for (worse, &face) in faces.iter().enumerate().rev() {
            // From the most dice down, so that nothing is placed on the same face twice.
            for before in (0..kept).rev() {
                let (left, wanted) = (count - before as u32, kept - before);
                let (earlier, later) = placed.split_at_mut(before + 1);
                let mut place = |dice: usize, choices: &BigUint| {
                    let sums = later[dice - 1][dice * face as usize..].iter_mut().zip(&earlier[before]);
                    sums.filter(|(_, ways)| **ways != BigUint::ZERO).for_each(|(sum, ways)| *sum += ways * choices);
                };
                let (mut choices, mut enough) = (BigUint::one(), BigUint::from(worse + 1).pow(left));
                for dice in 0..wanted {
                    enough -= &choices * BigUint::from(worse).pow(left - dice as u32);
                    if dice > 0 {
                        place(dice, &choices);
                    }
                    choices = choices * (left - dice as u32) / (dice + 1);
                }
                place(wanted, &enough);
            }
        }
        Self::weighted((0..).zip(placed.swap_remove(kept)))
    }
}
