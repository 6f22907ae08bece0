//! A round and its tables as the API shows them.

use duelbook_domain::games::stupefy;
use duelbook_domain::tournament::{Part, Progress, TableStatus};
use duelbook_domain::{House, Score};
use duelbook_messages::Message;
use model::{Code, MatchId, PlayerRef, ReportWarning, StoredTournament, TableId};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

/// One round of a tournament.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TournamentRound {
    /// From 1.
    pub number: usize,
    pub status: RoundStatus,
    pub tables: Vec<TournamentTable>,
    /// Who has no table. In a round robin it is a rest, and scores nothing.
    pub byes: Vec<PlayerRef>,
    pub excused: Vec<PlayerRef>,
    /// Also those who had withdrawn. In a round robin or a knockout they forfeit their table instead.
    pub absent: Vec<PlayerRef>,
    pub warnings: Vec<RoundWarning>,
}

/// Only owners see a `draft`. A `published` round is `finished` while it has all its results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundStatus {
    Draft,
    Published,
    Finished,
}

/// Something that pairing avoids where it can, or why a draft has to be paired again.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct RoundWarning {
    /// `rematch`, `second_bye`, `draft_outdated`, or `same_seat` for a third time in a row at a
    /// table made by hand.
    pub code: &'static str,
    #[schema(value_type = String)]
    pub message: Message,
}

/// One table of a round. Give its `id` as the `table` of a match.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TournamentTable {
    pub id: TableId,
    pub round: usize,
    /// From 1 in each round.
    pub number: usize,
    /// Null unless it is in a knockout.
    #[schema(required)]
    pub part: Option<Part>,
    /// In seat order: seat 0 plays first. In a knockout, only those who are known so far.
    pub players: Vec<PlayerRef>,
    pub status: TableStatus,
    /// For a game that is played in houses, a set-up for those who have not forfeited, in their order.
    #[schema(required, value_type = Option<stupefy::Setup>)]
    pub setup: Option<Value>,
    /// The houses of that set-up. Empty for any other game.
    pub houses: Vec<House>,
    /// Who did not show.
    pub forfeits: Vec<PlayerRef>,
    /// Its games in the order of entry, without voided ones.
    pub match_ids: Vec<MatchId>,
    /// The most games of its series.
    pub best_of: usize,
    /// At a table of two, the games that each of `players` has won.
    pub games_won: Vec<usize>,
    /// Those of its games that a correction has made needless. They give no points here.
    pub surplus_match_ids: Vec<MatchId>,
    /// Empty until games have decided the table.
    pub results: Vec<TableResult>,
    /// Who came first, by playing or by a walkover. Empty for a draw.
    pub winners: Vec<PlayerRef>,
    /// Only in the answer to a change that upsets what the tournament had settled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<ReportWarning>,
}

/// How one player came out of a table's game or series.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TableResult {
    pub player: PlayerRef,
    /// Of their side, from 1.
    pub rank: usize,
    /// Their side's score in the game itself, summed over a series.
    #[schema(value_type = f64)]
    pub score: Score,
}

impl TournamentRound {
    pub fn of(stored: &StoredTournament, progress: &Progress, round: usize) -> Self {
        let state = &progress.rounds[round];
        let tables =
            (0..state.tables.len()).map(|at| TournamentTable::of(stored, progress, round, at));
        let warnings = state.concerns.iter().map(|concern| RoundWarning {
            code: concern.code(),
            message: concern.message(&stored.event),
        });
        let outdated = stored.event.why_outdated(round);
        let outdated =
            outdated.map(|message| RoundWarning { code: Code::DraftOutdated.as_str(), message });
        Self {
            number: round + 1,
            status: match (state.published, state.is_finished()) {
                (false, _) => RoundStatus::Draft,
                (true, false) => RoundStatus::Published,
                (true, true) => RoundStatus::Finished,
            },
            tables: tables.collect(),
            byes: stored.player_list(&state.byes),
            excused: stored.player_list(&state.excused),
            absent: stored.player_list(&state.absent),
            warnings: outdated.into_iter().chain(warnings).collect(),
        }
    }
}

impl TournamentTable {
    pub fn of(stored: &StoredTournament, progress: &Progress, round: usize, at: usize) -> Self {
        let (game, paired) = (stored.event.game, &stored.event.rounds[round].tables[at]);
        let (state, ids) = (&progress.rounds[round].tables[at], &stored.tables[round][at]);
        let results = state.places.iter().map(|place| TableResult {
            player: stored.player(place.entrant),
            rank: place.rank,
            score: Score(place.score),
        });
        let counted = if state.places.is_empty() { usize::MAX } else { state.games_counted };
        Self {
            id: ids.id,
            round: round + 1,
            number: at + 1,
            part: paired.fixture.map(|fixture| progress.bracket[fixture].part),
            players: stored.player_list(&state.players),
            status: state.status,
            setup: game.setup_for_houses(&paired.houses),
            houses: paired.houses.clone(),
            forfeits: stored.player_list(&state.no_shows),
            match_ids: ids.match_ids.clone(),
            best_of: stored.event.rules.best_of_at(paired.fixture.map(|at| &progress.bracket[at])),
            games_won: state.games_won.clone(),
            surplus_match_ids: ids.match_ids.iter().skip(counted).copied().collect(),
            results: results.collect(),
            winners: stored.player_list(&state.winners()),
            warnings: Vec::new(),
        }
    }
}
