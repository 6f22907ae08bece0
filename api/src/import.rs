use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use model::AppError;
use ops::import::{ImportOptions, ImportReport, Upload};
use serde_json::json;
use server::openapi::export_schemas;
use store::Writer;
use tempfile::NamedTempFile;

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
            let progress = progress_bar("Importing");
            let writer = Writer::operator(db, club_id).dry_run(self.dry_run);
            let imported =
                ops::import::import(writer, upload, &self.options, export_schemas(), &progress);
            imported.await.map_err(with_flags)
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

/// What a person needs to tell whether the file is read rightly.
fn print_preview(report: &ImportReport, out: &mut impl Write) -> io::Result<()> {
    if !report.reading.is_empty() {
        writeln!(out, "Reading: {}", json!(report.reading))?;
    }
    if let Some(encoding) = &report.encoding {
        writeln!(out, "Encoding: {encoding}")?;
    }
    if let Some((first, last)) = report.first_day.zip(report.last_day) {
        writeln!(out, "Played from {first} to {last}")?;
    }
    for sample in &report.sample {
        let sides = sample.sides.iter().map(|side| {
            let names: Vec<&str> =
                side.players.iter().map(|it| it.as_deref().unwrap_or("a guest")).collect();
            let score = side.score.map(|score| format!(" ({})", score.0)).unwrap_or_default();
            format!("{}. {}{score}", side.rank, names.join(" and "))
        });
        let sides = sides.collect::<Vec<_>>().join(", ");
        writeln!(out, "  {} {}: {sides}", sample.played_on, sample.title)?;
    }
    let players = report
        .new_players
        .iter()
        .map(|it| ("player", &it.name, it.nearest.as_ref().map(|near| &near.name)));
    let titles = report.new_titles.iter().map(|it| ("title", &it.name, it.nearest.as_ref()));
    for (kind, name, nearest) in players.chain(titles) {
        let doubt = nearest.map(|nearest| format!(". Is that {nearest}?")).unwrap_or_default();
        writeln!(out, "New {kind}: {name}{doubt}")?;
    }
    report
        .overwritten
        .iter()
        .try_for_each(|it| writeln!(out, "Match {} is overwritten by {}", it.match_id, it.place))
}

/// A refusal names the route's parameters. Here they are flags.
fn with_flags(refusal: AppError) -> anyhow::Error {
    const FLAGS: [(&str, &str); 11] = [
        ("with `date`", "with `--date`"),
        ("`year`", "`--year`"),
        ("`scores`", "`--scores`"),
        ("`reading`", "`--reading`"),
        ("`players` ", "`--players` "),
        ("`date_order`", "`--date-order`"),
        ("`columns", "`--columns"),
        ("with `game`", "with `--game`"),
        ("`decimal`", "`--decimal`"),
        ("`encoding`", "`--encoding`"),
        ("`sheet`", "`--sheet`"),
    ];
    let named =
        FLAGS.iter().fold(refusal.to_string(), |text, (name, flag)| text.replace(name, flag));
    let sheets = refusal.particulars().sheets.iter().flatten();
    let is_about_reading = refusal.particulars().asks_for == Some("reading");
    let candidates = sheets.flat_map(|sheet| &sheet.readings).filter(|_| is_about_reading);
    let candidates: String =
        candidates.map(|it| format!(" Perhaps: --reading '{}'", json!(it))).collect();
    anyhow::Error::msg(named + &candidates)
}
