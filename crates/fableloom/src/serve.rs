//! `fableloom serve`.

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use locale::Catalog;
use serde_json::json;
use server::{Options, Server, StartError};
use table::{Message, Phrasebook, msg};

use crate::folder::{self, Folder};
use crate::output;

/// FABLE on a phone's keypad. It is fixed so that links outlive a restart.
const PORT: u16 = 32253;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub folder: Folder,
    /// The port to listen on; 0 picks a free one [default: 32253]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let phones and other devices on this network connect
    #[arg(long)]
    lan: bool,
    /// Do not open the host's page in a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    /// Takes in the options that were written before the word `serve`.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            folder: self.folder.or(earlier.folder),
            port: self.port.or(earlier.port),
            lan: self.lan || earlier.lan,
            no_open: self.no_open || earlier.no_open,
        }
    }
}

#[tokio::main]
pub async fn run(args: Args, json: bool, book: &Catalog) -> Result<ExitCode, Message> {
    let (data, port) = (args.folder.path()?, args.port.unwrap_or(PORT));

    let pages = |path: &str| web::asset(path).map(|asset| (asset.content_type, asset.bytes));
    let server = Server::bind(Options { data: data.clone(), port, lan: args.lan, pages }).await;
    let server = server.map_err(|error| explain(error, &data, port))?;

    if json {
        output::print(json!({ "url": server.url(), "host_token": server.host_token() }))?;
    } else {
        let phones = server.lan_url().map_or(msg!("cli-lan-off"), |url| msg!("cli-lan-on", url = url));
        let folder = data.display().to_string();
        output::print(book.say(&msg!("cli-serving", link = server.host_link(), folder = folder, phones = phones)))?;
    }
    if !args.no_open && open::that_detached(server.host_link()).is_err() {
        output::complain(book.say(&msg!("cli-no-browser")));
    }

    tokio::select! {
        Err(error) = server.run() => Err(explain(StartError::Listen(error), &data, port)),
        Ok(()) = tokio::signal::ctrl_c() => Ok(ExitCode::SUCCESS),
    }
}

fn explain(error: StartError, data: &Path, port: u16) -> Message {
    let problem = error.to_string();
    match error {
        StartError::Listen(error) if error.kind() == ErrorKind::AddrInUse => msg!("cli-port-in-use", port = port),
        StartError::Listen(_) => msg!("cli-cannot-listen", port = port, problem = problem),
        StartError::Store(error) => folder::explain(&error, data),
    }
}
