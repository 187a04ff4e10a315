//! Moving items between the backpack and the slots.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Refusal, msg};
use ts_rs::TS;

use crate::basics::Verdict;
use crate::creature::Creature;
use crate::engine::{Game, State};
use crate::sheet::{EquipSlot, Item, PartId, Sheet};

/// The item in each slot. A two-handed weapon leaves the off hand empty here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Loadout {
    pub main_hand: Option<PartId>,
    pub off_hand: Option<PartId>,
    pub armor: Option<PartId>,
    pub accessory: Option<PartId>,
}

impl Loadout {
    pub fn of(sheet: &Sheet) -> Self {
        let [main_hand, off_hand, armor, accessory] =
            EquipSlot::ALL.map(|slot| sheet.items.iter().find(|item| item.slot == Some(slot))?.id);
        Self { main_hand, off_hand, armor, accessory }
    }

    fn filled(self) -> impl Iterator<Item = (EquipSlot, PartId)> {
        let items = [self.main_hand, self.off_hand, self.armor, self.accessory];
        EquipSlot::ALL.into_iter().zip(items).filter_map(|(slot, item)| Some((slot, item?)))
    }
}

impl Creature {
    /// Refuses martial gear that no class allows (EQP-5). An item that is already equipped may stay on.
    pub(crate) fn must_be_permitted(&self, item: &Item) -> Verdict {
        let permitted = item.slot.is_some() || self.sheet.may_equip(item);
        Refusal::unless(permitted, "EQP-5", || msg!("refusal-martial", item = &item.name))
    }
}

impl State {
    /// ACT-3.
    pub(crate) fn may_change_armor(&self) -> Verdict {
        Refusal::unless(self.turn().is_none(), "ACT-3", || msg!("refusal-armor"))
    }

    pub(crate) fn may_give_up(&self, item: &Item) -> Verdict {
        if item.slot == Some(EquipSlot::Armor) { self.may_change_armor() } else { Ok(()) }
    }
}

impl Game<'_, '_> {
    /// ACT-2, EQP-1, EQP-2.
    pub fn equip(&mut self, wearer: Id, loadout: Loadout) -> Verdict {
        let creature = self.state.creature(wearer)?;
        if loadout.armor != Loadout::of(&creature.sheet).armor {
            self.cx.enforce(self.state.may_change_armor())?;
        }
        let mut items: Vec<_> = creature.sheet.items.iter().map(|item| Item { slot: None, ..item.clone() }).collect();
        for (slot, id) in loadout.filled() {
            let index = items.iter().position(|item| item.id == Some(id)).ok_or_else(Refusal::stale)?;
            let item = &creature.sheet.items[index];
            self.cx.enforce(creature.must_be_permitted(item))?;
            let taken = items[index].slot.is_some() || items.iter().any(|other| other.fills(slot));
            if taken || !creature.slots_for(item).contains(&slot) {
                return Err(
                    Refusal::invalid(msg!("refusal-wrong-slot", item = &item.name, slot = slot)).citing("EQP-2")
                );
            }
            items[index].slot = Some(slot);
        }
        self.state.creature_mut(wearer)?.change_sheet(|sheet| sheet.items = items);
        self.tell(|state, seat| {
            let shown = state.creature(wearer).into_iter().filter(|creature| creature.is_open_to(seat));
            let worn = shown.flat_map(|creature| creature.sheet.equipped());
            let lines = worn.filter_map(|item| Some(msg!("named", name = item.slot?, what = &item.name)));
            Card::new(msg!("journal-equips", name = state.name(wearer))).working(lines)
        });
        Ok(())
    }
}
