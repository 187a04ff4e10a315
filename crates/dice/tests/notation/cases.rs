//! `lines.tsv`: a line, the faces in rolling order, and BCDice's answer. The benchmark reads it too.

use dice::Dice;
use dice::notation::Line;

pub struct Case {
    pub line: &'static str,
    pub faces: Vec<u32>,
    pub answer: &'static str,
}

pub fn all() -> impl Iterator<Item = Case> {
    include_str!("lines.tsv").lines().map(|row| {
        let [line, faces, answer] = row.split('\t').collect::<Vec<_>>().try_into().expect("three columns");
        Case { line, faces: faces.split(',').flat_map(str::parse).collect(), answer }
    })
}

struct Given<'a>(std::slice::Iter<'a, u32>);

impl Dice for Given<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        *self.0.next().filter(|&&face| face <= sides).expect("a face that fits")
    }
}

/// The answer to each repeat of a line that must use up exactly these faces.
pub fn answers(line: &str, faces: &[u32]) -> Vec<String> {
    let mut dice = Given(faces.iter());
    let parsed = Line::parse(line).ok().flatten().unwrap_or_else(|| panic!("{line} is no command"));
    let rolls = parsed.roll(&mut dice).expect("a result");
    assert_eq!(dice.0.len(), 0, "{line} leaves faces over");
    rolls.iter().map(ToString::to_string).collect()
}
