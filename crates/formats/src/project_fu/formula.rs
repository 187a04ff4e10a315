//! The sums in an effect's value, such as `3*$sl`. Those that depend on play, or on another actor, have no answer here.

use fabula::basics::limits::AMOUNT;
use fabula::basics::{Attribute, Attributes};
use winnow::ascii::{alpha1, digit1, multispace0};
use winnow::combinator::{alt, delimited, opt, preceded, separated, separated_foldl1};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_till};
use winnow::{Parser, Result};

use crate::field::word_for;
use crate::words;

/// The most bytes in a formula. It is far above any real formula, and bounds the parser's depth.
const LONGEST: usize = 120;
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// What a formula may refer to.
#[derive(Clone, Copy)]
pub struct Variables<'a> {
    pub level: u8,
    pub dice: Attributes,
    /// The level of whatever holds the formula: an item, or the actor.
    pub holder_level: Option<u8>,
    /// The SL of the item that holds the formula.
    pub skill_level: Option<u8>,
    pub high_roll: Option<u8>,
    /// The actor's skills, by id, with their SL.
    pub skills: &'a [(String, u8)],
}

impl Variables<'_> {
    /// A formula's value, rounded down, if it is within what a sheet takes.
    pub fn amount(&self, formula: &str) -> Option<i16> {
        self.evaluate(formula).filter(|amount| amount.abs() <= AMOUNT.into()).map(|amount| amount.floor() as i16)
    }

    pub fn evaluate(&self, formula: &str) -> Option<f64> {
        let formula = Some(formula).filter(|formula| formula.len() <= LONGEST)?;
        (|input: &mut &str| self.sum(input)).parse(formula).ok().filter(|total| total.is_finite())
    }

    fn sum(&self, input: &mut &str) -> Result<f64, EmptyError> {
        let factor = |input: &mut &str| self.factor(input);
        let product =
            separated_foldl1(factor, one_of(['*', '/']), |a, sign, b| if sign == '*' { a * b } else { a / b });
        separated_foldl1(product, one_of(['+', '-']), |a, sign, b| if sign == '+' { a + b } else { a - b })
            .parse_next(input)
    }

    fn factor(&self, input: &mut &str) -> Result<f64, EmptyError> {
        let sum = |input: &mut &str| self.sum(input);
        let factor = |input: &mut &str| self.factor(input);
        let quote = || one_of(QUOTES);
        let skill = delimited(("&sl(", quote()), take_till(1.., QUOTES), (quote(), ')'));
        let steps = delimited("&step(", separated(1.., sum, ','), ')');
        // One for each 20 levels. The last holds from there on.
        let step = |steps: Vec<f64>| steps[usize::from(self.level / 20).min(steps.len() - 1)];
        let level_of = |id: &str| self.skills.iter().find(|(own, _)| own == id).map_or(0, |&(_, level)| level);
        let die =
            || alpha1.verify_map(|word| word_for(words::ATTRIBUTES, word)).map(|it: Attribute| self.dice[it].size());
        let variable = alt((
            alt(("$sl", "@item.level.value")).verify_map(|_| self.skill_level),
            "@system.level.value".verify_map(|_| self.holder_level),
            "$hr".verify_map(|_| self.high_roll),
            alt(("$cl", "@actor.level.value")).value(self.level),
            preceded('$', die()),
            delimited(alt(("@actor.attributes.", "@system.attributes.")), die(), ".base"),
            skill.map(level_of),
        ));
        let atom = alt((
            (digit1, opt(('.', digit1))).take().parse_to(),
            variable.map(f64::from),
            steps.map(step),
            delimited("floor(", sum, ')').map(f64::floor),
            delimited('(', sum, ')'),
            preceded('-', factor).map(|number| -number),
            preceded('+', factor),
        ));
        delimited(multispace0, atom, multispace0).parse_next(input)
    }
}
