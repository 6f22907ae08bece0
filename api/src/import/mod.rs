mod dialogue;
mod preview;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use duelbook_catalogue::with_flags;
use model::AppError;
use ops::import::{ImportOptions, ImportReport, Upload};
use serde_json::json;
use server::openapi::export_schemas;
use store::Writer;
use tempfile::NamedTempFile;

use self::dialogue::Dialogue;
use self::preview::{print_outcome, print_preview, print_sheet};
use super::club_job::{ClubJob, progress_bar};

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook import --club owls --dry-run results.xlsx
  duelbook import --club owls --date-order dmy --columns score:total results.csv
  duelbook import --club owls --game Hearts --scores lowest --players '{\"Jorg\": \"Jörg\"}' hearts.ods")]
pub struct Import {
    /// CSV, TSV, xlsx, ods, xls, BG Stats JSON, BoardGameGeek XML or Duelbook's export; - for standard input
    file: PathBuf,
    #[command(flatten)]
    job: ClubJob,
    /// Print the report and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Print the report as JSON, as the API gives it
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "For spreadsheets")]
    options: ImportOptions,
}

impl Import {
    pub fn run(self) -> anyhow::Result<()> {
        let copy = self.copy_if_pipe().with_context(|| format!("cannot read {:?}", self.file))?;
        let upload = Upload::File(copy.as_ref().map_or(&*self.file, |copy| copy.path()).into());
        let report = self.job.run(async |db, club_id| {
            let attempt = async |options: &ImportOptions, dry_run| {
                let progress = progress_bar("Importing");
                let writer = Writer::operator(db, club_id).dry_run(dry_run);
                ops::import::import(writer, upload.clone(), options, export_schemas(), &progress)
                    .await
            };
            let outcome = match attempt(&self.options, self.dry_run).await {
                Err(refusal) if refusal.particulars().asks_for.is_some() && self.can_ask() => {
                    let rehearse = async |options: &ImportOptions| attempt(options, true).await;
                    let agreed = Dialogue::settle(self.options.clone(), refusal, rehearse).await?;
                    attempt(&agreed, self.dry_run).await
                }
                outcome => outcome,
            };
            outcome.map_err(|refusal| unanswered(&refusal))
        })?;
        Ok(self.print(&report, &mut io::stdout().lock())?)
    }

    /// An import reads its file more than once.
    fn copy_if_pipe(&self) -> io::Result<Option<NamedTempFile>> {
        let mut pipe: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ if self.file.metadata()?.is_file() => return Ok(None),
            _ => Box::new(File::open(&self.file)?),
        };
        let mut copy = NamedTempFile::new()?;
        io::copy(&mut pipe, &mut copy)?;
        Ok(Some(copy))
    }

    fn print(&self, report: &ImportReport, out: &mut impl Write) -> io::Result<()> {
        if self.json {
            return writeln!(out, "{:#}", json!(report));
        }
        if self.dry_run {
            print_preview(report, out)?;
        }
        print_outcome(report, out)
    }

    fn can_ask(&self) -> bool {
        let has_terminal = io::stdin().is_terminal() && io::stderr().is_terminal();
        has_terminal && !self.json && self.file.as_os_str() != "-"
    }
}

/// Shows the sheets that a refusal asks about, and the flag that would accept its proposal.
fn unanswered(refusal: &AppError) -> anyhow::Error {
    let particulars = refusal.particulars();
    let sheets = particulars.sheets.iter().flatten();
    let sheets = sheets.filter(|_| particulars.asks_for == Some("reading"));
    let readings: Vec<_> = sheets.clone().filter_map(|sheet| sheet.readings.first()).collect();
    if let Err(failure) = sheets.clone().try_for_each(|it| print_sheet(it, &mut io::stderr())) {
        return failure.into();
    }
    let mut message = with_flags(refusal);
    if !readings.is_empty() {
        // A sheet's name may hold an apostrophe, which would end the shell's quotes.
        let quoted = json!(readings).to_string().replace('\'', "\\u0027");
        message += &format!(" Perhaps: --reading '{quoted}'");
    }
    anyhow::Error::msg(message)
}
