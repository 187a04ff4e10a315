//! The effects that only a few abilities have.

use std::sync::Arc;

use table::{Card, Id, Label, msg};

use crate::ability::{Ability, Duration, Effect, Modifier, Origin, Pool, Secret};
use crate::activation::Cause;
use crate::basics::{Attribute, DamageType, Verdict, limits};
use crate::campaign::Towards;
use crate::check::Direction;
use crate::creature::{Fact, Standing};
use crate::engine::Game;
use crate::pack::content;
use crate::sheet::{EquipSlot, Gear, Item, PartId};

impl Game<'_, '_> {
    pub(super) fn apply_rare_effect(&mut self, effect: &Effect, cause: Cause, target: Id) -> Verdict {
        let scope = cause.scope(self.state).on(self.state.creature(cause.about.unwrap_or(target))?);
        let amount = effect.clone().amount_mut().map_or(0, |amount| amount.of(&scope).max(0));
        let (user, event) =
            (cause.user.unwrap_or(target), cause.activation.and_then(|activation| activation.event.as_deref()));
        match effect {
            Effect::Intercept => self.redirect(target, Some(user))?,
            Effect::Reflect => self.redirect(user, None)?,
            Effect::PushClock { .. } => {
                if let Some(stake) =
                    event.and_then(|event| event.stake).filter(|stake| self.state.clock(stake.clock).is_ok())
                {
                    self.move_clock(
                        stake.clock,
                        if stake.direction == Direction::Fill { amount } else { -amount },
                        None,
                    )?;
                }
            }
            Effect::Endure if self.state.creature(target)?.standing == Standing::Falling => {
                self.gain_or_lose(target, Pool::Hp, 1)?;
            }
            Effect::Dispel => self.end_effects(|bearer, effect| {
                bearer == target && effect.spell.is_some() && effect.duration == Duration::Scene
            }),
            Effect::Dismiss => self.end_effects(|_, effect| effect.arcanum && effect.source == Some(target)),
            Effect::Ground if self.state.creature(target)?.is_flying() => self.ground(target)?,
            Effect::Leave if self.state.creature(target)?.standing == Standing::Present => self.leave(target)?,
            Effect::GoNext => self.state.turn_mut().into_iter().for_each(|turn| turn.followed_by = Some(target)),
            Effect::Bond { emotion } => {
                let towards = Towards::Creature { creature: target };
                if self.state.may_add_emotion(self.state.creature(user)?, &towards, *emotion).is_ok() {
                    self.add_emotion(user, &towards, *emotion)?;
                }
            }
            Effect::Reveal { secret, damage_type } => self.reveal_secret(target, *secret, *damage_type)?,
            Effect::Ask { .. } => {
                self.announce(|state| Card::new(msg!("journal-may-ask", name = state.name(target), amount = amount)));
            }
            Effect::Mimic { attributes, forget, .. } => {
                if let Some(spell) = event.and_then(|event| event.ability.as_deref()) {
                    self.mimic(cause, target, spell, *attributes, (amount, forget.as_ref()))?;
                }
            }
            Effect::Create { item } => self.create(target, item, cause.ability.and_then(|maker| maker.id))?,
            Effect::Loot { .. } => {
                let price = amount.unsigned_abs();
                self.add_item(user, Item { price, ..Item::new(content::treasure().clone(), Gear::Other) })?;
                self.announce(|state| Card::new(msg!("journal-loot", name = state.name(user), amount = price)));
            }
            Effect::BreakShield => self.destroy(target, &Gear::Shield)?,
            Effect::BreakArmor => self.destroy(target, &Gear::Armor)?,
            // The rest are read where they matter: on a check, on another ability, or before any target is affected.
            _ => {}
        }
        Ok(())
    }

    fn reveal_secret(&mut self, target: Id, secret: Secret, damage_type: Option<DamageType>) -> Verdict {
        let creature = self.state.creature_mut(target)?;
        let learned = match secret {
            Secret::Trait => return self.scan(target, false),
            Secret::Affinity => {
                let damage_type = damage_type.unwrap_or(DamageType::Physical);
                creature.reveal_affinity(damage_type);
                let affinity = creature.affinity_for(&table::Seat::Gm, damage_type);
                vec![Modifier::Affinity { damage_type, affinity }.describe()]
            }
            Secret::Profile => {
                let facts = [Fact::Basics, Fact::Defenses, Fact::Attacks, Fact::SpecialRules];
                facts.into_iter().for_each(|fact| creature.reveal(fact));
                facts.map(Fact::message).into()
            }
        };
        self.announce(|state| Card::new(msg!("journal-learns", name = state.name(target))).working(learned));
        Ok(())
    }

    /// Memorises a foe's spell. `room` is how many such spells the user can hold, and the one to forget.
    fn mimic(
        &mut self,
        cause: Cause,
        caster: Id,
        spell: &Ability,
        dice: [Attribute; 2],
        room: (i32, Option<&Label>),
    ) -> Verdict {
        let species = self.state.creature(caster)?.sheet.foe().map(|foe| foe.species);
        let (Some(user), Some(_), (most, forget)) = (cause.user, species, room) else { return Ok(()) };
        let teacher = cause.ability.and_then(|skill| skill.origin.clone());
        let (class, skill) = teacher.map_or((None, None), |origin| (origin.class, Some(origin.key)));
        let key = spell.origin.as_ref().map(|origin| origin.key.clone()).unwrap_or_default();
        let mut copy =
            Ability { id: None, origin: Some(Origin { key, class, skill, level: 1, species }), ..spell.clone() };
        copy.check.iter_mut().for_each(|check| (check.attributes, check.bonus) = (dice, 0));
        copy.boosts.retain(|boost| boost.name.is_blank());

        let mimic = self.state.creature_mut(user)?;
        let forgotten = mimic.mimicked().find(|own| Some(&own.name) == forget).and_then(|own| own.id);
        let is_known = mimic.abilities().any(|own| own.name == spell.name);
        let has_room = forgotten.is_some() || (mimic.mimicked().count() as i32) < most;
        if is_known || !has_room || mimic.sheet.abilities.len() >= limits::LIST {
            self.announce(|_| Card::new(msg!("journal-no-effect")));
        } else {
            mimic.change_sheet(|sheet| {
                sheet.abilities.retain(|own| own.id != forgotten);
                sheet.abilities.push(Arc::new(copy));
            });
            self.state.creature_mut(caster)?.known.abilities.extend(spell.id);
            self.announce(|state| {
                Card::new(msg!("journal-gains-ability", name = state.name(user), what = &spell.name))
            });
        }
        Ok(())
    }

    fn create(&mut self, owner: Id, item: &Item, made_by: Option<PartId>) -> Verdict {
        let creature = self.state.creature_mut(owner)?;
        creature.change_sheet(|sheet| sheet.items.retain(|made| made.made_by.is_none() || made.made_by != made_by));
        let sheet = &creature.sheet;
        let empty_handed =
            [EquipSlot::MainHand, EquipSlot::OffHand].into_iter().all(|hand| sheet.in_slot(hand).is_none());
        let slot = (empty_handed && item.attack().is_some()).then_some(EquipSlot::MainHand);
        self.add_item(owner, Item { slot, made_by, ..item.without_ids() })?;
        self.tell_some(|state, seat| {
            let gains = msg!("journal-gains-ability", name = state.name(owner), what = &item.name);
            state.creature(owner).ok()?.is_open_to(seat).then(|| Card::new(gains))
        });
        Ok(())
    }

    fn destroy(&mut self, owner: Id, gear: &Gear) -> Verdict {
        let creature = self.state.creature_mut(owner)?;
        let worn = creature.sheet.items.iter().position(|item| item.slot.is_some() && item.gear == *gear);
        let broken = worn.map(|place| creature.change_sheet(|sheet| sheet.items.remove(place)));
        self.announce(|state| match broken {
            Some(item) => Card::new(msg!("journal-destroyed", name = state.name(owner), item = item.name)),
            None => Card::new(msg!("journal-no-effect")),
        });
        Ok(())
    }
}
