//! Random offered commands, through the store: undo and redo are exact, a refusal changes nothing, and a backup
//! restores to the same table.

use destiny::Destiny;
use dice::{Dice, Seeded};
use fabula::Fabula;
use locale::Catalog;
use serde_json::Value;
use table::{Menu, Offer, Seat};

use super::*;
use crate::hall::tests::hall;
use crate::protocol::NewTable;

fn flat(menus: impl Iterator<Item = Menu>) -> impl Iterator<Item = Offer> {
    menus.flat_map(|menu| menu.offers)
}

/// Backs a table up and restores it, and gives the copy once it is known to be the same.
async fn restored<'a, G: Game>(room: &Room<'a, G>) -> Room<'a, G> {
    let (hall, table) = (room.hall, &room.table);
    let file = hall.archive.back_up(&table.id, Vec::new()).await.unwrap();
    let id = hall.archive.restore(std::io::Cursor::new(file), Lang::English).await.unwrap().id;
    let copy = Room::<G>::open(hall, hall.listing(&id).await.unwrap()).await.unwrap();

    let stored = async |id: &str| {
        let (store, mut head) = (&hall.store, hall.store.head::<Head>(id).await.unwrap());
        head.roster.replace_tokens(|| String::new().into());
        let mut journals = Vec::new();
        for &seat in head.roster.chairs.keys() {
            journals.push(store.journal(id, seat, store::Cursor::After(0), 9999).await.unwrap());
        }
        let mut earlier = Vec::new();
        for &document in &head.documents {
            earlier.push(store.earlier_revisions(id, document).await.unwrap());
        }
        let library = (store.documents(id).await.unwrap(), earlier);
        (serde_json::json!(head), journals, library, store.seat_draft(id, GM, "turn").await.unwrap())
    };
    assert_eq!((copy.table.state(), stored(&id).await), (table.state(), stored(&table.id).await));
    copy
}

/// Changes what lives beside the state.
async fn prepare<G: Game>(room: &Room<'_, G>, pick: &mut impl FnMut(usize) -> usize) {
    let (store, id) = (&room.hall.store, &room.table.id);
    store.set_seat_draft(id, GM, "turn", Some(pick(99).to_string())).await.unwrap();
    let mut draft = room.draft(GM);
    for store::Document { id, version, json, .. } in store.documents(id).await.unwrap() {
        // The head still lists each document, so one that is deleted comes straight back.
        draft.writes.extend((pick(2) == 0).then_some(store::Write::DeleteDocument(id)));
        draft.writes.push(store::Write::Document { id, version, json });
    }
    draft.save().await.unwrap();
}

async fn play_at_random<G: Game>(seed: u64, offers: fn(G::View) -> Vec<Offer>) {
    let (_folder, hall) = hall().await;
    let demo = NewTable { name: String::new(), rules: G::RULES, demo: true };
    let id = lay::<G>(&hall, &demo, Lang::English).await.unwrap();
    let mut room = Room::<G>::open(&hall, hall.listing(&id).await.unwrap()).await.unwrap();
    let mut whim = Seeded::new(seed);
    let mut pick = move |among: usize| whim.roll(among as u32) as usize - 1;
    let (mut sent, mut states, mut refusals) = (Vec::new(), vec![room.table.state().clone()], 0);

    for turn in 0..80 {
        if turn % 30 == 15 {
            prepare(&room, &mut pick).await;
            room = restored(&room).await;
        }
        let offers = offers(G::view(room.table.state(), &Seat::Gm, Catalog::of(Lang::English)));
        let Some(filled) = offers[pick(offers.len())].fill(&mut pick) else { continue };
        sent.push(serde_json::from_value::<G::Command>(filled).unwrap());
        // An old command is usually stale.
        let command = if turn % 4 == 0 { &sent[pick(sent.len())] } else { &sent[sent.len() - 1] };

        let mut draft = room.draft(GM);
        draft.dice = Box::new(Seeded::new(seed << 32 | turn));
        if draft.play_as_gm(command).await.is_ok() {
            room.commit(draft).await.unwrap();
            states.push(room.table.state().clone());
        } else {
            assert_eq!(draft.table.state(), room.table.state(), "{command:?}");
            assert_eq!((&draft.table.head.memory, draft.writes.len()), (&room.table.head.memory, 0), "{command:?}");
            refusals += 1;
        }
    }
    assert!(states.len() > 20 && refusals > 0, "{} accepted and {refusals} refused", states.len() - 1);

    let mut room = restored(&room).await;
    for before in states.iter().rev().skip(1) {
        let mut draft = room.draft(GM);
        draft.undo(room.table.history.latest_seen(GM).unwrap().seen[&GM], Value::Null).await.unwrap();
        room.commit(draft).await.unwrap();
        assert_eq!(room.table.state(), before);
    }
    room = restored(&room).await;
    for after in &states[1..] {
        let mut draft = room.draft(GM);
        draft.redo(room.table.history.next().unwrap().seen[&GM], Value::Null).await.unwrap();
        room.commit(draft).await.unwrap();
        assert_eq!(room.table.state(), after);
    }
}

#[tokio::test]
async fn fabula_ultima_is_restored_undone_and_redone_exactly() {
    play_at_random::<Fabula>(1, |view| {
        let answers: Vec<_> = view.prompts.into_iter().flat_map(|prompt| prompt.offers).chain(view.next).collect();
        let menus = view.actions.into_iter().flat_map(|actions| actions.menus).chain(view.tools);
        if answers.is_empty() { flat(menus).collect() } else { answers }
    })
    .await;
}

#[tokio::test]
async fn destiny_and_fate_is_restored_undone_and_redone_exactly() {
    play_at_random::<Destiny>(1, |view| {
        let answers: Vec<_> = view.prompts.into_iter().flat_map(|prompt| prompt.offers).collect();
        let menus = view.actions.into_iter().flat_map(|actions| actions.menus).chain(view.tools);
        if answers.is_empty() { flat(menus).chain(view.next).collect() } else { answers }
    })
    .await;
}
