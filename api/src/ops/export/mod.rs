//! Taking a club's history out: as JSON that holds all of it, or as a sheet of results.

mod conversion;
pub mod format;
mod json;
pub mod seasons;
mod sheet;
pub mod tournaments;

use std::collections::VecDeque;

use clap::ValueEnum;
use diesel::dsl::{not, sql};
use diesel::prelude::*;
use diesel::sql_types::Bool;
use diesel_async::RunQueryDsl;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::{AppResult, ClubId, MatchId};
use crate::store::schema::matches;
use crate::store::{self, Db, Transaction};

/// A piece of the file holds this many matches, or fewer where they have this many moves and
/// versions together.
const MATCHES_A_PIECE: usize = 500;
const ROWS_A_PIECE: i32 = 10_000;

/// `json` holds everything but tokens, webhooks and the list of imports. `csv` has a row for each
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
        let of_club = matches::table
            .filter(matches::club_id.eq(club_id))
            .select((matches::id, matches::move_count + matches::version));
        let (remaining, opening) = match format {
            ExportFormat::Json => {
                let all = of_club.order(matches::entry).load(snapshot.conn()).await?;
                (all.into(), json::opening(snapshot.conn(), club_id).await?)
            }
            // In the order of play, which an import then keeps as its order of entry.
            ExportFormat::Csv => {
                let results = of_club
                    .filter(matches::finished.and(not(matches::voided)))
                    .order(sql::<Bool>("played_on, coalesce(played_at, '-infinity'), entry"));
                (results.load(snapshot.conn()).await?.into(), sheet::HEADER.into())
            }
        };
        Ok(Self { snapshot, club_id, format, opening: Some(opening), remaining })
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
