//! Writing to the terminal, or to a pipe whose reader may have left.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use table::{Message, msg};
use unicode_width::UnicodeWidthStr;

/// Prints a line. A closed pipe, as with `head`, is not an error.
pub fn print(line: impl Display) -> Result<(), Message> {
    write(format!("{line}\n").as_bytes())
}

pub fn write(bytes: &[u8]) -> Result<(), Message> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(msg!("show-cannot-write", problem = error.to_string()))
        }
        _ => Ok(()),
    }
}

pub fn print_error(line: impl Display) {
    // If stderr is closed too, the exit code still reports the failure.
    let _ = writeln!(io::stderr(), "{line}");
}

/// See <https://no-color.org>.
pub fn errors_may_be_coloured() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty())
}

/// Pads text with spaces to `width` columns. A Chinese or Japanese character takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Aligns rows of cells in columns.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [_; N] = std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let cell = |(text, width): (&String, usize)| padded(text, width + 2);
    let line = |row: &[String; N]| row.iter().zip(widths).map(cell).collect::<String>().trim_end().to_owned();
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
