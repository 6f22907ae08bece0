//! The rows of the tables that hold a match.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use duelbook_domain::{Basis, Figure, Outcome, Packed, Placing, Record, Warning, names};
use serde_json::Value;
use uuid::Uuid;

use crate::db::Json;
use crate::db::schema::{matches, moves, rounds, seats};
use crate::matches::{Details, StoredMatch};

#[derive(Debug, QueryableByName, Insertable)]
#[diesel(table_name = matches)]
pub(super) struct MatchRow {
    club_id: Uuid,
    id: Uuid,
    version: i32,
    played_on: NaiveDate,
    played_at: Option<DateTime<Utc>>,
    counts: bool,
    location: Option<String>,
    notes: Option<String>,
    voided: bool,
    ruleset_id: Option<Uuid>,
    game: String,
    title: Option<String>,
    title_key: Option<String>,
    basis: Json<Basis>,
    pub seat_count: i32,
    move_count: i32,
    round_count: i32,
    position: Option<Json<Packed>>,
    state: Option<Json<Packed>>,
    sheet: Option<Json<Value>>,
    placings: Option<Json<Vec<Placing>>>,
    warnings: Json<Vec<Warning>>,
    outcome: Option<Json<Outcome>>,
    figures: Json<Vec<Figure>>,
    finished: bool,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

impl MatchRow {
    pub fn of(club_id: Uuid, stored: StoredMatch) -> Self {
        let StoredMatch { details, record, .. } = stored;
        Self {
            club_id,
            id: stored.id,
            version: stored.version,
            played_on: details.played_on,
            played_at: details.played_at,
            counts: details.counts,
            location: details.location,
            notes: details.notes,
            voided: stored.voided,
            ruleset_id: stored.ruleset_id,
            game: record.game,
            title_key: record.title.as_deref().map(names::key),
            title: record.title,
            basis: Json(record.basis),
            seat_count: record.seat_count as i32,
            move_count: record.move_count as i32,
            round_count: record.round_count as i32,
            position: record.position.map(Json),
            state: record.state.map(Json),
            sheet: record.sheet.map(Json),
            placings: record.placings.map(Json),
            warnings: Json(record.warnings),
            finished: record.outcome.is_some(),
            outcome: record.outcome.map(Json),
            figures: Json(record.figures),
            created_at: stored.created_at,
            updated_at: stored.updated_at,
        }
    }

    pub fn with_players(self, players: Vec<Option<Uuid>>) -> StoredMatch {
        let Self { played_on, played_at, counts, location, notes, .. } = self;
        let record = Record {
            game: self.game,
            title: self.title,
            basis: self.basis.0,
            seat_count: self.seat_count as usize,
            move_count: self.move_count as usize,
            round_count: self.round_count as usize,
            position: self.position.map(|json| json.0),
            state: self.state.map(|json| json.0),
            sheet: self.sheet.map(|json| json.0),
            placings: self.placings.map(|json| json.0),
            warnings: self.warnings.0,
            outcome: self.outcome.map(|json| json.0),
            figures: self.figures.0,
        };
        StoredMatch {
            id: self.id,
            version: self.version,
            details: Details { played_on, played_at, players, counts, location, notes },
            voided: self.voided,
            ruleset_id: self.ruleset_id,
            record,
            created_at: self.created_at,
            updated_at: self.updated_at,
        }
    }
}

#[derive(Debug, Insertable)]
#[diesel(table_name = seats)]
pub(super) struct SeatRow {
    pub club_id: Uuid,
    pub match_id: Uuid,
    pub seat: i32,
    pub player_id: Uuid,
}

#[derive(Debug, Queryable, QueryableByName, Selectable, Insertable)]
#[diesel(table_name = moves)]
pub struct MoveRow {
    pub club_id: Uuid,
    pub match_id: Uuid,
    pub move_index: i32,
    pub version: i32,
    pub body: Json<Value>,
}

#[derive(Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = rounds)]
pub struct RoundRow {
    pub club_id: Uuid,
    pub match_id: Uuid,
    pub number: i32,
    pub summary: Json<Value>,
}
