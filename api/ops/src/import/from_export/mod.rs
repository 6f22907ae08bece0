//! Importing Duelbook's own export, as it was stored.
//!
//! The club need not be empty: what it already has, by id, stays, unless the export has a later
//! change of a match, a player, a title, a season or a tournament. So a club can be moved on
//! trial, and again for good.

mod check;
mod matches;
mod merges;
mod parse;
mod precedence;
mod references;
mod seasons;
mod seatings;
mod snapshot;
mod stream;
mod titles;
mod tournaments;

use indicatif::ProgressBar;
use model::{AppResult, RememberedReading};
use store::ClubWrite;
use tokio::sync::mpsc;

use self::matches::MatchImporter;
use self::parse::Head;
use self::references::References;
use self::snapshot::Snapshot;
use crate::import::journal::Journal;
use crate::import::tally::Tally;
use crate::import::{Upload, parser_failed};
use crate::lane;

pub use self::parse::ExportSchemas;

/// An export whose matches are still to be read.
pub struct Export {
    upload: Upload,
    schemas: &'static ExportSchemas,
    head: Head,
}

impl Export {
    /// None for a file of another kind. Blocks.
    pub(super) fn open(
        upload: &Upload,
        schemas: &'static ExportSchemas,
    ) -> AppResult<Option<Self>> {
        let Some(version) = parse::version(upload)? else { return Ok(None) };
        Ok(Some(Self {
            upload: upload.clone(),
            schemas,
            head: parse::head(upload, version, schemas)?,
        }))
    }

    pub(super) fn readings(&self) -> &[RememberedReading] {
        &self.head.readings
    }

    pub(super) async fn store(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        progress: &ProgressBar,
    ) -> AppResult<Tally> {
        let (import, before) = (journal.import_id, Snapshot::load(write).await?);
        let mut references = References::store(write, journal, &self.head).await?;
        let closings = std::mem::take(&mut references.closings);
        let (tournaments, closed) =
            tournaments::make_room(write, import, &references, &self.head.tournaments).await?;
        let mut importer = MatchImporter::new(references);
        let (sender, mut batches) = mpsc::channel(1);
        let (upload, schemas, progress) = (self.upload.clone(), self.schemas, progress.clone());
        let parser = tokio::task::spawn_blocking(move || {
            parse::matches(&upload, schemas, &progress, &sender)
        });
        while let Some(batch) = batches.recv().await {
            lane::run_batch(write.club_id, importer.save(write, journal, batch)).await?;
        }
        parser.await.map_err(parser_failed)??;
        tournaments::store(write, tournaments).await?;
        seatings::store(write, &importer.references, &self.head.seatings).await?;
        for closing in closings {
            closing.store(write).await?;
        }
        // Last, so that what anonymising rewrites here does not pass for later than the export's.
        let MatchImporter { references, mut tally, displaced, .. } = importer;
        tally.closed_tournaments = closed;
        tally.renamed =
            precedence::update_players(write, import, &self.head.players, &references.roster)
                .await?;
        displaced.merge(write, import, &self.head).await?;
        let keys = store::imports::source_keys::players(write).await?;
        references.roster.note_keys(write, journal, &keys).await?;
        before.note_changes(write, journal, &self.head).await?;
        crate::numbers::hand_out_defaults(write).await?;
        Ok(tally)
    }
}
