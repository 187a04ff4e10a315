use table::{Glossary, Phrasebook};

use crate::ability::{
    AbilityKind, ActionKind, Circumstance, Defense, Discipline, Duration, Keyword, Limit, Pool, Property, Quantity,
    Range, Secret, Stat, Trigger, Whom,
};
use crate::basics::{Affinity, Attribute, DamageType, Die, Reroll, Status};
use crate::pack::Shelf;
use crate::sheet::{Emotion, EquipSlot, Martial, Rank, Species, Tier, WeaponCategory};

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
