//! `fableloom show`: character files as stat blocks.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fabula::{Character, StatBlock};
use table::{Message, Phrasebook, msg};
use unicode_width::UnicodeWidthStr;

/// A longer name overhangs its column rather than widening it for every line.
const WIDEST_NAME: usize = 28;

#[derive(clap::Args)]
pub struct Args {
    /// Fableloom, Fultimator or Project FU JSON files, or zips of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args, json: bool, book: &dyn Phrasebook) -> Result<ExitCode, Message> {
    let (mut out, mut code, mut gap) = (io::stdout().lock(), ExitCode::SUCCESS, "");
    for character in args.files.iter().flat_map(|path| characters(path)) {
        let block = match character {
            Ok(character) => StatBlock::of(&character, book),
            Err(problem) => {
                // If errors cannot be written either, the exit code still tells.
                let _ = writeln!(io::stderr(), "{}", book.say(&problem));
                code = ExitCode::FAILURE;
                continue;
            }
        };
        let written = match json {
            true => serde_json::to_string(&block).map_err(Into::into).and_then(|line| writeln!(out, "{line}")),
            false => write!(out, "{gap}").and_then(|()| print(&mut out, &block, book)),
        };
        match written {
            Ok(()) => gap = "\n",
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            Err(error) => return Err(msg!("show-cannot-write", problem = error.to_string())),
        }
    }
    Ok(code)
}

fn characters(path: &Path) -> Vec<Result<Character, Message>> {
    let (file, mut bytes) = (path.display().to_string(), Vec::new());
    // One byte past the limit is enough for the reader to refuse it.
    let most = formats::limits::ZIP as u64 + 1;
    let problem = match File::open(path).and_then(|opened| opened.take(most).read_to_end(&mut bytes)) {
        Ok(_) => return formats::read(&file, &bytes).into_iter().map(|imported| imported.character).collect(),
        Err(_) if path.is_dir() => msg!("show-folder"),
        Err(error) if error.kind() == ErrorKind::NotFound => msg!("show-no-file"),
        Err(error) => Message::plain(error.to_string()),
    };
    vec![Err(msg!("import-failed", file = file, problem = problem))]
}

fn print(out: &mut impl Write, block: &StatBlock, book: &dyn Phrasebook) -> io::Result<()> {
    let widths = block.sections.iter().flat_map(|section| &section.lines).map(|line| line.name.width());
    let column = widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);

    writeln!(out, "{}\n{}", block.name, "=".repeat(block.name.width()))?;
    for section in &block.sections {
        writeln!(out, "{}", section.title)?;
        for line in &section.lines {
            let padding = " ".repeat(column.saturating_sub(line.name.width()));
            let mut beside = line.detail.lines().chain(line.text.lines());
            writeln!(out, "{}", format!("  {}{padding}  {}", line.name, beside.next().unwrap_or("")).trim_end())?;
            beside.try_for_each(|text| writeln!(out, "  {:column$}  {text}", ""))?;
        }
    }
    if !block.notes.is_empty() {
        writeln!(out, "{}", book.say(&msg!("show-notes")))?;
    }
    block.notes.iter().try_for_each(|note| writeln!(out, "  - {note}"))
}
