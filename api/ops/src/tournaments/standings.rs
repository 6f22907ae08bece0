//! A tournament's standings and crosstable as the API shows them.

use duelbook_domain::Score;
use duelbook_domain::tournament::{Cell, Progress, RoundResult, Row, TieBreak};
use model::{PlayerRef, StoredTournament, TableId};
use serde::Serialize;
use serde::ser::Serializer;
use utoipa::ToSchema;

/// Every entrant's place, with what each round gave them.
#[derive(Debug, Serialize, ToSchema)]
pub struct TournamentStandings {
    /// Top row first. Entrants who share a rank are listed by seed.
    pub rows: Vec<TournamentRow>,
    /// The tie-breaks, in the order in which they were applied.
    pub tie_breaks: Vec<TieBreak>,
    /// The stand-ins behind any of its games: Duelbook's placeholders, which are neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
}

/// One entrant's line.
#[derive(Debug, Serialize, ToSchema)]
pub struct TournamentRow {
    /// Entrants whom nothing parts share one: 1, 1, 3. In a knockout it follows from how far each
    /// got, and not from points.
    pub rank: usize,
    pub player: PlayerRef,
    pub withdrawn: bool,
    /// With the adjustment.
    #[schema(value_type = f64)]
    pub points: Score,
    /// The sum of their penalties and bonuses.
    #[schema(value_type = f64)]
    pub adjustment: Score,
    /// The value of each tie-break, by its name.
    #[schema(value_type = std::collections::BTreeMap<String, f64>)]
    pub tie_breaks: ByTieBreak,
    /// The tie-break that put this row below the one above. Null if none did.
    #[schema(required)]
    pub decided_by: Option<TieBreak>,
    /// One for each published round.
    pub rounds: Vec<CrosstableCell>,
}

/// One entrant's round.
#[derive(Debug, Serialize, ToSchema)]
pub struct CrosstableCell {
    pub round: usize,
    #[schema(required)]
    pub table: Option<TableId>,
    /// Everyone at the table but team-mates.
    pub opponents: Vec<PlayerRef>,
    pub result: RoundResult,
    /// Their side's rank at the table, if they played.
    #[schema(required)]
    pub rank: Option<usize>,
    #[schema(value_type = f64)]
    pub points: Score,
    /// What the round adds to each tie-break, by its name.
    #[schema(value_type = std::collections::BTreeMap<String, f64>)]
    pub tie_breaks: ByTieBreak,
}

/// Values in the order of the tournament's tie-breaks.
#[derive(Debug)]
pub struct ByTieBreak(pub Vec<(TieBreak, f64)>);

impl ByTieBreak {
    pub fn get(&self, tie_break: TieBreak) -> Option<f64> {
        self.0.iter().find(|(kind, _)| *kind == tie_break).map(|(_, value)| *value)
    }
}

impl Serialize for ByTieBreak {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|&(kind, value)| (kind, Score(value))))
    }
}

impl TournamentStandings {
    pub fn of(stored: &StoredTournament, progress: &Progress) -> Self {
        let tie_breaks = stored.event.rules.tie_breaks.clone();
        let named = |values: Vec<f64>| ByTieBreak(tie_breaks.iter().copied().zip(values).collect());
        let cell = |(round, cell): (usize, Cell)| CrosstableCell {
            round: round + 1,
            table: cell.table.map(|table| stored.tables[round][table].id),
            opponents: stored.player_list(&cell.opponents),
            result: cell.result,
            rank: cell.rank,
            points: Score(cell.points),
            tie_breaks: named(cell.tie_breaks),
        };
        let row = |row: Row| TournamentRow {
            rank: row.rank,
            player: stored.player(row.entrant),
            withdrawn: stored.event.entrants[row.entrant].withdrawn,
            points: Score(row.points),
            adjustment: Score(row.adjustment),
            tie_breaks: named(row.tie_breaks),
            decided_by: row.decided_by,
            rounds: row.rounds.into_iter().enumerate().map(cell).collect(),
        };
        let rows = stored.event.standings(progress).into_iter().map(row).collect();
        Self { rows, tie_breaks, assumed: stored.event.assumed() }
    }
}
