//! The command line.

mod admin_token;
mod backup;
mod club_job;
mod clubs;
mod database;
mod demo;
mod demo_pads;
mod demo_tournaments;
mod draft;
mod export;
mod import;
mod imports;
mod manual;
mod serve;
mod stop;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tracing_subscriber::EnvFilter;

const EXAMPLES: &str = "Examples:
  duelbook serve --demo           Serve on http://127.0.0.1:8080, with a club to look at
  duelbook backup club.backup     Save everything, also while serving
  duelbook help serve             The options of one command";

/// A score book for board-game clubs
#[derive(Parser)]
#[command(name = "duelbook", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the pages
    Serve(serve::Serve),
    /// List the clubs, oldest first: slug, day of founding, public or private, and name
    Clubs(clubs::Clubs),
    /// Erase a club for good, also while the server runs
    EraseClub(clubs::EraseClub),
    /// Bring a file of plays, or an export, into a club, also while the server runs
    Import(import::Import),
    /// List a club's imports, or undo one, also while the server runs
    Imports(imports::Imports),
    /// Write one club as JSON or CSV, also while the server runs
    Export(export::Export),
    /// Save the whole database to a file, also while the server runs
    Backup(backup::Backup),
    /// Load a backup into an empty database, with the server stopped
    Restore(backup::Restore),
    /// Replace the admin token and print the new one, also while the server runs
    ResetAdminToken(admin_token::ResetAdminToken),
    /// Print the OpenAPI spec
    Openapi,
    /// Print the script with which a shell completes these commands
    Completions(manual::Completions),
    /// Write the manual pages of these commands
    Manual(manual::Manual),
}

/// A request frees on one thread much of what another allocated, which glibc's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Free pages go back at once, and not seconds later, which lowers the peak of memory.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let cli = Cli::parse();
    duelbook_catalogue::install();
    log_to_stderr(if matches!(cli.command, Command::Serve(_)) {
        "warn,duelbook=info"
    } else {
        "warn"
    });
    let done = match cli.command {
        Command::Serve(serve) => serve.run(),
        Command::Clubs(clubs) => clubs.run(),
        Command::EraseClub(erase) => erase.run(),
        Command::Import(import) => import.run(),
        Command::Imports(imports) => imports.run(),
        Command::Export(export) => export.run(),
        Command::Backup(backup) => backup.run(),
        Command::Restore(restore) => restore.run(),
        Command::ResetAdminToken(reset) => reset.run(),
        Command::Openapi => print(server::openapi::spec_text().as_bytes()),
        Command::Completions(completions) => print(&completions.script(Cli::command())),
        Command::Manual(manual) => manual.run(Cli::command()),
    };
    done.map_or_else(
        |error| {
            eprintln!("duelbook: {}", format!("{error:#}").replace('\n', " "));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// One line of JSON for each event that `DUELBOOK_LOG`, or else `default`, lets through.
fn log_to_stderr(default: &str) {
    let mut filter = EnvFilter::try_from_env("DUELBOOK_LOG").unwrap_or_else(|_| default.into());
    // These would log webhooks' URLs and secrets.
    for silenced in ["ureq=off", "rustls=warn", "tokio_postgres::query=off"] {
        filter = filter.add_directive(silenced.parse().expect("the directive is valid"));
    }
    tracing_subscriber::fmt()
        .log_internal_errors(false)
        .json()
        .flatten_event(true)
        .with_span_list(false)
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .init();
}

/// A reader that has had enough, such as `head`, is no error.
fn print(text: &[u8]) -> anyhow::Result<()> {
    match std::io::stdout().write_all(text) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
