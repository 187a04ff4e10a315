//! `fableloom show`: character files as stat blocks.

use std::path::PathBuf;
use std::process::ExitCode;

use fabula::creature::Character;
use fabula::view::StatBlock;
use formats::export::ExportFormat;
use serde_json::json;
use table::{Message, Phrasebook, msg};
use unicode_width::UnicodeWidthStr;

use crate::help::said;
use crate::{input, output};

/// A longer name overhangs its column rather than widening it for every line.
const WIDEST_NAME: usize = 28;

#[derive(clap::Args)]
#[command(after_help = "\
  fableloom show dragon.json
  fableloom show npcs.zip --json
  fableloom show hero.json --as ccfolia --lang ja")]
pub struct Args {
    #[arg(help = said(msg!("help-files")))]
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(help = said(msg!("help-as")))]
    #[arg(long = "as", value_name = "FORMAT", conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Ccfolia,
    Fultimator,
}

pub fn run(args: &Args, json: bool, book: &dyn Phrasebook) -> Result<ExitCode, Message> {
    let (mut code, mut gap) = (ExitCode::SUCCESS, "");
    for character in args.files.iter().flat_map(|path| input::characters(path)) {
        let shown = character.and_then(|character| match args.format {
            Some(format) => export(&character, format, book),
            None if json => Ok(json!(StatBlock::of(&character, book)).to_string()),
            None => Ok(columns(&StatBlock::of(&character, book), book)),
        });
        match shown {
            Ok(text) => {
                output::print(format_args!("{gap}{}", text.trim_end()))?;
                gap = if text.contains('\n') { "\n" } else { "" };
            }
            Err(problem) => {
                output::print_error(book.say(&problem));
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn export(character: &Character, format: Format, book: &dyn Phrasebook) -> Result<String, Message> {
    let wanted = match format {
        Format::Markdown => ExportFormat::Markdown,
        Format::Ccfolia => ExportFormat::Ccfolia,
        Format::Fultimator => ExportFormat::Fultimator,
    };
    let found = formats::export::character(character, book).into_iter().find(|export| export.format == wanted);
    found.map(|export| export.text).ok_or_else(|| msg!("export-foes-only", name = &character.sheet.name))
}

fn columns(block: &StatBlock, book: &dyn Phrasebook) -> String {
    let widths = block.sections.iter().flat_map(|section| &section.lines).map(|line| line.name.width());
    let column = widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);

    let mut out = vec![block.name.clone(), "=".repeat(block.name.width())];
    for section in &block.sections {
        out.push(section.title.clone());
        for line in &section.lines {
            let name = output::padded(&line.name, column);
            let mut beside = line.detail.lines().chain(line.text.lines());
            out.push(format!("  {name}  {}", beside.next().unwrap_or("")).trim_end().to_owned());
            out.extend(beside.map(|text| format!("  {:column$}  {text}", "")));
        }
    }
    out.extend((!block.notes.is_empty()).then(|| book.say(&msg!("show-notes"))));
    out.extend(block.notes.iter().map(|note| format!("  - {note}")));
    out.join("\n")
}
