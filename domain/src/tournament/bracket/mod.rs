//! The bracket of a knockout: its shape, and who fills it.

mod fill;
mod shape;

use serde::Serialize;
use utoipa::ToSchema;

pub(super) use fill::Reach;
pub(super) use shape::draw;

use super::Entrant;

/// The part of a bracket that a fixture is in. A single knockout's final ends `winners`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BracketPart)]
pub enum Part {
    Winners,
    ThirdPlace,
    Losers,
    GrandFinal,
    Reset,
}

/// Where one of a fixture's players comes from. A fixture goes by its index in the bracket.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A number beyond the field is a bye for the opponent.
    Seed(Entrant),
    WinnerOf(usize),
    LoserOf(usize),
}

/// Who holds one side of a fixture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Undecided,
    /// Nobody will come.
    Empty,
    Taken(Entrant),
}

impl Slot {
    pub fn entrant(self) -> Option<Entrant> {
        if let Self::Taken(entrant) = self { Some(entrant) } else { None }
    }
}

/// One meeting in a bracket.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fixture {
    pub part: Part,
    /// The index of the tournament's round in which it is played.
    pub round: usize,
    pub sources: [Source; 2],
    pub slots: [Slot; 2],
    /// The field is too small to fill it, so it never has a table.
    pub is_bye: bool,
    /// Whether it can decide the tournament: a final, a grand final or its reset.
    pub is_final: bool,
    /// Its table's index in that round, once the round is paired.
    pub table: Option<usize>,
    pub winner: Option<Entrant>,
    /// Whoever loses here is sure to finish above the losers of every lower stage.
    stage: usize,
}
