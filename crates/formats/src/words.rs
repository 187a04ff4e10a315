//! How Fultimator and Project FU have spelt each word over the years. The usual spelling comes first.

use fabula::ability::{Defense, Pool, Range};
use fabula::basics::{Affinity, Attribute, Status};
use fabula::sheet::{Emotion, EquipSlot, Martial, Rank, Species, Tier, WeaponCategory};

use crate::field::Spellings;

pub const ATTRIBUTES: Spellings<Attribute> = &[
    (Attribute::Dex, &["dexterity", "dex"]),
    (Attribute::Ins, &["insight", "ins"]),
    (Attribute::Mig, &["might", "mig"]),
    (Attribute::Wlp, &["willpower", "will", "wlp"]),
];

pub const AFFINITIES: Spellings<Affinity> = &[
    (Affinity::Vulnerable, &["vu", "vulnerable", "-1"]),
    (Affinity::None, &["no", "n", "none", "0"]),
    (Affinity::Resistant, &["rs", "resistant", "1"]),
    (Affinity::Immune, &["im", "immune", "2"]),
    (Affinity::Absorbs, &["ab", "absorbs", "absorb", "3", "4"]),
];

pub const RANGES: Spellings<Range> =
    &[(Range::Melee, &["melee", "weaponrangemelee"]), (Range::Ranged, &["ranged", "distance", "weaponrangeranged"])];

pub const DEFENSES: Spellings<Defense> = &[(Defense::Physical, &["def"]), (Defense::Magic, &["mdef"])];

pub const POOLS: Spellings<Pool> = &[(Pool::Mp, &["mp"]), (Pool::Ip, &["ip"]), (Pool::Hp, &["hp"])];

pub const SPECIES: Spellings<Species> = &[
    (Species::Beast, &["beast", "bestia"]),
    (Species::Construct, &["construct", "costrutto"]),
    (Species::Demon, &["demon", "demone"]),
    (Species::Elemental, &["elemental", "elementale"]),
    (Species::Humanoid, &["humanoid", "varianthumanoid", "umanoide", "umanoidevariante"]),
    (Species::Monster, &["monster", "mostro"]),
    (Species::Plant, &["plant", "pianta"]),
    (Species::Undead, &["undead", "nonmorto"]),
];

pub const GROUP_VEHICLE: &str = "groupvehicle";

pub const RANKS: Spellings<Rank> = &[
    (Rank::Soldier, &["soldier", GROUP_VEHICLE]),
    (Rank::Elite, &["elite"]),
    (Rank::Champion1, &["champion1"]),
    (Rank::Champion2, &["champion2"]),
    (Rank::Champion3, &["champion3"]),
    (Rank::Champion4, &["champion4"]),
    (Rank::Champion5, &["champion5"]),
    (Rank::Champion6, &["champion6"]),
    (Rank::Companion, &["companion"]),
];

pub const VILLAINS: Spellings<Option<Tier>> = &[
    (Some(Tier::Minor), &["minor"]),
    (Some(Tier::Major), &["major"]),
    (Some(Tier::Supreme), &["supreme"]),
    (None, &["none", "no", ""]),
];

pub const CATEGORIES: Spellings<WeaponCategory> = &[
    (WeaponCategory::Arcane, &["arcane", "weaponcategoryarcane"]),
    (WeaponCategory::Bow, &["bow", "weaponcategorybow"]),
    (WeaponCategory::Brawling, &["brawling", "weaponcategorybrawling"]),
    (WeaponCategory::Dagger, &["dagger", "weaponcategorydagger"]),
    (WeaponCategory::Firearm, &["firearm", "weaponcategoryfirearm"]),
    (WeaponCategory::Flail, &["flail", "weaponcategoryflail"]),
    (WeaponCategory::Heavy, &["heavy", "weaponcategoryheavy"]),
    (WeaponCategory::Spear, &["spear", "spearcategory", "weaponcategoryspear"]),
    (WeaponCategory::Sword, &["sword", "weaponcategorysword"]),
    (WeaponCategory::Thrown, &["thrown", "weaponcategorythrown"]),
];

pub const STATUSES: [(Status, &str); 6] = [
    (Status::Slow, "slow"),
    (Status::Dazed, "dazed"),
    (Status::Weak, "weak"),
    (Status::Shaken, "shaken"),
    (Status::Enraged, "enraged"),
    (Status::Poisoned, "poisoned"),
];

pub const EMOTIONS: [(Emotion, &str); 7] = [
    (Emotion::Admiration, "admiration"),
    (Emotion::Inferiority, "inferiority"),
    (Emotion::Loyalty, "loyality"),
    (Emotion::Loyalty, "loyalty"),
    (Emotion::Mistrust, "mistrust"),
    (Emotion::Affection, "affection"),
    (Emotion::Hatred, "hatred"),
];

pub const MARTIALS: [(Martial, &str); 4] =
    [(Martial::Melee, "melee"), (Martial::Ranged, "ranged"), (Martial::Armor, "armor"), (Martial::Shields, "shields")];

pub const SLOTS: [(EquipSlot, &str); 4] = [
    (EquipSlot::MainHand, "mainHand"),
    (EquipSlot::OffHand, "offHand"),
    (EquipSlot::Armor, "armor"),
    (EquipSlot::Accessory, "accessory"),
];
