use fabula::{Attribute, Range};
use table::Message;

use crate::attack::{Attack, Harm};
use crate::field::Field;
use crate::words;

pub fn read(entry: &Field) -> Result<Attack, Message> {
    let damage = entry.get("damage").unwrapped("value");
    let flagged = [("ranged", Range::Ranged), ("isRanged", Range::Ranged), ("melee", Range::Melee)];
    let flagged = flagged.into_iter().find(|(key, _)| entry.get(key).flag()).map(|(_, range)| range);
    Ok(Attack {
        range: entry.get("range").word(words::RANGES)?.or(flagged),
        attributes: attributes(entry)?,
        accuracy: entry.any(&["accuracy.value", "prec"]).number()?,
        against: entry.get("accuracy.defense").word(words::DEFENSES)?,
        damage: (!damage.is_blank()).then(|| damage.number()).transpose()?,
        harm: Harm::read(&entry.any(&["damage.type", "type"]))?,
        high_roll: !entry.get("damage.hrZero").flag(),
    })
}

/// The two attributes of an entry's check.
pub fn attributes(entry: &Field) -> Result<Option<[Attribute; 2]>, Message> {
    let first = entry.any(&["accuracy.attr1", "attr1", "att1", "accuracyCheck.att1"]);
    let second = entry.any(&["accuracy.attr2", "attr2", "att2", "accuracyCheck.att2"]);
    Ok(first.word(words::ATTRIBUTES)?.zip(second.word(words::ATTRIBUTES)?).map(Into::into))
}
