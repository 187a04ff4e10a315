//! Moving a Destiny, whatever the cause, and the turning points at which a character does so freely.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Message, Refusal, msg};
use ts_rs::TS;

use crate::character::change;
use crate::referee::{Done, Referee};
use crate::{Allocation, Character, Nature, Phase, Profile, State, limits};

/// The turning points that a character is at, and what they have yet to take from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth {
    pub creating: bool,
    /// At a level-up or an awakening, when purchases are open.
    pub advancing: bool,
    /// Level-up points of Destiny.
    pub points: u16,
    /// Destinies that an awakening lets the character erase.
    pub erasures: u8,
}

table::vocabulary! {
    pub enum Direction: "df-direction" { Up = "up", Down = "down" }
}

/// The Destiny that points go to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Held(Id),
    New(Nature),
}

impl Direction {
    pub(crate) fn of(self, points: u16) -> i32 {
        match self {
            Self::Up => points.into(),
            Self::Down => -i32::from(points),
        }
    }
}

impl Growth {
    pub(crate) fn is_open(self) -> bool {
        self != Self::default()
    }
}

impl State {
    /// Checks that points may go to `target`. The GM must agree before an untouchable Destiny changes.
    pub(crate) fn aim(
        &self,
        holder: &Character,
        target: &Target,
        way: Direction,
        referee: &mut Referee,
    ) -> Done<Target> {
        match target {
            Target::Held(id) if holder.destiny(*id)?.is_untouchable() => {
                referee.judgement(msg!("df-judge-untouchable")).map(|()| target.clone())
            }
            Target::Held(_) => Ok(target.clone()),
            Target::New(nature) => {
                limits::valid(way == Direction::Up, || msg!("df-nothing-to-lower"))?;
                Ok(Target::New(self.admit(holder, nature, None)?))
            }
        }
    }

    /// Moves an [aimed](Self::aim) Destiny, and gives its before-and-after. At 0 it is gone, though during
    /// settlement it lingers to the end, in case something saves it.
    pub(crate) fn move_destiny(&mut self, who: Id, target: &Target, by: i32, referee: &mut Referee) -> Done<Message> {
        let lingers = matches!(self.phase, Phase::Settlement(_));
        let holder = self.character_mut(who)?;
        let id = match target {
            Target::Held(id) => *id,
            Target::New(nature) => {
                let id = referee.id_for(holder);
                holder.destinies.push(Allocation { id, nature: nature.clone(), value: 0, marked: 0 });
                id
            }
        };
        let destiny = holder.destiny_mut(id)?;
        let (before, after) = (destiny.value, limits::shifted(destiny.value, by, limits::NUMBER));
        destiny.value = after;
        let nature = destiny.nature.clone();
        holder.destinies.retain(|destiny| destiny.value > 0 || lingers);
        Ok(change(self.title(self.character(who)?, &nature), before, after))
    }

    /// Moves a Destiny, and journals that under `card`.
    pub(crate) fn grow(&mut self, who: Id, target: &Target, by: i32, card: Card, referee: &mut Referee) -> Done {
        let moved = self.move_destiny(who, target, by, referee)?;
        referee.confide(self.character(who)?, card.working([moved]));
        Ok(())
    }

    /// Starting Destiny is written in by hand. Later on, that is a ruling.
    pub(crate) fn write_destiny(
        &mut self,
        who: Id,
        id: Option<Id>,
        nature: &Nature,
        numbers: [u16; 2],
        referee: &mut Referee,
    ) -> Done {
        let [value, marked] = numbers;
        let holder = self.character(who)?;
        let is_free = referee.seat.is_gm() || (holder.growth.creating && marked == 0);
        Refusal::unless(is_free, "DES-2", || msg!("df-creation-is-over"))?;
        limits::within(msg!("df-value"), value, u16::from(id.is_none())..=limits::NUMBER)?;
        limits::within(msg!("df-marked"), marked, 0..=limits::NUMBER)?;
        let nature = self.admit(holder, nature, id)?;
        let headline = msg!("df-destiny-written", who = holder);
        let card = if holder.growth.creating { Card::new(headline) } else { Card::ruling(headline) };
        let Some(id) = id else { return self.grow(who, &Target::New(nature), value.into(), card, referee) };

        let destiny = self.character_mut(who)?.destiny_mut(id)?;
        let remarked = (destiny.marked != marked).then(|| change(msg!("df-marked"), destiny.marked, marked));
        (destiny.nature, destiny.marked) = (nature, marked);
        let by = i32::from(value) - i32::from(destiny.value);
        self.grow(who, &Target::Held(id), by, card.working(remarked), referee)
    }

    pub(crate) fn level_up(&mut self, who: Id, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        let sum = referee.sum(character, "level", 1, 3)?;
        let level = character.profile.level.saturating_add(1);
        character.profile_mut().level = level;
        character.growth.advancing = true;
        character.growth.points = character.growth.points.saturating_add(sum.total);
        let card = sum.on(Card::new(msg!("df-levels-up", who = &*character, level = level)));
        referee.confide(character, card.working([msg!("df-points-to-allocate", points = character.growth.points)]));
        Ok(())
    }

    pub(crate) fn allocate_points(
        &mut self,
        who: Id,
        target: &Target,
        way: Direction,
        points: u16,
        referee: &mut Referee,
    ) -> Done {
        let holder = self.character(who)?;
        let left = holder.growth.points;
        referee.enforce(Refusal::unless(points <= left, "DES-66", || msg!("df-points-to-allocate", points = left)))?;
        limits::within(msg!("df-points"), points, 1..=limits::NUMBER)?;
        let target = self.aim(holder, target, way, referee)?;

        let card = Card::new(msg!("df-allocates-points", who = holder));
        self.character_mut(who)?.growth.points = left.saturating_sub(points);
        self.grow(who, &target, way.of(points), card, referee)
    }

    pub(crate) fn awaken(&mut self, who: Id, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        let stage = character.profile.stage + 1;
        limits::valid(stage <= Profile::LAST_STAGE, || msg!("df-last-stage")).map_err(|no| no.citing("BASE-20"))?;
        character.profile_mut().stage = stage;
        character.growth.advancing = true;
        character.growth.erasures = character.growth.erasures.saturating_add(1);
        referee.confide(character, Card::new(msg!("df-awakens", who = &*character, stage = stage)));
        Ok(())
    }

    pub(crate) fn erase(&mut self, who: Id, id: Id, referee: &mut Referee) -> Done {
        let holder = self.character_mut(who)?;
        referee.enforce(Refusal::unless(holder.growth.erasures > 0, "DES-69", || msg!("df-no-erasure")))?;
        holder.growth.erasures = holder.growth.erasures.saturating_sub(1);
        let by = Direction::Down.of(holder.destiny(id)?.value);
        let card = Card::new(msg!("df-erases", who = &*holder));
        self.grow(who, &Target::Held(id), by, card, referee)
    }

    /// Ends creation, a level-up or an awakening. What was not taken lapses.
    pub(crate) fn finish_growing(&mut self, who: Id, referee: &mut Referee) -> Done {
        let character = self.character_mut(who)?;
        if !std::mem::take(&mut character.growth).is_open() {
            return Err(Refusal::stale().into());
        }
        referee.confide(character, Card::new(msg!("df-is-ready", who = &*character)));
        Ok(())
    }
}
