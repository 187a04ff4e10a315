//! Offers agree with play in both directions: what is open is accepted, and what is dimmed is refused for that reason.

use serde_json::Value;
use table::{Choice, Input, Offer, Refusal, Ruleset, Slot};

use crate::kit::*;
use crate::random_kit::*;

/// Offers in which two open choices can clash, with the refusal that the preview then gives. Neither is dimmed, since
/// the reader can change the other.
const PAIRS: [(&str, &str); 2] = [("amend", "df-already-held"), ("roll", "df-resists-itself")];

/// A choice, after the choices whose slots lead to it.
type Path<'a> = Vec<&'a Choice>;

fn paths(slots: &[Slot]) -> Vec<Path<'_>> {
    let choices = slots.iter().flat_map(|slot| match &slot.input {
        Input::One { choices } | Input::Many { choices, .. } => &choices[..],
        _ => &[],
    });
    let mut all = Vec::new();
    for choice in choices {
        all.push(vec![choice]);
        if choice.blocked.is_none() {
            all.extend(paths(&choice.slots).into_iter().map(|rest| [vec![choice], rest].concat()));
        }
    }
    all
}

/// Fills in as little as a reader can who takes this path: defaults stay unless they are dimmed or missing.
fn fill_least(command: &mut Value, slots: &[Slot], path: &[&Choice], words: &str) {
    for slot in slots {
        let field = command.pointer_mut(&slot.field).unwrap();
        let taken = |choice: &&Choice| path.iter().any(|it| std::ptr::eq(*it, *choice));
        let is_open = |choice: &&Choice| choice.blocked.is_none();
        match &slot.input {
            Input::One { choices } => {
                let default = choices.iter().find(|choice| choice.value == *field);
                let open = default.filter(is_open).or_else(|| choices.iter().find(is_open));
                let choice = choices.iter().find(taken).or(open).or(default).unwrap_or(&choices[0]);
                *field = choice.value.clone();
                fill_least(command, &choice.slots, path, words);
            }
            Input::Many { min, choices, .. } => {
                let is_short = field.as_array().unwrap().len() < *min;
                if let Some(choice) = choices.iter().find(taken).or(choices.iter().find(is_open).filter(|_| is_short)) {
                    *field = json!([choice.value]);
                }
            }
            &Input::Number { min, max } => *field = json!(field.as_i64().unwrap_or(0).clamp(min.into(), max.into())),
            // Left blank, faces are thrown by the table.
            Input::Text { required: true, digits: false, .. } => *field = json!(words),
            Input::Text { .. } | Input::Toggle => {}
        }
    }
}

/// Plays an offer along a path, and holds the outcome to what the reader was shown.
fn assert_agrees(game: &Game, seat: &Seat, offer: &Offer, path: &[&Choice], words: &str) {
    let shown = path.last().map_or(&offer.blocked, |choice| &choice.blocked);
    let mut command = json!(offer.command);
    fill_least(&mut command, &offer.slots, path, words);
    // A skill's price comes of several slots, so its offer is open while the lowest can be paid.
    if let Some(price) =
        command.pointer_mut("/purchase/skill/teachers_price").filter(|_| offer.key == "buy-skill" && shown.is_none())
    {
        *price = json!(1);
    }
    let command = serde_json::from_value(command).unwrap();
    let is_of_a_pair = |refusal: &Refusal| !path.is_empty() && PAIRS.contains(&(&offer.key, &refusal.reason.id));
    let refusal = game.clone().play(seat, &command).err().filter(|refusal| !is_of_a_pair(refusal));
    let refusal = refusal.map(|refusal| refusal.shown(english()));
    assert_eq!(refusal, *shown, "{command:?}");
}

fn sample<T>(mut all: Vec<T>, most: usize, pick: &mut dyn FnMut(usize) -> usize) -> Vec<T> {
    (0..most.min(all.len())).map(|_| all.swap_remove(pick(all.len()))).collect()
}

#[test]
fn what_is_open_is_accepted_and_what_is_dimmed_is_refused_for_that_reason() {
    let (mut dimmed_offers, mut dimmed_choices) = (0, 0);
    for seed in 40..44 {
        let (mut game, mut pick) = (Game::demo(seed), picker(seed));
        for step in 0..150 {
            if step == 90 {
                game.end_scenario();
            }
            let (seat, words) = (game.pick_seat(&mut pick), format!("words {step}"));
            let offers = sample(game.some_offers(&seat, english(), &mut pick).unwrap_or_default(), 4, &mut pick);
            for offer in &offers {
                assert_agrees(&game, &seat, offer, &[], &words);
                if offer.blocked.is_some() {
                    dimmed_offers += 1;
                    continue;
                }
                let (dimmed, open) =
                    paths(&offer.slots).into_iter().partition(|path| path.iter().any(|it| it.blocked.is_some()));
                let (dimmed, open) = (sample(dimmed, 3, &mut pick), sample(open, 2, &mut pick));
                dimmed_choices += dimmed.len();
                dimmed.iter().chain(&open).for_each(|path| assert_agrees(&game, &seat, offer, path, &words));
            }
            game.wander(&seat, offers.first(), &mut pick);
        }
    }
    assert!(
        dimmed_offers > 30 && dimmed_choices > 30,
        "only {dimmed_offers} offers and {dimmed_choices} choices were dimmed"
    );
}

#[test]
fn the_shop_dims_what_the_buyer_cannot_pay_for() {
    for fate in [0, 1, 7] {
        let mut game = Game::demo(0);
        game.state.phase = Table::between_scenarios().state.phase;
        game.play(&Seat::Gm, &Command::Set { who: AOI, counter: Counter::Fate, amount: Amount::Exactly(fate) })
            .unwrap();
        let seat = seat_of(AOI);
        let shop = offers_in(Destiny::sheet(&game.state, &seat, AOI, english()).unwrap().ledger.unwrap().menus);
        assert_eq!(keyed(shop.clone(), "buy-skill-points").blocked.is_some(), fate == 0);
        for offer in &shop {
            assert_agrees(&game, &seat, offer, &[], "words");
            let near = paths(&offer.slots).into_iter().filter(|path| offer.blocked.is_none() && path.len() <= 2);
            near.for_each(|path| assert_agrees(&game, &seat, offer, &path, "words"));
        }
    }
}
