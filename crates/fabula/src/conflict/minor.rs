//! Minor activities, which cost no action on one's own turn (CON-17 to CON-21).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Refusal, Seat, msg};
use ts_rs::TS;

use crate::basics::{Verdict, limits};
use crate::creature::Creature;
use crate::engine::Game;
use crate::sheet::{EquipSlot, Gear, Item, PartId};

/// A minor activity. An `item` is an id on the sheet or, when picking up, among what lies in the scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Activity {
    Drop {
        item: PartId,
    },
    PickUp {
        item: PartId,
        equip: bool,
    },
    Hand {
        item: PartId,
        to: Id,
    },
    /// Anything else that is quick, such as opening a door.
    Simple {
        what: Label,
    },
}

impl Creature {
    /// The empty slot that an item just picked up can go in (CON-19).
    pub(crate) fn slot_for(&self, item: &Item) -> Result<EquipSlot, Refusal> {
        let free = |slot| self.sheet.in_slot(slot).is_none();
        let fits = |&slot: &EquipSlot| {
            free(slot) && item.gear != Gear::Armor && (!item.is_two_handed() || free(EquipSlot::OffHand))
        };
        let slot = self.slots_for(item).iter().copied().find(fits);
        slot.ok_or_else(|| Refusal::invalid(msg!("refusal-no-free-slot")).citing("CON-19"))
    }
}

impl Game<'_, '_> {
    pub fn minor(&mut self, seat: &Seat, turn: Option<Id>, actor: Id, activity: &Activity) -> Verdict {
        seat.must_control(actor)?;
        // The turn takes a new id, so that the same command sent twice is stale.
        if self.claim_turn(turn, actor)? {
            let id = self.cx.new_id();
            self.state.turn_mut().into_iter().for_each(|turn| turn.id = id);
        }
        let name = self.state.name(actor);
        let headline = match activity {
            Activity::Drop { item } => {
                let item = self.take_item_from(actor, *item)?;
                let headline = msg!("journal-drops", name = name, item = &item.name);
                limits::at_most(self.state.scene.items.len() + 1, limits::LIST)?;
                let id = Some(self.state.scene.next_item.take());
                self.state.scene.items.push(Item { id, ..item });
                headline
            }
            Activity::PickUp { item: id, equip } => {
                let lying = self.state.scene.items.extract_if(.., |item| item.id == Some(*id)).next();
                let mut item = lying.ok_or_else(Refusal::stale)?.without_ids();
                if *equip {
                    let creature = self.state.creature(actor)?;
                    self.cx.enforce(creature.must_be_permitted(&item))?;
                    item.slot = Some(creature.slot_for(&item)?);
                }
                let headline = msg!("journal-picks-up", name = name, item = &item.name);
                self.add_item(actor, item)?;
                headline
            }
            Activity::Hand { item, to } => {
                self.cx.enforce(self.state.creature(*to)?.must_be_present())?;
                let item = self.take_item_from(actor, *item)?;
                let headline = msg!("journal-hands", name = name, item = &item.name, to = self.state.name(*to));
                self.add_item(*to, item)?;
                headline
            }
            Activity::Simple { what } => {
                limits::name(what)?;
                msg!("named", name = name, what = what)
            }
        };
        self.announce(|_| Card::new(headline).working([msg!("action-minor")]));
        Ok(())
    }

    fn take_item_from(&mut self, owner: Id, id: PartId) -> Result<Item, Refusal> {
        let creature = self.state.creature_mut(owner)?;
        let item = creature.change_sheet(|sheet| sheet.remove_item(id)).ok_or_else(Refusal::stale)?;
        self.cx.enforce(self.state.may_give_up(&item))?;
        Ok(Item { slot: None, ..item.without_ids() })
    }
}
