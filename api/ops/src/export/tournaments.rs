//! Tournaments in the JSON export. An entrant goes by their index in `entrants`.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::{
    Entry, Format, Pairing, Round, Rules, Table, TieBreak, Tournament,
};
use duelbook_domain::{House, games};
use model::{
    AppResult, ClubId, MatchId, PlayerId, StoredTable, StoredTournament, TableId, TournamentId,
    fields,
};
use serde::{Deserialize, Serialize};
use store::Connection;
use utoipa::ToSchema;

use crate::tournaments::reading;

/// A tournament in an export.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ExportedTournament {
    pub id: TournamentId,
    #[schema(max_length = 200)]
    pub name: String,
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(max_length = 200)]
    pub title: Option<String>,
    pub counts: bool,
    pub format: Format,
    /// Of a Swiss or `tables`.
    pub planned_rounds: Option<usize>,
    pub legs: Option<usize>,
    pub table_size: usize,
    #[serde(default)]
    pub exact: bool,
    pub pairing: Option<Pairing>,
    pub best_of: usize,
    pub third_place: bool,
    pub grand_final_reset: Option<bool>,
    pub points: ResultPoints,
    #[schema(value_type = BTreeMap<String, Vec<Points>>)]
    pub points_by_rank: BTreeMap<usize, Vec<Points>>,
    pub tie_breaks: Vec<TieBreak>,
    pub seed: u32,
    /// In seed order.
    #[schema(max_items = 512)]
    pub entrants: Vec<ExportedEntrant>,
    #[schema(max_items = 1000)]
    pub rounds: Vec<ExportedRound>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

/// An entrant in an export.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ExportedEntrant {
    pub player: PlayerId,
    pub withdrawn: bool,
}

/// A tournament's round in an export. Each number is an index into the tournament's `entrants`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ExportedRound {
    pub published: bool,
    #[schema(max_items = 256)]
    pub tables: Vec<ExportedTable>,
    pub byes: Vec<usize>,
    pub excused: Vec<usize>,
    pub absent: Vec<usize>,
}

/// A tournament's table in an export.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ExportedTable {
    pub id: TableId,
    /// Empty in a knockout.
    pub players: Vec<usize>,
    /// Whether an organiser seated it.
    #[serde(default)]
    pub by_hand: bool,
    /// In a knockout, its index in the bracket.
    pub fixture: Option<usize>,
    pub houses: Vec<House>,
    /// The houses before anybody forfeited.
    #[serde(default)]
    pub dealt: Vec<House>,
    pub forfeits: Vec<usize>,
    /// The players whose games were let stand.
    pub standing: Vec<usize>,
    /// Voided ones too.
    pub match_ids: Vec<MatchId>,
}

/// The oldest first.
pub(super) async fn all(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<Vec<ExportedTournament>> {
    let mut ids = store::tournaments::ids(conn, club_id).await?;
    ids.reverse();
    reading::each(conn, club_id, &ids, ExportedTournament::of).await
}

impl ExportedTournament {
    pub fn of(stored: &StoredTournament) -> Self {
        let (event, rules) = (&stored.event, stored.event.rules.clone());
        let entrants = stored.players.iter().zip(&event.entrants);
        let rounds = event.rounds.iter().zip(&stored.tables);
        Self {
            id: stored.id,
            name: stored.name.clone(),
            game: event.game.profile().id.to_owned(),
            title: stored.title.clone(),
            counts: stored.counts,
            format: rules.format,
            planned_rounds: rules.rounds,
            legs: rules.legs,
            table_size: rules.table_size,
            exact: rules.exact,
            pairing: rules.pairing,
            best_of: rules.best_of,
            third_place: rules.third_place,
            grand_final_reset: rules.grand_final_reset,
            points: rules.points,
            points_by_rank: rules.points_by_rank,
            tie_breaks: rules.tie_breaks,
            seed: event.seed,
            entrants: entrants
                .map(|(&player, entry)| ExportedEntrant { player, withdrawn: entry.withdrawn })
                .collect(),
            rounds: rounds.map(|(round, ids)| ExportedRound::of(round.clone(), ids)).collect(),
            created_at: stored.created_at,
            updated_at: stored.updated_at,
        }
    }

    /// Checked in itself, but not against its matches. Its entrants have no names.
    pub fn into_stored(self) -> AppResult<StoredTournament> {
        let game = games::find(&self.game)?;
        let mut rules = Rules::usual(self.format, game.profile(), self.entrants.len());
        (rules.rounds, rules.legs) = (self.planned_rounds, self.legs);
        (rules.table_size, rules.exact, rules.pairing) =
            (self.table_size, self.exact, self.pairing);
        (rules.best_of, rules.third_place) = (self.best_of, self.third_place);
        (rules.grand_final_reset, rules.points) = (self.grand_final_reset, self.points);
        (rules.points_by_rank, rules.tie_breaks) = (self.points_by_rank, self.tie_breaks);
        let entries = self.entrants.iter().map(|entrant| {
            let mut entry = Entry::new("");
            entry.withdrawn = entrant.withdrawn;
            entry
        });
        let mut event = Tournament::resume(game, rules, entries.collect(), self.seed);
        let (rounds, tables) = self.rounds.into_iter().map(ExportedRound::into_stored).unzip();
        event.rounds = rounds;
        event.validate()?;
        let time = |time| AppResult::Ok(fields::time(Some(time), "")?.unwrap_or(time));
        Ok(StoredTournament {
            id: self.id,
            name: super::stored_name(&self.name)?,
            title: self.title.as_deref().map(super::stored_name).transpose()?,
            counts: self.counts,
            event,
            players: self.entrants.iter().map(|entrant| entrant.player).collect(),
            tables,
            created_at: time(self.created_at)?,
            updated_at: time(self.updated_at)?,
        })
    }
}

impl ExportedRound {
    fn of(round: Round, ids: &[StoredTable]) -> Self {
        let Round { published, tables, byes, excused, absent, .. } = round;
        let tables = tables.into_iter().zip(ids).map(|(table, ids)| ExportedTable {
            id: ids.id,
            players: table.players,
            by_hand: table.by_hand,
            fixture: table.fixture,
            houses: table.houses,
            dealt: table.dealt,
            forfeits: table.forfeits,
            standing: table.standing,
            match_ids: ids.all_match_ids().collect(),
        });
        Self { published, tables: tables.collect(), byes, excused, absent }
    }

    fn into_stored(self) -> (Round, Vec<StoredTable>) {
        let tables = self.tables.into_iter().map(|exported| {
            let mut table = Table::default();
            (table.players, table.fixture) = (exported.players, exported.fixture);
            (table.forfeits, table.standing) = (exported.forfeits, exported.standing);
            (table.houses, table.dealt) = (exported.houses, exported.dealt);
            table.by_hand = exported.by_hand;
            (
                table,
                StoredTable { match_ids: exported.match_ids, ..StoredTable::empty(exported.id) },
            )
        });
        let (mut round, (tables, ids)) = (Round::default(), tables.unzip());
        (round.published, round.tables, round.byes) = (self.published, tables, self.byes);
        (round.excused, round.absent) = (self.excused, self.absent);
        (round, ids)
    }
}
