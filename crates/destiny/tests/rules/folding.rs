//! Views whose shut menus come without their offers.

use serde_json::Value;
use table::{Menu, Ruleset};

use crate::kit::*;
use crate::random_kit::*;

fn menus(view: view::View, sheet: view::SheetView) -> Vec<Menu> {
    let actions = view.actions.into_iter().chain(sheet.actions).flat_map(|actions| actions.menus);
    let ledger = sheet.ledger.into_iter().flat_map(|ledger| ledger.menus);
    actions.chain(view.tools).chain(sheet.changes).chain(ledger).collect()
}

fn whole(state: &State, seat: &Seat, who: Id) -> Vec<Menu> {
    menus(Destiny::view(state, seat, english()), Destiny::sheet(state, seat, who, english()).unwrap())
}

fn folded(state: &State, seat: &Seat, who: Id, open: Option<&str>) -> Vec<Menu> {
    let sheet = Destiny::folded_sheet(state, seat, who, open, english()).unwrap();
    menus(Destiny::folded_view(state, seat, open, english()), sheet)
}

#[test]
fn a_folded_menu_has_the_button_of_the_whole_one_and_opens_to_it() {
    let (mut shut, mut dimmed) = (0, 0);
    for seed in 30..32 {
        let (mut game, mut pick) = (Game::demo(seed), picker(seed));
        for step in 0..100 {
            if step == 70 {
                game.end_scenario();
            }
            let seat = game.pick_seat(&mut pick);
            if step % 5 == 0 {
                let everyone = &game.state.characters;
                let who = seat.characters().first().copied().unwrap_or_else(|| everyone[pick(everyone.len())].id);
                let whole = whole(&game.state, &seat, who);
                let open = whole[pick(whole.len())].key.clone();
                let folded = folded(&game.state, &seat, who, Some(&open));
                assert_eq!(folded.len(), whole.len());
                for (folded, whole) in folded.into_iter().zip(whole) {
                    let may_be_shut = folded.folded.is_some() && whole.key != open;
                    shut += usize::from(may_be_shut);
                    dimmed += usize::from(folded.folded.as_ref().is_some_and(|fold| fold.blocked.is_some()));
                    assert_eq!(json!(folded), json!(if may_be_shut { whole.fold() } else { whole }));
                }
            }
            let offer = game.pick_offer(&seat, english(), &mut pick);
            game.wander(&seat, offer.as_ref(), &mut pick);
        }
    }
    assert!(shut > 150 && dimmed > 0, "only {shut} menus were shut, and {dimmed} dimmed");
}

#[test]
fn what_is_on_screen_unasked_comes_whole() {
    let forms = |table: &Table, seat: Seat| -> Vec<String> {
        let menus = folded(&table.state, &seat, AOI, None).into_iter();
        menus.filter(|menu| menu.offers.iter().any(|offer| !offer.slots.is_empty())).map(|menu| menu.key).collect()
    };
    let mut table = Table::new();
    assert!(forms(&table, seat_of(AOI)).is_empty());
    assert_eq!(forms(&table, Seat::Player(Vec::new())), ["add-character"]);
    assert_eq!(forms(&table, Seat::Gm), ["add-foe"]);

    table.gm(Command::SetOrder { order: vec![AOI, REN, ONI] });
    assert_eq!(forms(&table, seat_of(AOI)), ["attack"]);
    assert!(forms(&table, seat_of(REN)).is_empty());

    table.gm(Command::EndCombat {}).settle_to(SettlementStep::Meetings);
    assert_eq!(forms(&table, seat_of(AOI)), ["meet"]);
}

#[test]
fn folding_makes_the_demos_views_smaller() {
    let state = Game::demo(0).state;
    let bytes = |view: Value| view.to_string().len();
    let players = state.characters.iter().filter(|it| it.side == Side::Party).map(|it| Seat::Player(vec![it.id]));
    for seat in players.chain([Seat::Gm]) {
        let whole = bytes(json!(Destiny::view(&state, &seat, english())));
        let folded = bytes(json!(Destiny::folded_view(&state, &seat, None, english())));
        assert!(folded * 2 < whole, "{seat:?} is sent {folded} bytes of {whole}");
    }
}
