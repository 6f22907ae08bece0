//! What closing a season keeps. It is stored and exported as JSON, so a field here is never renamed
//! or removed, and one that is added has a default.

use chrono::{DateTime, Utc};
use duelbook_domain::standings::{CupRow, Rating, Row, TieBreak, WinLoss};
use duelbook_domain::{House, Score};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PlayerId;

/// A season's table and house cup, as they were when it was closed.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct FinalTable {
    pub closed_at: DateTime<Utc>,
    /// Top row first.
    pub rows: Vec<FinalRow>,
    /// The settings behind these results that were Duelbook's placeholders.
    pub assumed: Vec<String>,
    pub house_cup: FinalHouseCup,
}

/// One line of a table, without the player's name.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct FinalRow {
    pub player: PlayerId,
    pub figures: RowFigures,
}

/// The numbers of one line of a table. `StandingsRow` says what each means.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct RowFigures {
    #[schema(required, minimum = 1)]
    pub rank: Option<usize>,
    pub record: WinLoss,
    #[schema(value_type = f64)]
    pub points: Score,
    #[schema(value_type = f64)]
    pub adjustment: Score,
    pub rating: Rating,
    pub tie_breaks: TieBreakValues,
    #[schema(required)]
    pub decided_by: Option<TieBreak>,
}

impl FinalRow {
    pub fn of(row: Row<PlayerId>, adjustment: f64) -> Self {
        let figures = RowFigures {
            rank: row.rank,
            record: row.record,
            points: Score(row.points),
            adjustment: Score(adjustment),
            rating: row.rating,
            tie_breaks: row.tie_breaks.into_iter().fold(Default::default(), TieBreakValues::with),
            decided_by: row.decided_by,
        };
        Self { player: row.player, figures }
    }
}

impl RowFigures {
    /// Whether a reader would see the same numbers. The last digits of a rating depend on the
    /// machine, and `decided_by` on which of two level players comes first by name.
    pub fn agree_with(&self, other: &Self) -> bool {
        let exact = |row: &Self| (row.rank, row.record, row.points, row.adjustment);
        let computed = |row: &Self| {
            [row.rating.mu, row.rating.sigma].into_iter().chain(row.tie_breaks.values())
        };
        exact(self) == exact(other)
            && computed(self).zip(computed(other)).all(|(own, theirs)| (own - theirs).abs() < 1e-6)
    }
}

macro_rules! tie_break_values {
    ($($field:ident: $tie_break:ident),*) => {
        /// A player's value for each tie-break that the table applies. The others are absent.
        #[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
        pub struct TieBreakValues {
            $(
                #[serde(skip_serializing_if = "Option::is_none")]
                #[schema(nullable = false, value_type = Option<f64>)]
                $field: Option<Score>,
            )*
        }

        impl TieBreakValues {
            pub fn get(&self, tie_break: TieBreak) -> Option<f64> {
                match tie_break {
                    $(TieBreak::$tie_break => self.$field.map(|value| value.0),)*
                }
            }

            fn values(&self) -> impl Iterator<Item = f64> + use<> {
                [$(self.$field),*].into_iter().flatten().map(|value| value.0)
            }

            fn with(mut self, (tie_break, value): (TieBreak, f64)) -> Self {
                match tie_break {
                    $(TieBreak::$tie_break => self.$field = Some(Score(value)),)*
                }
                self
            }
        }
    };
}
tie_break_values!(
    wins: Wins, head_to_head: HeadToHead, buchholz: Buchholz, sonneborn_berger: SonnebornBerger,
    fewest_played: FewestPlayed, rating: Rating
);

/// A house cup, as it was when its season was closed.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct FinalHouseCup {
    /// Top row first.
    #[schema(max_items = 4)]
    pub rows: Vec<HouseCupRow>,
    /// The settings behind these points that were Duelbook's placeholders.
    pub assumed: Vec<String>,
}

/// One house's record in Stupefy!, with its duels beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HouseCupRow {
    /// By `total_points`. Equal totals share a rank.
    pub rank: usize,
    pub house: House,
    pub played: u32,
    pub won: u32,
    #[schema(value_type = f64)]
    pub total_points: Score,
    /// Over the matches that have a score. Null if there is none.
    #[schema(required, value_type = Option<f64>)]
    pub mean_points: Option<Score>,
    /// Matches of Defence Against the Dark Arts that were played under this house.
    pub duels: WinLoss,
}

impl From<CupRow> for HouseCupRow {
    fn from(CupRow { rank, house, record, total, mean, duels }: CupRow) -> Self {
        let (WinLoss { played, won, .. }, total_points) = (record, Score(total));
        Self { rank, house, played, won, total_points, mean_points: mean.map(Score), duels }
    }
}
