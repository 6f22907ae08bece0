//! A tournament as the API shows it.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::{Format, Pairing, Progress, Status, TableStatus, TieBreak};
use model::{MatchId, PlayerRef, ReportWarning, StoredTournament, TableId, TournamentId};
use serde::Serialize;
use utoipa::ToSchema;

/// An event with entrants and rounds of its own. A setting that its format lacks is null.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    #[schema(value_type = GameId)]
    pub game: String,
    /// For the game `other`, the title that every table plays. Null lets each table choose.
    #[schema(required)]
    pub title: Option<String>,
    pub format: Format,
    pub status: Status,
    /// How many rounds it will have, as far as can be told now.
    pub rounds: usize,
    /// How many of them are published.
    pub rounds_published: usize,
    /// How often each pair meets in a round robin.
    #[schema(required)]
    pub legs: Option<usize>,
    pub table_size: usize,
    /// Whether every table is full, and the rest sit out.
    pub exact: bool,
    #[schema(required)]
    pub pairing: Option<Pairing>,
    pub best_of: usize,
    /// The series of a knockout's final. Null if it has none of its own.
    #[schema(required)]
    pub final_best_of: Option<usize>,
    pub third_place: bool,
    #[schema(required)]
    pub grand_final_reset: Option<bool>,
    pub points: ResultPoints,
    #[schema(value_type = BTreeMap<String, Vec<Points>>)]
    pub points_by_rank: BTreeMap<usize, Vec<Points>>,
    pub tie_breaks: Vec<TieBreak>,
    /// Whether its matches count in the club's standings.
    pub counts: bool,
    /// The number from which its lots are drawn.
    pub seed: u32,
    /// In seed order, with late entrants last.
    pub entrants: Vec<TournamentEntrant>,
    /// Empty until it is finished. Several may share the win.
    pub winners: Vec<PlayerRef>,
    /// While there is one, no round is paired and the tournament does not finish.
    pub conflicts: Vec<TableConflict>,
    /// The stand-ins behind any of its games: Duelbook's placeholders, which are neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
    /// Null while it is open.
    #[schema(required)]
    pub closed_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    /// Only in the answer to a change that alters its winner or who qualifies from it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<ReportWarning>,
}

/// A player who has entered a tournament.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TournamentEntrant {
    /// From 1.
    pub seed: usize,
    pub player: PlayerRef,
    pub withdrawn: bool,
}

/// A knockout's table at which someone played who, after a correction, no longer gets there.
/// Detach its matches, or let them stand.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TableConflict {
    pub table: TableId,
    pub round: usize,
    /// The table's number in its round.
    pub number: usize,
    /// Who played there.
    pub players: Vec<PlayerRef>,
    /// Who gets there now and has not played there.
    pub displaced: Vec<PlayerRef>,
    pub match_ids: Vec<MatchId>,
}

impl Tournament {
    pub fn of(stored: &StoredTournament, progress: &Progress) -> Self {
        let (event, rules) = (&stored.event, stored.event.rules.clone());
        let entrants = event.entrants.iter().enumerate().map(|(at, entry)| TournamentEntrant {
            seed: at + 1,
            player: stored.player(at),
            withdrawn: entry.withdrawn,
        });
        Self {
            id: stored.id,
            name: stored.name.clone(),
            game: event.game.profile().id.to_owned(),
            title: stored.title.clone(),
            format: rules.format,
            status: progress.status,
            rounds: progress.planned_rounds,
            rounds_published: event.rounds.iter().filter(|round| round.published).count(),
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
            counts: stored.counts,
            seed: event.seed,
            entrants: entrants.collect(),
            winners: stored.player_list(&event.winners(progress)),
            conflicts: conflicts(stored, progress),
            assumed: event.assumed(),
            created_at: stored.created_at,
            updated_at: stored.updated_at,
            closed_at: stored.closed_at,
            warnings: stored.upsets.clone(),
        }
    }
}

impl From<&StoredTournament> for Tournament {
    fn from(stored: &StoredTournament) -> Self {
        Self::of(stored, &stored.event.progress())
    }
}

fn conflicts(stored: &StoredTournament, progress: &Progress) -> Vec<TableConflict> {
    let mut conflicts = Vec::new();
    for (round, (state, tables)) in (1..).zip(progress.rounds.iter().zip(&stored.tables)) {
        for (number, (state, table)) in (1..).zip(state.tables.iter().zip(tables)) {
            if state.status == TableStatus::Conflict {
                conflicts.push(TableConflict {
                    table: table.id,
                    round,
                    number,
                    players: stored.player_list(&state.players),
                    displaced: stored.player_list(&state.displaced),
                    match_ids: table.match_ids.clone(),
                });
            }
        }
    }
    conflicts
}
