//! A sheet while it is being read, and the last steps that every reader shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use fabula::limits::{LIST, NAME, TEXT};
use fabula::{Ability, Character, Creature, Effect, Gear, Modifier, Role, Sheet, Start, Stat, Trigger};
use locale::Catalog;
use table::{Arg, Id, Label, Lang, Message, Phrasebook, msg};

use crate::field::Field;

pub struct Draft {
    pub sheet: Sheet,
    pub start: Start,
    /// The names of whatever has text that the engine does not act on. They share one note.
    text_only: Vec<Label>,
    /// The paths of fields that mean something in play and have no place on a sheet.
    left_out: Vec<String>,
}

impl Draft {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, start: Start::default(), text_only: Vec::new(), left_out: Vec::new() }
    }

    pub fn note(&mut self, note: Message) {
        if !self.sheet.notes.contains(&note) {
            self.sheet.notes.push(note);
        }
    }

    pub fn text_only(&mut self, name: &Label) {
        if !self.text_only.contains(name) {
            self.text_only.push(name.clone());
        }
    }

    pub fn leave_out(&mut self, field: &Field) {
        self.left_out.push(field.path().to_owned());
    }

    pub fn add(&mut self, ability: Ability) {
        let is_bare_rule = ability.trigger == Trigger::Passive && ability.effects.is_empty();
        if is_bare_rule || ability.effects.contains(&Effect::ByHand) {
            self.text_only(&ability.name);
        }
        self.sheet.abilities.push(Arc::new(ability));
    }

    /// Stops a reader of lists within lists as soon as `field` has brought too many abilities.
    pub fn within_limits(&self, field: &Field) -> Result<(), Message> {
        if self.sheet.abilities.len() <= LIST {
            Ok(())
        } else {
            Err(field.fault(msg!("refusal-too-many", most = LIST)))
        }
    }

    pub fn bonus(&mut self, stat: Stat, amount: i16) {
        self.sheet.modifiers.extend(bonus(stat, amount));
    }

    /// The sheet so far, for asking the engine what its numbers come to.
    pub fn creature(&self) -> Creature {
        Creature::new(Id::default(), self.sheet.clone().into())
    }

    pub fn finish(mut self, file_name: &str) -> Result<Character, Message> {
        if self.sheet.name.is_blank() {
            let name = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name);
            self.sheet.name = named(crate::field::one_line(name.rsplit_once('.').map_or(name, |(stem, _)| stem)));
            self.note(msg!("import-named-after-file"));
        }
        if shorten(&mut self.sheet) {
            self.note(msg!("import-shortened", name = NAME, text = TEXT));
        }
        if !self.text_only.is_empty() {
            self.sheet.notes.push(msg!("import-text-only", names = Arg::list(&self.text_only)));
        }
        if !self.left_out.is_empty() {
            let fields = self.left_out.iter().take(LIST).map(String::as_str);
            self.sheet.notes.push(msg!("import-left-out", fields = Arg::list(fields)));
        }
        match self.sheet.flaws().into_iter().next() {
            Some(flaw) => Err(msg!("flaw", field = flaw.field, problem = flaw.problem)),
            None => Ok(Character { sheet: self.sheet, start: self.start }),
        }
    }
}

pub fn bonus(stat: Stat, amount: i16) -> Option<Modifier> {
    (amount != 0).then_some(Modifier::bonus(stat, amount))
}

/// Forms let people leave a name blank, but a button needs one.
pub fn named(name: String) -> Label {
    if !name.is_empty() {
        return name.into();
    }
    let unnamed = Lang::ALL.map(|lang| (lang, Catalog::of(lang).say(&msg!("import-unnamed"))));
    Label::Translated(Arc::new(BTreeMap::from(unnamed)))
}

/// Cuts whatever is too long for a sheet, so that a long diary keeps no hero from the table. Tells if anything was.
fn shorten(sheet: &mut Sheet) -> bool {
    let (mut names, mut texts) = (vec![&mut sheet.name], vec![&mut sheet.text]);
    match &mut sheet.role {
        Role::Foe(foe) => names.extend(&mut foe.traits),
        Role::Hero(hero) => {
            names.extend([&mut hero.identity, &mut hero.theme, &mut hero.origin]);
            names.extend(hero.classes.iter_mut().map(|class| &mut class.name));
        }
    }
    names.extend(sheet.bonds.iter_mut().map(|bond| &mut bond.towards));
    let mut abilities: Vec<_> = sheet.abilities.iter_mut().collect();
    for item in &mut sheet.items {
        names.push(&mut item.name);
        texts.push(&mut item.text);
        if let Gear::Weapon { attack, .. } = &mut item.gear {
            abilities.push(attack);
        }
    }
    for ability in abilities.into_iter().map(Arc::make_mut) {
        names.push(&mut ability.name);
        texts.push(&mut ability.text);
    }

    let mut any = false;
    let limited = names.into_iter().map(|name| (name, NAME)).chain(texts.into_iter().map(|text| (text, TEXT)));
    for (label, most) in limited.filter(|(label, most)| label.longest() > *most) {
        *label = label.map(|text| text.chars().take(most - 1).chain(['…']).collect());
        any = true;
    }
    any
}
