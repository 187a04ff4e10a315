//! What Fate can buy.

use table::{Arg, Choice, Label, Menu, Message, Offer, Slot, msg};

use super::SeatView;
use crate::basics::limits;
use crate::character::{
    Attribute, Background, Character, Effect, ItemKind, Kind, Nature, Power, Profile, School, Skill,
};
use crate::engine::Command;
use crate::ledger::Direction;
use crate::purchase::{Grant, Origin, Purchase, Training};
use crate::roster::Counter;

impl SeatView<'_> {
    pub fn shop(self, buyer: &Character) -> Menu {
        let (target, targets) = self.target_slot("/purchase/destiny", buyer);
        let destiny = self.sale(
            "destiny",
            msg!("df-destiny"),
            buyer,
            Purchase::Destiny { target, direction: Direction::Up, fate: 1 },
        );
        let points =
            self.sale("skill-points", Counter::SkillPoints.message(), buyer, Purchase::SkillPoints { fate: 1 });
        let burden =
            self.sale("burden", msg!("df-burden"), buyer, Purchase::Burden { name: Label::default(), size: 5 });
        let fate = |field: &str| self.number(field, msg!("df-fate-to-pay"), 1, buyer.fate.available().clamp(1, 100));
        let mut offers = vec![
            self.skill_sale(buyer),
            points.slot(fate("/purchase/skill_points/fate")),
            destiny.slots([targets, fate("/purchase/destiny/fate")]),
            self.attribute_sale(buyer),
            self.background_sale(buyer),
            burden.slots([
                self.name_slot("/purchase/burden/name", msg!("df-name")),
                self.number("/purchase/burden/size", msg!("df-size"), 1, Background::LARGEST_BURDEN),
            ]),
        ];
        offers.extend(buyer.backgrounds.iter().filter(|held| held.burden.is_some()).map(|held| {
            let (key, label) =
                (format!("buy-off-{}", held.id.0), msg!("df-freedom-from", background = held.name.clone()));
            let offer =
                self.sale(&key, label, buyer, Purchase::BuyOff { background: held.id, reason: Label::default() });
            offer.slot(self.name_slot("/purchase/buy_off/reason", msg!("df-reason")))
        }));
        Menu::new("shop", self.say(msg!("df-shop")), offers)
    }

    fn sale(self, key: &str, label: Message, buyer: &Character, purchase: Purchase) -> Offer {
        let blocked = self.blocked(self.state.may_buy_now(buyer, &purchase));
        self.form(format!("buy-{key}"), label, &Command::Buy { who: buyer.id, purchase }).blocked(blocked)
    }

    fn skill_sale(self, buyer: &Character) -> Offer {
        let school = buyer.profile.schools.first().copied().or(Some(School::MartialArts));
        let skill = Skill { school, power: Power { dice: 1, ..Power::default() }, ..Skill::default() };
        let purchase = Purchase::Skill { skill: Box::new(skill), teachers_price: 0 };
        let at = |field: &str| format!("/purchase/skill/skill/{field}");
        let school = |school: School| {
            let doctrine = (school == School::CultMagic).then(|| self.doctrine_slot(&at("doctrine"), buyer));
            self.choice(school, school).slots(doctrine.flatten())
        };
        let area = || Slot::toggle(at("area"), self.say(msg!("df-area")));
        let effect = |effect: Effect| {
            self.choice(effect, effect).slots(match effect {
                Effect::Check => Vec::new(),
                Effect::Heal => vec![area()],
                Effect::Attack => vec![
                    self.number(at("hits"), msg!("df-hits"), 1, limits::SERIES),
                    area(),
                    Slot::optional_text(at("power/element"), self.say(msg!("df-element")), limits::NAME),
                    self.side_effect_slot(&at("power/side_effect")).minor(),
                ],
            })
        };
        let held = [ItemKind::Weapon, ItemKind::Tool].map(|kind| self.choice(kind, kind));
        let uses = std::iter::once(self.choice(None::<ItemKind>, msg!("df-none"))).chain(held);
        self.sale("skill", msg!("df-skill"), buyer, purchase).slots([
            self.name_slot(at("name"), msg!("df-name")),
            Slot::one(at("school"), self.say(msg!("df-school")), School::ALL.map(school)),
            self.number(at("level"), msg!("df-level"), 1, 99),
            self.number(at("stage"), msg!("df-stage"), 1, Profile::LAST_STAGE),
            self.number(at("power/dice"), msg!("df-power-dice"), 0, limits::POWER_DICE),
            self.number(at("power/fixed"), msg!("df-power-fixed"), -999, 999),
            Slot::one(at("effect"), self.say(msg!("df-effect")), Effect::ALL.map(effect)),
            Slot::one(at("uses"), self.say(msg!("df-used-with")), uses),
            self.number("/purchase/skill/teachers_price", msg!("df-teachers-price"), 0, 999).minor(),
            self.words(&at("attribute"), msg!("df-attribute"), Attribute::ALL).minor(),
            self.number(at("modifier"), msg!("df-modifier"), -999, 999).minor(),
            self.number(at("mp"), msg!("df-pool-mp"), 0, 999).minor(),
        ])
    }

    /// Picks the doctrine of a piece of cult magic from the buyer's initiations, if there are any.
    fn doctrine_slot(self, field: &str, buyer: &Character) -> Option<Slot> {
        let doctrines =
            buyer.destinies_of(Kind::Initiation).map(|it| self.state.subject_name(buyer, &it.nature.subject));
        let mut choices: Vec<_> = doctrines.map(|doctrine| self.choice(&doctrine, &doctrine)).collect();
        choices.push(self.choice(Label::default(), msg!("df-any-doctrine")));
        (choices.len() > 1).then(|| Slot::one(field, self.say(msg!("df-doctrine")), choices))
    }

    fn attribute_sale(self, buyer: &Character) -> Offer {
        let purchase = |attribute, training| Purchase::Attribute { attribute, training, steps: 1, partner: 0 };
        let attribute = |attribute: Attribute| {
            let value = buyer.profile.attribute(attribute);
            let partner =
                self.number("/purchase/attribute/partner", msg!("df-partners-value"), value + 1, limits::NUMBER + 1);
            let training = |training: Training| {
                let price = buyer.quote(&purchase(attribute, training), self.state.settings).map(|quote| quote.price);
                let choice =
                    self.choice(training, training).detail(price.ok().map(|it| self.say(msg!("df-price", price = it))));
                choice.slots((training == Training::Partner).then(|| partner.clone()))
            };
            let methods =
                Slot::one("/purchase/attribute/training", self.say(msg!("df-training")), Training::ALL.map(training));
            self.choice(attribute, Arg::run([attribute.into(), Arg::from(value)])).slots([methods])
        };
        self.sale("attribute", msg!("df-attribute"), buyer, purchase(Attribute::Strength, Training::Unaided)).slots([
            Slot::one("/purchase/attribute/attribute", self.say(msg!("df-attribute")), Attribute::ALL.map(attribute)),
            self.number("/purchase/attribute/steps", msg!("df-steps"), 1, 20),
        ])
    }

    fn background_sale(self, buyer: &Character) -> Offer {
        const AT: &str = "/purchase/background";
        let grant = |kind, value| Grant { nature: Nature::blank(kind), value };
        let value = |most: u16| self.number(format!("{AT}/destiny/value"), msg!("df-value"), 1, most);
        let listed = [
            (Origin::LovedOne, Kind::LovedOne),
            (Origin::Mentor, Kind::Mentor),
            (Origin::ExpertContact, Kind::Friendly),
        ];
        let listed = listed.map(|(origin, kind)| {
            let ((price, allowance), name) = (origin.terms(), origin.message());
            let subject = self.subject_slot(&format!("{AT}/destiny/nature/subject"), buyer, kind, |_| None);
            let choice = self.choice(Purchase::Background { origin, destiny: Some(grant(kind, allowance)) }, name);
            choice
                .detail(self.say(msg!("df-background-terms", price = price, allowance = allowance)))
                .slots([subject, value(allowance)])
        });
        let unlisted = Purchase::Background {
            origin: Origin::Other { name: Label::default(), price: 5, allowance: 0 },
            destiny: None,
        };
        let granted = self.choice(grant(Kind::Conviction, 1), msg!("df-yes")).slots([
            self.number(format!("{AT}/origin/other/allowance"), msg!("df-allowance"), 1, 100),
            self.nature_slot(&format!("{AT}/destiny/nature"), buyer),
            value(100),
        ]);
        let other: Choice = self.choice(&unlisted, msg!("df-other")).slots([
            self.name_slot(format!("{AT}/origin/other/name"), msg!("df-name")),
            self.number(format!("{AT}/origin/other/price"), msg!("df-fate-to-pay"), 0, 100),
            Slot::one(
                format!("{AT}/destiny"),
                self.say(msg!("df-brings-destiny")),
                [self.choice(None::<Grant>, msg!("df-no")), granted],
            ),
        ]);
        let first = Purchase::Background {
            origin: Origin::LovedOne,
            destiny: Some(grant(Kind::LovedOne, Origin::LovedOne.terms().1)),
        };
        let origins = Slot::one("/purchase", self.say(msg!("df-background")), listed.into_iter().chain([other]));
        self.sale("background", msg!("df-background"), buyer, first).slot(origins)
    }
}
