use serde::{Deserialize, Serialize};
use table::{Card, Label, Message, msg};

use crate::game::Game;
use crate::{Duration, Item, Side, Standing, Subject, Verdict, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scene {
    pub name: Label,
    /// How many Villains have given a Fabula Point in it.
    pub villain_entrances: u8,
    pub studied: Vec<Subject>,
    /// What has been dropped, and can be picked up. It stays until someone does, so that nothing is lost.
    pub items: Vec<Item>,
}

impl Game<'_, '_> {
    pub fn name_scene(&mut self, name: &Label) -> Verdict {
        limits::text(name, limits::NAME)?;
        self.state.scene.name = name.clone();
        self.announce(|_| Card::heading(if name.is_blank() { msg!("scene-new") } else { Message::plain(name) }));
        Ok(())
    }

    /// Scene-long effects end and statuses stay. Fallen foes are cleared away, and the others wait off stage.
    pub fn next_scene(&mut self, name: &Label) -> Verdict {
        self.state.nobody_is_falling()?;
        if self.state.conflict.is_some() {
            self.end_conflict()?;
        }
        self.state.prompts.clear();
        self.state.opportunities.clear();
        self.state.creatures.retain(|creature| creature.is_hero() || creature.standing != Standing::Defeated);
        self.end_effects(|_, effect| effect.duration != Duration::Lasting);
        self.state.scene = Scene { items: std::mem::take(&mut self.state.scene.items), ..Scene::default() };
        self.name_scene(name)?;

        for creature in &mut self.state.creatures {
            creature.stand_down();
            match creature.standing {
                Standing::Surrendered => {
                    creature.wake();
                    self.cx
                        .write(|| Card::new(msg!("journal-wakes", name = creature.name(), hp = creature.hp)).public());
                }
                Standing::Present | Standing::Escaped if creature.side == Side::Foes => {
                    creature.standing = Standing::Away
                }
                _ => {}
            }
        }
        Ok(())
    }
}
