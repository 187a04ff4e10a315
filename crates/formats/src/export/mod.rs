//! A character for other tools: a CCFOLIA token, a stat block in Markdown, and a foe as Fultimator's JSON.

mod ccfolia;
mod stat_block;

use destiny::Destiny;
use fabula::creature::{Character, Creature};
use fabula::view::StatBlock;
use serde::Serialize;
use table::chat::Chat;
use table::{Id, Phrasebook, Refusal, Ruleset, Seat};
use ts_rs::TS;

use crate::fultimator;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Export {
    pub format: ExportFormat,
    /// The character's name, for naming a file.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    Ccfolia,
    Markdown,
    Fultimator,
}

/// Exports a Fabula Ultima character that is not in play.
pub fn character(character: &Character, book: &dyn Phrasebook) -> Vec<Export> {
    creature(&Creature::new(Id::default(), character.clone()), book)
}

/// Exports a creature in play. The token has its current pools, and the other formats its sheet alone.
pub fn creature(creature: &Creature, book: &dyn Phrasebook) -> Vec<Export> {
    let block = StatBlock::of(&fabula::sheet::Sheet::clone(&creature.sheet).into(), book);
    let export = |format, text| Export { format, name: block.name.clone(), text };
    let for_all = [
        export(ExportFormat::Ccfolia, ccfolia::token(&creature.palette(book))),
        export(ExportFormat::Markdown, stat_block::fabula(&block)),
    ];
    let for_foes = fultimator::write_foe(&creature.sheet, book).map(|text| export(ExportFormat::Fultimator, text));
    for_all.into_iter().chain(for_foes).collect()
}

pub fn destiny(state: &destiny::State, character: Id, book: &dyn Phrasebook) -> Result<Vec<Export>, Refusal> {
    let (palette, sheet) =
        (Destiny::palette(state, character, book)?, Destiny::sheet(state, &Seat::Gm, character, book)?);
    let export = |format, text| Export { format, name: palette.name.clone(), text };
    Ok(vec![
        export(ExportFormat::Ccfolia, ccfolia::token(&palette)),
        export(ExportFormat::Markdown, stat_block::destiny(&sheet, &palette.gauges)),
    ])
}
