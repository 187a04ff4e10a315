//! `fableloom check`: tells whether packs can be loaded, and what is wrong with those that cannot.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fabula::{Mistake, Pack, limits};
use locale::Catalog;
use serde_json::json;
use table::{Message, Phrasebook, msg};

use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fableloom check homebrew.toml\n  fableloom check packs/*.toml --json")]
pub struct Args {
    /// Pack files, in TOML
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<PathBuf>,
}

pub fn run(args: &Args, as_json: bool, book: &Catalog) -> Result<ExitCode, Message> {
    let mut code = ExitCode::SUCCESS;
    for path in &args.packs {
        let file = path.display().to_string();
        match read(path).map(|pack| pack.contents().count()) {
            Ok(entries) if as_json => output::print(json!({"file": file, "entries": entries}))?,
            Ok(entries) => output::print(book.say(&msg!("cli-pack-fine", file = file, entries = entries)))?,
            Err(mistakes) => {
                code = ExitCode::FAILURE;
                for Mistake { line, field, problem } in mistakes {
                    let problem = book.say(&problem);
                    output::complain(match field.as_str() {
                        _ if as_json => {
                            json!({"file": file, "line": line, "field": field, "problem": problem}).to_string()
                        }
                        "" => format!("{file}:{line}: {problem}"),
                        _ => format!("{file}:{line}: {field}: {problem}"),
                    });
                }
            }
        }
    }
    Ok(code)
}

/// One byte past the limit is enough to refuse a file.
fn read(path: &Path) -> Result<Pack, Vec<Mistake>> {
    let mut bytes = Vec::new();
    let unopened = |error: std::io::Error| {
        vec![Mistake { line: 1, field: String::new(), problem: Message::plain(error.to_string()) }]
    };
    File::open(path)
        .and_then(|file| file.take(limits::PACK_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(unopened)?;
    Pack::read(&bytes)
}
