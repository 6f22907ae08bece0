use std::io::{self, Write};

use clap::Args;
use model::{ImportId, Paging, StoredImport};
use ops::import::{self, UndoReport};
use store::Writer;

use super::club_job::ClubJob;

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook imports --club owls
  duelbook imports --club owls --undo ID --dry-run")]
pub struct Imports {
    #[command(flatten)]
    job: ClubJob,
    /// Remove what this import made, and put back what it overwrote
    #[arg(long, value_name = "ID")]
    undo: Option<ImportId>,
    /// Print what undoing would do, and change nothing
    #[arg(long, requires = "undo")]
    dry_run: bool,
}

impl Imports {
    pub fn run(self) -> anyhow::Result<()> {
        self.job.run(async |db, club_id| {
            if let Some(id) = self.undo {
                let report =
                    import::undo(Writer::operator(db, club_id).dry_run(self.dry_run), id).await?;
                return Ok(self.print_undone(&report)?);
            }
            let (mut conn, mut paging) = (db.connect().await?, Paging::default());
            loop {
                let page = store::imports::list(&mut conn, club_id, &paging).await?;
                page.items.iter().try_for_each(print_import)?;
                let Some(next) = page.next else { return Ok(()) };
                paging.after = Some(next);
            }
        })
    }

    fn print_undone(&self, report: &UndoReport) -> io::Result<()> {
        let UndoReport { removed, restored, players_removed, titles_removed, .. } = report;
        let mut out = io::stdout().lock();
        for thing in &report.kept {
            writeln!(
                out,
                "Kept the {} {} ({}): {}",
                thing.kind.as_ref(),
                thing.name,
                thing.id,
                thing.reason
            )?;
        }
        report.warnings.iter().try_for_each(|warning| writeln!(out, "{}", warning.message))?;
        let of_export = [
            ("Seasons", report.seasons_removed, "removed"),
            ("Tournaments", report.tournaments_removed, "removed"),
            ("Rulesets", report.rulesets_removed, "removed"),
            ("Players", report.players_restored, "put back"),
            ("Titles", report.titles_restored, "put back"),
            ("Seasons", report.seasons_restored, "put back"),
            ("Tournaments", report.tournaments_restored, "put back"),
        ];
        for (kind, count, fate) in of_export.into_iter().filter(|(_, count, _)| *count > 0) {
            write!(out, "{kind}: {count} {fate}. ")?;
        }
        writeln!(
            out,
            "Matches: {removed} removed, {restored} put back. Players: {players_removed} removed. \
             Titles: {titles_removed} removed.{}",
            if self.dry_run { " This was a dry run: nothing is changed." } else { "" },
        )
    }
}

fn print_import(import: &StoredImport) -> io::Result<()> {
    let StoredImport { id, format, created, updated, created_at, undone_at, .. } = import;
    let (when, undone) =
        (created_at.format("%F %R UTC"), if undone_at.is_some() { ", undone" } else { "" });
    writeln!(io::stdout(), "{id}  {when}  {format}: {created} created, {updated} updated{undone}")
}
