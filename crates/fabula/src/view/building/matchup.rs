//! How a prepared foe's attacks would fare against the party.

use table::{Id, Message, Topic, msg};

use crate::ability::AbilityKind;
use crate::activation::{AbilityRef, Activation, Aim, Occasion};
use crate::basics::Status;
use crate::building::Troop;
use crate::creature::Creature;
use crate::engine::State;
use crate::view::SeatView;

const MOST_ATTACKS: usize = 8;
/// The id of the foe under test, which no table gives out.
const FOE: Id = Id(u32::MAX);

impl SeatView<'_> {
    /// A table of chances to hit: a row for each attack and spell, and one for each basic status that would weaken it.
    pub(super) fn matchup(self, troop: &Troop) -> Option<Topic> {
        let heroes: Vec<_> = self.state.attending().filter(|_| !troop.ally).cloned().collect();
        let foe = Creature::new(FOE, troop.character.clone());
        let row = |reference: &AbilityRef, status: Option<Status>| {
            let mut foe = foe.clone();
            foe.change_statuses(|statuses| statuses.extend(status));
            let creatures = heroes.iter().cloned().chain([foe]).collect();
            let state = &State { settings: self.state.settings, creatures, ..State::default() };
            let user = state.creature(FOE).ok()?;
            let ability = user.ability(reference).ok()?;
            let trial = Aim { state, user, ability, occasion: Occasion::Action }.trial(Some(0), &[]).ok()?;
            let name = status.map_or_else(
                || Message::plain(&ability.name),
                |status| msg!("term", amount = &ability.name, source = status),
            );
            let chances = heroes.iter().map(|hero| {
                let check = Activation { targets: [hero.id][..].into(), ..trial.clone() }.check(state)?;
                Some(self.text(check.chance(state, self.seat)?.percent(1)))
            });
            [Some(self.book.say(&name))].into_iter().chain(chances).collect()
        };
        let rolled = foe
            .attacks()
            .chain(foe.actions(AbilityKind::Spell))
            .filter_map(|reference| Some((foe.ability(&reference).ok()?.check?.attributes, reference)));
        let mut rows = Vec::new();
        for (attributes, reference) in rolled.take(MOST_ATTACKS) {
            let weakens = |status: &Status| {
                status.is_basic() && attributes.contains(&status.lowers()[0]) && !foe.is_immune(*status)
            };
            let statuses = [None].into_iter().chain(Status::ALL.into_iter().filter(weakens).map(Some));
            rows.extend(statuses.filter_map(|status| row(&reference, status)));
        }
        let title = say!(self, "prepared-odds");
        let columns = [title.clone()].into_iter().chain(heroes.iter().map(|hero| self.name(hero))).collect();
        (!heroes.is_empty() && !rows.is_empty()).then_some(Topic {
            title,
            rule: "CHK-24",
            columns,
            rows,
            ..Topic::default()
        })
    }
}
