//! The Equipment action, and the minor activities that move items about.

use table::{Choice, Label, Message, Offer, Slot, msg};

use crate::view::Lens;
use crate::{Action, Activity, Command, Creature, EquipSlot, Item, Loadout};

impl Lens<'_> {
    pub(super) fn change_equipment(self, wearer: &Creature) -> Option<Offer> {
        let items = &wearer.sheet.items;
        // `except` is what the other hand holds.
        let choices = |slot: EquipSlot, except: Option<usize>| {
            let fitting = items
                .iter()
                .enumerate()
                .filter(move |(at, item)| wearer.slots_for(item).contains(&slot) && Some(*at) != except);
            let choice = |(at, item): (_, &Item)| {
                (Some(at), self.item(at, item).blocked(self.why_not(wearer.must_be_permitted(item))))
            };
            fitting.map(choice).chain([(None, Choice::new(None::<usize>, say!(self, "choice-nothing")))])
        };
        let slot = |slot: EquipSlot, choices: Vec<Choice>| {
            let field = format!("/action/equipment/{}", serde_json::json!(slot).as_str().unwrap_or_default());
            Slot::one(field, self.text(slot), choices)
        };
        let off_hand = |main: Option<usize>| {
            let both_hands = main.is_some_and(|main| items[main].is_two_handed());
            let free = choices(EquipSlot::OffHand, main).filter(|(at, _)| at.is_none() || !both_hands);
            slot(EquipSlot::OffHand, free.map(|(_, choice)| choice).collect())
        };
        let hands = slot(
            EquipSlot::MainHand,
            choices(EquipSlot::MainHand, None).map(|(at, main)| main.slots([off_hand(at)])).collect(),
        );
        let worn = [EquipSlot::Accessory, EquipSlot::Armor].into_iter().filter_map(|place| {
            let choices: Vec<_> = choices(place, None).map(|(_, choice)| choice).collect();
            (choices.len() > 1 && (place != EquipSlot::Armor || self.state.may_change_armor().is_ok()))
                .then(|| slot(place, choices))
        });

        items.iter().find(|item| !item.slots().is_empty())?;
        let offer =
            self.offer_as(msg!("action-equipment"), self.act(wearer, Action::Equipment(Loadout::of(&wearer.sheet))));
        let on_a_turn = self.state.turn().map_or(Ok(()), |_| self.state.may_act(wearer));
        Some(offer.slot(hands).slots(worn).blocked(self.why_not(on_a_turn)))
    }

    fn item(self, index: usize, item: &Item) -> Choice {
        Choice::new(index, self.book.name(&item.name))
    }

    pub(super) fn minor_activities(self, actor: &Creature) -> Vec<Offer> {
        let offer = |activity| {
            let command = Command::Minor { turn: self.turn_id(), actor: actor.id, activity };
            self.offer(command).blocked(self.why_not(self.state.may_act(actor)))
        };
        let which =
            |field: &str, label: Message, choices: Vec<Choice>| Slot::one(field, self.book.say(&label), choices);
        let carried = || {
            let items = actor.sheet.items.iter().enumerate();
            items.map(|(at, item)| self.item(at, item).blocked(self.why_not(self.state.may_part_with(item)))).collect()
        };
        let lying = self.state.scene.items.iter().enumerate().map(|(at, item)| {
            let unfit = actor.must_be_permitted(item).and(actor.slot_for(item).map(drop));
            let ways = [
                Choice::new(false, say!(self, "sheet-backpack")),
                Choice::new(true, say!(self, "choice-equip")).blocked(self.why_not(unfit)),
            ];
            self.item(at, item).slots([which("/activity/pick_up/equip", msg!("slot-put"), ways.into())])
        });
        let others = || self.state.present().filter(|other| other.id != actor.id);

        let mut offers = vec![
            offer(Activity::Simple { what: Label::default() })
                .slot(self.short_text("/activity/simple/what", msg!("slot-what"))),
        ];
        if !self.state.scene.items.is_empty() {
            let item = which("/activity/pick_up/item", msg!("slot-item"), lying.collect());
            offers.push(offer(Activity::PickUp { item: 0, equip: false }).slot(item));
        }
        if !actor.sheet.items.is_empty() {
            offers.push(offer(Activity::Drop { item: 0 }).slot(which(
                "/activity/drop/item",
                msg!("slot-item"),
                carried(),
            )));
            offers.extend(others().next().map(|other| {
                let to = self.someone("/activity/hand/to", msg!("slot-to"), others());
                offer(Activity::Hand { item: 0, to: other.id })
                    .slots([which("/activity/hand/item", msg!("slot-item"), carried()), to])
            }));
        }
        offers
    }
}
