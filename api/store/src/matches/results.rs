//! The row that standings read of a match.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::{Figure, House};
use model::{BySeat, ClubId, MatchId, PlayerId, StoredMatch};
use sha2::{Digest, Sha256};

use super::rows::ENTRY_TO_COME;
use crate::Json;
use crate::db::row::row;
use crate::schema::results;

row! {
    pub(super) struct ResultRow in results, bound as ResultRecord named "results" {
        club_id: ClubId,
        match_id: MatchId,
        played_on: NaiveDate,
        played_at: Option<DateTime<Utc>>,
        entry: i64,
        game: String,
        title_key: Option<String>,
        players: Vec<Option<PlayerId>>,
        sides: Vec<i16>,
        ranks: Vec<i16>,
        scores: Vec<Option<f64>>,
        houses: Vec<Option<&'static str>>,
        assumed: Vec<String>,
        figures: Json<Vec<Figure>>,
        fingerprint: Option<i64>,
        roles: Option<Json<BySeat>>,
    }
}

impl ResultRow {
    /// None for a match that does not count. A co-operative game has a row, for statistics and records.
    pub fn of(club_id: ClubId, stored: &StoredMatch) -> Option<Self> {
        let StoredMatch { details, record, .. } = stored;
        let outcome = record.outcome.as_ref().filter(|outcome| !outcome.sides.is_empty())?;
        if !stored.stands() || !details.counts {
            return None;
        }
        let side_of = |seat| outcome.sides.iter().position(|side| side.seats.contains(&seat));
        let sides = (0..details.players.len()).map(|seat| Some(side_of(seat)? as i16));
        let mut row = Self {
            club_id,
            match_id: stored.id,
            played_on: details.played_on,
            played_at: details.played_at,
            entry: ENTRY_TO_COME,
            game: record.game.clone(),
            title_key: stored.title_key(),
            players: details.players.clone(),
            sides: sides.collect::<Option<_>>()?,
            ranks: outcome.sides.iter().map(|side| side.rank as i16).collect(),
            scores: outcome.sides.iter().map(|side| side.score.map(|score| score.0)).collect(),
            houses: outcome.sides.iter().map(|side| side.house.map(House::id)).collect(),
            assumed: outcome.assumed.clone(),
            figures: Json(record.figures.clone()),
            fingerprint: None,
            roles: Some(details.extras.roles.clone()).filter(|it| !it.is_empty()).map(Json),
        };
        let can_be_told_again = stored.is_contest() && details.players.iter().any(Option::is_some);
        row.fingerprint = can_be_told_again.then(|| row.fingerprint());
        Some(row)
    }

    /// It does not depend on who sat where, since two people who log one game each put themselves first.
    /// Fingerprints are stored, so a change here needs a migration.
    fn fingerprint(&self) -> i64 {
        let ranks = self.sides.iter().map(|&side| self.ranks[side as usize]);
        let mut placed: Vec<_> = self.players.iter().zip(ranks).collect();
        placed.sort_unstable();
        let alike = (self.club_id, self.played_on, &self.game, &self.title_key, placed);
        let digest = Sha256::digest(serde_json::json!(alike).to_string());
        digest.iter().take(8).fold(0, |word, &byte| word << 8 | i64::from(byte))
    }
}
