//! Saved lines, in the form of CCFOLIA's and Udonarium's palettes.

use std::collections::BTreeMap;

use dice::notation::Line;
use serde::Serialize;
use ts_rs::TS;

use super::palette::{STAND_IN, key, replace_references};
use crate::{Refusal, msg};

/// How deep variables may refer to variables.
const DEEPEST: usize = 16;
const SLASHES: [char; 2] = ['/', '／'];
const HASHES: [char; 2] = ['#', '＃'];
const BULLETS: [char; 2] = ['■', '◆'];

#[derive(Debug, Default)]
pub struct SavedLines<'a> {
    variables: BTreeMap<String, &'a str>,
    sections: Vec<(&'a str, Vec<&'a str>)>,
}

/// The lines under one heading, which may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LineGroup {
    pub heading: String,
    pub lines: Vec<LineButton>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LineButton {
    /// What a tap sends.
    pub text: String,
    /// A roll's comment, or else the whole line.
    pub label: String,
    /// The roll, where the label is its comment.
    pub roll: Option<String>,
}

impl<'a> SavedLines<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut saved = Self { sections: vec![("", Vec::new())], ..Self::default() };
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let remark = line.strip_prefix(SLASHES).and_then(|rest| rest.strip_prefix(SLASHES));
            if let Some(heading) = heading(line, remark) {
                saved.sections.push((heading, Vec::new()));
            } else if let Some(remark) = remark {
                saved.variables.extend(remark.split_once(['=', '＝']).map(|(name, value)| (key(name), value.trim())));
            } else if let Some((_, lines)) = saved.sections.last_mut() {
                lines.push(line);
            }
        }
        saved
    }

    pub fn groups(&self, longest_line: usize) -> Vec<LineGroup> {
        let filled = self.sections.iter().filter(|(_, lines)| !lines.is_empty());
        let group = |(heading, lines): &(&str, Vec<&str>)| LineGroup {
            heading: (*heading).to_owned(),
            lines: lines
                .iter()
                .map(|line| LineButton::of(line, &self.expand(line, longest_line).unwrap_or_default()))
                .collect(),
        };
        filled.map(group).collect()
    }

    /// Puts each variable's text in place of its `{name}`, and leaves other names to the sheet.
    pub fn expand(&self, text: &str, longest_line: usize) -> Result<String, Refusal> {
        let mut text = text.to_owned();
        for _ in 0..=DEEPEST {
            let mut found = false;
            text = replace_references(&text, |name| self.variables.get(&key(name)).inspect(|_| found = true));
            if !found {
                return Ok(text);
            }
            if text.chars().count() > longest_line {
                break;
            }
        }
        Err(Refusal::invalid(msg!("chat-variables-endless", most = longest_line)))
    }
}

/// The heading that a line gives: `### Attacks`, `■ Attacks` or `//--- Attacks ---`.
fn heading<'a>(line: &'a str, remark: Option<&'a str>) -> Option<&'a str> {
    // "#1 fan" is talk.
    let hashed = line.strip_prefix(HASHES).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    let marked = hashed.or(line.strip_prefix(BULLETS)).or(remark.and_then(|remark| remark.strip_prefix("--")))?;
    let is_mark =
        |typed: char| typed.is_whitespace() || typed == '-' || HASHES.contains(&typed) || BULLETS.contains(&typed);
    Some(marked.trim_matches(is_mark))
}

impl LineButton {
    /// The button for a saved line. `expanded` is the line with its variables put in.
    pub fn of(text: &str, expanded: &str) -> Self {
        let numbered = replace_references(expanded, |_| Some(STAND_IN));
        let comment_words =
            Line::parse(&numbered).ok().flatten().map_or(0, |line| line.comment.split_whitespace().count());
        let words = Vec::from_iter(text.split_whitespace());
        let (label, roll) = match words.split_at(words.len().saturating_sub(comment_words)) {
            ([], _) | (_, []) => (text.to_owned(), None),
            (roll, comment) => (comment.join(" "), Some(roll.join(" "))),
        };
        Self { text: text.to_owned(), label, roll }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PALETTE: &str = "Who goes there?\r\n//bonus=3\n／／ｈｉｔ＝2D6+{bonus}\n// a remark\n### ■Attacks\n\
        2D6+{bonus} long sword\nx2 {hit}+{DEX} twice\n1D6\n###\n#1 fan\n//--- Empty ---\n//loop=x{loop}";

    #[test]
    fn headings_group_the_lines_and_only_a_roll_is_split() {
        let shown = |line: &LineButton| format!("{}|{}", line.label, line.roll.as_deref().unwrap_or_default());
        let groups = SavedLines::read(PALETTE).groups(100);
        let groups = groups
            .iter()
            .map(|group| format!("{}: {:?}", group.heading, Vec::from_iter(group.lines.iter().map(shown))));
        assert_eq!(
            Vec::from_iter(groups),
            [
                r#": ["Who goes there?|"]"#,
                r#"Attacks: ["long sword|2D6+{bonus}", "twice|x2 {hit}+{DEX}", "1D6|"]"#,
                r##": ["#1 fan|"]"##
            ]
        );
    }

    #[test]
    fn variables_nest_but_not_for_ever() {
        let saved = SavedLines::read(PALETTE);
        assert_eq!(saved.expand("｛Hit｝+{DEX} {bonus}", 100), Ok("2D6+3+{DEX} 3".into()));
        assert!(saved.expand("{loop}", 100).is_err());
        assert!(saved.expand("{hit}{hit}", 12).is_err());
    }
}
