//! No input panics, and none rolls more dice than the limit.

use dice::notation::{Line, MOST_DICE_IN_A_LINE};
use dice::{Dice, Seeded};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Dice that always explode, and fail the test rather than do so for ever.
struct Highest(usize);

impl Dice for Highest {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0 += 1;
        assert!(self.0 <= MOST_DICE_IN_A_LINE);
        sides
    }
}

/// Whatever is a command is the same command when its echo is read.
fn holds_up(text: &str) {
    let Ok(Some(line)) = Line::parse(text) else { return };
    let _ = line.roll(&mut Highest(0));
    let echo = line.command.to_string();
    if let Ok(Some(again)) = Line::parse(&echo) {
        let once = Line { repeats: None, ..line };
        let outcome = |line: &Line| line.roll(&mut Seeded::new(7)).map(|mut rolls| rolls.remove(0).outcome);
        assert_eq!(outcome(&again), outcome(&once), "{text} echoes as {echo}");
    }
}

fn fragments() -> impl Strategy<Value = String> {
    let pieces =
        "1 2 6 0 66 200 9223372036854775807 D B U C S KH DL MAX R + - * / ( ) [ ] >= < = ? @ , x2 choice ー （ é";
    let pieces: Vec<_> = pieces.split(' ').chain([" "]).collect();
    prop::collection::vec(select(pieces), 0..10).prop_map(|pieces| pieces.concat())
}

fn commands() -> impl Strategy<Value = String> {
    let leaf = "[0-9]{1,2}|922337203685477580[78]|[0-9]{0,2}D[0-9]{0,2}((KH|KL|DH|DL)[0-9]?)?";
    let sum = leaf.prop_recursive(5, 24, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+*/]-?", inner.clone()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            (inner.clone(), inner, "[URF]").prop_map(|(left, right, round)| format!("({left})/({right}){round}")),
        ]
    });
    let head = "(x[0-9]{1,2} )?(|||C|[0-9]{1,2}U[0-9]\\[[0-9]\\][-+]|[0-9]B[0-9]>=)";
    (head, sum, "(>=-?[0-9]{1,2})?").prop_map(|(head, sum, target)| format!("{head}{sum}{target}"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_text(text in "(|S|x2 |choice[\\[（ ]|1D)\\PC{0,12}") {
        holds_up(&text);
    }

    #[test]
    fn any_jumble_of_the_notation(text in fragments()) {
        holds_up(&text);
    }

    #[test]
    fn any_command(text in commands()) {
        holds_up(&text);
    }
}

#[test]
fn a_very_long_line_overflows_no_stack() {
    for piece in ["(", "-", "1D6+", "x2 ", "choice ", "1D(", "["] {
        holds_up(&format!("{}1D6", piece.repeat(50_000)));
        holds_up(&format!("{}1D6", piece.repeat(120)));
    }
}
