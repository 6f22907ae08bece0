//! The rows of the tables that hold a match.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use duelbook_domain::{Basis, Figure, Outcome, Packed, Placing, Record, Warning, names};
use model::{
    Action, Approval, ClubId, Details, Dispute, EarlierMatch, Extras, MatchId, PlayerId, Revision,
    RulesetId, StoredMatch, TokenId, Version,
};
use serde_json::Value;

use crate::Json;
use crate::db::row::row;
use crate::schema::{history, matches, moves, rounds, seats};

row! {
    #[derive(QueryableByName)]
    #[diesel(table_name = matches)]
    pub(super) struct MatchRow in matches, bound as MatchRecord named "matches" {
        club_id: ClubId,
        id: MatchId,
        entry: i64,
        version: i32,
        played_on: NaiveDate,
        played_at: Option<DateTime<Utc>>,
        counts: bool,
        location: Option<String>,
        notes: Option<String>,
        voided: bool,
        ruleset_id: Option<RulesetId>,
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
        needs: Option<Json<Vec<String>>>,
        approval: Option<Json<Approval>>,
        disputes: Option<Json<Vec<Dispute>>>,
        extras: Option<Json<Extras>>,
    }
}

/// Stands in a row that is to be written for the number that PostgreSQL gives its match.
pub(super) const ENTRY_TO_COME: i64 = 0;

impl MatchRow {
    pub fn of(club_id: ClubId, stored: StoredMatch) -> Self {
        let StoredMatch { details, record, .. } = stored;
        Self {
            club_id,
            id: stored.id,
            entry: ENTRY_TO_COME,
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
            needs: Some(record.needs).filter(|needs| !needs.is_empty()).map(Json),
            approval: Some(stored.approval).filter(|it| !it.is_blank()).map(Json),
            disputes: Some(stored.disputes).filter(|it| !it.is_empty()).map(Json),
            extras: Some(details.extras).filter(|it| *it != Extras::default()).map(Json),
        }
    }

    pub fn with_players(self, players: Vec<Option<PlayerId>>) -> StoredMatch {
        let Self { played_on, played_at, counts, location, notes, .. } = self;
        let extras = self.extras.map(|json| json.0).unwrap_or_default();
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
            needs: self.needs.map_or_else(Vec::new, |json| json.0),
            outcome: self.outcome.map(|json| json.0),
            figures: self.figures.0,
        };
        StoredMatch {
            id: self.id,
            version: self.version,
            details: Details { played_on, played_at, players, counts, location, notes, extras },
            voided: self.voided,
            ruleset_id: self.ruleset_id,
            record,
            approval: self.approval.map(|json| json.0).unwrap_or_default(),
            disputes: self.disputes.map_or_else(Vec::new, |json| json.0),
            created_at: self.created_at,
            updated_at: self.updated_at,
        }
    }
}

row! {
    pub(super) struct SeatRow in seats, bound as SeatRecord named "seats" {
        club_id: ClubId,
        match_id: MatchId,
        seat: i32,
        player_id: PlayerId,
    }
}

impl SeatRow {
    /// A guest's seat has no row.
    pub fn all_of(club_id: ClubId, stored: &StoredMatch) -> impl Iterator<Item = Self> {
        (0..).zip(&stored.details.players).filter_map(move |(seat, player)| {
            Some(Self { club_id, match_id: stored.id, seat, player_id: (*player)? })
        })
    }
}

row! {
    #[derive(Queryable, QueryableByName, Selectable)]
    #[diesel(table_name = moves)]
    pub struct MoveRow in moves, bound as MoveRecord named "moves" {
        club_id: ClubId,
        pub match_id: MatchId,
        pub move_index: i32,
        pub version: i32,
        pub body: Json<Value>,
    }
}

impl MoveRow {
    pub(super) fn added_by(club_id: ClubId, revision: &Revision) -> impl Iterator<Item = Self> {
        let Revision { after, moves, past, .. } = revision;
        (moves.kept..).zip(&moves.added).map(move |(index, body)| {
            let earlier = past.as_ref().and_then(|past| past.move_versions.get(index));
            let (version, body) = (earlier.copied().unwrap_or(after.version), Json(body.clone()));
            Self { club_id, match_id: after.id, move_index: index as i32, version, body }
        })
    }
}

row! {
    #[derive(Queryable, Selectable)]
    #[diesel(table_name = rounds)]
    pub struct RoundRow in rounds, bound as RoundRecord named "rounds" {
        club_id: ClubId,
        match_id: MatchId,
        pub number: i32,
        pub summary: Json<Value>,
    }
}

impl RoundRow {
    pub(super) fn added_by(club_id: ClubId, revision: &Revision) -> impl Iterator<Item = Self> {
        let Revision { after, rounds, .. } = revision;
        (rounds.kept as i32 + 1..).zip(&rounds.added).map(move |(number, summary)| Self {
            club_id,
            match_id: after.id,
            number,
            summary: Json(summary.clone()),
        })
    }
}

row! {
    #[derive(Queryable, QueryableByName, Selectable)]
    #[diesel(table_name = history)]
    pub(super) struct HistoryRow in history, bound as HistoryRecord named "history" {
        club_id: ClubId,
        pub match_id: MatchId,
        version: i32,
        action: Action,
        changed_at: DateTime<Utc>,
        token_id: Option<TokenId>,
        move_count: i32,
        before: Option<Json<EarlierMatch>>,
        removed_moves: Option<Json<Vec<Value>>>,
        reason: Option<String>,
    }
}

impl HistoryRow {
    pub fn added_by(
        club_id: ClubId,
        token_id: Option<TokenId>,
        revision: &Revision,
    ) -> impl Iterator<Item = Self> {
        let versions = revision.versions(token_id).into_iter();
        versions.map(move |version| Self::of(club_id, revision.after.id, version))
    }

    pub fn of(club_id: ClubId, match_id: MatchId, version: Version) -> Self {
        Self {
            club_id,
            match_id,
            version: version.number,
            action: version.action,
            changed_at: version.changed_at,
            token_id: version.token_id,
            move_count: version.move_count,
            before: version.before.map(Json),
            removed_moves: Some(version.removed_moves).filter(|moves| !moves.is_empty()).map(Json),
            reason: version.reason,
        }
    }
}

impl From<HistoryRow> for Version {
    fn from(row: HistoryRow) -> Self {
        Self {
            number: row.version,
            action: row.action,
            changed_at: row.changed_at,
            token_id: row.token_id,
            move_count: row.move_count,
            before: row.before.map(|Json(before)| before),
            removed_moves: row.removed_moves.map_or_else(Vec::new, |Json(moves)| moves),
            reason: row.reason,
        }
    }
}
