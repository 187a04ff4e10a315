//! Random offered commands, through the store: undo and redo are exact, and a refusal changes nothing.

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

async fn play_at_random<G: Game>(seed: u64, offers: fn(G::View) -> Vec<Offer>) {
    let (_folder, hall) = hall().await;
    let demo = NewTable { name: String::new(), rules: G::RULES, demo: true };
    let id = lay::<G>(&hall, &demo, Lang::English).await.unwrap();
    let mut room = Room::<G>::open(&hall, hall.listing(&id).await.unwrap()).await.unwrap();
    let mut whim = Seeded::new(seed);
    let mut pick = move |among: usize| whim.roll(among as u32) as usize - 1;
    let (mut sent, mut states, mut refusals) = (Vec::new(), vec![room.table.state().clone()], 0);

    for turn in 0..80 {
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

    let mut room = Room::<G>::open(&hall, hall.listing(&id).await.unwrap()).await.unwrap();
    for before in states.iter().rev().skip(1) {
        let mut draft = room.draft(GM);
        draft.undo(room.table.history.latest().unwrap().seen[&GM], Value::Null).await.unwrap();
        room.commit(draft).await.unwrap();
        assert_eq!(room.table.state(), before);
    }
    for after in &states[1..] {
        let mut draft = room.draft(GM);
        draft.redo(room.table.history.next().unwrap().seen[&GM], Value::Null).await.unwrap();
        room.commit(draft).await.unwrap();
        assert_eq!(room.table.state(), after);
    }
}

#[tokio::test]
async fn fabula_ultima_is_undone_and_redone_exactly() {
    play_at_random::<Fabula>(1, |view| {
        let answers: Vec<_> = view.prompts.into_iter().flat_map(|prompt| prompt.offers).chain(view.next).collect();
        let menus = view.actions.into_iter().flat_map(|actions| actions.menus).chain(view.tools);
        if answers.is_empty() { flat(menus).collect() } else { answers }
    })
    .await;
}

#[tokio::test]
async fn destiny_and_fate_is_undone_and_redone_exactly() {
    play_at_random::<Destiny>(1, |view| {
        let answers: Vec<_> = view.prompts.into_iter().flat_map(|prompt| prompt.offers).collect();
        let menus = view.actions.into_iter().flat_map(|actions| actions.menus).chain(view.tools);
        if answers.is_empty() { flat(menus).chain(view.next).collect() } else { answers }
    })
    .await;
}
