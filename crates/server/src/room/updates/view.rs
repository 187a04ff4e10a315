//! Builds a seat's view by adding what the seat may know, never by removing secrets.

use std::sync::Arc;

use locale::Catalog;
use table::{Lang, Message, Phrasebook, Playable, Seat};

use crate::games::Game;
use crate::protocol::{Button, CastMember, Desk, Menus, PlayerSeat, Role, SeatId, TableView};
use crate::room::Room;
use crate::room::history::Step;
use crate::room::seats::roster::{GM, SCREEN};
use crate::room::state::Table;
use crate::support::limits;

impl<G: Game> Room<'_, G> {
    /// A seat's view of `table`, which is the room's current table or a draft of it.
    pub(in crate::room) fn view(
        &self,
        table: &Table<G>,
        seat: SeatId,
        book: &Catalog,
        menus: &Menus,
    ) -> TableView<G::View> {
        let (lang, reader) = (book.lang(), table.seat(seat));
        let button = |step: Option<&Arc<Step>>| {
            Some(Button { seq: *step?.seen.get(&seat)?, label: book.say(&step?.label_for(seat)) })
        };
        let latest = table.history.latest_seen(seat);
        TableView {
            name: table.name_in(lang),
            rules: G::RULES,
            role: match reader {
                Seat::Gm => Role::Gm,
                Seat::Player(_) => Role::Player,
                Seat::Screen => Role::Screen,
            },
            seat_name: Catalog::of(lang).say(&Message::plain(table.name_of(seat))),
            player_name: table.head.roster.seats.get(&seat).map(|record| record.name.clone()).unwrap_or_default(),
            characters: reader.characters().to_vec(),
            cast: table.cast_members(lang),
            portraits: table.portraits_for(&reader),
            undo: button(latest.filter(|step| step.may_undo(seat))),
            redo: button(table.history.next().filter(|_| seat == GM)),
            reopen: button(latest.filter(|step| table.may_reopen(step, seat))),
            desk: (seat == GM).then(|| self.desk(table, book)),
            frame_bytes: limits::MESSAGE_BYTES,
            game: match menus {
                Menus::Whole => G::view(table.state(), &reader, book),
                _ => G::folded_view(table.state(), &reader, menus.open(), book),
            },
        }
    }

    fn desk(&self, table: &Table<G>, book: &Catalog) -> Desk {
        let player = |(id, _)| PlayerSeat {
            id,
            name: book.say(&Message::plain(table.name_of(id))),
            characters: table.characters(id),
            connected: self.is_connected(table, id),
        };
        Desk {
            seats: table.head.roster.players().map(player).collect(),
            screen_connected: self.is_connected(table, SCREEN),
            kept_faces: table.head.memory.kept_faces(),
            library_revision: table.head.library_revision,
        }
    }
}

impl<G: Game> Table<G> {
    pub fn cast_members(&self, lang: Lang) -> Vec<CastMember> {
        let member =
            |Playable { id, name, summary }| CastMember { id, name, summary, taken: self.head.roster.is_taken(id) };
        self.playable(lang).iter().cloned().map(member).collect()
    }
}
