//! Usage errors, in the reader's language.

use std::error::Error as _;
use std::num::ParseIntError;
use std::process::ExitCode;

use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use table::{Arg, Message, msg};

use crate::help::said;
use crate::output;

/// Prints what is wrong, or the help or the version that was asked for.
pub fn explain(error: &Error) -> ExitCode {
    use ContextKind::*;

    let words = |kind| match error.get(kind) {
        Some(ContextValue::String(word)) => vec![&**word],
        Some(ContextValue::Strings(words)) => words.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    };
    let list = |kind| Arg::list(words(kind));
    let any = |kinds: &[_]| kinds.iter().copied().find(|&kind| !words(kind).is_empty()).map(list);
    let argument = list(InvalidArg);
    let mistake = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        ErrorKind::UnknownArgument => msg!("usage-unknown", word = argument),
        ErrorKind::InvalidSubcommand => msg!("usage-unknown", word = list(InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", arguments = argument),
        ErrorKind::MissingSubcommand => msg!("usage-missing", arguments = list(ValidSubcommand)),
        ErrorKind::InvalidValue if words(InvalidValue) == [""] => msg!("usage-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            msg!("usage-bad-value", argument = argument, value = list(InvalidValue))
        }
        ErrorKind::ArgumentConflict if words(PriorArg) == words(InvalidArg) => msg!("usage-twice", argument = argument),
        ErrorKind::ArgumentConflict => msg!("usage-conflict", argument = argument, others = list(PriorArg)),
        _ => msg!("usage-unreadable"),
    };
    let advice = [
        error.source().map(why),
        any(&[ValidValue]).map(|values| msg!("help-one-of", values = values)),
        any(&[SuggestedArg, SuggestedSubcommand]).map(|words| msg!("usage-did-you-mean", words = words)),
    ];
    output::print_error(said(Message::plain(Arg::run([mistake].into_iter().chain(advice.into_iter().flatten())))));
    output::print_error(said(msg!("usage-see-help")));
    ExitCode::from(2)
}

/// Translates a value's error. Clap reports a number out of range only as text: "0 is not in 1..=256".
fn why(cause: &(dyn std::error::Error + 'static)) -> Message {
    let text = cause.to_string();
    match text.split_once(" is not in ").and_then(|(_, range)| range.split_once("..=")) {
        Some((least, most)) => msg!("usage-range", least = least, most = most),
        None if cause.is::<ParseIntError>() => msg!("usage-whole-number"),
        None => Message::plain(text),
    }
}
