//! Views and sheets with their menus folded.
//!
//! A menu's button must know whether the menu is empty or dimmed. So it is made by the same code as the whole menu, but
//! through a lens that passes over whatever is only seen [`inside`](Lens::inside).

use table::Menu;

use super::{Actions, Lens, SheetView, View};
use crate::Creature;

impl Lens<'_> {
    pub fn folded_view(self) -> View {
        // The attacks are open on the screen of whoever can act.
        let actions = |actor| self.folded_actions(actor, self.can_act(actor) || self.seat.is_gm());
        View {
            actions: self.actors().into_iter().filter_map(actions).collect(),
            tools: self.outside().tools().into_iter().map(Menu::fold).collect(),
            ..self.board()
        }
    }

    pub fn folded_sheet(self, creature: &Creature) -> SheetView {
        let mut sheet = self.bare_sheet(creature);
        if self.seat.controls(creature.id) {
            sheet.actions = self.folded_actions(creature, true);
            sheet.adjustments = self.outside().adjustments(creature).into_iter().map(Menu::fold).collect();
        }
        sheet
    }

    /// The choices and details of a menu's offers. Nothing that decides whether an offer is made or dimmed goes here.
    pub(super) fn inside<T: Default>(self, make: impl FnOnce() -> T) -> T {
        if self.from_outside { T::default() } else { make() }
    }

    fn outside(self) -> Self {
        Self { from_outside: true, ..self }
    }

    fn folded_actions(self, actor: &Creature, with_attacks: bool) -> Option<Actions> {
        let actions = self.outside().actions(actor)?;
        let mut attacks = with_attacks.then(|| self.attacks(actor));
        let fold = |menu: Menu| attacks.take_if(|whole| whole.key == menu.key).unwrap_or_else(|| menu.shut());
        Some(Actions { menus: actions.menus.into_iter().map(fold).collect(), ..actions })
    }
}
