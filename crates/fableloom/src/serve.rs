//! `fableloom serve`.

use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use directories::ProjectDirs;
use locale::Catalog;
use serde_json::json;
use server::{Options, Server, StartError};
use table::{Message, Phrasebook, msg};
use tracing_subscriber::filter::LevelFilter;

/// FABLE on a phone's keypad. It is fixed so that links outlive a restart.
const PORT: u16 = 32253;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to save in [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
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
            data: self.data.or(earlier.data),
            port: self.port.or(earlier.port),
            lan: self.lan || earlier.lan,
            no_open: self.no_open || earlier.no_open,
        }
    }
}

#[tokio::main]
pub async fn run(args: Args, json: bool, book: &Catalog) -> Result<ExitCode, Message> {
    let log = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN);
    log.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
    let usual = || Some(ProjectDirs::from("", "", "Fableloom")?.data_local_dir().to_owned());
    let data = args.data.or_else(usual).ok_or(msg!("cli-no-data-folder"))?;
    let (data, port) = (std::path::absolute(&data).unwrap_or(data), args.port.unwrap_or(PORT));

    let pages = |path: &str| web::asset(path).map(|asset| (asset.content_type, asset.bytes));
    let server = Server::bind(Options { data: data.clone(), port, lan: args.lan, pages }).await;
    let server = server.map_err(|error| explain(error, &data, port))?;

    if json {
        println!("{}", json!({ "url": server.url(), "host_token": server.host_token() }));
    } else {
        let phones = server.lan_url().map_or(msg!("cli-lan-off"), |url| msg!("cli-lan-on", url = url));
        let folder = data.display().to_string();
        println!("{}", book.say(&msg!("cli-serving", link = server.host_link(), folder = folder, phones = phones)));
    }
    if !args.no_open && open::that_detached(server.host_link()).is_err() {
        eprintln!("{}", book.say(&msg!("cli-no-browser")));
    }

    tokio::select! {
        Err(error) = server.run() => Err(explain(StartError::Listen(error), &data, port)),
        Ok(()) = tokio::signal::ctrl_c() => Ok(ExitCode::SUCCESS),
    }
}

fn explain(error: StartError, data: &Path, port: u16) -> Message {
    let (folder, problem) = (data.display().to_string(), error.to_string());
    match error {
        StartError::Listen(error) if error.kind() == ErrorKind::AddrInUse => msg!("cli-port-in-use", port = port),
        StartError::Listen(_) => msg!("cli-cannot-listen", port = port, problem = problem),
        StartError::Store(store::Error::InUse) => msg!("cli-folder-in-use", folder = folder),
        StartError::Store(store::Error::TooNew) => msg!("cli-folder-too-new", folder = folder),
        StartError::Store(store::Error::Damaged(_)) => msg!("cli-folder-damaged", folder = folder, problem = problem),
        StartError::Store(_) => msg!("cli-folder-unwritable", folder = folder, problem = problem),
    }
}
