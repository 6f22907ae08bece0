use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use tempfile::NamedTempFile;

use super::club_job::{ClubJob, progress_bar};
use crate::model::AppError;
use crate::ops;
use crate::ops::import::{ImportOptions, ImportReport, Upload};
use crate::server::openapi::export_schemas;
use crate::store::ClubWrite;

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook import --club owls --dry-run results.xlsx
  duelbook import --club owls --date-order dmy --columns score:total results.csv")]
pub struct Import {
    /// CSV, TSV, xlsx, BG Stats JSON, BoardGameGeek XML or Duelbook's export; - for standard input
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
            let progress = progress_bar("Importing");
            let import = ops::import::Import::read(upload, &self.options, export_schemas())
                .await
                .map_err(with_flags)?;
            let mut write = ClubWrite::begin_locked(db, club_id).await?;
            let tally = import.store(&mut write, &progress).await?;
            write.commit_unless(self.dry_run).await?;
            Ok(import.report(tally))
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
            return writeln!(out, "{:#}", serde_json::json!(report));
        }
        for (kind, remarks) in [("Skipped", &report.skipped), ("Warning for", &report.warnings)] {
            for remark in remarks {
                writeln!(out, "{kind} {}: {}", remark.place, remark.reason)?;
            }
        }
        let ImportReport { format, created, updated, unchanged, players_created, .. } = report;
        writeln!(
            out,
            "Read as {format}. Matches: {created} created, {updated} updated, {unchanged} \
             unchanged, {} skipped. Players: {players_created} created.{}",
            report.skipped.len(),
            if self.dry_run { " This was a dry run: nothing is stored." } else { "" },
        )
    }
}

/// A refusal names the route's parameters. Here they are flags.
fn with_flags(refusal: AppError) -> anyhow::Error {
    const FLAGS: [(&str, &str); 6] = [
        ("`date_order`", "`--date-order`"),
        ("`columns", "`--columns"),
        ("with `game`", "with `--game`"),
        ("`decimal`", "`--decimal`"),
        ("`encoding`", "`--encoding`"),
        ("`sheet`", "`--sheet`"),
    ];
    let named =
        FLAGS.iter().fold(refusal.to_string(), |text, (name, flag)| text.replace(name, flag));
    anyhow::Error::msg(named)
}
