//! Prints the mean nanoseconds that it takes to parse, roll and format a line. `scripts/bcdice/run speed` compares it.

#[path = "../tests/notation/cases.rs"]
mod cases;

use std::hint::black_box;
use std::time::{Duration, Instant};

use dice::Seeded;
use dice::notation::Line;

fn main() {
    let cases: Vec<_> = cases::all().collect();
    for case in &cases {
        assert_eq!(cases::answers(case.line, &case.faces), [case.answer]);
    }
    let echoes: Vec<_> = cases.iter().map(|case| case.answer.split(" ＞ ").next().unwrap_or_default()).collect();

    let (mut dice, mut lines, start) = (Seeded::from_os(), 0, Instant::now());
    while start.elapsed() < Duration::from_secs(3) {
        for (case, echo) in cases.iter().zip(&echoes) {
            let line = Line::parse(black_box(case.line)).ok().flatten().expect("a command");
            assert!(line.roll(&mut dice).expect("a result")[0].to_string().starts_with(echo));
        }
        lines += cases.len();
    }
    println!("{}", start.elapsed().as_nanos() / lines as u128);
}
