//! The command line.

mod chart;
mod check;
mod folder;
mod input;
mod odds;
mod output;
mod roll;
mod serve;
mod show;
mod simulate;
mod tables;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use locale::Catalog;
use table::{Lang, Message, Phrasebook};
use tracing_subscriber::filter::LevelFilter;

/// A game table that knows the rules. With no command, it hosts your tables.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  fableloom --lan
  fableloom roll '2D6+3>=10'
  fableloom show dragon.json
  fableloom backup 'Friday night' friday.fableloom"
)]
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
    #[command(
        after_help = "Examples:\n  fableloom serve --lan\n  fableloom serve --data ./campaigns --port 0 --no-open --json"
    )]
    Serve(serve::Args),
    /// Read character files and print their stat blocks
    Show(show::Args),
    /// Print the exact odds of a roll
    #[command(
        subcommand,
        after_help = "\
Examples:
  fableloom odds fabula d8 d10 --dl 13 --points 2
  fableloom odds destiny --target 45 --mode swap
  fableloom odds dice '4d6kh3>=12'"
    )]
    Odds(odds::Args),
    /// Simulate a Fabula Ultima fight many times over
    Sim(simulate::Args),
    /// Check homebrew packs, and print each mistake with its line and field
    Check(check::Args),
    /// Roll a line of chat dice
    Roll(roll::Args),
    #[command(flatten)]
    Tables(tables::Command),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "\
Examples:
  source <(fableloom completions bash)
  fableloom completions fish > ~/.config/fish/completions/fableloom.fish")]
    Completions { shell: Shell },
}

fn parse_lang(tag: &str) -> Result<Lang, String> {
    Lang::from_tag(tag).ok_or_else(|| Lang::ALL.map(Lang::tag).join(" | "))
}

fn completions(shell: Shell) -> Result<ExitCode, Message> {
    // `generate` panics if its writer fails, as a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fableloom", &mut script);
    output::write(&script).map(|()| ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let log = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN).log_internal_errors(false);
    log.with_writer(std::io::stderr).with_ansi(output::errors_may_be_coloured()).init();
    let lang = cli.lang.or_else(|| sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag)));
    let book = Catalog::of(lang.unwrap_or_default());
    let outcome = match cli.command {
        None => serve::run(cli.serve, cli.json, book),
        Some(Command::Serve(args)) => serve::run(args.or(cli.serve), cli.json, book),
        Some(Command::Check(args)) => check::run(&args, cli.json, book),
        Some(Command::Odds(args)) => odds::run(&args, cli.json, book),
        Some(Command::Sim(args)) => simulate::run(&args, cli.json, book),
        Some(Command::Show(args)) => show::run(&args, cli.json, book),
        Some(Command::Roll(args)) => roll::run(&args, cli.json, book),
        Some(Command::Tables(command)) => tables::run(command, cli.serve.folder, cli.json, book),
        Some(Command::Completions { shell }) => completions(shell),
    };
    outcome.unwrap_or_else(|problem| {
        output::complain(book.say(&problem));
        ExitCode::FAILURE
    })
}
