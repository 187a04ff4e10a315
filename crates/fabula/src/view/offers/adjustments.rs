//! What can be done to one creature: the GM's rulings, and its player's switches.

use table::{Arg, Choice, Id, Label, Menu, Message, Offer, Seat, Slot, msg};

use crate::view::Lens;
use crate::view::sheet::abilities;
use crate::{
    Ability, Adjustment, Affinity, Command, Consequence, Creature, DamageType, Entrance, Fact, Fate, Ongoing, Pool,
    Side, Standing, Status, limits,
};

impl Lens<'_> {
    pub(in crate::view) fn adjustments(self, creature: &Creature) -> Vec<Menu> {
        let dice = self.offer(Command::UseRealDice { creature: creature.id, real: !creature.real_dice });
        if !self.seat.is_gm() {
            return vec![Menu::from(dice).likely(true)];
        }
        let fighting = creature.is_present() && !self.at_peace();
        let likely = self
            .entering(creature)
            .into_iter()
            .chain(fighting.then(|| [self.damage_card(creature), self.correction(creature)]).into_iter().flatten())
            .chain(self.numbers_to_set(creature))
            .chain([self.statuses(creature)])
            .chain(self.knowledge(creature));
        let of_a_foe = [self.affinity(creature)].into_iter().chain(self.escape(creature));
        let of_a_foe = of_a_foe.map(|offer| {
            let likely = fighting && !creature.is_hero() && offer.blocked.is_none();
            Menu::from(offer).likely(likely)
        });
        let likely = likely.chain(self.aftermath(creature)).map(|offer| Menu::from(offer).likely(true));
        let effects =
            self.menu(msg!("action-end-effect"), self.dismissals(|bearer, _| bearer == creature.id)).likely(true);
        let rest = self.seldom(creature).into_iter().chain([dice]).map(Menu::from);
        likely
            .chain(of_a_foe)
            .chain([effects])
            .chain(self.purse(creature))
            .chain([self.gifts(creature)])
            .chain(rest)
            .filter(|menu| !menu.offers.is_empty())
            .collect()
    }

    fn adjust(self, creature: &Creature, label: Message, adjustment: Adjustment) -> Offer {
        self.offer_as(label, Command::Adjust { creature: creature.id, adjustment })
    }

    fn numbers_to_set(self, creature: &Creature) -> Vec<Offer> {
        let pools = Pool::ALL.into_iter().filter(|&pool| creature.max(pool) > 0).map(|pool| {
            let value = Slot::number("/adjustment/pool/value", self.text(pool), 0..=creature.max(pool));
            self.adjust(creature, pool.message(), Adjustment::Pool { pool, value: creature.pool(pool) }).slot(value)
        });
        let points = (creature.is_hero() || creature.tier().is_some()).then(|| {
            let label = if creature.is_hero() { msg!("points-fabula") } else { msg!("points-ultima") };
            let value = Slot::number("/adjustment/points", self.book.say(&label), 0..=limits::AMOUNT);
            self.adjust(creature, label, Adjustment::Points(creature.points)).slot(value)
        });
        pools.chain(points).collect()
    }

    /// For a sum that was a little off some turns ago.
    fn correction(self, creature: &Creature) -> Offer {
        let within = |by: &i32| (0..=creature.max(Pool::Hp)).contains(&(creature.hp + by));
        let choices = [-10, -5, -1, 1, 5, 10].into_iter().filter(within).map(|by| {
            let after = creature.hp + by;
            Choice::new(after, self.text(Arg::signed(by))).detail(say!(
                self,
                "pool-change",
                pool = Pool::Hp,
                before = creature.hp,
                after = after
            ))
        });
        self.adjust(creature, msg!("adjust-correct"), Adjustment::Pool { pool: Pool::Hp, value: creature.hp })
            .slot(Slot::one("/adjustment/pool/value", self.text(Pool::Hp), choices).decisive())
    }

    fn affinity(self, creature: &Creature) -> Offer {
        let held = |damage_type| {
            let affinity = creature.affinity_for(self.seat, damage_type);
            self.word(damage_type).detail((affinity != Affinity::None).then(|| self.text(affinity)))
        };
        let affinity = Adjustment::Affinity { damage_type: DamageType::Physical, affinity: Affinity::None };
        self.adjust(creature, msg!("adjust-affinity"), affinity).slots([
            Slot::one("/adjustment/affinity/damage_type", say!(self, "slot-damage-type"), DamageType::ALL.map(held)),
            self.words("/adjustment/affinity/affinity", msg!("adjust-affinity"), Affinity::ALL).decisive(),
        ])
    }

    fn escape(self, villain: &Creature) -> Option<Offer> {
        villain.tier().filter(|_| villain.standing == Standing::Present)?;
        let offer = self.offer(Command::Escape { villain: villain.id }).detail(self.text(villain.points_named(1)));
        Some(offer.blocked(self.why_not(villain.must_have_a_point())))
    }

    /// Tells the players of one ability of a foe, if they have yet to learn of it.
    pub(in crate::view) fn reveal(self, foe: &Creature, ability: &Ability) -> Option<Offer> {
        (self.seat.is_gm() && !foe.shows_ability(ability, &Seat::Screen)).then(|| {
            let names = foe.known.names.iter().chain([&ability.name]).cloned().collect();
            self.adjust(foe, msg!("adjust-reveal"), Adjustment::Knowledge { facts: foe.known.facts.clone(), names })
        })
    }

    fn statuses(self, creature: &Creature) -> Offer {
        let choices = Status::ALL
            .map(|status| self.word(status).detail(creature.is_immune(status).then(|| self.text(Affinity::Immune))));
        let slot = Slot::many("/adjustment/statuses", say!(self, "slot-status"), 0..=Status::ALL.len(), choices);
        self.adjust(creature, msg!("slot-status"), Adjustment::Statuses(creature.statuses.clone())).slot(slot)
    }

    fn knowledge(self, foe: &Creature) -> Option<Offer> {
        foe.sheet.foe()?;
        let names: std::collections::BTreeSet<_> =
            abilities(&foe.sheet).map(|own| &own.name).chain(foe.sheet.traits()).collect();
        let names: Vec<_> = names.into_iter().map(|name| Choice::new(name, self.book.name(name))).collect();
        let facts = Fact::ALL.map(|fact| self.word(fact));
        let known = Adjustment::Knowledge { facts: foe.known.facts.clone(), names: foe.known.names.clone() };
        Some(self.adjust(foe, msg!("adjust-reveal"), known).slots([
            Slot::many("/adjustment/knowledge/facts", say!(self, "slot-known"), 0..=facts.len(), facts),
            Slot::many("/adjustment/knowledge/names", say!(self, "slot-known-names"), 0..=names.len(), names),
        ]))
    }

    /// The judgement that a fallen creature still waits for.
    pub(super) fn aftermath(self, fallen: &Creature) -> Option<Offer> {
        let offer = if fallen.owes_consequence {
            let command =
                Command::ImposeConsequence { hero: fallen.id, consequence: Consequence::Loss, note: Label::default() };
            self.offer_as(msg!("adjust-consequence", name = fallen.name()), command).slots([
                self.words("/consequence", msg!("adjust-consequence", name = fallen.name()), Consequence::ALL),
                self.optional_text("/note", msg!("slot-note")),
            ])
        } else if fallen.standing == Standing::Defeated && fallen.fate.is_none() {
            let command = Command::DecideFate { foe: fallen.id, fate: Fate::Slain };
            self.offer_as(msg!("adjust-fate", name = fallen.name()), command).slot(self.words(
                "/fate",
                msg!("adjust-fate", name = fallen.name()),
                Fate::ALL,
            ))
        } else {
            return None;
        };
        Some(Offer { key: format!("aftermath-{}", fallen.id.0), ..offer })
    }

    fn entering(self, creature: &Creature) -> Option<Offer> {
        let entrance = Entrance { ally: creature.side == Side::Heroes, ..Entrance::default() };
        let enter = Command::Enter { creature: creature.id, entrance };
        (!creature.is_present()).then(|| self.offer(enter).slots(self.entrance(Some(&creature.sheet))))
    }

    fn seldom(self, creature: &Creature) -> Vec<Offer> {
        let (id, mut offers) = (creature.id, Vec::new());
        if self.state.turn().is_some() && creature.is_present() {
            let turns = self.words("/adjustment/turns_left", msg!("adjust-turns"), 0..=6);
            offers.push(
                self.adjust(creature, msg!("adjust-turns"), Adjustment::TurnsLeft(creature.turns_left)).slot(turns),
            );
        }
        offers.extend(creature.guard.map(|_| self.adjust(creature, msg!("adjust-end-guard"), Adjustment::EndGuard)));
        offers.extend((creature.standing == Standing::Present).then(|| self.offer(Command::Leave { creature: id })));
        if creature.tier().is_some() && creature.standing == Standing::Present {
            offers.extend(self.take_form(creature));
            offers.push(
                self.offer(Command::Escalate { villain: id }).blocked(self.why_not(self.state.may_escalate(creature))),
            );
        }
        offers.push(self.offer(Command::Remove { creature: id }).blocked(self.why_not(self.state.may_remove())));
        offers
    }

    /// An offer to end each effect for which `listed(bearer, effect)` holds.
    pub(super) fn dismissals(self, listed: impl Fn(Id, &Ongoing) -> bool) -> Vec<Offer> {
        let effects = self.seen().flat_map(|bearer| bearer.effects.iter().map(move |effect| (bearer, effect)));
        let effects = effects.filter(|(bearer, effect)| effect.is_seen_by(self.seat) && listed(bearer.id, effect));
        let offer = |(bearer, effect): (&Creature, &Ongoing)| {
            Offer::new(
                effect.id.0.to_string(),
                self.book.say(&effect.describe()),
                Command::EndEffect { effect: effect.id },
            )
            .detail(self.name(bearer))
            .blocked(self.why_not(self.state.may_dismiss(self.seat, effect)))
        };
        effects.map(offer).collect()
    }
}
