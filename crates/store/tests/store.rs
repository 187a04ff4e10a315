#![cfg(test)]

use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};
use store::{
    Change, Cursor, Error, Event, Listing, REVISIONS_KEPT, Reading, STATES_KEPT, Snapshot, Steps, Store, StoredCard,
    Write,
};
use table::{Card, DocumentId, Message};
use tempfile::TempDir;
use tokio::task::JoinSet;

fn open() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    (folder, store)
}

fn change(table: &str, writes: impl IntoIterator<Item = Write>) -> Change {
    let listing =
        Listing {
            id: table.into(), name: "命運".into(), rules: "fabula".into(), gm_token: "gm".into(), played_at: 0
        };
    Change { listing, head: "null".into(), writes: writes.into_iter().collect() }
}

fn state(depth: u64) -> Write {
    Write::State {
        depth,
        snapshot: Snapshot::of(1, json!({ "hp": depth }).to_string().as_bytes()).unwrap(),
        step: Some("0".into()),
    }
}

/// An event of which seat 0 reads "secret" and seat 1 reads "open".
fn event(number: u64) -> Write {
    let kept = |text| StoredCard { card: Card::new(Message::plain(text)), english: String::from(text), private: false };
    let cards = ["secret", "open"].map(kept);
    let readings = [0, 1].map(|seat| Reading { seat, seq: number, cards: vec![seat as usize], mark: None });
    let (cards, readings) = (cards.into(), readings.into());
    Write::Event(Event { number, at: 0, sender: 0, command: Value::Null, draws: Vec::new(), cards, readings })
}

async fn depths(store: &Store) -> Vec<u64> {
    let mut kept = Vec::new();
    for depth in 0..STATES_KEPT + 100 {
        kept.extend(store.snapshot("t", depth).await.ok().map(|_| depth));
    }
    kept
}

#[tokio::test]
async fn what_is_committed_is_there_after_reopening() {
    let (folder, store) = open();
    store.commit(change("t", [state(7), Write::Receipt { seat: 1, id: "tap".into(), seq: 3 }])).await.unwrap();
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.listings().await.unwrap(), [change("t", []).listing]);
    assert_eq!(store.snapshot("t", 7).await.unwrap().json().unwrap(), br#"{"hp":7}"#);
    assert_eq!(store.receipt("t", 1, "tap").await.unwrap(), Some(3));
    assert_eq!(store.receipt("t", 2, "tap").await.unwrap(), None);
}

#[tokio::test]
async fn a_failed_change_leaves_nothing_and_harms_no_other_in_its_group() {
    let (_folder, store) = open();
    let store = Arc::new(store);
    let mut commits = JoinSet::new();
    for table in 0..40 {
        let (store, second) = (store.clone(), if table % 4 == 0 { 1 } else { 2 });
        commits.spawn(async move { store.commit(change(&table.to_string(), [event(1), event(second)])).await });
    }

    assert_eq!(commits.join_all().await.iter().filter(|saved| saved.is_ok()).count(), 30);
    assert_eq!(store.listings().await.unwrap().len(), 30);
    assert_eq!(store.journal("4", 0, Cursor::After(0), 9).await.unwrap(), []);
}

#[tokio::test]
async fn a_new_state_drops_the_deeper_ones_and_the_oldest() {
    let (_folder, store) = open();
    store.commit(change("t", (0..STATES_KEPT + 5).map(state))).await.unwrap();
    assert_eq!(depths(&store).await, Vec::from_iter(5..STATES_KEPT + 5));

    store.commit(change("t", [state(7)])).await.unwrap();
    assert_eq!(depths(&store).await, [5, 6, 7]);
}

#[tokio::test]
async fn each_seat_pages_through_its_own_cards() {
    let (_folder, store) = open();
    let rest = [Write::Undone { event: 4, undone: true }, Write::CopyJournal { from: 1, to: 2 }, Write::ForgetSeat(1)];
    store.commit(change("t", (1..=5).map(event).chain(rest))).await.unwrap();
    let page = async |seat, cursor| {
        let seat_event = store.journal("t", seat, cursor, 2).await.unwrap();
        seat_event
            .iter()
            .map(|seat_event| format!("{} {} {}", seat_event.seq, seat_event.cards[0].english, seat_event.undone))
            .collect::<Vec<_>>()
    };

    assert_eq!(page(0, Cursor::After(2)).await, ["3 secret false", "4 secret true"]);
    assert_eq!(page(2, Cursor::Before(u64::MAX)).await, ["5 open false", "4 open true"]);
    assert!(page(1, Cursor::After(0)).await.is_empty());
    assert_eq!(
        store.readers("t", 3).await.unwrap().iter().map(|seat_event| seat_event.seat).collect::<Vec<_>>(),
        [0, 2]
    );
}

#[test]
fn a_folder_has_one_owner_at_a_time() {
    let (folder, store) = open();
    assert!(matches!(Store::open(folder.path()), Err(Error::InUse)));
    drop(store);
    assert!(Store::open(folder.path()).is_ok());
}

#[test]
fn a_damaged_database_is_reported_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (file, rubbish) = (folder.path().join("fableloom.sqlite"), "not a database ".repeat(99));
    fs::write(&file, &rubbish).unwrap();

    assert!(matches!(Store::open(folder.path()), Err(Error::Damaged(_))));
    assert_eq!(fs::read_to_string(file).unwrap(), rubbish);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_tokens() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, _store) = open();
    for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}

#[tokio::test]
async fn steps_go_back_until_one_is_enough_or_there_is_none() {
    let (_folder, store) = open();
    let snapshot = Snapshot::of(1, b"null").unwrap();
    let step = |depth: u64| (depth != 4).then(|| depth.to_string());
    let states = (1..=8).map(|depth| Write::State { depth, snapshot: snapshot.clone(), step: step(depth) });
    store.commit(change("t", states)).await.unwrap();
    let at = async |depth, enough: fn(&u64) -> bool| store.steps("t", depth, enough).await.unwrap();

    assert_eq!(at(7, |&step| step == 6).await, Steps { done: vec![7, 6], next: Some(8) });
    assert_eq!(at(8, |_| false).await, Steps { done: vec![8, 7, 6, 5], next: None });
    // The oldest state has nothing before it to go back to.
    assert_eq!(at(3, |_| false).await, Steps { done: vec![3, 2], next: None });
}

fn save(id: u32, json: impl ToString) -> Write {
    Write::Document { id: DocumentId(id), version: 1, json: json.to_string() }
}

#[tokio::test]
async fn a_document_keeps_its_latest_revisions_through_saves_and_deletes() {
    let (_folder, store) = open();
    let id = DocumentId(1);
    store.commit(change("t", (1..=30).map(|text| save(1, text)).chain([save(2, 0)]))).await.unwrap();
    let earlier = store.earlier_revisions("t", id).await.unwrap();
    assert!(earlier.iter().map(|earlier| earlier.document.revision).eq((30 - REVISIONS_KEPT..30).rev()));
    for (revision, json) in [(30, Some("30")), (12, Some("12")), (9, None)] {
        assert_eq!(store.document_at("t", id, revision).await.unwrap().map(|found| found.json).as_deref(), json);
    }

    let mut deleting = change("t", [Write::DeleteDocument(id)]);
    deleting.listing.played_at = 77;
    store.commit(deleting).await.unwrap();
    let [deleted] = &store.deleted_documents("t").await.unwrap()[..] else { panic!("one is deleted") };
    assert_eq!((&*deleted.document.json, deleted.until, deleted.deleted), ("30", 77, true));

    store.commit(change("t", [save(1, 30)])).await.unwrap();
    assert_eq!(store.document("t", id).await.unwrap().unwrap().revision, 31);
    assert_eq!(store.deleted_documents("t").await.unwrap(), []);
}

#[tokio::test]
async fn a_library_drops_its_oldest_revisions_when_they_are_too_large() {
    let (_folder, store) = open();
    let large = "0".repeat(12 << 20);
    let deletes = (1..=3).flat_map(|id| [save(id, &large), Write::DeleteDocument(DocumentId(id))]);
    store.commit(change("t", deletes)).await.unwrap();

    let deleted = store.deleted_documents("t").await.unwrap();
    assert_eq!(Vec::from_iter(deleted.iter().map(|deleted| deleted.document.id.0)), [3, 2]);
}

#[tokio::test]
async fn a_draft_belongs_to_one_seat_and_goes_with_it() {
    let (_folder, store) = open();
    for (seat, key, json) in [(1, "hero", Some("1")), (1, "note", Some("2")), (2, "hero", Some("3")), (1, "note", None)]
    {
        store.set_seat_draft("t", seat, key, json.map(String::from)).await.unwrap();
    }
    assert_eq!(store.seat_draft_keys("t", 1).await.unwrap(), ["hero"]);

    store.commit(change("t", [Write::ForgetSeat(1)])).await.unwrap();
    assert_eq!(store.seat_draft("t", 1, "hero").await.unwrap(), None);
    assert_eq!(store.seat_draft("t", 2, "hero").await.unwrap().unwrap(), "3");
}

#[test]
fn a_restore_that_is_cut_off_lists_no_table_and_leaves_no_rows() {
    let (_folder, store) = open();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let has_rows = |table| runtime.block_on(store.snapshot(table, 1)).is_ok();
    let [failed, crashed, mut overtaken] = ["failed", "crashed", "overtaken"].map(|table| {
        let mut restore = store.begin_restore(table).unwrap();
        restore.add(state(1), 1 << 20).unwrap();
        assert!(has_rows(table));
        restore
    });

    drop(failed);
    assert!(!has_rows("failed"));
    std::mem::forget(crashed);
    store.recover().unwrap();
    assert!(!has_rows("crashed"));

    assert!(matches!(overtaken.add(state(2), usize::MAX), Err(Error::Full)));
    assert!(overtaken.finish(change("overtaken", [])).is_err());
    assert_eq!(runtime.block_on(store.listings()).unwrap(), []);
}
