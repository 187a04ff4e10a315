use fabula::ability::Range;
use fabula::basics::Attribute;
use fabula::sheet::WeaponCategory;
use table::{Label, Message};

use crate::attack::{Attack, DamageKind, assume_range};
use crate::draft::Draft;
use crate::field::Field;
use crate::words;

/// Until December 2023, Fultimator saved its pistol with `dstance`.
const RANGE_FLAGS: [(&str, Range); 5] = [
    ("ranged", Range::Ranged),
    ("isRanged", Range::Ranged),
    ("distance", Range::Ranged),
    ("dstance", Range::Ranged),
    ("melee", Range::Melee),
];

pub fn read(entry: &Field) -> Result<Attack, Message> {
    let damage = entry.get("damage").unwrapped("value");
    let flagged = RANGE_FLAGS.into_iter().find(|(key, _)| entry.get(key).flag()).map(|(_, range)| range);
    Ok(Attack {
        range: entry.get("range").word(words::RANGES)?.or(flagged),
        attributes: attributes(entry)?,
        accuracy: entry.any(&["accuracy.value", "prec"]).number()?,
        against: entry.get("accuracy.defense").word(words::DEFENSES)?,
        damage: (!damage.is_blank()).then(|| damage.number()).transpose()?,
        harm: DamageKind::read(&entry.any(&["damage.type", "type"]))?,
        high_roll: !entry.get("damage.hrZero").flag(),
    })
}

/// The range that is usual for a weapon's category, for a file that gives none.
pub fn usual_range(category: Option<WeaponCategory>, name: &Label, draft: &mut Draft) -> Range {
    use WeaponCategory::{Bow, Firearm, Thrown};

    assume_range(
        if matches!(category, Some(Bow | Firearm | Thrown)) { Range::Ranged } else { Range::Melee },
        name,
        draft,
    )
}

pub fn attributes(entry: &Field) -> Result<Option<[Attribute; 2]>, Message> {
    let first = entry.any(&["accuracy.attr1", "attr1", "att1", "accuracyCheck.att1"]);
    let second = entry.any(&["accuracy.attr2", "attr2", "att2", "accuracyCheck.att2"]);
    Ok(first.word(words::ATTRIBUTES)?.zip(second.word(words::ATTRIBUTES)?).map(Into::into))
}
