//! What an ability's own words say that it does. Only plain statements count: where a sentence hedges, nothing is
//! suggested, as an effect left to the table does less harm than a wrong one applied.

mod words;

use std::sync::LazyLock;

use fabula::limits::{CREATURES, TEXT};
use fabula::{DamageType, Pool, Status, Targets, Whom};
use regex::{Captures, Regex};

pub use words::DAMAGE_TYPES;

/// An ability says what it does long before this many.
const SENTENCES: usize = 40;
const POOL: &str = r"(?:(?<hp>hit points?|hp|punti vita|points de vie|pontos de vida|pv)|mind points?|mp|punti mente|points de magie|pontos mentais|pm)";

static HIGH_ROLL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:(?-u:\b)(?:hr|high roll|tm|ta|vh|ra)|高值|高値|ハイロール)\s*\+\s*(?<amount>[0-9]{1,4})")
});
static FLAT_DAMAGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:^|[^+×x*0-9\s])\s*(?-u:\b)(?<amount>[0-9]{1,4})\s*(?:[a-z]+ |\p{Han}{0,4}の?\p{Han}{0,4}の?)?(?:damage|danni|dégâts|傷害|伤害|ダメージ)",
    )
});
static POINTS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [format!(r"(?<amount>[0-9]{{1,4}})\s*[點点]?\s*{POOL}"), format!(r"{POOL}[をが](?<amount>[0-9]{{1,4}})")]
        .map(|source| pattern(&source))
});
/// "Loses HR + 15 Mind Points" is no damage.
static LOSS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^[\s\]】)點点の]*{POOL}")));
static AT_LEVEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?<amount>[0-9]{{1,4}}) {POOL}[^0-9.]{{1,40}}(?:level|livello|niveau|nível) (?<level>[0-9]{{1,2}})"
    ))
});
static MULTI: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:multi|多重攻擊|多重攻击|多重|マルチ)\s*\(?\s*(?<amount>[2-9])(?-u:\b)"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?<amount>[0-9]{1,4})"));
static PER_TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]\s*(?:mp|pm)?\s*(?:[x×*/]|per\b|each\b)"));

pub struct Prose {
    /// The sentences that hold whatever the circumstances, folded.
    statements: Vec<String>,
    whole: String,
}

pub struct StatedDamage {
    pub amount: u16,
    pub high_roll: bool,
    pub damage_type: Option<DamageType>,
    pub ignores_resistance: bool,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let whole = fold(&text.chars().take(TEXT).collect::<String>()).replace("m.def", "mdef");
        let is_usual = |sentence: &&str| !has(sentence, words::OPPORTUNITY);
        let sentences = whole.lines().flat_map(|line| line.split(['.', '。', '!', ';']).take_while(is_usual));
        let statements = sentences.take(SENTENCES).filter(|sentence| !has(sentence, words::CONDITIONS));
        Self { statements: statements.map(str::to_owned).collect(), whole }
    }

    /// "HR + 15 fire damage", or "30 dark damage".
    pub fn damage(&self) -> Option<StatedDamage> {
        self.statements.iter().find_map(|sentence| {
            let rolled = HIGH_ROLL.captures(sentence);
            let high_roll = rolled.is_some();
            let is_flat = has(sentence, words::INFLICTS) || has(sentence, words::DEALS);
            let is_rider = has(sentence, words::EXTRA);
            let found = rolled.or_else(|| FLAT_DAMAGE.captures(sentence).filter(|_| is_flat && !is_rider))?;
            let after = &sentence[found.name("amount")?.end()..];
            if LOSS.is_match(after) {
                return None;
            }
            let damage_type = first_type(after).or_else(|| first_type(sentence));
            let ignores_resistance = self.statements.iter().any(|sentence| has(sentence, words::IGNORES_RESISTANCE));
            Some(StatedDamage { amount: amount(&found)?, high_roll, damage_type, ignores_resistance })
        })
    }

    /// "Recovers 40 Hit Points", or the larger amount that the text gives for a caster of this level.
    pub fn recovery(&self, level: u8) -> Option<(Pool, u16)> {
        let mut sentences = self.statements.iter().filter(|sentence| has(sentence, words::RECOVERS));
        let found = sentences.find_map(|sentence| POINTS.iter().find_map(|points| points.captures(sentence)))?;
        let reached = |step: &Captures| step["level"].parse().is_ok_and(|from: u8| from <= level);
        let raised = AT_LEVEL.captures_iter(&self.whole).filter(reached).filter_map(|step| amount(&step)).max();
        Some((if found.name("hp").is_some() { Pool::Hp } else { Pool::Mp }, raised.or(amount(&found))?))
    }

    pub fn speaks_of_recovery(&self) -> bool {
        self.statements.iter().any(|sentence| has(sentence, words::RECOVERS))
    }

    /// The statuses that each target suffers.
    pub fn statuses(&self) -> Vec<Status> {
        let inflicts = |sentence: &str, spellings: &[&str]| {
            let is_stated = has(sentence, words::INFLICTS) && !has(sentence, words::NOT_INFLICTED);
            spellings.contains(&sentence.trim()) || (is_stated && has(sentence, spellings))
        };
        let stated = |spellings| self.statements.iter().any(|sentence| inflicts(sentence, spellings));
        words::STATUSES.iter().filter(|(_, spellings)| stated(spellings)).map(|&(status, _)| status).collect()
    }

    pub fn multi(&self) -> Option<u8> {
        self.statements.iter().find_map(|sentence| amount(&MULTI.captures(sentence)?)?.try_into().ok())
    }

    pub fn targets_magic_defense(&self) -> bool {
        self.statements.iter().any(|sentence| has(sentence, words::MAGIC_DEFENSE) && has(sentence, words::AIMS_AT))
    }

    pub fn reaches_everyone(&self) -> bool {
        self.statements.iter().any(|sentence| has(sentence, words::EVERYONE))
    }

    /// Whether a special rule with this name and this text is flight.
    pub fn is_flight(&self, name: &str) -> bool {
        words::FLYING.contains(&&*fold(name)) || self.statements.iter().any(|sentence| has(sentence, words::CAN_FLY))
    }
}

/// A spell's cost as people type it, such as "14" or "10 × T": the amount, and whether it is for each target.
pub fn cost(text: &str) -> Option<(u16, bool)> {
    let text = fold(text);
    Some((amount(&NUMBER.captures(&text)?)?, PER_TARGET.is_match(&text)))
}

/// A spell's targets as people type them, such as "Self" or "Up to three creatures".
pub fn targets(text: &str) -> Option<Targets> {
    let text = fold(text);
    let digits = || NUMBER.captures_iter(&text).filter_map(|found| amount(&found)?.try_into().ok()).max();
    let spelt = || words::COUNTS.iter().find(|(_, spellings)| has(&text, spellings)).map(|&(count, _)| count);
    match digits().or_else(spelt) {
        Some(count) => Some(up_to(count)),
        None if has(&text, words::EVERYONE) => Some(any_number()),
        None => has(&text, words::SELF).then_some(Targets { whom: Whom::User, up_to: 1 }),
    }
}

pub fn up_to(count: u8) -> Targets {
    Targets { whom: Whom::Creatures, up_to: count.clamp(1, CREATURES as u8) }
}

pub fn any_number() -> Targets {
    up_to(u8::MAX)
}

/// Whether a spell's duration, as typed, is the scene. Nothing if it is neither that nor an instant.
pub fn lasts_the_scene(text: &str) -> Option<bool> {
    let text = fold(text);
    if has(&text, words::SCENE) { Some(true) } else { (text.is_empty() || has(&text, words::INSTANT)).then_some(false) }
}

/// In lower case, with the full-width letters and digits of Chinese and Japanese keyboards as ASCII.
pub fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '−' => '-',
        _ => c,
    };
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constants")
}

fn amount(found: &Captures) -> Option<u16> {
    found["amount"].parse().ok()
}

fn first_type(text: &str) -> Option<DamageType> {
    let found = DAMAGE_TYPES.iter().filter_map(|&(damage_type, spellings)| Some((find(text, spellings)?, damage_type)));
    found.min().map(|(_, damage_type)| damage_type)
}

fn has(text: &str, words: &[&str]) -> bool {
    find(text, words).is_some()
}

/// Where the first of these words stands. A word in Latin letters must stand alone: "ice" is not in "twice".
fn find(text: &str, words: &[&str]) -> Option<usize> {
    let is_latin = |c: char| c.is_alphabetic() && c < '\u{250}';
    let stands_alone = |&(at, word): &(usize, &str)| {
        !word.starts_with(is_latin)
            || !(text[..at].ends_with(is_latin) || text[at + word.len()..].starts_with(is_latin))
    };
    words.iter().filter_map(|word| text.match_indices(word).find(stands_alone)).map(|(at, _)| at).min()
}
