//! Running the table: time, scenarios, settings, and changing a character by hand.

use table::{DocumentId, Label, Menu, Message, Offer, Seat, Slot, msg};

use super::Reader;
use crate::{
    Amount, Arrival, Attribute, Call, CapCounts, Character, Command, Counter, DestinyBasis, Exposure, Mode, Phase,
    PriceStage, Profile, Rating, RecoveryBlock, Rounding, Settings, Side, Skill, Status, limits,
};

impl Reader<'_> {
    /// The obvious next step, where it is this seat's to take.
    pub fn next(self) -> Option<Offer> {
        match (&self.state.phase, &self.state.time.combat) {
            (_, Some(combat)) => {
                self.seat.controls(combat.acting).then(|| self.tap("end-turn", &Command::EndTurn { turn: combat.turn }))
            }
            _ if !self.seat.is_gm() => None,
            (Phase::Interlude(_), _) => {
                let offer = self.tap("begin-scenario", &Command::BeginScenario { title: Label::default() });
                Some(offer.slot(self.title_slot()))
            }
            (Phase::Scenario, _) => None,
            (Phase::Settlement(settlement), _) => {
                Some(self.tap("finish-step", &Command::FinishStep { step: settlement.step }))
            }
        }
    }

    fn title_slot(self) -> Slot {
        Slot::optional_text("/title", self.say(msg!("df-title")), limits::NAME)
    }

    pub fn tools(self) -> Vec<Menu> {
        let mut menus = Vec::new();
        if self.seat.is_gm() && self.state.settlement().is_err() {
            let time = match self.state.time.combat {
                Some(_) => self.tap("end-combat", &Command::EndCombat {}),
                None => self.tap("advance-time", &Command::AdvanceTime { unit: self.state.time.unit }),
            };
            let settle = (self.state.phase == Phase::Scenario).then(|| {
                // Its text makes the client ask before it sends.
                self.tap("begin-settlement", &Command::BeginSettlement {})
                    .text(self.say(msg!("df-settlement-explained")))
            });
            let offers = self.call().into_iter().chain(self.order()).chain([time]).chain(settle);
            menus.extend(offers.map(|offer| Menu::from(offer).likely(true)));
        }
        if *self.seat != Seat::Screen {
            menus.push(self.newcomer().into());
        }
        if self.seat.is_gm() {
            menus.extend(self.rest().into_iter().chain([self.settings()]).map(Menu::from));
        }
        menus
    }

    fn rest(self) -> Option<Offer> {
        let command = Command::Rest { who: self.state.party().map(|character| character.id).collect() };
        Some(self.form("rest", msg!("df-do-rest"), &command).slot(self.anyone("/who", msg!("df-who"))?))
    }

    /// Picks one or more of those in the scene, if anyone is there.
    fn anyone(self, field: &str, label: Message) -> Option<Slot> {
        let people = self.people(self.state.scene().take(limits::LIST));
        (!people.is_empty()).then(|| Slot::many(field, self.say(label), 1..=people.len(), people))
    }

    fn call(self) -> Option<Offer> {
        let (title, rating) = (Label::default(), Rating::Attribute(Attribute::Intuition));
        let who = self.state.party().map(|character| character.id).collect();
        let command = Command::CallCheck(Call { who, rating, title, modifier: 0, mode: None, restraints: Vec::new() });

        let restraints =
            self.state.party().flat_map(|holder| holder.restraints().map(move |restraint| (holder, restraint)));
        let restraints: Vec<_> = restraints
            .map(|(holder, it)| {
                self.choice(it.id, msg!("df-of", who = holder, what = self.state.title(holder, &it.nature)))
            })
            .collect();
        let related = (!restraints.is_empty()).then(|| {
            Slot::many("/restraints", self.say(msg!("df-related-restraints")), 0..=restraints.len(), restraints)
        });
        let offer = self.form("call", msg!("df-do-call"), &command);
        let offer = offer.slots([self.anyone("/who", msg!("df-who"))?, self.rating_slot(None)]);
        let modifier = self.number("/modifier", msg!("df-modifier"), -999, 999);
        Some(offer.slots(related).slots([modifier, self.mode_slot("/mode").minor(), self.title_slot().minor()]))
    }

    fn order(self) -> Option<Offer> {
        let mut everyone: Vec<_> = self.state.scene().take(limits::LIST).collect();
        // Any order will do as a start, as long as it gives away nobody's Agility.
        everyone.sort_by_key(|character| character.side);
        let order = self
            .state
            .time
            .combat
            .as_ref()
            .map_or_else(|| everyone.iter().map(|it| it.id).collect(), |it| it.order.clone());
        let command = Command::SetOrder { order };
        let slot = self.anyone("/order", msg!("df-fighters"))?;
        Some(self.form("order", self.state.label(&command), &command).slot(slot))
    }

    /// A sheet to start from.
    pub fn blank(self) -> Profile {
        let mut attack = Skill {
            name: self.say(msg!("df-effect-attack")).into(),
            uses: Some(crate::ItemKind::Weapon),
            ..Skill::default()
        };
        attack.power.dice = 1;
        Profile { skills: vec![attack], ..Profile::default() }
    }

    pub fn newcomer(self) -> Offer {
        let command = Command::AddCharacter { profile: Box::new(self.blank()), arrival: Arrival::default() };
        let offer = self.form("add-character", msg!("df-do-add-character"), &command);
        let offer = offer.slots([
            self.name_slot("/profile/name", msg!("df-name")),
            self.number("/profile/starting_fate", msg!("df-starting-fate"), 0, 999),
        ]);
        offer.slots(self.seat.is_gm().then(|| self.words("/arrival/side", msg!("df-side"), Side::ALL)))
    }

    pub fn bring_in(self, document: DocumentId) -> Offer {
        let command = Command::BringIn { document, arrival: Arrival { side: Side::Foe, ..Arrival::default() } };
        self.form("bring-in", msg!("df-do-bring-in"), &command).slots([
            self.words("/arrival/side", msg!("df-side"), Side::ALL),
            self.words("/arrival/exposure", msg!("df-exposure"), Exposure::ALL),
            self.number("/arrival/count", msg!("df-count"), 1, 12),
        ])
    }

    fn settings(self) -> Offer {
        let limits =
            [None].into_iter().chain((0..=5).map(Some)).map(|limit| self.choice(limit, Settings::peer_limit(limit)));
        self.form("settings", msg!("df-settings"), &Command::Configure { settings: self.state.settings }).slots([
            self.words("/settings/default_check_mode", msg!("df-setting-mode"), Mode::ALL),
            self.number("/settings/bonus_divisor", msg!("df-setting-divisor"), 1, 100),
            self.number("/settings/scenario_fate_award", msg!("df-setting-award"), 0, 100),
            self.words("/settings/destiny_basis", msg!("df-setting-basis"), DestinyBasis::ALL),
            Slot::toggle("/settings/allow_overdraw", self.say(msg!("df-setting-overdraw"))),
            Slot::one("/settings/peer_allocations_per_scenario", self.say(msg!("df-setting-peers")), limits),
            self.words("/settings/cap_counts", msg!("df-setting-cap"), CapCounts::ALL),
            self.words("/settings/halve_rounding", msg!("df-setting-rounding"), Rounding::ALL),
            Slot::toggle("/settings/halve_before_armour", self.say(msg!("df-setting-before-armour"))),
            self.words("/settings/recovery_block", msg!("df-setting-recovery"), RecoveryBlock::ALL),
            self.words("/settings/skill_price_stage", msg!("df-setting-price"), PriceStage::ALL),
        ])
    }

    /// Changes by hand to one character.
    pub fn changes(self, character: &Character) -> Vec<Menu> {
        let who = character.id;
        let mut menus = vec![Menu::from(self.counters(character)).likely(true)];
        let mut rest = vec![self.tap("dice", &Command::ChooseDice { who, real: !character.real_dice })];
        if self.seat.is_gm() {
            let inflict =
                self.form("inflict", msg!("df-do-inflict"), &Command::Inflict { who, status: Status::default() });
            menus.push(Menu::from(inflict.slots(self.status_slots("/status"))).likely(true));
            let cure = |status: table::Id| self.tap(format!("cure-{}", status.0), &Command::Cure { who, status });
            rest.extend(character.statuses.iter().map(|affliction| cure(affliction.id)));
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
        menus.splice(1..1, rest.into_iter().map(Menu::from));
        menus
    }

    fn counters(self, character: &Character) -> Offer {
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
        let command = Command::Set { who: character.id, counter: Counter::Hp, amount: Amount::Lose(1) };
        self.form("set", msg!("df-change-numbers"), &command).slots([
            self.words("/counter", msg!("df-what"), Counter::ALL.into_iter().filter(is_own)),
            Slot::one("/amount", self.say(msg!("df-how")), amounts),
        ])
    }
}
