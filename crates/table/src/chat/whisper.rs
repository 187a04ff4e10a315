//! Typed whispers, and the typos that must not be posted in public.

use dice::notation::{Line, narrow, starts_as_secret};

use crate::{Refusal, msg};

/// Characters typed for `/` by mistake or by an IME. Each can also begin ordinary talk.
const LIKE_A_SLASH: [char; 6] = ['・', '･', '\\', '＼', '¥', '￥'];

/// The names that a whisper can be addressed by, and whom each reaches.
pub struct AddressBook<To> {
    pub gm: To,
    pub characters: Vec<(String, To)>,
    pub players: Vec<(String, To)>,
}

impl<To: PartialEq> AddressBook<To> {
    /// The listener and the message of `/w Aria text` or `/gm text`. Any other line is `None`.
    pub fn read<'a>(&self, text: &'a str) -> Result<Option<(&To, &'a str)>, Refusal> {
        let form = || Refusal::invalid(msg!("chat-whisper-form"));
        let text = text.trim_start_matches(is_blank);
        let Some(command) = after(text, "/") else {
            let lacks_slash = after(text, "W").and_then(|rest| rest.strip_prefix(char::is_whitespace));
            return if lacks_slash.is_some_and(|rest| !self.fitting(rest).is_empty()) { Err(form()) } else { Ok(None) };
        };
        let fitting = match after(command, "WHISPER").or_else(|| after(command, "W")) {
            Some(rest) => self.fitting(rest.trim_start_matches(is_separator)),
            None if after(command, "GM").is_some() => Vec::from_iter(self.to_gm(command)),
            None => return Ok(None),
        };
        let &(to, message) = fitting.iter().min_by_key(|(_, message)| message.len()).ok_or_else(form)?;
        if fitting.iter().any(|&(other, _)| other != to) {
            return Err(Refusal::invalid(msg!("chat-whisper-ambiguous")));
        }
        Ok(Some((to, message)))
    }

    /// Everyone whom the start of the text could mean, each with the message that would follow.
    fn fitting<'a>(&self, text: &'a str) -> Vec<(&To, &'a str)> {
        // Nobody gets the GM's whispers by taking the GM's name.
        if let Some(gm) = self.to_gm(text) {
            return vec![gm];
        }
        let by = |names, part| fitting(names, part, text);
        let (characters, players) = (by(&self.characters, str::trim), by(&self.players, str::trim));
        // A first word will do, unless more of a character's name was typed.
        let mut by_first_word = [by(&self.characters, first_word), by(&self.players, first_word)].concat();
        by_first_word.retain(|(_, message)| characters.iter().all(|(_, other)| message.len() <= other.len()));
        [characters, players, by_first_word].concat()
    }

    fn to_gm<'a>(&self, text: &'a str) -> Option<(&To, &'a str)> {
        Some((&self.gm, message_after(text, "GM")?))
    }
}

fn fitting<'n, 'a, To>(names: &'n [(String, To)], part: fn(&str) -> &str, text: &'a str) -> Vec<(&'n To, &'a str)> {
    names.iter().filter_map(|(name, to)| Some((to, message_after(text, part(name))?))).collect()
}

fn first_word(name: &str) -> &str {
    name.split([' ', '\u{3000}', '・', '·', '‧']).next().unwrap_or(name)
}

fn message_after<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let rest = after(text, &narrow(name).to_uppercase())?.strip_prefix(is_separator)?.trim_start();
    (!name.is_empty() && !rest.is_empty()).then_some(rest)
}

/// What follows `start`, which is in narrow capitals. The text may be in any case or width.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (mut wanted, mut rest) = (start, text.chars());
    while !wanted.is_empty() {
        let typed = rest.next()?;
        wanted = match wanted.strip_prefix(char::is_whitespace) {
            Some(further) if typed.is_whitespace() => further,
            _ => wanted.strip_prefix(&narrow(typed.encode_utf8(&mut [0; 4])).to_uppercase())?,
        };
    }
    Some(rest.as_str())
}

fn is_separator(typed: char) -> bool {
    typed.is_whitespace() || ":：,，、".contains(typed)
}

/// Spaces, and the invisible marks that come along with pasted text.
fn is_blank(typed: char) -> bool {
    typed.is_whitespace()
        || matches!(typed, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Refuses a message that looks like a whisper or a secret roll, and is about to be taken for neither.
pub fn refuse_mistyped_secrets(message: &str) -> Result<(), Refusal> {
    let is_secret = Line::parse(message)?.is_some_and(|line| line.secret);
    for line in message.lines().map(|line| line.trim_start_matches(is_blank)) {
        if !is_secret && starts_as_secret(line) {
            return Err(Refusal::invalid(msg!("chat-secret-form")));
        }
        if starts_as_command(line) || line.split(is_blank).any(is_whisper_command) {
            return Err(Refusal::invalid(msg!("chat-stray-slash")));
        }
    }
    Ok(())
}

fn starts_as_command(line: &str) -> bool {
    // A Japanese IME joins the W to a name's first vowel.
    let goes_on_as_whisper = |rest: &str| ["W", "GM", "わ", "を"].iter().any(|start| after(rest, start).is_some());
    line.starts_with(['/', '／'])
        || line.strip_prefix(LIKE_A_SLASH).is_some_and(|rest| goes_on_as_whisper(rest.trim_start()))
}

fn is_whisper_command(word: &str) -> bool {
    ["/W", "/WHISPER", "/GM"].contains(&&*narrow(word))
}

/// Whether readers would take a name for the GM's.
pub fn reads_as_gm(name: &str) -> bool {
    // Cyrillic and Greek have capitals that look like an M.
    let letters = narrow(name).replace(|typed: char| !typed.is_alphanumeric(), "").replace(['М', 'Μ'], "M");
    ["GM", "THEGM", "GAMEMASTER", "ゲムマスタ", "主持人", "遊戲主持人"].contains(&&*letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Option<(&'static str, &str)>, Refusal> {
        let book = |names: &[(&str, &'static str)]| names.iter().map(|&(name, to)| (name.into(), to)).collect();
        let characters =
            [("Aria Vale", "aria"), ("アリア・ヴェール", "aria"), ("Bram Holt", "holt"), ("Bram Stone", "stone")];
        let players = [("Mei", "aria"), ("Élodie", "holt"), ("Aria the", "stone"), ("GM", "stone")];
        let book = AddressBook { gm: "gm", characters: book(&characters), players: book(&players) };
        let read = book.read(text)?.map(|(&to, message)| (to, message));
        refuse_mistyped_secrets(read.map_or(text, |(_, message)| message))?;
        Ok(read)
    }

    #[test]
    fn a_whisper_is_read_however_it_is_spaced() {
        for (to, lines) in [
            (
                "gm",
                "/w gm psst|/wGM psst|/w: GM psst|/gm psst|/GM: psst|／ｗ　ＧＭ　psst|・ｇｍ　psst|\u{200B}/whisper gm psst",
            ),
            ("aria", "/wアリア psst|・ｗアリア・ヴェール、psst|/w aria vale psst|/w Aria　Vale: psst|/w Mei psst"),
            ("holt", "/w Bram Holt psst|/w élodie psst"),
        ] {
            lines.split('|').for_each(|line| assert_eq!(read(line), Ok(Some((to, "psst"))), "{line}"));
        }
    }

    #[test]
    fn a_slip_is_refused() {
        let whispers =
            "/w|/w gm|/w Boo psst|/wアリアpsst|/gmpsst|/ w gm psst|/tell gm psst|//w gm psst|／話 psst|\\w gm psst";
        let more = "￥ｗ gm psst|・わりあ psst|w gm psst|so /w gm psst|hi\n/gm psst|/w Bram psst|/w Aria the floor|/w Mei /gm psst";
        let rolls = "S2D6+ psst|\u{FEFF}S2D6 psst|/w Mei S2D6,psst|hi\nS2D6 psst";
        for line in [whispers, more, rolls].iter().flat_map(|lines| lines.split('|')) {
            assert!(read(line).is_err(), "{line}");
        }
    }

    #[test]
    fn talk_is_left_alone() {
        for line in [
            "・・・そうか",
            "・ポーション",
            "\\o/",
            "¥500",
            "w",
            "w that is funny",
            "tea w/ milk",
            "“/w” whispers",
            "S2D6",
        ] {
            assert_eq!(read(line), Ok(None), "{line}");
        }
    }

    #[test]
    fn the_gms_name_is_known_in_any_spelling() {
        assert!(
            ["GM", "gm", "Ｇ．Ｍ．", "G\u{200B}M", "GМ", "Game Master", "ゲームマスター"].into_iter().all(reads_as_gm)
        );
        assert!(!["Gem", "GM's cat", ""].into_iter().any(reads_as_gm));
    }
}
