//! Minor activities, which cost no action on one's own turn (CON-17 to CON-21).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Refusal, Seat, msg};
use ts_rs::TS;

use crate::game::Game;
use crate::{Creature, EquipSlot, Gear, Item, Verdict, limits};

/// An `item` is its place on the sheet or, when picking up, among what lies in the scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Activity {
    Drop {
        item: usize,
    },
    PickUp {
        item: usize,
        equip: bool,
    },
    Hand {
        item: usize,
        to: Id,
    },
    /// A door, a lever.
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
        // Items are named by their places, which this changes, so the same command must not pass twice.
        if self.claim_turn(turn, actor)? {
            let id = self.cx.new_id();
            self.state.turn_mut().into_iter().for_each(|turn| turn.id = id);
        }
        let name = self.state.name(actor);
        let headline = match activity {
            Activity::Drop { item } => {
                let item = self.part_with(actor, *item)?;
                let headline = msg!("journal-drops", name = name, item = &item.name);
                limits::at_most(self.state.scene.items.len() + 1, limits::LIST)?;
                self.state.scene.items.push(item);
                headline
            }
            Activity::PickUp { item: place, equip } => {
                let mut item = self.state.scene.items.get(*place).ok_or_else(Refusal::stale)?.clone();
                self.state.scene.items.remove(*place);
                if *equip {
                    let creature = self.state.creature(actor)?;
                    self.cx.enforce(creature.must_be_permitted(&item))?;
                    item.slot = Some(creature.slot_for(&item)?);
                }
                let headline = msg!("journal-picks-up", name = name, item = &item.name);
                self.receive(actor, item)?;
                headline
            }
            Activity::Hand { item, to } => {
                self.cx.enforce(self.state.creature(*to)?.must_be_present())?;
                let item = self.part_with(actor, *item)?;
                let headline = msg!("journal-hands", name = name, item = &item.name, to = self.state.name(*to));
                self.receive(*to, item)?;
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

    fn part_with(&mut self, owner: Id, index: usize) -> Result<Item, Refusal> {
        let item = self.state.creature(owner)?.sheet.items.get(index).ok_or_else(Refusal::stale)?.clone();
        self.cx.enforce(self.state.may_part_with(&item))?;
        let creature = self.state.creature_mut(owner)?;
        creature.sheet_mut().items.remove(index);
        creature.conform();
        Ok(Item { slot: None, ..item })
    }

    fn receive(&mut self, owner: Id, item: Item) -> Verdict {
        let creature = self.state.creature_mut(owner)?;
        limits::at_most(creature.sheet.items.len() + 1, limits::LIST)?;
        creature.sheet_mut().items.push(item);
        creature.conform();
        Ok(())
    }
}
