//! Villains and their Ultima Points (TBL-12).

use table::{Card, Id, Refusal, msg, vocabulary};

use crate::game::Game;
use crate::{Creature, Pool, Role, Standing, State, Verdict};

vocabulary! {
    pub enum Tier: "tier" { Minor = "minor", Major = "major", Supreme = "supreme" }
}

impl Tier {
    pub(crate) const RECOVERED_MP: i32 = 50;
    /// FAB-5.
    const ENTRANCES_PER_SCENE: u8 = 3;

    pub fn ultima_points(self) -> i32 {
        match self {
            Self::Minor => 5,
            Self::Major => 10,
            Self::Supreme => 15,
        }
    }

    /// VIL-5.
    fn escalated(self) -> Self {
        if self == Self::Minor { Self::Major } else { Self::Supreme }
    }
}

impl Creature {
    fn must_be_a_villain(&self) -> Result<Tier, Refusal> {
        self.tier().ok_or_else(|| Refusal::invalid(msg!("refusal-not-a-villain", name = self.name())))
    }
}

impl State {
    /// A Villain may escalate at any time (VIL-4), and keeps that right when its points are spent (DIF-12).
    pub(crate) fn may_escalate(&self, villain: &Creature) -> Verdict {
        let at_the_top = villain.must_be_a_villain()? == Tier::Supreme && self.settings.by_the_book();
        villain.must_be_present()?;
        Refusal::unless(!at_the_top, "DIF-12", || msg!("refusal-supreme"))
    }
}

impl Game<'_, '_> {
    /// Every hero gains a Fabula Point, unless the Villain is spent or this scene has given its three (FAB-3, FAB-5).
    pub fn herald(&mut self, villain: Id) -> Verdict {
        let creature = self.state.creature(villain)?;
        let heroes = self.state.creatures.iter().filter(|hero| hero.is_hero() && hero.standing != Standing::Sacrificed);
        let heroes: Vec<_> = heroes.map(|hero| hero.id).collect();
        let counts = creature.tier().is_some() && creature.points > 0 && !heroes.is_empty();
        if counts && self.state.scene.villain_entrances < Tier::ENTRANCES_PER_SCENE {
            self.state.scene.villain_entrances += 1;
            self.gain_fabula_points(&heroes, 1, || msg!("journal-villain-appears"));
        }
        Ok(())
    }

    /// HP-4.
    pub fn escape(&mut self, villain: Id) -> Verdict {
        let creature = self.state.creature(villain)?;
        creature.must_be_a_villain()?;
        self.cx.enforce(creature.must_be_present())?;
        let paid = self.spend_point(villain)?;
        self.announce(|state| Card::new(msg!("journal-escapes", name = state.name(villain))).working(paid(state)));
        self.take_out(villain, Standing::Escaped)
    }

    /// It counts as a new Villain, one tier up (VIL-5 to VIL-7).
    pub fn escalate(&mut self, villain: Id) -> Verdict {
        self.cx.enforce(self.state.may_escalate(self.state.creature(villain)?))?;
        let creature = self.state.creature_mut(villain)?;
        let tier = creature.must_be_a_villain()?.escalated();
        creature.points = tier.ultima_points();
        if let Role::Foe(foe) = &mut creature.sheet_mut().role {
            foe.villain = Some(tier);
        }
        self.tell(|state, seat| {
            let shown = state.creature(villain).is_ok_and(|villain| villain.shows(crate::Fact::UltimaPoints, seat));
            let now = msg!("named", name = tier, what = msg!("ultima-points", count = tier.ultima_points()));
            Card::new(msg!("journal-escalates", name = state.name(villain))).working(shown.then_some(now))
        });
        self.herald(villain)
    }

    pub fn recover(&mut self, villain: Id) -> Verdict {
        self.state.creature(villain)?.must_be_a_villain()?;
        let paid = self.spend_point(villain)?;
        self.announce(|state| Card::new(msg!("journal-rallies", name = state.name(villain))).working(paid(state)));
        self.cure(villain, None)?;
        self.gain_or_lose(villain, Pool::Mp, Tier::RECOVERED_MP)
    }
}
