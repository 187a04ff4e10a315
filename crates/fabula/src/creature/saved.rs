//! Between a creature at the table and its file.

use table::{Arg, Label, Message, msg, same_name};

use crate::{Character, Creature, Item, Role, Sheet, Standing, Start, State};

impl State {
    /// The hero whom a sheet is a newer build of: the one with that name, in any letter case.
    pub fn hero_of(&self, sheet: &Sheet) -> Option<&Creature> {
        let mut heroes = self.creatures.iter().filter(|hero| hero.is_hero() && hero.standing != Standing::Sacrificed);
        heroes.find(|hero| same_name(&hero.sheet.name, &sheet.name)).filter(|_| sheet.hero().is_some())
    }
}

impl Creature {
    /// A hero as they stand, or a foe fresh. Ongoing effects belong to the scene, and stay behind.
    pub fn saved(&self) -> Character {
        let [hp, mp, ip, fabula_points] = [self.hp, self.mp, self.ip, self.points].map(|now| now.try_into().ok());
        let start = Start { hp, mp, ip, fabula_points, statuses: self.statuses.clone() };
        Character { start: if self.is_hero() { start } else { Start::default() }, ..Sheet::clone(&self.sheet).into() }
    }

    /// A hero's sheet with a newer build and all that play has given them, and what their player should know of it.
    pub fn rebuilt(&self, mut build: Sheet) -> (Sheet, Vec<Message>) {
        let (old, mut changes) = (&self.sheet, vec![msg!("import-again-kept")]);
        if let (Some(old), Role::Hero(new)) = (old.hero(), &mut build.role) {
            (new.xp, new.zenit) = (old.xp, old.zenit);
        }
        if !old.bonds.is_empty() {
            build.bonds.clone_from(&old.bonds);
        }
        if build.level != old.level {
            changes.push(msg!("import-again-level", from = old.level, to = build.level));
        }

        let mut unclaimed: Vec<_> = old.items.iter().collect();
        for item in &build.items {
            let twin = unclaimed.iter().position(|own| same_name(&own.name, &item.name));
            twin.map(|at| unclaimed.remove(at));
        }
        if !unclaimed.is_empty() {
            changes.push(msg!("import-again-items", names = Arg::list(unclaimed.iter().map(|item| &item.name))));
        }
        build.items.extend(unclaimed.into_iter().map(|item| Item { slot: None, ..item.clone() }));

        let is_gone = |name: &&Label| !build.abilities.iter().any(|new| same_name(&new.name, name));
        let mut gone: Vec<_> = old.abilities.iter().map(|ability| &ability.name).filter(is_gone).collect();
        gone.dedup();
        if !gone.is_empty() {
            changes.push(msg!("import-again-abilities", names = Arg::list(gone)));
        }
        (build, changes)
    }
}
