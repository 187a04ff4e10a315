//! `fableloom check`: tells whether packs can be loaded, and what is wrong with those that cannot.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fabula::basics::limits;
use fabula::pack::{Mistake, Pack};
use locale::Catalog;
use serde_json::json;
use table::{Message, Phrasebook, msg};

use crate::help::said;
use crate::{input, output};

#[derive(clap::Args)]
#[command(after_help = "fableloom check homebrew.toml\nfableloom check packs/*.toml --json")]
pub struct Args {
    #[arg(help = said(msg!("help-packs")))]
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
                    output::print_error(match field.as_str() {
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

fn read(path: &Path) -> Result<Pack, Vec<Mistake>> {
    let unopened = |problem| vec![Mistake { line: 1, field: String::new(), problem }];
    Pack::read(&input::bytes(path, limits::PACK_BYTES).map_err(unopened)?)
}
