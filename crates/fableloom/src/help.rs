//! `--help`, in the reader's language.

use std::sync::LazyLock;

use clap::{Arg, ArgAction, Command};
use locale::Catalog;
use table::{Lang, Message, Phrasebook, msg};

/// The catalogue for `--lang`, or for the system's language. Help and usage errors need it before arguments are parsed.
pub fn book() -> &'static Catalog {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        let words: Vec<_> = words.take_while(|word| word != "--").collect();
        let asked = words.iter().enumerate().filter_map(|(place, word)| match word.strip_prefix("--lang")? {
            "" => words.get(place + 1).cloned(),
            joined => joined.strip_prefix('=').map(str::to_owned),
        });
        asked.rev().chain(sys_locale::get_locales()).find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default()
    });
    Catalog::of(*LANG)
}

pub fn said(message: Message) -> String {
    book().say(&message)
}

/// Translates clap's built-in text too. Each command's `after_help` holds its examples.
pub fn translated(command: Command) -> Command {
    let flag = |name: &'static str, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(said(help))
    };
    let command = command.disable_help_flag(true).disable_version_flag(true).args([
        flag("help", 'h', ArgAction::Help, msg!("help-help")).global(true),
        flag("version", 'V', ArgAction::Version, msg!("help-version")),
    ]);
    let mut command = with_headings(command);
    // clap adds its `help` commands as it builds.
    command.build();
    with_help_command(command)
}

fn with_headings(command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let heading = |title| format!("{style}{}:{style:#}", said(title));
    let listed =
        |lines: String| lines.lines().fold(heading(msg!("help-examples")), |text, line| text + "\n  " + line.trim());
    let examples = command.get_after_help().map(|lines| listed(lines.to_string()));
    let usage = heading(msg!("help-usage"));
    let command = match examples {
        Some(examples) => command.after_help(examples),
        None => command,
    };
    command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(said(msg!("help-commands")))
        .mut_args(with_values)
        .mut_subcommands(with_headings)
}

fn with_values(arg: Arg) -> Arg {
    let heading = said(if arg.is_positional() { msg!("help-arguments") } else { msg!("help-options") });
    if !arg.get_action().takes_values() {
        return arg.help_heading(heading);
    }
    let values = arg.get_possible_values();
    let names = table::Arg::list(values.iter().map(|value| value.get_name()));
    let default = arg.get_default_values().first().map(|value| value.to_string_lossy().into_owned());
    let parts = [
        arg.get_help().map(ToString::to_string),
        (!values.is_empty()).then(|| said(msg!("help-one-of", values = names))),
        default.map(|value| said(msg!("help-default", value = value))),
    ];
    let help = Vec::from_iter(parts.into_iter().flatten()).join(" ");
    arg.help(help).help_heading(heading).hide_possible_values(true).hide_default_value(true)
}

fn with_help_command(command: Command) -> Command {
    match command.get_name() {
        "help" => command.about(said(msg!("help-help"))),
        _ => command.mut_subcommands(with_help_command),
    }
}
