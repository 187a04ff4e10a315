//! Characters arriving, changing by hand, and leaving.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Refusal, Seat, Sitter, msg};
use ts_rs::TS;

use super::change;
use crate::referee::{Done, Referee};
use crate::{Character, Exposure, Fate, Growth, Key, Pool, Profile, Side, State, ThisScenario, limits};

/// How a character from the library comes to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Arrival {
    pub side: Side,
    /// A player character is always open.
    pub exposure: Exposure,
    pub count: u8,
}

table::vocabulary! {
    /// A number that can be set by hand.
    pub enum Counter: "df-counter" {
        Hp = "hp",
        Mp = "mp",
        Fate = "fate",
        MarkedFate = "marked_fate",
        SkillPoints = "skill_points",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    Lose(u16),
    Gain(u16),
    Exactly(u16),
}

impl Default for Arrival {
    fn default() -> Self {
        Self { side: Side::Party, exposure: Exposure::Veiled, count: 1 }
    }
}

impl Character {
    pub(crate) fn counter(&self, counter: Counter) -> u16 {
        match counter {
            Counter::Hp => self.hp,
            Counter::Mp => self.mp,
            Counter::Fate => self.fate.total,
            Counter::MarkedFate => self.fate.marked,
            Counter::SkillPoints => self.skill_points,
        }
    }

    pub(crate) fn counter_after(&self, counter: Counter, amount: Amount) -> u16 {
        let max = match counter {
            Counter::Hp => self.profile.max_hp,
            Counter::Mp => self.profile.max_mp,
            Counter::Fate | Counter::MarkedFate | Counter::SkillPoints => limits::NUMBER,
        };
        match amount {
            Amount::Lose(loss) => self.counter(counter).saturating_sub(loss),
            Amount::Gain(gain) => self.counter(counter).saturating_add(gain).min(max),
            Amount::Exactly(value) => value.min(max),
        }
    }
}

impl State {
    pub(crate) fn arrive(&mut self, profile: &Profile, arrival: Arrival, referee: &mut Referee) -> Done {
        let joins_party = arrival.side == Side::Party;
        if !joins_party || arrival.count != 1 || *referee.seat == Seat::Screen {
            referee.seat.must_be_gm()?;
        }
        profile.validate()?;
        limits::within(msg!("df-count"), arrival.count, 1..=12)?;
        // Each exposure has its own room, so that a full table tells players nothing of who is hidden.
        let exposure = if joins_party { Exposure::Open } else { arrival.exposure };
        let alongside = self.characters.iter().filter(|other| other.exposure == exposure).count();
        limits::listed(alongside + usize::from(arrival.count))?;

        for number in 1..=arrival.count {
            let mut profile = profile.clone();
            profile.number(&Profile::default());
            profile.free_hands(&Profile::default());
            if arrival.count > 1 {
                let room = limits::NAME - " 12".len();
                profile.name = profile.name.map(|name| format!("{name:.room$} {number}"));
            }
            let id = if exposure == Exposure::Hidden { referee.cx.new_secret_id() } else { referee.cx.new_id() };
            self.characters.push(Character {
                id,
                side: arrival.side,
                exposure,
                revision: 0,
                hp: profile.max_hp,
                mp: profile.max_mp,
                skill_points: 0,
                fate: Fate { total: profile.starting_fate, ..Fate::default() },
                destinies: Vec::new(),
                backgrounds: Vec::new(),
                statuses: Vec::new(),
                ignoring_statuses: false,
                growth: Growth { creating: joins_party, ..Growth::default() },
                this_scenario: ThisScenario::default(),
                real_dice: false,
                profile: Arc::new(profile),
            });
            self.enter(id, referee)?;
        }
        Ok(())
    }

    fn enter(&mut self, who: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let newcomer = self.character(who)?;
        let headline = match (newcomer.side, newcomer.exposure) {
            (_, Exposure::Hidden) => msg!("df-waits-unseen", who = newcomer),
            (Side::Party, _) => msg!("df-joins", who = newcomer),
            (Side::Ally | Side::Foe, _) => msg!("df-appears", who = newcomer),
        };
        referee.tell(newcomer, Card::new(headline), []);
        if newcomer.is_present() {
            let name = newcomer.name().clone();
            self.recognise_subject(who, &name);
            self.time.combat.iter_mut().for_each(|combat| combat.order.push(who));
        }
        Ok(())
    }

    pub(crate) fn expose(&mut self, who: Id, exposure: Exposure, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        let possible = !character.is_player() && ![Exposure::Hidden, character.exposure].contains(&exposure);
        limits::valid(possible, || msg!("df-changes-nothing"))?;
        if std::mem::replace(&mut character.exposure, exposure) == Exposure::Hidden {
            let id = referee.cx.new_id();
            referee.cx.resembles(id, Sitter::Character(who));
            character.id = id;
            self.enter(id, referee)?;
        } else {
            let pair = msg!("df-pair", what = &*character, value = exposure);
            referee.announce(Card::new(pair));
        }
        Ok(())
    }

    pub(crate) fn dismiss(&mut self, who: Id, referee: &mut Referee) -> Done {
        let leaver = self.character(who)?;
        referee.tell(leaver, Card::new(msg!("df-leaves", who = leaver)), []);
        let name = leaver.name().clone();
        self.actions.retain(|action| !action.involves(who));
        self.leave_order(who, referee);
        self.remember_subject(who, &name);
        self.characters.retain(|character| character.id != who);
        Ok(())
    }

    pub(crate) fn edit(&mut self, who: Id, revision: u32, profile: &Profile, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        if character.revision != revision {
            return Err(Refusal::stale().into());
        }
        profile.validate()?;
        let earlier = Arc::clone(&character.profile);
        let overrides = character.is_player() && !character.growth.creating && !grew_alike(&earlier, profile);
        Refusal::unless(!overrides || referee.seat.is_gm(), "FAT-30", || msg!("df-growth-is-bought"))?;
        if character.growth.creating {
            let fate = i32::from(character.fate.total) + i32::from(profile.starting_fate);
            let spent = i32::from(earlier.starting_fate);
            limits::valid(fate >= spent, || msg!("df-fate-already-spent"))?;
            character.fate.total = limits::shifted(0, fate - spent, limits::NUMBER);
        }

        let edited = character.profile_mut();
        edited.clone_from(profile);
        edited.number(&earlier);
        edited.free_hands(&earlier);
        for (pool, was) in [(Pool::Hp, earlier.max_hp), (Pool::Mp, earlier.max_mp)] {
            // A full pool stays full.
            let (now, max) = character.pool(pool);
            character.shift(pool, if now == was { max.into() } else { 0 });
        }
        let headline = msg!("df-sheet-edited", who = &*character);
        referee.confide(character, if overrides { Card::ruling(headline) } else { Card::new(headline) });
        Ok(self.follow_edit(who, &earlier)?)
    }

    pub(crate) fn equip(&mut self, who: Id, key: Key, ready: bool, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        let earlier = Arc::clone(&character.profile);
        let (name, profile) = (&earlier.item(key)?.name, character.profile_mut());
        profile.items.iter_mut().filter(|item| item.key == key).for_each(|item| item.ready = ready);
        profile.free_hands(&earlier);
        let headline = if ready { msg!("df-readies") } else { msg!("df-puts-away") };
        referee.confide(character, Card::new(headline.with("who", &*character).with("item", name)));
        Ok(())
    }

    /// Players keep their own HP, MP and SP. Fate is the GM's to set.
    pub(crate) fn set(&mut self, who: Id, counter: Counter, amount: Amount, referee: &mut Referee) -> Done {
        if matches!(counter, Counter::Fate | Counter::MarkedFate) {
            referee.seat.must_be_gm()?;
        }
        let character = self.character_mut(who)?;
        let (before, after) = (character.counter(counter), character.counter_after(counter, amount));
        match counter {
            Counter::Hp => character.hp = after,
            Counter::Mp => character.mp = after,
            Counter::Fate => character.fate.total = after,
            Counter::MarkedFate => character.fate.remark(after),
            Counter::SkillPoints => character.skill_points = after,
        }
        let headline = msg!("df-pair", what = &*character, value = change(counter.message(), before, after));
        referee.confide(character, referee.by_hand(headline));
        Ok(())
    }

    pub(crate) fn rest(&mut self, who: &[Id], referee: &mut Referee) -> Done {
        limits::distinct(who)?;
        limits::valid(!who.is_empty(), || msg!("df-nobody-chosen"))?;
        for &who in who {
            let character = self.character_mut(who)?;
            character.statuses.clear();
            let changes = Pool::ALL.map(|pool| character.shift(pool, limits::NUMBER.into()));
            referee.tell(character, Card::new(msg!("df-rests", who = &*character)), changes);
        }
        Ok(())
    }

    pub(crate) fn choose_dice(&mut self, who: Id, real: bool, referee: &mut Referee) -> Done {
        let roller = self.character_mut(who)?;
        roller.real_dice = real;
        let headline = if real { msg!("df-rolls-real-dice") } else { msg!("df-rolls-table-dice") };
        referee.confide(roller, Card::new(headline.with("who", &*roller)));
        Ok(())
    }
}

/// Whether two profiles agree in everything that is earned in play or bought with Fate.
fn grew_alike(a: &Profile, b: &Profile) -> bool {
    let earned = |profile: &Profile| {
        let skills = profile.skills.iter().map(|it| (it.key, it.school, it.level, it.stage, it.bought_outside_school));
        (profile.level, profile.stage, skills.collect::<Vec<_>>())
    };
    earned(a) == earned(b) && (&a.attributes, &a.bonuses, &a.schools) == (&b.attributes, &b.bonuses, &b.schools)
}
