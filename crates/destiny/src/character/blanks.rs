//! The sheets that new characters start from, in `content/blanks.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Profile;

pub static BLANKS: LazyLock<Blanks> =
    LazyLock::new(|| toml::from_str(include_str!("../../content/blanks.toml")).expect("a test reads the blank sheets"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blanks {
    pub character: Profile,
    pub foe: Profile,
}
