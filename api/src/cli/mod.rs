//! The command line.

mod database;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

/// A score book for board-game clubs
#[derive(Parser)]
#[command(name = "duelbook", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the pages
    Serve(serve::Serve),
    /// Print the OpenAPI spec
    Openapi,
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter =
        EnvFilter::try_from_env("DUELBOOK_LOG").unwrap_or_else(|_| "warn,duelbook=info".into());
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .init();
    let done = match cli.command {
        Command::Serve(serve) => serve.run(),
        Command::Openapi => {
            print!("{}", crate::openapi::spec_text());
            Ok(())
        }
    };
    done.map_or_else(
        |error| {
            eprintln!("duelbook: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
