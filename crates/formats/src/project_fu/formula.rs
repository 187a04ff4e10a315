//! The sums in an effect's value, such as `3*$sl`. Those that depend on play, or on another actor, have no answer here.

use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{alt, delimited, opt, preceded, separated, separated_foldl1};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_till};
use winnow::{Parser, Result};

/// Far longer than any real one, and it bounds the parser's depth.
const LONGEST: usize = 120;

pub struct Levels<'a> {
    pub character: u8,
    /// Of whatever holds the effect: a skill's SL.
    pub holder: u8,
    /// The SL of the skill with this id.
    pub skill: &'a dyn Fn(&str) -> u8,
}

impl Levels<'_> {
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
        let quote = || one_of(['"', '\'']);
        let skill = delimited(("&sl(", quote()), take_till(1.., ['"', '\'']), (quote(), ')'));
        let steps = delimited("&step(", separated(1.., sum, ','), ')');
        // One for each 20 levels. The last holds from there on.
        let step = |steps: Vec<f64>| steps[usize::from(self.character / 20).min(steps.len() - 1)];
        let variable = alt((
            alt(("$sl", "@system.level.value", "@item.level.value")).value(self.holder),
            alt(("$cl", "@actor.level.value")).value(self.character),
            skill.map(self.skill),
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
