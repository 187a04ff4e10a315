use table::{Arg, Label, Message, Refusal, msg};

use super::{EquipSlot, Item, Role, Sheet};
use crate::{Ability, AbilityKind, limits};

/// Something on a sheet that the table cannot play with. Homebrew is welcome, so this is no test of legality.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Where it is, such as `abilities[2].name`.
    pub field: String,
    pub problem: Message,
}

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Sheet {
    /// Everything that is wrong with the sheet.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Flaws::default();
        flaws.note("name", limits::name(&self.name));
        flaws.note("level", limits::within(self.level, 1..=limits::LEVEL.into()));
        flaws.note("text", limits::text(&self.text, limits::TEXT));
        flaws.note("modifiers", limits::at_most(self.modifiers.len(), limits::LIST));
        flaws.note("notes", limits::at_most(self.notes.len(), limits::LIST * 5));
        flaws.each("traits", &self.traits(), |flaws, at, name| flaws.short(at, name));
        flaws.each("bonds", &self.bonds, |flaws, at, bond| flaws.note(at, limits::name(&bond.towards)));
        flaws.each("abilities", &self.abilities, |flaws, at, ability| flaws.ability(at, ability));
        flaws.each("items", &self.items, Flaws::item);
        if let Role::Hero(hero) = &self.role {
            flaws.each("classes", &hero.classes, |flaws, at, class| flaws.short(at, &class.name));
        }
        for slot in EquipSlot::ALL {
            let alone = self.items.iter().filter(|item| item.fills(slot)).count() <= 1;
            flaws.require("items", alone, || msg!("flaw-slot-twice", slot = slot));
        }
        flaws.0
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        let flaws = self.flaws();
        let described = flaws.into_iter().take(5).map(|flaw| msg!("flaw", field = flaw.field, problem = flaw.problem));
        match described.collect::<Vec<_>>() {
            none if none.is_empty() => Ok(()),
            some => Err(Refusal::invalid(Message::plain(Arg::run(some)))),
        }
    }
}

impl Flaws {
    fn note(&mut self, field: &str, verdict: Result<(), Refusal>) {
        self.0.extend(verdict.err().map(|refusal| Flaw { field: field.to_owned(), problem: refusal.reason }));
    }

    fn require(&mut self, field: &str, holds: bool, problem: impl FnOnce() -> Message) {
        self.0.extend((!holds).then(|| Flaw { field: field.to_owned(), problem: problem() }));
    }

    fn short(&mut self, field: &str, text: &Label) {
        self.note(field, limits::text(text, limits::NAME));
    }

    fn each<T>(&mut self, field: &str, list: &[T], inspect: impl Fn(&mut Self, &str, &T)) {
        self.note(field, limits::at_most(list.len(), limits::LIST));
        for (index, entry) in list.iter().enumerate().take(limits::LIST) {
            inspect(self, &format!("{field}[{index}]"), entry);
        }
    }

    fn ability(&mut self, at: &str, ability: &Ability) {
        self.note(&format!("{at}.name"), limits::name(&ability.name));
        self.note(&format!("{at}.text"), limits::text(&ability.text, limits::TEXT));
        self.note(&format!("{at}.targets"), limits::within(ability.targets.up_to, 1..=limits::CREATURES as i32));
        let longest = ability.effects.len().max(ability.conditions.len()).max(ability.damage_choices.len());
        self.note(&format!("{at}.effects"), limits::at_most(longest, limits::EFFECTS));
        let whole = ability.kind != AbilityKind::Attack || (ability.range.is_some() && ability.check.is_some());
        self.require(at, whole, || msg!("flaw-attack-incomplete"));
    }

    fn item(&mut self, at: &str, item: &Item) {
        self.note(&format!("{at}.name"), limits::name(&item.name));
        self.note(&format!("{at}.text"), limits::text(&item.text, limits::TEXT));
        self.note(&format!("{at}.modifiers"), limits::at_most(item.modifiers.len(), limits::EFFECTS));
        if let Some(slot) = item.slot {
            let fits =
                item.slots().contains(&slot) || (item.gear == super::Gear::Shield && slot == EquipSlot::MainHand);
            self.require(at, fits, || msg!("refusal-wrong-slot", item = &item.name, slot = slot));
        }
        if let Some(attack) = item.attack() {
            self.require(at, attack.kind == AbilityKind::Attack, || msg!("flaw-attack-incomplete"));
            self.ability(&format!("{at}.attack"), attack);
        }
    }
}
