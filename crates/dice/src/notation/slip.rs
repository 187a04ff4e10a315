//! Lines that were meant as secret rolls, and do not read as any command.

use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, not, opt};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};
use winnow::{Parser, Result};

use super::narrow;

/// Whether a line begins as a secret roll does, however it goes on: `S2D6+`, `S 2D6`, `x3S2D6`.
pub fn starts_as_secret(text: &str) -> bool {
    let narrowed = narrow(text);
    (gap, opt(repeat), gap, 'S', gap, alt((repeat, dice, other_command))).parse_peek(&*narrowed).is_ok()
}

/// What may stray between the parts of a command.
fn gap(input: &mut &str) -> Result<(), EmptyError> {
    take_while(0.., |typed: char| typed.is_whitespace() || ":;,.-+_/([、。".contains(typed)).void().parse_next(input)
}

fn repeat(input: &mut &str) -> Result<(), EmptyError> {
    (alt(("X", "REPEAT", "REP")), digit1).void().parse_next(input)
}

fn dice(input: &mut &str) -> Result<(), EmptyError> {
    let letter = || one_of('A'..='Z');
    let arithmetic =
        take_while(0.., |typed: char| typed.is_ascii_digit() || typed.is_whitespace() || "+-*/()".contains(typed));
    alt((
        (digit1, arithmetic, one_of(['D', 'B', 'U']), not(letter())).void(),
        // A value from the sheet has been filled in, as for `S{DEX}+2`.
        (digit1, one_of(['+', '*'])).void(),
        // Any letter between two numbers may be a mistyped D.
        (digit1, take_while(1..=2, 'A'..='Z'), digit1).void(),
        ('D', gap, one_of(('0'..='9', '{'))).void(),
    ))
    .parse_next(input)
}

/// A Japanese keyboard turns `choice` into `ちょいせ`. A brace stands for a value that was not filled in.
fn other_command(input: &mut &str) -> Result<(), EmptyError> {
    alt(("CHOICE".void(), "ちょいせ".void(), ('C', gap, digit1).void(), (digit0, '{').void())).parse_next(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_roll_is_known_by_its_start() {
        let ascii =
            "S2D6+ x|S2D6,x|S 2D6 x|s:2d6|S2D6x|S2Dで|S 2 d 6|S2F6|S2dd6|SD20!|S(1+1)D6+|S3R6|S2B|x3 S2D6+|x3S2D6";
        let more = "Sx3 hide|Schoice[a,b|S choice a b|SC(1+|S{dice}|S8+2 x|S1D{Luck|Ｓ　２ｄ６　隠密|ｓ２ｄ６、隠れる|ｓちょいせ「あ、い」";
        for text in ascii.split('|').chain(more.split('|')) {
            assert!(starts_as_secret(text), "{text}");
        }
    }

    #[test]
    fn talk_that_starts_with_an_s_is_not() {
        for text in ["", "S", "So 2d6 it is", "S2 begins", "s 3 days", "SD card", "Sure, 2D6", "Scout ahead", "2D6+ s"]
        {
            assert!(!starts_as_secret(text), "{text}");
        }
    }
}
