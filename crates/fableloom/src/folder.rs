//! The data folder.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use table::{Message, msg};

use crate::help::said;

#[derive(Clone, clap::Args)]
pub struct Folder {
    #[arg(help = said(msg!("help-data")))]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Folder {
    /// Falls back to a `--data` that was given before the subcommand.
    pub fn or(self, earlier: Self) -> Self {
        Self { data: self.data.or(earlier.data) }
    }

    pub fn path(self) -> Result<PathBuf, Message> {
        let usual = || Some(ProjectDirs::from("", "", "Fableloom")?.data_local_dir().to_owned());
        let data = self.data.or_else(usual).ok_or(msg!("cli-no-data-folder"))?;
        Ok(std::path::absolute(&data).unwrap_or(data))
    }
}

pub fn explain(error: &store::Error, data: &Path) -> Message {
    let (folder, problem) = (data.display().to_string(), error.to_string());
    match error {
        store::Error::InUse => msg!("cli-folder-in-use", folder = folder),
        store::Error::TooNew => msg!("cli-folder-too-new", folder = folder),
        store::Error::Damaged(_) => msg!("cli-folder-damaged", folder = folder, problem = problem),
        _ => msg!("cli-folder-unwritable", folder = folder, problem = problem),
    }
}
