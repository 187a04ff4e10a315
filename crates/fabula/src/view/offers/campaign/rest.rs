//! Resting, and the change to a Bond that a rest allows.

use table::{Arg, Choice, Label, Message, Offer, Slot, msg};

use crate::ability::Pool;
use crate::campaign::{BondChange, RestStep, Settlement, Shelter, Towards, ids, zenit};
use crate::creature::Creature;
use crate::engine::Command;
use crate::pack::content;
use crate::sheet::{Bond, Emotion};
use crate::view::{PromptView, SeatView};

impl SeatView<'_> {
    pub(super) fn rest(self) -> Offer {
        let cost = i32::from(content::tent().cost.ip);
        let shelter = |shelter: Shelter| Choice::new(shelter, self.book.say(&shelter.message()));
        let payers = self.state.attending().map(|hero| {
            let choice = self.pick(hero).detail(say!(self, "pool-amount", amount = hero.ip, pool = Pool::Ip));
            choice.blocked(self.why_not(hero.must_have(Pool::Ip, cost)))
        });
        let richest = self.state.attending().max_by_key(|hero| (hero.ip, std::cmp::Reverse(hero.id)));
        let tent = richest.map(|hero| {
            shelter(Shelter::Tent { payer: hero.id })
                .detail(say!(self, "pool-amount", amount = cost, pool = Pool::Ip))
                .blocked(self.why_not(hero.must_have(Pool::Ip, cost)))
                .slots([Slot::one("/shelter/payer", say!(self, "slot-payer"), payers)])
        });
        let rates = Settlement::ALL
            .map(|place| self.word(place).detail(say!(self, "money-each", amount = zenit(place.lodging()))));
        let inn = shelter(Shelter::Inn { settlement: Settlement::Village, payer: None })
            .slots([Slot::one("/shelter/settlement", say!(self, "rest-where"), rates), self.payer("/shelter/payer")]);

        // On a journey, the default shelter is the tent.
        let camper = richest.filter(|hero| self.state.journey.is_some() && hero.ip >= cost);
        let likeliest = camper.map_or(Shelter::Haven, |hero| Shelter::Tent { payer: hero.id });
        let (heroes, after) = (ids(self.state.attending()), Some(self.state.scene.number));
        self.offer(Command::Rest(RestStep::Take { heroes, shelter: likeliest, after }))
            .detail(say!(self, "rest-detail"))
            .blocked(self.why_not(self.state.nobody_is_falling()))
            .slot(Slot::one(
                "/shelter",
                say!(self, "rest-shelter"),
                tent.into_iter().chain([inn, shelter(Shelter::Haven)]),
            ))
            .slot(self.heroes("/heroes", msg!("rest-who"), 1).minor())
    }

    pub(super) fn reflection(self, hero: &Creature) -> PromptView {
        let offer = |label: Message, change| {
            self.offer_as(label, Command::Rest(RestStep::Reflect { hero: hero.id, change, why: Label::default() }))
        };
        let why = || self.optional_text("/why", msg!("bond-why")).minor();
        let feel = || {
            Some(BondChange::Feel {
                towards: Towards::Name(Label::default()),
                emotion: Emotion::Admiration,
                erase: None,
            })
        };
        let swap = BondChange::Swap {
            towards: Towards::Name(Label::default()),
            from: Emotion::Admiration,
            to: Emotion::Inferiority,
        };
        let bonds = &hero.sheet.bonds;
        let erase = || {
            let choices = bonds.iter().map(|bond| self.bond_choice(bond));
            (bonds.len() >= Bond::MOST).then(|| Slot::one("/change/erase", say!(self, "bond-erase"), choices))
        };
        let towards = |choices: Vec<Choice>| Slot::one("/change/towards", say!(self, "slot-towards"), choices);
        let any_emotion = || self.words("/change/emotion", msg!("slot-emotion"), Emotion::ALL);

        let deeper = bonds.iter().filter(|bond| bond.strength() < 3).map(|bond| {
            self.bond_choice(bond).slots([self.emotions("/change/emotion", msg!("slot-emotion"), bond, None)])
        });
        let others = self.state.party().chain(self.state.present().filter(|other| !other.is_hero()));
        let strangers = others.filter(|other| other.id != hero.id && hero.bond_with(other.id).is_none());
        let strangers = strangers.map(|other| {
            Choice::new(Towards::Creature { creature: other.id }, self.name(other))
                .slots([any_emotion()].into_iter().chain(erase()))
        });
        let known: Vec<_> = deeper.chain(strangers).collect();
        let swaps = bonds.iter().map(|bond| {
            let held = bond.emotions.iter();
            let held = held.map(|&from| {
                self.word(from).slots([self.emotions("/change/to", msg!("bond-becomes"), bond, Some(from))])
            });
            self.bond_choice(bond).slots([Slot::one("/change/from", say!(self, "slot-emotion"), held)])
        });

        let mut view = self.awaiting(msg!("bond-prompt", name = hero.name()), &[hero.id]);
        view.key = format!("bond-{}", hero.id.0);
        view.offers.extend((!known.is_empty()).then(|| offer(msg!("bond-add"), feel()).slots([towards(known), why()])));
        let name = self.short_text("/change/towards", msg!("slot-towards"));
        view.offers.push(offer(msg!("bond-other"), feel()).slots([name, any_emotion(), why()]).slots(erase()));
        view.offers.extend(
            (!bonds.is_empty()).then(|| offer(msg!("bond-swap"), Some(swap)).slots([towards(swaps.collect()), why()])),
        );
        view.offers.push(offer(msg!("bond-keep"), None));
        if self.seat.is_gm() {
            view.more = view.offers.split_off(1);
        }
        view
    }

    fn bond_choice(self, bond: &Bond) -> Choice {
        let feelings = Arg::facts([Arg::signed(bond.strength()), Arg::list(bond.emotions.iter().copied())]);
        Choice::new(bond.named(), self.text(self.state.bond_name(bond))).detail(self.text(feelings))
    }

    /// The emotions that a Bond has room for.
    fn emotions(self, field: &str, label: Message, bond: &Bond, dropping: Option<Emotion>) -> Slot {
        self.words(field, label, Emotion::ALL.into_iter().filter(|&emotion| bond.may_add(emotion, dropping).is_ok()))
    }
}
