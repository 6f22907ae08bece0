//! Importing Duelbook's own export, as it was stored.
//!
//! The club need not be empty: what it already has, by id, stays, unless the export has a later
//! change of a match, a player, a title, a season or a tournament. So a club can be moved on
//! trial, and again for good.

mod check;
mod later;
mod matches;
mod merges;
mod parse;
mod references;
mod seasons;
mod stream;
mod titles;
mod tournaments;

use std::collections::{HashMap, HashSet};

use indicatif::ProgressBar;
use tokio::sync::mpsc;
use uuid::Uuid;

use self::matches::MatchImporter;
use self::parse::Head;
use self::references::References;
use crate::model::{AppResult, Imported};
use crate::ops::import::journal::{Journal, Step};
use crate::ops::import::tally::Tally;
use crate::ops::import::{Upload, parser_failed};
use crate::store::imports::Holding;
use crate::store::{self, ClubWrite};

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

    pub(super) async fn store(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        progress: &ProgressBar,
    ) -> AppResult<Tally> {
        let before = store::imports::holdings(write).await?;
        let mut references = References::store(write, journal, &self.head).await?;
        let closings = std::mem::take(&mut references.closings);
        let tournaments =
            tournaments::make_room(write, &references, &self.head.tournaments).await?;
        let mut importer = MatchImporter::new(references);
        let (sender, mut batches) = mpsc::channel(1);
        let (upload, schemas, progress) = (self.upload.clone(), self.schemas, progress.clone());
        let parser = tokio::task::spawn_blocking(move || {
            parse::matches(&upload, schemas, &progress, &sender)
        });
        while let Some(batch) = batches.recv().await {
            importer.save(write, journal, batch).await?;
        }
        parser.await.map_err(parser_failed)??;
        tournaments::store(write, tournaments).await?;
        for closing in closings {
            closing.store(write).await?;
        }
        // Last, so that what anonymising rewrites here does not pass for later than the export's.
        let MatchImporter { references, mut tally, displaced, .. } = importer;
        tally.renamed =
            later::update_players(write, &self.head.players, &references.roster).await?;
        displaced.merge(write, &self.head).await?;
        self.note_holdings(write, journal, before).await?;
        Ok(tally)
    }

    /// Notes which of the export's seasons, tournaments and rulesets are new to the club, and
    /// which of the club's holdings it has replaced.
    async fn note_holdings(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        before: Vec<Holding>,
    ) -> AppResult<()> {
        let Head { players, rulesets, titles, seasons, tournaments } = &self.head;
        let exported: HashSet<Uuid> = (players.iter().map(|it| it.id.into()))
            .chain(rulesets.iter().map(|it| it.id.into()))
            .chain(titles.iter().map(|it| it.id.into()))
            .chain(seasons.iter().map(|it| it.id.into()))
            .chain(tournaments.iter().map(|it| it.id.into()))
            .collect();
        let before: HashMap<_, _> =
            before.into_iter().map(|it| ((it.kind, it.id), it.stamp)).collect();
        let (mut made, mut replaced) = (Vec::new(), Vec::new());
        for Holding { kind, id, stamp, .. } in store::imports::holdings(write).await? {
            match before.get(&(kind, id)) {
                _ if !exported.contains(&id) => {}
                Some(earlier) if *earlier != stamp => replaced.push((kind, id)),
                // Any kind of file makes players and titles, so they have steps of their own.
                None if !matches!(kind, Imported::Player | Imported::Title) => {
                    made.push((kind, id, stamp))
                }
                _ => {}
            }
        }
        journal.note(write, Step::Made(made)).await?;
        journal.note(write, Step::Replaced(replaced)).await
    }
}
