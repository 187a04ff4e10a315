//! Game commands, through the [`Ruleset`](table::Ruleset) seam.

use table::{Context, Ground, Lang, Library, Played, Refusal, Seat, Sitter, Waiver, msg};

use super::draft::Draft;
use super::history::{Actor, Step};
use super::roster::{GM, is_player};
use super::state::{Table, seat_with};
use super::table_name;
use crate::fault::Fault;
use crate::games::Game;
use crate::hall::Hall;
use crate::limits;
use crate::protocol::{NewTable, SeatId};

/// Makes a table, empty or as its game's demo, and gives its id.
pub async fn lay<G: Game>(hall: &Hall, new: &NewTable, lang: Lang) -> Result<String, Fault> {
    let demo = new.demo.then(G::demo);
    let title = demo.as_ref().filter(|_| new.name.trim().is_empty()).map(|demo| demo.name.clone());
    let name = title.as_ref().map_or(&*new.name, |title| title.in_lang(lang));
    let mut draft = Draft::new(&hall.store, &*hall.world, Table::<G>::new(table_name(name)?, &*hall.world), GM);
    draft.table.head.title = title;
    if let Some(demo) = demo {
        demo.documents.into_iter().try_for_each(|document| draft.add_document(document))?;
        for command in &demo.commands {
            draft.play_as_gm(command).await?;
        }
    }
    draft.start_history()?;
    Ok(draft.save().await?.id)
}

impl Actor {
    pub fn as_seat(&self) -> Seat {
        seat_with(self.seat, self.characters.clone())
    }
}

impl<G: Game> Table<G> {
    pub fn actor(&self, seat: SeatId, waiving: Waiver) -> Result<Actor, Refusal> {
        if !waiving.is_none() {
            self.seat(seat).must_be_gm()?;
        }
        Ok(Actor { seat, characters: self.characters(seat), waiving })
    }
}

impl<G: Game> Draft<'_, G> {
    pub async fn play(&mut self, actor: Actor, command: &G::Command) -> Result<(), Fault> {
        let library = self.named_by(command).await?;
        self.step(actor, command, &library, |cx| cx)
    }

    pub async fn play_as_gm(&mut self, command: &G::Command) -> Result<(), Fault> {
        self.play(self.table.actor(GM, Waiver::NONE)?, command).await
    }

    /// Plays a command in a context that `adjust` has had its way with. A refusal leaves the draft as it was.
    pub fn step(
        &mut self,
        actor: Actor,
        command: &G::Command,
        library: &Library<G::Document>,
        adjust: fn(Context) -> Context,
    ) -> Result<(), Fault> {
        let (mut state, mut memory) = (self.table.state().clone(), self.table.head.memory.clone());
        let mut cx = adjust(Context::new(&mut *self.dice, &mut memory).waiving(actor.waiving.clone()));
        let seat = actor.as_seat();
        if let Err(refusal) = G::play(&mut state, &seat, command, library, &mut cx) {
            // A rehearsal finds the further rules that the GM would meet after waiving this one.
            let rehearse =
                || G::rehearse(self.table.state(), &self.table.head.memory, &seat, command, library, &actor.waiving);
            let in_full = (refusal.ground == Ground::Rule).then(rehearse).and_then(Result::err);
            return Err(in_full.unwrap_or(refusal).into());
        }
        let Played { entries, draws, rolled, revealed, reopenable_by, resemblances, .. } = cx.finish();

        let json = serde_json::to_vec(&state)?;
        if json.len() > limits::STATE_BYTES {
            return Err(Refusal::invalid(msg!("server-state-too-large", megabytes = limits::STATE_BYTES >> 20)).into());
        }
        let label = G::label(self.table.state(), command);
        let counters = Some(self.table.head.memory.counters());
        self.table.head.memory = memory;
        self.table.head.depth += 1;
        self.move_on(state, actor.seat);
        for (newcomer, original) in resemblances {
            self.portray(Sitter::Character(newcomer), self.table.portrait(original));
        }

        let shares = self.share(actor.seat, &entries);
        let seen = self.record(actor.seat, serde_json::to_value(command)?, draws.clone(), shares);
        let step = Step {
            event: self.table.head.last_event,
            actor,
            label,
            draws,
            counters,
            rolled,
            revealed,
            reopenable_by,
            seen,
        };
        self.keep_state(&json, Some(&step))?;
        self.table.history.push(step);
        Ok(())
    }

    /// Takes up the state that a seat's command led to. A character that a player has just made is theirs.
    fn move_on(&mut self, state: G::State, seat: SeatId) {
        let before = Vec::from_iter(self.table.cast());
        self.table.set_state(state);
        for character in Vec::from_iter(self.table.cast()) {
            let roster = &mut self.table.head.roster;
            if is_player(seat) && !before.contains(&character) && !roster.is_taken(character) {
                roster.give(character, seat);
            }
        }
    }
}
