//! Taking a club's history out: as JSON that holds all of it, or as a sheet of results.

mod conversion;
pub mod format;
mod json;
pub mod player;
pub mod seasons;
mod sheet;
pub mod tournaments;

use std::collections::VecDeque;

use clap::ValueEnum;
use model::{AppResult, Caller, ClubId, MatchId, PlayerId};
use serde::Deserialize;
use store::{Db, Transaction};
use utoipa::ToSchema;

/// A piece of the file holds this many matches, or fewer where they have this many moves and
/// versions together.
const MATCHES_A_PIECE: usize = 500;
const ROWS_A_PIECE: i32 = 10_000;

/// `json` holds everything but tokens, webhooks, clocks and the list of imports. `csv` has a row for each
/// seat of each finished match that is not voided.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Json,
    Csv,
}

/// Gives a file piece by piece, all from one snapshot of the club.
pub struct Exporter {
    snapshot: Transaction,
    club_id: ClubId,
    format: ExportFormat,
    opening: Option<Vec<u8>>,
    /// The matches still to come, each with its number of moves and versions.
    remaining: VecDeque<(MatchId, i32)>,
}

impl Exporter {
    pub async fn begin(db: &Db, club_id: ClubId, format: ExportFormat) -> AppResult<Self> {
        let mut snapshot = db.snapshot().await?;
        let conn = snapshot.conn();
        let (remaining, opening) = match format {
            ExportFormat::Json => (
                store::matches::in_order_of_entry(conn, club_id).await?,
                json::opening(conn, club_id).await?,
            ),
            // In the order of play, which an import then keeps as its order of entry.
            ExportFormat::Csv => {
                (store::matches::results_in_order_of_play(conn, club_id).await?, sheet::header())
            }
        };
        Ok(Self { snapshot, club_id, format, opening: Some(opening), remaining: remaining.into() })
    }

    /// A [`PlayerExport`](player::PlayerExport), as this caller may read it.
    pub async fn of_player(db: &Db, caller: Caller, id: PlayerId) -> AppResult<Self> {
        player::check_may_export(caller, id)?;
        let (club_id, mut snapshot) = (caller.club_id, db.snapshot().await?);
        let opening = Some(player::opening(snapshot.conn(), caller, id).await?);
        let remaining = store::players::traces::matches(snapshot.conn(), club_id, id).await?.into();
        Ok(Self { snapshot, club_id, format: ExportFormat::Json, opening, remaining })
    }

    pub fn matches_left(&self) -> usize {
        self.remaining.len()
    }

    /// None at the end of the file.
    pub async fn next_piece(&mut self) -> AppResult<Option<Vec<u8>>> {
        let Some(mut piece) =
            self.opening.take().or_else(|| self.remaining.front().map(|_| Vec::new()))
        else {
            return Ok(None);
        };
        let ids = self.next_ids();
        let conn = self.snapshot.conn();
        let loaded = store::matches::load_all(conn, self.club_id, &ids).await?;
        match self.format {
            ExportFormat::Json => {
                let is_last = self.remaining.is_empty();
                json::write_matches(conn, self.club_id, loaded, is_last, &mut piece).await?;
            }
            ExportFormat::Csv => sheet::write_matches(&loaded, &mut piece)?,
        }
        Ok(Some(piece))
    }

    fn next_ids(&mut self) -> Vec<MatchId> {
        let (mut ids, mut rows) = (Vec::new(), 0);
        while ids.len() < MATCHES_A_PIECE && rows < ROWS_A_PIECE {
            let Some((id, its_rows)) = self.remaining.pop_front() else { break };
            ids.push(id);
            rows += its_rows;
        }
        ids
    }
}

fn stored_name(given: &str) -> AppResult<String> {
    model::fields::stored_name(given).map_err(|why| model::AppError::invalid_field("/name", why))
}
