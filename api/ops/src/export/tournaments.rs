//! Tournaments in the JSON export. An entrant goes by their index in `entrants`.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::{
    Cut, Entry, Format, Pairing, Round, Rules, Table, TieBreak, Tournament,
};
use duelbook_domain::{House, games};
use duelbook_messages::msg;
use model::{
    Adjustment, AppError, AppResult, ClubId, EarlierStage, MatchId, PlayerId, StoredTable,
    StoredTournament, TableId, TournamentId, fields,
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
    pub final_best_of: Option<usize>,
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
    /// Null while it is open.
    pub closing: Option<ExportedClosing>,
    #[serde(default)]
    #[schema(max_items = 500)]
    pub adjustments: Vec<Adjustment>,
    #[serde(default)]
    #[schema(max_items = 64)]
    pub earlier_stages: Vec<ExportedStage>,
}

/// The closing of a tournament in an export.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct ExportedClosing {
    pub closed_at: DateTime<Utc>,
    /// How its title was won then, which its tie-breaks by score go on following.
    pub lowest_score_wins: bool,
}

/// A tournament from which another's entrants have qualified, in an export.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct ExportedStage {
    pub tournament: TournamentId,
    /// How many qualified.
    #[schema(minimum = 1, maximum = 512)]
    pub count: usize,
    /// Whether they were its lowest, and not its best.
    pub from_bottom: bool,
}

impl From<&EarlierStage> for ExportedStage {
    fn from(&EarlierStage { tournament, cut }: &EarlierStage) -> Self {
        Self { tournament, count: cut.count(), from_bottom: matches!(cut, Cut::Bottom(_)) }
    }
}

impl From<ExportedStage> for EarlierStage {
    fn from(ExportedStage { tournament, count, from_bottom }: ExportedStage) -> Self {
        Self { tournament, cut: if from_bottom { Cut::Bottom(count) } else { Cut::Top(count) } }
    }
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
    /// Of a draft that was paired by the standings: a number for where each entrant stood then.
    #[serde(default)]
    #[schema(max_items = 512)]
    pub paired_by: Vec<i64>,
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
            final_best_of: rules.final_best_of,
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
            closing: stored.closed_at.map(|closed_at| ExportedClosing {
                closed_at,
                lowest_score_wins: event.lowest_score_wins,
            }),
            adjustments: stored.adjustments.clone(),
            earlier_stages: stored.earlier_stages.iter().map(ExportedStage::from).collect(),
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
        rules.final_best_of = self.final_best_of;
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
        event.closed = self.closing.is_some();
        event.lowest_score_wins = self.closing.is_some_and(|closing| closing.lowest_score_wins);
        let mut adjustments = self.adjustments;
        for adjustment in &mut adjustments {
            if self.entrants.iter().all(|entrant| entrant.player != adjustment.player) {
                let detail = msg!("tournament-not-entered", name = adjustment.player);
                return Err(AppError::invalid_field("/adjustments", detail));
            }
            adjustment.reason = super::stored_name(&adjustment.reason)?;
            adjustment.created_at = time(adjustment.created_at)?;
        }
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
            closed_at: self.closing.map(|closing| time(closing.closed_at)).transpose()?,
            adjustments,
            earlier_stages: self.earlier_stages.into_iter().map(EarlierStage::from).collect(),
            later_stages: Vec::new(),
            upsets: Vec::new(),
        })
    }
}

impl ExportedRound {
    fn of(round: Round, ids: &[StoredTable]) -> Self {
        let Round { published, tables, byes, excused, absent, paired_by, .. } = round;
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
        Self { published, tables: tables.collect(), byes, excused, absent, paired_by }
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
        round.paired_by = self.paired_by;
        (round, ids)
    }
}
