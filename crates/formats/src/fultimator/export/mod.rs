//! A foe as a file of Fultimator 1.x, which later versions take in too.
//!
//! Fultimator works a foe's numbers out for itself. So the file is first written with no adjustments and read back,
//! and whatever its numbers then lack becomes an adjustment.

use fabula::{
    Ability, AbilityKind, Affinity, Attribute, Creature, DamageType, Defense, Die, Effect, Foe, Item, Range, Sheet,
    StatBlock, Targets, Trigger, Whom,
};
use serde_json::{Map, Value, json};
use table::{Id, Phrasebook, Seat, msg};

use super::foe::SPECIALIZED;
use crate::field::{Field, Spellings};
use crate::prose::DAMAGE_TYPES;
use crate::text::lines;
use crate::words;

/// Nothing for a hero.
pub fn write_foe(sheet: &Sheet, book: &dyn Phrasebook) -> Option<String> {
    let writer = Writer { sheet, foe: sheet.foe()?, book };
    let read_back = super::foe(&Field::root(&writer.file(None))).ok()?.sheet;
    let mut file = writer.file(Some(&read_back));
    writer.adjust(&mut file, &read_back);
    Some(file.to_string())
}

struct Writer<'a> {
    sheet: &'a Sheet,
    foe: &'a Foe,
    book: &'a dyn Phrasebook,
}

impl Writer<'_> {
    fn file(&self, read_back: Option<&Sheet>) -> Value {
        let Self { sheet, foe, book } = self;
        let creature = fresh(sheet);
        let list = |wanted: &str, write: &dyn Fn(&Ability, String) -> Value| -> Value {
            let listed = abilities(sheet).filter(|ability| list_for(ability) == wanted);
            listed.map(|ability| write(ability, self.text(ability, read_back))).collect()
        };
        let named = |ability: &Ability, text| json!({ "name": book.name(&ability.name), "effect": text });
        let gear = sheet.items.iter().filter(|item| item.attack().is_none());
        let dice = Attribute::ALL.map(|it| (attribute(it).to_owned(), sheet.attributes[it].size().into()));
        let affinities = DamageType::ALL.map(|it| (it, creature.affinity_for(&Seat::Gm, it)));
        let affinities = affinities.into_iter().filter(|&(_, affinity)| affinity != Affinity::None);
        let species = spelt(words::SPECIES, foe.species);
        json!({
            "dataType": "npc",
            "name": book.name(&sheet.name),
            "lvl": sheet.level,
            "species": species[..1].to_uppercase() + &species[1..],
            "rank": spelt(words::RANKS, foe.rank),
            "villain": foe.villain.map_or("", |tier| spelt(words::VILLAINS, Some(tier))),
            "companionlvl": foe.companion.skill_level,
            "companionpclvl": foe.companion.owner_level,
            "traits": foe.traits.iter().map(|name| book.name(name)).collect::<Vec<_>>().join(", "),
            "description": book.name(&sheet.text),
            "attributes": Map::from_iter(dice),
            "affinities": affinities.map(|(to, it)| (damage_type(to), spelt(words::AFFINITIES, it))).collect::<Value>(),
            "immunities": words::STATUSES.iter().map(|&(it, key)| (key, creature.is_immune(it))).collect::<Value>(),
            "attacks": list("attacks", &|attack, text| self.attack(attack, text)),
            "spells": list("spells", &|spell, text| self.spell(spell, text)),
            "actions": list("actions", &named),
            "special": list("special", &named),
            "raregear": gear.map(|it| json!({ "name": book.name(&it.name), "effect": book.name(&it.text) })).collect::<Value>(),
        })
    }

    fn attack(&self, attack: &Ability, text: String) -> Value {
        let [first, second] = check(attack);
        json!({
            "name": self.book.name(&attack.name),
            "range": if attack.range == Some(Range::Ranged) { "distance" } else { "melee" },
            "attr1": first,
            "attr2": second,
            "type": harm(attack).map_or("nodmg", |it| it.map_or("untyped", damage_type)),
            "special": Vec::from_iter((!text.is_empty()).then_some(text)),
        })
    }

    fn spell(&self, spell: &Ability, text: String) -> Value {
        let ([first, second], Targets { whom, up_to, .. }) = (check(spell), spell.targets);
        let target = if whom == Whom::User { msg!("export-self") } else { msg!("export-targets", most = up_to) };
        let lasts = spell.effects.iter().any(|effect| matches!(effect, Effect::Grant { .. }));
        json!({
            "name": self.book.name(&spell.name),
            "type": if spell.check.is_some() { "offensive" } else { "" },
            "attr1": first,
            "attr2": second,
            "mp": format!("{}{}", spell.mp_cost(1), if spell.cost.per_target { " × T" } else { "" }),
            "maxTargets": up_to,
            "target": self.book.say(&target),
            "duration": self.book.say(&if lasts { msg!("export-scene") } else { msg!("export-instant") }),
            "damagetype": damage_type(harm(spell).flatten().unwrap_or(DamageType::Physical)),
            "effect": text,
        })
    }

    /// An ability's own text, after a description of whatever that text and the file's fields leave unsaid.
    fn text(&self, ability: &Ability, read_back: Option<&Sheet>) -> String {
        let unsaid = |ability: &Ability| {
            let mut rest = Ability { check: None, cost: <_>::default(), range: None, ..ability.clone() };
            match ability.kind {
                AbilityKind::Attack => rest.effects.retain(|effect| !matches!(effect, Effect::Damage { .. })),
                AbilityKind::Spell => rest.targets = Targets::default(),
                _ => (rest.check, rest.cost) = (ability.check, ability.cost),
            }
            let is_magic = ability.check.is_some_and(|check| check.against == Defense::Magic);
            let against = (is_magic && ability.kind == AbilityKind::Attack).then(|| msg!("export-against-magic"));
            lines(against.into_iter().chain([rest.summary()]).map(|fact| self.book.say(&fact)))
        };
        let (own, name) = (self.book.name(&ability.text), self.book.name(&ability.name).into());
        let twin = read_back.map(|sheet| abilities(sheet).find(|twin| twin.name == name));
        match twin {
            Some(twin) if twin.map(unsaid) != Some(unsaid(ability)) => lines([unsaid(ability), own]),
            _ => own,
        }
    }

    fn adjust(&self, file: &mut Value, read_back: &Sheet) {
        let [ours, theirs] = [self.sheet, read_back].map(|sheet| StatBlock::of(&sheet.clone().into(), self.book));
        let magic = |sheet: &Sheet| {
            let spell = abilities(sheet).find(|ability| ability.kind == AbilityKind::Spell && ability.check.is_some());
            spell.map_or(0, |spell| fresh(sheet).accuracy(spell))
        };
        let (def, def_is_fixed) = self.defense(Defense::Physical, ours.defense - theirs.defense);
        let (magic_def, magic_def_is_fixed) = self.defense(Defense::Magic, ours.magic_defense - theirs.magic_defense);
        let attacks = ours.attacks.iter().zip(&theirs.attacks);
        let least = attacks.clone().map(|(ours, theirs)| ours.accuracy - theirs.accuracy).min();
        let precision = if least >= Some(SPECIALIZED.into()) { SPECIALIZED.into() } else { 0 };
        file["extra"] = json!({
            "hp": ((ours.hp - theirs.hp) / i32::from(self.foe.rank.worth())).to_string(),
            "mp": ((ours.mp - theirs.mp) / i32::from(self.foe.rank.mp_multiplier())).to_string(),
            "extrainit": (ours.initiative - theirs.initiative).to_string(),
            "def": def,
            "defOverride": def_is_fixed,
            "mDef": magic_def,
            "mDefOverride": magic_def_is_fixed,
            "precision": precision > 0,
            "magic": magic(self.sheet) - magic(read_back) >= SPECIALIZED.into(),
        });
        for (attack, (ours, theirs)) in file["attacks"].as_array_mut().into_iter().flatten().zip(attacks) {
            attack["flathit"] = (ours.accuracy - theirs.accuracy - precision).to_string().into();
            attack["flatdmg"] = (ours.damage - theirs.damage).to_string().into();
        }
    }

    /// The whole score if no die moves it, as with martial armor, and otherwise the bonus.
    fn defense(&self, defense: Defense, bonus: i32) -> (i32, bool) {
        let [low, high] = [Die::D6, Die::D12].map(|die| {
            let mut sheet = self.sheet.clone();
            (sheet.attributes.dex, sheet.attributes.ins) = (die, die);
            fresh(&sheet).defense(defense)
        });
        if low == high { (low, true) } else { (bonus, false) }
    }
}

fn fresh(sheet: &Sheet) -> Creature {
    Creature::new(Id::default(), sheet.clone().into())
}

/// In a stat block's order. A weapon's attack becomes a basic one.
fn abilities(sheet: &Sheet) -> impl Iterator<Item = &Ability> {
    sheet.abilities.iter().chain(sheet.items.iter().filter_map(Item::attack)).map(AsRef::as_ref)
}

fn list_for(ability: &Ability) -> &'static str {
    match ability.kind {
        AbilityKind::Attack => "attacks",
        AbilityKind::Spell => "spells",
        _ if ability.trigger == Trigger::Action => "actions",
        _ => "special",
    }
}

/// The type of its damage, if it deals any.
fn harm(ability: &Ability) -> Option<Option<DamageType>> {
    ability.effects.iter().find_map(|effect| match effect {
        Effect::Damage { damage_type, .. } => Some(*damage_type),
        _ => None,
    })
}

fn check(ability: &Ability) -> [&'static str; 2] {
    ability.check.map_or([Attribute::Ins, Attribute::Wlp], |check| check.attributes).map(attribute)
}

fn attribute(attribute: Attribute) -> &'static str {
    if attribute == Attribute::Wlp { "will" } else { spelt(words::ATTRIBUTES, attribute) }
}

fn damage_type(damage_type: DamageType) -> &'static str {
    if damage_type == DamageType::Air { "wind" } else { spelt(DAMAGE_TYPES, damage_type) }
}

fn spelt<Word: PartialEq>(words: Spellings<Word>, wanted: Word) -> &'static str {
    words.iter().find(|(word, _)| *word == wanted).map_or("", |(_, spellings)| spellings[0])
}
