use std::cmp::Reverse;

use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use crate::{House, Seat, Team};

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// Ordered by rank, then by lowest seat.
    pub sides: Vec<Side>,
    /// The settings behind these scores that are Duelbook's placeholders, and neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
}

/// The seats that won or lost together, and their result.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Side {
    pub name: String,
    pub seats: Vec<Seat>,
    /// From 1. Equal scores share a rank, unless a pad breaks the tie: 1, 1, 3.
    pub rank: usize,
    /// Null only in placings that give ranks alone.
    #[schema(required, value_type = Option<f64>)]
    pub score: Option<Score>,
    /// The house that the house cup credits.
    #[schema(required)]
    pub house: Option<House>,
    /// They add up to the score. Placings have none.
    pub lines: Vec<Line>,
}

/// One reason for points.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Line {
    /// What the points are for. Later releases may add kinds.
    ///
    /// - Stupefy!: `point_cards`; `favours`, from the favour table; `potion_master`, for the most
    ///   potions; `latecomer`, for the most delay tokens; `delay_tokens`, for each of them.
    /// - Magistrar: `track`, for the pawn's place; `round_marker`, for a round that was won;
    ///   `adjustment`, for the cards of a variant.
    /// - Defence Against the Dark Arts: `stuns`.
    /// - Any other game: `row`, for a row of its pad; `tie_break`, for a row that only orders equal
    ///   totals; `points`, where the pad has no rows.
    pub kind: String,
    /// The name of a pad's row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    /// The player who earned them, where a side may have several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seat: Option<Seat>,
    /// How many of the thing were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub count: Option<i64>,
    /// The round in which they were earned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub round: Option<u32>,
    pub points: i64,
}

impl Line {
    pub fn new(kind: &str, points: i64) -> Self {
        Self { kind: kind.to_owned(), name: None, seat: None, count: None, round: None, points }
    }

    pub fn for_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub fn counting(self, count: i64) -> Self {
        Self { count: Some(count), ..self }
    }

    pub fn in_round(self, round: u32) -> Self {
        Self { round: Some(round), ..self }
    }
}

/// A number that may have decimals. A whole one is written without them.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Deserialize)]
pub struct Score(pub f64);

impl Score {
    /// The largest magnitude of a typed-in score.
    pub const LIMIT: f64 = 1e12;
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// A game's own count of a finished log or a sheet, before ranking.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ending {
    pub tallies: Vec<Tally>,
    pub figures: Vec<Figure>,
    /// The unknown settings whose lines the tallies leave out. With any, nobody is ranked.
    pub needs: Vec<String>,
}

/// One side's score, line by line.
#[derive(Debug, Clone, PartialEq)]
pub struct Tally {
    pub team: Team,
    pub lines: Vec<Line>,
}

impl Tally {
    pub fn score(&self) -> i64 {
        self.lines.iter().map(|line| line.points).sum()
    }
}

/// A count that one match adds to the statistics of the player in `seat`. Give a zero too,
/// since means are taken over the matches that have the figure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub seat: Seat,
    /// The name of one of the profile's [`FigureKind`](crate::FigureKind)s, or of a pad's row.
    pub name: String,
    pub value: i64,
}

impl Figure {
    pub fn new(seat: Seat, name: &str, value: i64) -> Self {
        Self { seat, name: name.to_owned(), value }
    }
}

impl Outcome {
    /// Ranks the tallies, highest [`merit`](crate::Game::merit) first.
    pub fn from_tallies(
        tallies: Vec<Tally>,
        assumed: Vec<String>,
        merit: impl Fn(&[Line]) -> Vec<i64>,
    ) -> Self {
        let merits: Vec<_> = tallies.iter().map(|tally| Reverse(merit(&tally.lines))).collect();
        let sides = tallies.into_iter().zip(shared_ranks(&merits)).map(|(tally, rank)| Side {
            score: Some(Score(tally.score() as f64)),
            name: tally.team.name,
            seats: tally.team.seats,
            house: tally.team.house,
            lines: tally.lines,
            rank,
        });
        Self::in_order(sides.collect(), assumed)
    }

    /// For a co-operative game, which has one side: whether it was won. `None` for a contest.
    pub fn won_together(&self) -> Option<bool> {
        match &self.sides[..] {
            [lone] => Some(lone.rank == 1),
            _ => None,
        }
    }

    pub(crate) fn in_order(mut sides: Vec<Side>, assumed: Vec<String>) -> Self {
        sides.sort_by_key(|side| (side.rank, side.seats.first().copied()));
        Self { sides, assumed }
    }
}

/// The rank of each key, lowest first, with equal keys sharing one: 1, 1, 3.
pub(crate) fn shared_ranks<K: PartialOrd>(keys: &[K]) -> Vec<usize> {
    keys.iter().map(|key| 1 + keys.iter().filter(|other| *other < key).count()).collect()
}
