//! The command line.

mod serve;
mod show;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use locale::Catalog;
use table::{Lang, Phrasebook};

/// A game table that knows the rules. With no command, it hosts your tables.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
    /// The language to print in: en, zh-TW or ja [default: the system's]
    #[arg(long, global = true, value_parser = parse_lang)]
    lang: Option<Lang>,
    /// Print JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Host the tables and open the host's page
    Serve(serve::Args),
    /// Read character files and print their stat blocks
    Show(show::Args),
}

fn parse_lang(tag: &str) -> Result<Lang, String> {
    Lang::from_tag(tag).ok_or_else(|| Lang::ALL.map(Lang::tag).join(" | "))
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let lang = cli.lang.or_else(|| sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag)));
    let book = Catalog::of(lang.unwrap_or_default());
    let outcome = match cli.command {
        None => serve::run(cli.serve, cli.json, book),
        Some(Command::Serve(args)) => serve::run(args.or(cli.serve), cli.json, book),
        Some(Command::Show(args)) => show::run(&args, cli.json, book),
    };
    outcome.unwrap_or_else(|problem| {
        eprintln!("{}", book.say(&problem));
        ExitCode::FAILURE
    })
}
