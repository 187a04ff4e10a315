use std::fmt::Display;

use dice::notation::{Line, narrow};
use serde::Serialize;
use ts_rs::TS;

use crate::{Refusal, msg};

/// A character's numbers and usual rolls, as chat tools know them. `{name}` in a line stands for a gauge or a figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Palette {
    pub name: String,
    pub summary: String,
    pub initiative: i32,
    pub gauges: Vec<Gauge>,
    pub figures: Vec<Figure>,
    /// The usual rolls, in plain BCDice so that they work at other tables too.
    pub lines: Vec<String>,
}

/// A number that goes up and down in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Gauge {
    pub name: String,
    pub now: i32,
    /// The maximum, or 0 when there is none.
    pub max: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Figure {
    pub name: String,
    pub value: i32,
}

impl Palette {
    pub fn gauge(&mut self, name: &str, now: impl Into<i32>, max: impl Into<i32>) {
        self.gauges.push(Gauge { name: inert(name), now: now.into(), max: max.into() });
    }

    pub fn figure(&mut self, name: &str, value: impl Into<i32>) {
        self.figures.push(Figure { name: inert(name), value: value.into() });
    }

    pub fn line(&mut self, command: &str, comment: &str) {
        self.lines.push(format!("{command} {}", inert(comment)));
    }

    /// A modifier as written in a roll: "+2", "-1", or nothing for 0.
    pub fn modifier(amount: i32) -> String {
        if amount == 0 { String::new() } else { format!("{amount:+}") }
    }

    fn values(&self) -> impl Iterator<Item = (&str, i32)> {
        let gauges = self.gauges.iter().map(|gauge| (&*gauge.name, gauge.now));
        gauges.chain(self.figures.iter().map(|figure| (&*figure.name, figure.value)))
    }
}

/// Users' text on one line and with no braces, so that it can add neither a line nor a reference.
fn inert(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").replace(OPEN, "(").replace(CLOSE, ")")
}

const OPEN: [char; 2] = ['{', '｛'];
const CLOSE: [char; 2] = ['}', '｝'];

/// Stands in for an unknown value, to test whether a line is a roll. 2 is a valid count, size and threshold.
pub(super) const STAND_IN: i32 = 2;

/// A value's name, whatever its case, width or spacing.
pub(super) fn key(name: &str) -> String {
    narrow(name).replace(char::is_whitespace, "")
}

/// The text with each `{name}` that has a value replaced by it.
pub(super) fn replace_references<Value: Display>(text: &str, mut value: impl FnMut(&str) -> Option<Value>) -> String {
    let replaced = |piece: &str| {
        let reference = piece.strip_suffix(CLOSE).and_then(|piece| piece.rsplit_once(OPEN));
        reference
            .and_then(|(before, name)| Some(format!("{before}{}", value(name)?)))
            .unwrap_or_else(|| piece.to_owned())
    };
    text.split_inclusive(CLOSE).map(replaced).collect()
}

/// Puts a number in place of each `{name}` that one of the palettes knows.
/// An unknown name is left as it is in talk, and refused where it spoils a roll.
pub fn fill(text: &str, palettes: &[Palette]) -> Result<String, Refusal> {
    let values: Vec<_> = palettes.iter().flat_map(Palette::values).map(|(name, value)| (key(name), value)).collect();
    let filled = replace_references(text, |name| {
        let wanted = key(name);
        values.iter().find(|(known, _)| *known == wanted).map(|&(_, value)| value)
    });
    let mut unknown = None;
    let as_if_known = replace_references(&filled, |name| {
        unknown.get_or_insert_with(|| name.to_owned());
        Some(STAND_IN)
    });
    let is_roll = |text: &str| Line::parse(text) != Ok(None);
    match unknown.filter(|_| is_roll(&as_if_known) && !is_roll(&filled)) {
        Some(name) if palettes.is_empty() => Err(Refusal::invalid(msg!("chat-value-needs-speaker", name = name))),
        Some(name) => Err(Refusal::invalid(msg!("chat-unknown-value", name = name))),
        None => Ok(filled),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(text: &str) -> Result<String, Refusal> {
        let mut palette = Palette::default();
        palette.gauge("HP", 17, 40);
        palette.figure("Magic Defense", -2);
        fill(text, &[palette])
    }

    #[test]
    fn names_are_found_in_any_case_width_and_spacing() {
        assert_eq!(filled("1D100<=｛ｈｐ｝+{magicdefense} at {HP}"), Ok("1D100<=17+-2 at 17".into()));
        assert_eq!(filled("}{{HP}}{"), Ok("}{17}{".into()));
    }

    #[test]
    fn an_unknown_name_is_refused_only_where_it_spoils_a_roll() {
        assert_eq!(filled("1D{HP}+{Luck}"), Err(Refusal::invalid(msg!("chat-unknown-value", name = "Luck"))));
        assert_eq!(filled("{hugs}"), Ok("{hugs}".into()));
        assert_eq!(filled("2D6 {hugs}"), Ok("2D6 {hugs}".into()));
    }

    #[test]
    fn a_name_adds_no_line_and_no_reference() {
        let mut palette = Palette::default();
        palette.line("2D6", "Axe\r\n:HP=0 {MP}");
        assert_eq!(palette.lines, ["2D6 Axe :HP=0 (MP)"]);
    }
}
