//! A knockout's bracket as the API shows it.

use duelbook_domain::tournament::{Fixture, Part, Progress, Slot, Source};
use model::{PlayerRef, StoredTournament, TableId};
use serde::Serialize;
use utoipa::ToSchema;

/// Every meeting of a knockout, also of the rounds to come.
#[derive(Debug, Serialize, ToSchema)]
pub struct Bracket {
    /// Each comes after those that feed it. Empty for any other format.
    pub fixtures: Vec<BracketFixture>,
}

/// One meeting in a bracket.
#[derive(Debug, Serialize, ToSchema)]
pub struct BracketFixture {
    /// From 1, through the whole bracket.
    pub number: usize,
    pub part: Part,
    /// The tournament's round in which it is played.
    pub round: usize,
    /// The field is too small to fill it, so it never has a table.
    pub bye: bool,
    /// Null until its round is published.
    #[schema(required)]
    pub table: Option<TableId>,
    /// Always two.
    pub slots: Vec<BracketSlot>,
    #[schema(required)]
    pub winner: Option<PlayerRef>,
}

/// One side of a fixture. Exactly one of `seed`, `winner_of` and `loser_of` is not null.
#[derive(Debug, Serialize, ToSchema)]
pub struct BracketSlot {
    #[schema(required)]
    pub seed: Option<usize>,
    /// The number of a fixture.
    #[schema(required)]
    pub winner_of: Option<usize>,
    /// The number of a fixture.
    #[schema(required)]
    pub loser_of: Option<usize>,
    /// Null until it is known, and if it is `empty`.
    #[schema(required)]
    pub player: Option<PlayerRef>,
    /// Nobody will come.
    pub empty: bool,
}

impl Bracket {
    pub fn of(stored: &StoredTournament, progress: &Progress) -> Self {
        let slot = |(source, slot): (Source, Slot)| BracketSlot {
            seed: if let Source::Seed(at) = source { Some(at + 1) } else { None },
            winner_of: if let Source::WinnerOf(at) = source { Some(at + 1) } else { None },
            loser_of: if let Source::LoserOf(at) = source { Some(at + 1) } else { None },
            player: slot.entrant().map(|entrant| stored.player(entrant)),
            empty: slot == Slot::Empty,
        };
        let fixture = |(at, fixture): (usize, &Fixture)| {
            let table = fixture.table.filter(|_| progress.rounds[fixture.round].published);
            BracketFixture {
                number: at + 1,
                part: fixture.part,
                round: fixture.round + 1,
                bye: fixture.is_bye,
                table: table.map(|table| stored.tables[fixture.round][table].id),
                slots: fixture.sources.into_iter().zip(fixture.slots).map(slot).collect(),
                winner: fixture.winner.map(|entrant| stored.player(entrant)),
            }
        };
        Self { fixtures: progress.bracket.iter().enumerate().map(fixture).collect() }
    }
}
