//! Each target takes any bytes, and panics only on a fault. `docs/testing.md` says how to run them.

mod chat;
mod commands;
mod files;
mod whim;

use locale::Catalog;
use table::Lang;

pub type Target = fn(&[u8]);

pub fn target(name: &str) -> Option<Target> {
    Some(match name {
        "dice" => chat::dice,
        "odds" => chat::odds,
        "palette" => chat::palette,
        "fultimator" | "project-fu" | "character" | "zip" => files::character,
        "pack" => files::pack,
        "backup" => files::backup,
        "fabula" => commands::fabula,
        "destiny" => commands::destiny,
        _ => return None,
    })
}

/// With debug assertions on, it panics on a message that it cannot say.
fn book() -> &'static Catalog {
    Catalog::of(Lang::English)
}
