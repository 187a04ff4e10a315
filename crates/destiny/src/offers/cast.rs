//! Adding characters, and changing them by hand.

use table::{DocumentId, Menu, Offer, Slot, msg};

use super::SeatView;
use crate::basics::limits;
use crate::character::{Attribute, BLANKS, Background, Character, Exposure, Side, Status};
use crate::engine::Command;
use crate::roster::{Amount, Arrival, Counter};

impl SeatView<'_> {
    pub fn newcomer(self) -> Offer {
        let command =
            Command::AddCharacter { profile: Box::new(BLANKS.character.clone()), arrival: Arrival::default() };
        let offer = self.form("add-character", msg!("df-do-add-character"), &command);
        let offer = offer.slots([
            self.name_slot("/profile/name", msg!("df-name")),
            self.number("/profile/starting_fate", msg!("df-starting-fate"), 0, 999),
        ]);
        offer.slots(self.seat.is_gm().then(|| self.words("/arrival/side", msg!("df-side"), Side::ALL)))
    }

    pub(super) fn foes(self) -> Menu {
        Menu::new("add-foe", self.say(msg!("df-do-add-foe")), vec![self.improvised_foe()])
    }

    /// A foe that nobody prepared, from the few numbers that a fight needs.
    fn improvised_foe(self) -> Offer {
        let mut profile = BLANKS.foe.clone();
        profile.attributes.insert(Attribute::Dexterity, 40);
        let arrival = Arrival { side: Side::Foe, ..Arrival::default() };
        self.form(
            "improvise",
            msg!("df-unprepared-foe"),
            &Command::AddCharacter { profile: Box::new(profile), arrival },
        )
        .slots([
            Slot::optional_text("/profile/name", self.say(msg!("df-name")), limits::NAME),
            self.number("/arrival/count", msg!("df-count"), 1, 12),
            self.number("/profile/max_hp", msg!("df-pool-hp"), 1, limits::NUMBER),
            self.number("/profile/attributes/dexterity", msg!("df-attack-target"), 0, 999),
            self.number("/profile/skills/0/power/dice", msg!("df-power-dice"), 0, limits::POWER_DICE),
            self.number("/profile/evasion", msg!("df-evasion"), 0, 999).minor(),
            self.number("/profile/armour", msg!("df-armour"), 0, 999).minor(),
            self.words("/arrival/exposure", msg!("df-exposure"), Exposure::ALL).minor(),
        ])
    }

    pub fn bring_in(self, document: DocumentId) -> Offer {
        let command = Command::BringIn { document, arrival: Arrival { side: Side::Foe, ..Arrival::default() } };
        self.form("bring-in", msg!("df-do-bring-in"), &command).slots([
            self.number("/arrival/count", msg!("df-count"), 1, 12),
            self.words("/arrival/exposure", msg!("df-exposure"), Exposure::ALL),
            self.words("/arrival/side", msg!("df-side"), Side::ALL).minor(),
        ])
    }

    /// Changes by hand to one character.
    pub fn changes(self, character: &Character) -> Vec<Menu> {
        let who = character.id;
        let mut menus = vec![Menu::from(self.counters(character)).likely(true)];
        let mut rest = vec![self.dice_choice(character)];
        if self.seat.is_gm() {
            let inflict =
                self.form("inflict", msg!("df-do-inflict"), &Command::Inflict { who, status: Status::default() });
            menus.push(Menu::from(inflict.slots(self.status_slots("/status"))).likely(true));
            let cure = |status: table::Id| self.tap(format!("cure-{}", status.0), &Command::Cure { who, status });
            rest.extend(character.statuses.iter().map(|active| cure(active.id)));
            rest.push(self.write_destiny(character));
            if character.is_player() {
                rest.extend([
                    self.tap("level-up", &Command::LevelUp { who }),
                    self.tap("awaken", &Command::Awaken { who }),
                ]);
            } else {
                let exposure = if character.exposure == Exposure::Veiled { Exposure::Open } else { Exposure::Veiled };
                menus.push(
                    Menu::from(self.tap("expose", &Command::Expose { who, exposure })).likely(!character.is_present()),
                );
            }
            let dismiss = self.tap("dismiss", &Command::Dismiss { who });
            let dismiss = dismiss.text(character.is_player().then(|| self.say(msg!("df-dismissal-explained"))));
            menus.push(Menu::from(dismiss).likely(character.is_down() && !character.is_player()));
        }
        let backgrounds = self.seat.is_gm().then(|| self.background_changes(character)).flatten();
        menus.splice(1..1, rest.into_iter().map(Menu::from).chain(backgrounds));
        menus
    }

    fn background_changes(self, holder: &Character) -> Option<Menu> {
        let changes = |held: &Background| {
            let (who, background) = (holder.id, held.id);
            let (name, size) = (self.say(held.name.clone()).into(), held.burden.unwrap_or(0));
            let form =
                |key: &str, command| self.form(format!("{key}-{}", background.0), self.state.label(&command), &command);
            let correct = form("correct", Command::CorrectBackground { who, background, name, size }).slots([
                self.name_slot("/name", msg!("df-name")),
                self.number("/size", msg!("df-size-if-negative"), 0, Background::LARGEST_BURDEN),
            ]);
            let remove = form("remove", Command::RemoveBackground { who, background, refund: 0 })
                .text(self.say(msg!("df-background-removal-explained")))
                .slot(self.number("/refund", msg!("df-fate-to-give-back"), 0, 100));
            [correct, remove]
        };
        self.menu("backgrounds", msg!("df-change-backgrounds"), holder.backgrounds.iter().flat_map(changes).collect())
    }

    pub(super) fn dice_choice(self, roller: &Character) -> Offer {
        self.tap("dice", &Command::ChooseDice { who: roller.id, real: !roller.real_dice })
    }

    fn counters(self, character: &Character) -> Offer {
        let command = Command::Set { who: character.id, counter: Counter::Hp, amount: Amount::Lose(1) };
        self.form("set", msg!("df-change-numbers"), &command).slots(self.change_slots())
    }

    pub(super) fn damage_or_heal(self) -> Option<Offer> {
        let command = Command::SetEach { who: Vec::new(), counter: Counter::Hp, amount: Amount::Lose(1) };
        let offer =
            self.form("set-each", msg!("df-damage-or-heal"), &command).slot(self.anyone("/who", msg!("df-who"))?);
        Some(offer.slots(self.change_slots()))
    }

    fn change_slots(self) -> [Slot; 2] {
        let is_own = |counter: &Counter| self.seat.is_gm() || !matches!(counter, Counter::Fate | Counter::MarkedFate);
        let amounts = [
            (Amount::Lose(1), "lose", msg!("df-lose")),
            (Amount::Gain(1), "gain", msg!("df-gain")),
            (Amount::Exactly(1), "exactly", msg!("df-exactly")),
        ];
        let amounts = amounts.map(|(amount, field, label)| {
            self.choice(amount, label).slots([self.number(
                format!("/amount/{field}"),
                msg!("df-amount"),
                0,
                limits::NUMBER,
            )])
        });
        [
            self.words("/counter", msg!("df-what"), Counter::ALL.into_iter().filter(is_own)),
            Slot::one("/amount", self.say(msg!("df-how")), amounts),
        ]
    }
}
