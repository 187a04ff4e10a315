//! Dice that an ability rolls besides its check (EFF-19).

use std::sync::Arc;

use table::{Card, Id, Message, ShownDie};

use crate::ability::{Ability, Effect, Targets, Variant, Whom};
use crate::activation::{Activation, Event, Hook};
use crate::basics::{Verdict, limits};
use crate::engine::Game;

/// More dice than any table of the game rolls.
const MOST_DICE: i32 = 6;

impl Game<'_, '_> {
    /// Rolls an ability's side dice, once, before any target is affected.
    pub(super) fn roll_side_dice(&mut self, activation: &mut Activation) -> Verdict {
        for effect in &Arc::clone(&activation.ability).effects {
            match effect {
                Effect::RollDie { attribute } => {
                    let sides = self.state.creature(activation.user)?.die(*attribute).size().into();
                    activation.numbers.roll = self.roll_openly(activation, 1, sides)[0].into();
                }
                Effect::RollType { among } if !among.is_empty() => {
                    let face = self.roll_openly(activation, 1, among.len() as u32)[0];
                    Arc::make_mut(&mut activation.ability).retype(among[usize::from(face) - 1]);
                }
                Effect::RollTables { attribute, amount, tables } => {
                    let user = self.state.creature(activation.user)?;
                    let sides = attribute.map_or(20, |attribute| user.die(attribute).size().into());
                    let faces = self.roll_openly(
                        activation,
                        amount.of(&activation.scope(self.state)).clamp(1, MOST_DICE),
                        sides,
                    );
                    self.make_user_pick(activation, outcomes(tables, &faces), None);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn roll_openly(&mut self, activation: &Activation, count: i32, sides: u32) -> Vec<u8> {
        let faces: Vec<_> = (0..count).map(|_| self.cx.roll(activation.user, "side die", sides) as u8).collect();
        self.tell_some(|state, seat| {
            let dice = faces.iter().map(|&face| ShownDie { sides, shows: face.into(), dropped: false });
            activation
                .cause()
                .is_shown(state, seat)
                .then(|| Card::new(Message::plain(&activation.ability.name)).dice(dice))
        });
        faces
    }

    /// The user must finish the ability with one of these options, `on` one creature or on whom the option says.
    pub(super) fn make_user_pick(&mut self, activation: &Activation, options: Vec<Variant>, on: Option<Id>) {
        let Ability { id, name, kind, origin, .. } = Ability::clone(&activation.ability);
        let targets = on.map_or_else(Targets::default, |_| Targets { whom: Whom::Involved, up_to: 1 });
        let rolled = Ability { id, name, kind, origin, targets, automatic: true, ..Ability::default() };
        let ability = match &options[..] {
            [] => return,
            [only] => rolled.with(only),
            _ => Ability { options, ..rolled },
        };
        let depth = activation.depth.saturating_add(1);
        if self.may_go_deeper(activation.user, depth) {
            let event = Event::by(activation.user).involving(&[on.unwrap_or(activation.user)]);
            self.raised.push(Hook { owner: activation.user, ability: Arc::new(ability), event, depth, forced: true });
        }
    }
}

/// Every way of taking a row from each table, with no die used twice.
fn outcomes(tables: &[Vec<Variant>], faces: &[u8]) -> Vec<Variant> {
    let Some((table, rest)) = tables.split_first() else { return vec![Variant::default()] };
    let mut all = Vec::new();
    for row in table {
        let fits = |face: &u8| row.faces.is_some_and(|[low, high]| (low..=high).contains(face));
        let without = |place| [&faces[..place], &faces[place + 1..]].concat();
        let left = (0..faces.len()).filter(|&place| fits(&faces[place])).map(without);
        for faces in left.chain(row.faces.is_none().then(|| faces.to_vec())) {
            for later in outcomes(rest, &faces) {
                let joined = row.and(later);
                if !all.contains(&joined) && all.len() < limits::LIST {
                    all.push(joined);
                }
            }
        }
    }
    all
}

impl Variant {
    fn and(&self, later: Self) -> Self {
        Self {
            name: if self.name.is_blank() { later.name } else { self.name.clone() },
            conditions: [&self.conditions[..], &later.conditions].concat(),
            cost: self.cost.or(later.cost),
            targets: self.targets.or(later.targets),
            effects: [&self.effects[..], &later.effects].concat(),
            afterwards: [&self.afterwards[..], &later.afterwards].concat(),
            damage_choices: [&self.damage_choices[..], &later.damage_choices].concat(),
            faces: None,
        }
    }
}
