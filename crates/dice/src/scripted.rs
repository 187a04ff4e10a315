use std::collections::VecDeque;

use crate::{Dice, Face};

/// Dice for tests: they land as written, and panic if the rules roll one too many or of another size.
#[derive(Clone, Debug, Default)]
pub struct Scripted(VecDeque<Face>);

impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// Whether every scripted face has been rolled.
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}

impl Dice for Scripted {
    fn roll(&mut self, sides: u32) -> u32 {
        let Some(face) = self.0.pop_front() else { panic!("a d{sides} was rolled, but the script has run out") };
        assert_eq!(sides, face.sides, "a d{sides} was rolled where the script has a d{}", face.sides);
        face.shows
    }
}

pub const fn d6(shows: u32) -> Face {
    Face { sides: 6, shows }
}

pub const fn d8(shows: u32) -> Face {
    Face { sides: 8, shows }
}

pub const fn d10(shows: u32) -> Face {
    Face { sides: 10, shows }
}

pub const fn d12(shows: u32) -> Face {
    Face { sides: 12, shows }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "a d6 was rolled where the script has a d8"]
    fn the_wrong_size_fails_the_test() {
        Scripted::new([d8(3)]).roll(6);
    }

    #[test]
    #[should_panic = "the script has run out"]
    fn one_die_too_many_fails_the_test() {
        Scripted::default().roll(6);
    }
}
