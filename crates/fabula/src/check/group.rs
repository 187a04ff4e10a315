//! Group Checks (CHK-32 to CHK-37).

use serde::{Deserialize, Serialize};
use table::{Id, Refusal};

use crate::basics::{Source, Verdict};
use crate::check::{Check, Purpose, RollOptions};
use crate::engine::{Game, Question};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The leader's check, which is rolled last.
    pub check: Box<Check>,
    /// Each supporter, and whether they succeeded once they have rolled.
    pub supporters: Vec<(Id, Option<bool>)>,
    /// Whether the GM is rolling for everyone, the leader too.
    pub hurried: bool,
}

impl Game<'_, '_> {
    pub fn start_group_check(&mut self, check: Check, supporters: &[Id]) -> Verdict {
        if supporters.is_empty() {
            return self.call_on(check);
        }
        let (leader, attributes, typed) = (check.roller, check.attributes, check.options.typed);
        let initiative = matches!(check.purpose, Purpose::Initiative { .. });
        let waiting = supporters.iter().map(|&supporter| (supporter, None)).collect();
        let group = self.ask(Question::Group(Group { check: Box::new(check), supporters: waiting, hurried: false }))?;
        supporters.iter().try_for_each(|&supporter| {
            let support = Check::new(supporter, attributes, Purpose::Support { group, leader, initiative });
            self.call_on(support.with(RollOptions { typed, ..RollOptions::default() }))
        })
    }

    pub(super) fn support(&mut self, prompt: Id, supporter: Id, succeeded: bool) -> Verdict {
        let Question::Group(group) = self.state.question_mut(prompt)? else { return Err(Refusal::stale()) };
        for (_, result) in group.supporters.iter_mut().filter(|(id, _)| *id == supporter) {
            *result = Some(succeeded);
        }
        if group.supporters.iter().all(|(_, result)| result.is_some()) { self.roll_leader(prompt) } else { Ok(()) }
    }

    /// The leader rolls, with +1 for each success and the strongest of those supporters' Bonds towards them.
    pub fn roll_leader(&mut self, prompt: Id) -> Verdict {
        self.call_off_checks_under(prompt)?;
        let Question::Group(Group { mut check, supporters, hurried }) = self.resume(prompt)? else {
            return Err(Refusal::stale());
        };

        let helpers = self.state.creatures.iter().filter(|creature| supporters.contains(&(creature.id, Some(true))));
        let bonds =
            helpers.clone().filter_map(|helper| Some((helper.bond_with(check.roller)?.strength(), &helper.sheet.name)));
        check.bonuses.add(helpers.count() as i32, || Source::Support);
        if let Some((strength, helper)) = bonds.max_by_key(|(strength, _)| *strength) {
            check.bonuses.add(strength, || Source::Bond(helper.clone()));
        }
        check.group = supporters.iter().map(|&(supporter, _)| supporter).collect();
        if hurried { self.roll_check(*check) } else { self.call_on(*check) }
    }
}
