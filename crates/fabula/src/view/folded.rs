//! Views and sheets with their menus folded.
//!
//! A menu's button must know whether the menu is empty or dimmed. So it is made by the same code as the whole menu, but
//! through a lens that passes over whatever is only seen [`inside`](Lens::inside).

use table::{Menu, msg};

use super::{Actions, Lens, SheetView, View};
use crate::Creature;

impl Lens<'_> {
    pub fn folded_view(self) -> View {
        View {
            actions: self.actors().into_iter().filter_map(|actor| self.folded_actions(actor)).collect(),
            tools: self.outside().tools().into_iter().map(Menu::fold).collect(),
            ..self.board()
        }
    }

    pub fn folded_sheet(self, creature: &Creature) -> SheetView {
        let mut sheet = self.bare_sheet(creature);
        if self.seat.controls(creature.id) {
            sheet.actions = self.shut_actions(creature);
            sheet.adjustments = self.outside().adjustments(creature).into_iter().map(Menu::fold).collect();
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

    fn folded_actions(self, actor: &Creature) -> Option<Actions> {
        let (can_act, is_gm) = (self.can_act(actor), self.seat.is_gm());
        let has_turn = can_act || self.state.turn().is_some_and(|turn| turn.actor == Some(actor.id));
        if !has_turn && !is_gm && self.state.conflict.is_some() && actor.is_present() {
            // Out of turn, all of a player's actions are under "More".
            let menus = vec![self.menu(msg!("action-other"), vec![self.other(actor)]).shut()];
            return Some(Actions { creature: actor.id, take_turn: None, menus });
        }
        let mut actions = self.shut_actions(actor)?;
        // The attacks are open on the screen of whoever plays the creature.
        if can_act && is_gm != actor.is_hero() {
            let attacks = self.attacks(actor);
            if let Some(menu) = actions.menus.iter_mut().find(|menu| menu.key == attacks.key) {
                *menu = attacks;
            }
        }
        Some(actions)
    }

    fn shut_actions(self, actor: &Creature) -> Option<Actions> {
        let actions = self.outside().actions(actor)?;
        Some(Actions { menus: actions.menus.into_iter().map(Menu::shut).collect(), ..actions })
    }
}
