//! A draft's basic equipment.

use serde::{Deserialize, Serialize};
use table::{Arg, Message, Refusal, msg};

use crate::basics::{Key, Verdict, limits};
use crate::building::Build;
use crate::pack::Pack;
use crate::sheet::{EquipSlot, Item};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    pub item: Key,
    /// The item stays in the backpack, even if a slot is free.
    #[serde(default)]
    pub packed: bool,
}

impl Purchase {
    pub(crate) fn listed<'p>(&self, pack: &'p Pack) -> Result<&'p Item, Refusal> {
        let unknown = || Refusal::invalid(msg!("pack-unknown-key", key = self.item.as_str())).citing("CRE-11");
        pack.items.get(&self.item).ok_or_else(unknown)
    }
}

impl Item {
    /// The item's summary: "DEX + MIG +1 · HR + 6 physical · Sword · Martial".
    pub(crate) fn facts(&self) -> Message {
        let attack = self.attack().map(|attack| attack.summary());
        let modifiers = self.modifiers.iter().map(|modifier| modifier.describe());
        let traits = [
            self.category().map(|category| category.message()),
            self.is_two_handed().then(|| msg!("build-two-handed")),
            self.martial.then(|| msg!("build-martial")),
        ];
        Message::plain(Arg::facts(attack.into_iter().chain(modifiers).chain(traits.into_iter().flatten())))
    }
}

impl Build {
    /// Equips each item in the first free slot that fits. One that has no slot, or may not be used, is only carried.
    pub(super) fn outfit(&mut self, gear: &[Purchase]) -> Verdict {
        limits::at_most(self.sheet.items.len() + gear.len(), limits::LIST)?;
        for purchase in gear {
            let item = purchase.listed(&self.pack)?;
            let free = |slot: EquipSlot| self.sheet.in_slot(slot).is_none();
            let wearable =
                !purchase.packed && self.sheet.may_equip(item) && (!item.is_two_handed() || free(EquipSlot::OffHand));
            let slot = self.creature().slots_for(item).iter().copied().find(|&slot| wearable && free(slot));
            self.sheet.items.push(Item { slot, ..item.clone() });
        }
        Ok(())
    }
}
