//! The odds explorer's forms.

use std::ops::RangeInclusive;

use serde::Serialize;
use table::{Choice, Message, Offer, Phrasebook, Slot, msg};

use super::inquiry::{BOND, CONTESTANTS, DAMAGE, DIFFICULTY, HP, MODIFIER, POINTS, SECTIONS, SUPPORTERS};
use super::{Inquiry, Roller, Supporter};
use crate::basics::{Affinity, Die, Reading};
use crate::check::Difficulty;

pub(super) fn all(book: &dyn Phrasebook) -> Vec<Offer> {
    let form = Form(book);
    let (roller, difficulty) = (Roller::new([Die::D8, Die::D8], 0), Difficulty::NORMAL.into());
    let supporter = Supporter { roller, bond: 0 };
    let offer = |name: Message, inquiry| Offer::new(name.id.clone(), book.say(&name), inquiry);
    let against = |name, inquiry, level| {
        let own = form.roller("/roller", |label| label);
        offer(name, inquiry).slots(own).slot(form.number("/difficulty", level, DIFFICULTY))
    };
    let attack = Inquiry::Attack { roller, difficulty, damage: 6, affinity: Affinity::None, hp: Some(12) };
    let group = Inquiry::Group { roller, difficulty, supporters: vec![supporter; 3] };
    let clock = Inquiry::Clock { roller, difficulty, sections: 6, reading: Reading::CommunityNotes };
    vec![
        against(
            msg!("check-plain"),
            Inquiry::Check { roller, difficulty, points: 0, bond: 0 },
            msg!("slot-difficulty"),
        )
        .slot(form.number("/points", msg!("odds-points"), POINTS))
        .slot(Slot::words("/bond", &msg!("odds-bond"), BOND, book)),
        against(msg!("action-attack"), attack, msg!("defense-physical"))
            .slot(form.number("/damage", msg!("odds-damage"), DAMAGE))
            .slot(form.number("/hp", msg!("odds-hp"), HP))
            .slot(Slot::words("/affinity", &msg!("odds-affinity"), Affinity::ALL, book)),
        against(msg!("check-group"), group, msg!("slot-difficulty")).slot(form.several(
            "/supporters",
            msg!("slot-supporters"),
            SUPPORTERS,
            supporter,
            |at, numbered| {
                let bond = Slot::words(format!("{at}/bond"), &numbered(msg!("odds-bond")), BOND, book);
                form.roller(&format!("{at}/roller"), numbered).into_iter().chain([bond]).collect()
            },
        )),
        offer(msg!("check-opposed"), Inquiry::Opposed { contestants: vec![roller; 2] }).slot(form.several(
            "/contestants",
            msg!("slot-contestants"),
            CONTESTANTS,
            roller,
            |at, numbered| form.roller(at, numbered).into(),
        )),
        against(msg!("slot-clock"), clock, msg!("slot-difficulty"))
            .slot(form.number("/sections", msg!("slot-sections"), SECTIONS))
            .slot(Slot::words("/reading", &msg!("odds-reading"), Reading::ALL, book)),
    ]
}

#[derive(Clone, Copy)]
struct Form<'a>(&'a dyn Phrasebook);

impl Form<'_> {
    fn number(self, field: &str, label: Message, range: RangeInclusive<i32>) -> Slot {
        Slot::number(field, self.0.say(&label), range)
    }

    fn roller(self, at: &str, label: impl Fn(Message) -> Message) -> [Slot; 3] {
        [
            Slot::words(format!("{at}/dice/0"), &label(msg!("slot-first-die")), Die::ALL, self.0),
            Slot::words(format!("{at}/dice/1"), &label(msg!("slot-second-die")), Die::ALL, self.0),
            self.number(&format!("{at}/modifier"), label(msg!("odds-modifier")), MODIFIER),
        ]
    }

    /// A slot for a count, with further slots for each one counted. `each` gets a field, and a way to number labels.
    fn several(
        self,
        field: &str,
        label: Message,
        counts: RangeInclusive<i32>,
        blank: impl Copy + Serialize,
        each: impl Fn(&str, &dyn Fn(Message) -> Message) -> Vec<Slot>,
    ) -> Slot {
        let slots =
            |at| each(&format!("{field}/{at}"), &move |what| msg!("odds-numbered", number = at + 1, what = what));
        let choice =
            |count| Choice::new(vec![blank; count as usize], format!("{count}")).slots((0..count).flat_map(slots));
        Slot::one(field, self.0.say(&label), counts.map(choice))
    }
}
