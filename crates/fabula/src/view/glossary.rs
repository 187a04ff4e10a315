use table::{Glossary, Phrasebook};

use crate::{
    AbilityKind, ActionKind, Affinity, Attribute, Circumstance, DamageType, Defense, Die, Discipline, Duration,
    Emotion, EquipSlot, Keyword, Limit, Martial, Pool, Property, Quantity, Range, Rank, Reroll, Secret, Shelf, Species,
    Stat, Status, Tier, Trigger, WeaponCategory, Whom,
};

/// Every list of words that a sheet uses, under the name of its type.
pub(crate) fn glossary(book: &dyn Phrasebook) -> Glossary {
    macro_rules! lists {
        ($($list:ident),+) => {
            Glossary::default()$(.with(stringify!($list), $list::ALL, book))+
        };
    }

    lists!(
        ActionKind,
        Discipline,
        Keyword,
        Limit,
        Property,
        Quantity,
        Reroll,
        Secret,
        Shelf,
        AbilityKind,
        Affinity,
        Attribute,
        Circumstance,
        DamageType,
        Defense,
        Die,
        Duration,
        Emotion,
        EquipSlot,
        Martial,
        Pool,
        Range,
        Rank,
        Species,
        Stat,
        Status,
        Tier,
        Trigger,
        WeaponCategory,
        Whom
    )
}
