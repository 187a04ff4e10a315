//! `fableloom serve`.

use std::io::ErrorKind;
use std::path::Path;
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use locale::Catalog;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;
use server::{Archive, Options, PublicUrl, Server, StartError};
use table::{Message, Phrasebook, msg};

use crate::folder::{self, Folder};
use crate::help::said;
use crate::{output, signals};

/// The default port, which spells FABLE on a phone's keypad. It is fixed so that links survive a restart.
const PORT: u16 = 32253;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub folder: Folder,
    #[arg(help = said(msg!("help-port")))]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(help = said(msg!("help-lan")))]
    #[arg(long)]
    lan: bool,
    #[arg(help = said(msg!("help-public-url")))]
    #[arg(long, value_name = "URL", value_parser = |typed: &str| typed.parse::<PublicUrl>().map_err(said))]
    public_url: Option<PublicUrl>,
    #[arg(help = said(msg!("help-no-open")))]
    #[arg(long)]
    no_open: bool,
}

impl Args {
    /// Falls back to the options that were given before the word `serve`.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            folder: self.folder.or(earlier.folder),
            port: self.port.or(earlier.port),
            lan: self.lan || earlier.lan,
            public_url: self.public_url.or(earlier.public_url),
            no_open: self.no_open || earlier.no_open,
        }
    }
}

/// How long starting or stopping may take before the terminal says what it is waiting for.
const SLOW_AFTER: Duration = Duration::from_secs(1);

pub fn run(args: Args, json: bool, book: &Catalog) -> Result<ExitCode, Message> {
    let data = args.folder.clone().path()?;
    // The database is closed before the backups start, since Windows gives a closing console only a few seconds.
    serve(args, &data, json, book)?;
    back_up(&data, book).map(|()| ExitCode::SUCCESS)
}

#[tokio::main]
async fn serve(args: Args, data: &Path, json: bool, book: &Catalog) -> Result<(), Message> {
    let port = args.port.unwrap_or(PORT);
    let mut stop = pin!(signals::stop_request().map_err(|error| Message::plain(error.to_string()))?);

    let pages = |path: &str| web::asset(path).map(|asset| (asset.content_type, asset.bytes));
    let options = Options { data: data.to_owned(), port, lan: args.lan, public_url: args.public_url.clone(), pages };
    let progress_note = async {
        if !json {
            say_if_slow(msg!("cli-preparing"), book).await;
        }
        std::future::pending().await
    };
    let server = tokio::select! {
        bound = Server::bind(options) => bound.map_err(|error| explain(error, data, port))?,
        () = &mut stop => return Ok(()),
        never = progress_note => never,
    };

    if json {
        output::print(json!({ "url": server.url(), "host_token": server.host_token() }))?;
    } else {
        print_links(&server, data, args.public_url, book).await?;
    }
    if !args.no_open && open::that_detached(server.host_link()).is_err() {
        output::print_error(book.say(&msg!("cli-no-browser")));
    }

    tokio::select! {
        Err(error) = server.run() => Err(explain(StartError::Listen(error), data, port)),
        () = stop => Ok(()),
    }
}

/// Backs up at shutdown. A second Ctrl+C skips this, but a second SIGHUP does not: a closing terminal sends two.
#[tokio::main(flavor = "current_thread")]
async fn back_up(data: &Path, book: &Catalog) -> Result<(), Message> {
    let archive = Archive::open(data).map_err(|error| folder::explain(&error, data))?;
    let progress_note = async {
        say_if_slow(msg!("cli-backing-up"), book).await;
        tokio::signal::ctrl_c().await
    };
    tokio::select! {
        done = archive.back_up_changes() => Ok(done?),
        Ok(()) = progress_note => Ok(()),
    }
}

async fn say_if_slow(reason: Message, book: &Catalog) {
    tokio::time::sleep(SLOW_AFTER).await;
    output::print_error(book.say(&reason));
}

/// Prints the server's links, and a QR code of the latest invitation if phones can connect.
async fn print_links(
    server: &Server,
    data: &Path,
    public_url: Option<PublicUrl>,
    book: &Catalog,
) -> Result<(), Message> {
    let shared = server.shared_url();
    let phones = match (public_url, &shared) {
        (Some(url), _) => msg!("cli-public", url = url.to_string(), link = server.host_link_at(url)),
        (None, Some(url)) => msg!("cli-lan-on", url = url.as_str()),
        (None, None) if server.is_allowed_elsewhere() => msg!("cli-lan-elsewhere"),
        (None, None) => msg!("cli-lan-off"),
    };
    let folder = data.display().to_string();
    output::print(book.say(&msg!("cli-serving", link = server.host_link(), folder = folder, phones = phones)))?;

    let Some(url) = shared else { return Ok(()) };
    let (caption, link) = match server.latest_invitation(&url).await {
        Some((table, link)) => (msg!("cli-scan-to-join", table = table, link = link.as_str()), link),
        None => (msg!("cli-scan-to-try"), url),
    };
    let Ok(code) = QrCode::new(link) else { return Ok(()) };
    // Most terminals draw light on dark, so the printed blocks are the QR code's white modules.
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    output::print(format!("\n{picture}\n{}", book.say(&caption)))
}

fn explain(error: StartError, data: &Path, port: u16) -> Message {
    let problem = error.to_string();
    match error {
        StartError::Listen(error) if error.kind() == ErrorKind::AddrInUse => msg!("cli-port-in-use", port = port),
        StartError::Listen(_) => msg!("cli-cannot-listen", port = port, problem = problem),
        StartError::Store(error) => folder::explain(&error, data),
    }
}
