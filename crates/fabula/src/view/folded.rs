//! Views and sheets with their menus folded.
//!
//! A menu's button must know whether the menu is empty or dimmed. So it is made by the same code as the whole menu, but
//! with a [`SeatView`] that skips whatever is only seen [`inside`](SeatView::inside).

use table::{Menu, Offer, msg};

use super::{Actions, SeatView, SheetView, View};
use crate::creature::Creature;

impl<'a> SeatView<'a> {
    pub fn with_open(self, open: Option<&'a str>) -> Self {
        Self { open, ..self }
    }

    pub fn folded_view(self) -> View {
        View {
            actions: self.actors().into_iter().filter_map(|actor| self.folded_actions(actor)).collect(),
            tools: self.folded(self.outside().opening(Self::tools), Menu::fold),
            ..self.board()
        }
    }

    pub fn folded_sheet(self, creature: &Creature) -> SheetView {
        let mut sheet = self.bare_sheet(creature);
        if self.seat.controls(creature.id) {
            sheet.actions = self.folded_menus_of(creature);
            sheet.adjustments =
                self.folded(self.outside().opening(|seat_view| seat_view.adjustments(creature)), Menu::fold);
        }
        sheet
    }

    /// Makes what is seen only once a menu, or the list under "More", has been opened. Nothing that decides whether a
    /// button is there or dimmed goes here.
    pub(super) fn inside<T: Default>(self, make: impl FnOnce() -> T) -> T {
        if self.from_outside { T::default() } else { make() }
    }

    pub(super) fn outside(self) -> Self {
        Self { from_outside: true, ..self }
    }

    /// The view to build the menu with this key: in full if that menu is the open one.
    pub(super) fn looking_at(self, key: &str) -> Self {
        Self { from_outside: self.from_outside && self.open != Some(key), ..self }
    }

    /// Makes menus whose keys are not known beforehand, and makes them again in full if the open one is among them.
    pub(super) fn opening(self, make: impl Fn(Self) -> Vec<Menu>) -> Vec<Menu> {
        let menus = make(self);
        match menus.iter().find(|menu| self.open == Some(&menu.key)) {
            Some(open) => make(self.looking_at(&open.key)),
            None => menus,
        }
    }

    /// Collects a menu's offers. If only the button is wanted, stops at the first open offer, which decides the button.
    pub(super) fn enough(self, offers: impl Iterator<Item = Offer>) -> Vec<Offer> {
        let mut enough = Vec::new();
        for offer in offers {
            let settles = self.from_outside && offer.blocked.is_none();
            enough.push(offer);
            if settles {
                break;
            }
        }
        enough
    }

    fn folded(self, menus: Vec<Menu>, fold: fn(Menu) -> Menu) -> Vec<Menu> {
        menus.into_iter().map(|menu| if self.open == Some(&menu.key) { menu } else { fold(menu) }).collect()
    }

    fn folded_actions(self, actor: &Creature) -> Option<Actions> {
        let (can_act, is_gm) = (self.can_act(actor), self.seat.is_gm());
        let has_turn = can_act || self.state.turn().is_some_and(|turn| turn.actor == Some(actor.id));
        if !has_turn && !is_gm && self.state.conflict.is_some() && actor.is_present() && self.open.is_none() {
            // Out of turn, all of a player's actions are under "More".
            let menus = vec![self.menu(msg!("action-other"), vec![self.other(actor)]).shut()];
            return Some(Actions { creature: actor.id, take_turn: None, menus });
        }
        let mut actions = self.folded_menus_of(actor)?;
        // The attacks are open on the screen of whoever plays the creature.
        if can_act && is_gm != actor.is_hero() {
            let attacks = self
                .on_turn_of(actor.id, |seat_view| seat_view.attacks(seat_view.state.find(actor.id).unwrap_or(actor)));
            if let Some(menu) = actions.menus.iter_mut().find(|menu| menu.key == attacks.key) {
                *menu = attacks;
            }
        }
        Some(actions)
    }

    fn folded_menus_of(self, actor: &Creature) -> Option<Actions> {
        let actions = self.outside().actions(actor)?;
        Some(Actions { menus: self.folded(actions.menus, Menu::shut), ..actions })
    }
}
