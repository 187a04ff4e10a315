//! Charts, drawn in text.

use std::fmt::{self, Display, Formatter};

use table::Chart;
use unicode_width::UnicodeWidthStr;

use crate::output::padded;

const BAR_WIDTH: f64 = 32.0;

/// A chart whose longest bar fills the width.
pub struct TextChart<'a>(pub &'a Chart);

impl Display for TextChart<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Chart { title, bars } = self.0;
        let column = bars.iter().map(|bar| bar.label.width()).max().unwrap_or(0);
        let longest = bars.iter().map(|bar| bar.chance.to_f64()).fold(f64::MIN_POSITIVE, f64::max);
        f.write_str(title)?;
        for bar in bars {
            let blocks = "█".repeat((BAR_WIDTH * bar.chance.to_f64() / longest).round() as usize);
            let mark = if bar.marked { '>' } else { ' ' };
            let line = format!("{mark} {}  {:>6}  {blocks}", padded(&bar.label, column), bar.chance.percent(1));
            write!(f, "\n{}", line.trim_end())?;
        }
        Ok(())
    }
}
