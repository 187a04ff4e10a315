//! The server's half of the builders: a draft comes in, and its numbers, choices and problems go out.

mod foe;
mod hero;
pub(super) mod library;
mod matchup;
mod packs;
mod pages;
mod types;

use serde::{Deserialize, Serialize};
use table::{DocumentId, Id, Library, Refusal};
use ts_rs::TS;

pub use types::*;

use super::SeatView;
use crate::ability::Ability;
use crate::basics::Key;
use crate::building::{Belongings, Design, HeroDraft, PreparedScene};
use crate::creature::Character;
use crate::engine::Document;
use crate::pack::Pack;
use crate::sheet::Rank;
use packs::{Bookmark, Listing, PackPage};

/// A question about a draft. Each gets the [`Reply`] of the same name. All but the first four are the GM's.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Inquiry {
    Hero(Box<HeroDraft>),
    Belongings(Id),
    /// The JSON Schema of a pack, which the forms are drawn from.
    Model(()),
    /// Asks for an ability's description.
    Ability(Box<Ability>),
    /// The design to start from, for this foe or a new one.
    Design(Option<Box<Character>>),
    /// A foe's design, which may use these packs of the library.
    Foe {
        design: Box<Design>,
        packs: Vec<DocumentId>,
    },
    /// The levels and ranks that a foe could have.
    Scales(Box<Character>),
    Rescaled {
        character: Box<Character>,
        level: u8,
        rank: Rank,
    },
    Scene(PreparedScene),
    Bestiary(()),
    ListedFoe(Key),
    /// What is in a pack or, with none, in the core pack.
    Catalog(Option<Box<Pack>>),
    Page(Box<Bookmark>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Hero(Box<HeroPlan>),
    Belongings(BelongingsPlan),
    Design(Box<Design>),
    Foe(Box<FoePlan>),
    Scales(Scales),
    Rescaled(Box<Character>),
    Scene(ScenePlan),
    Bestiary(Vec<ListedFoe>),
    ListedFoe(Box<Character>),
    Model(#[ts(type = "unknown")] schemars::Schema),
    Ability(String),
    Catalog(Vec<Listing>),
    Page(Box<PackPage>),
}

impl SeatView<'_> {
    pub fn consult(self, inquiry: &Inquiry, library: &Library<Document>) -> Result<Reply, Refusal> {
        Ok(match inquiry {
            Inquiry::Hero(draft) => Reply::Hero(self.hero_plan(draft)?.into()),
            Inquiry::Belongings(hero) => {
                self.seat.must_control(*hero)?;
                let belongings = Belongings::of(&self.state.hero(*hero)?.sheet);
                Reply::Belongings(BelongingsPlan { belongings, stock: Pack::core().items.values().cloned().collect() })
            }
            Inquiry::Model(()) => Reply::Model(schemars::schema_for!(Pack)),
            Inquiry::Ability(ability) => Reply::Ability(self.book.say(&ability.summary())),
            _ if !self.seat.is_gm() => return Err(Refusal::forbidden(table::msg!("refusal-gm-only"))),
            Inquiry::Design(foe) => Reply::Design(foe.as_deref().map_or_else(Design::default, Design::of).into()),
            Inquiry::Foe { design, .. } => {
                let packs =
                    library.values().filter_map(|it| if let Document::Pack(pack) = it { Some(pack) } else { None });
                Reply::Foe(self.foe_plan(&design.drawing_on(packs))?.into())
            }
            Inquiry::Scales(character) => Reply::Scales(self.scales(character)?),
            Inquiry::Rescaled { character, level, rank } => Reply::Rescaled(character.rescaled(*level, *rank)?.into()),
            Inquiry::Catalog(pack) => Reply::Catalog(self.catalog(pack.as_deref())),
            Inquiry::Page(bookmark) => Reply::Page(self.pack_page(bookmark)?.into()),
            Inquiry::Scene(scene) => Reply::Scene(self.scene_plan(scene)?),
            Inquiry::Bestiary(()) => Reply::Bestiary(self.bestiary()?),
            Inquiry::ListedFoe(key) => Reply::ListedFoe(Pack::core().designed_foe(key)?.into()),
        })
    }
}
