//! Tournaments: who plays whom in each round, and where everyone stands.
//!
//! A [`Tournament`] holds its entrants, its rounds, and the games played at each table. Results,
//! standings and the slots of a bracket are worked out from those games each time, so a corrected
//! game leaves nothing stale. Nothing here knows a game: the sizes of its tables and its houses
//! come from its [`Referee`].
//!
//! ```
//! use duelbook_domain::games;
//! use duelbook_domain::tournament::{Entry, Format, Rules, Tournament, Wishes};
//!
//! let game = games::find("magistrar")?;
//! let entrants = ["Ada", "Ben", "Cho", "Dev"].map(Entry::new).to_vec();
//! let rules = Rules::usual(Format::Knockout, game.profile(), entrants.len());
//! let mut cup = Tournament::new(game, rules, entrants, 7)?;
//! cup.pair(&Wishes::default())?;
//! assert_eq!(cup.progress().rounds[0].tables[0].players, [0, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bracket;
mod changes;
mod clock;
mod closing;
mod draft;
mod entrants;
mod error;
mod lot;
mod pairing;
mod progress;
mod qualifying;
mod round;
mod rules;
mod seating;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod validation;

pub use bracket::{Fixture, Part, Slot, Source};
pub use clock::{Clock, ClockAction, ClockStatus};
pub use error::TournamentError;
pub use lot::Lot;
pub use pairing::{Plan, Wishes};
pub use progress::{Concern, Progress, RoundState, Status};
pub use qualifying::Cut;
pub use round::{Round, Table, TableGame};
pub use rules::{Format, Pairing, Rules, TieBreak};
pub use seating::{Aim, GameNight, RecentGame, SeatedTableStatus, Seats};
pub use standings::{Cell, RoundResult, Row};
pub use table::{Place, TableState, TableStatus};

use crate::Referee;
use crate::standings::Points;

/// The most entrants of a tournament, and the most players of a seating.
pub const MAX_ENTRANTS: usize = 512;

/// The most entrants of a round robin, whose games grow with the square of its field.
pub const MAX_ROUND_ROBIN: usize = 64;

/// The most rounds of a Swiss or of `tables`.
pub const MAX_ROUNDS: usize = 50;

/// The most players at one table.
pub const MAX_TABLE_SIZE: usize = 16;

/// The longest series.
pub const MAX_BEST_OF: usize = 15;

/// An entrant's place in the seeding, counted from 0.
pub type Entrant = usize;

type Result<T> = std::result::Result<T, TournamentError>;

/// One line of the list of entrants.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// What refusals and warnings call the entrant.
    pub name: String,
    pub withdrawn: bool,
}

impl Entry {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), withdrawn: false }
    }
}

/// Everything that is known of a tournament. After filling in its fields from a source that
/// cannot be trusted, call [`Self::validate`] before anything else.
#[derive(Clone)]
pub struct Tournament {
    pub game: &'static dyn Referee,
    pub rules: Rules,
    /// In seed order. Late entrants come last.
    pub entrants: Vec<Entry>,
    /// Only the last can be a draft.
    pub rounds: Vec<Round>,
    /// Every draw of lots follows from this number.
    pub seed: u32,
    pub plan: Plan,
    /// Whether a lower total is the better one in the tie-breaks `score` and `score_difference`.
    pub lowest_score_wins: bool,
    /// Penalties and bonuses.
    pub adjustments: Vec<(Entrant, Points)>,
    /// A closed tournament is finished, and refuses every change.
    pub closed: bool,
}

impl Tournament {
    /// A tournament with no round yet, or the reason why it could not be played.
    pub fn new(
        game: &'static dyn Referee,
        rules: Rules,
        entrants: Vec<Entry>,
        seed: u32,
    ) -> Result<Self> {
        let rules = rules.settle(game.profile(), entrants.len())?;
        Ok(Self::resume(game, rules, entrants, seed))
    }

    /// The same without any check, for a tournament that was stored.
    pub fn resume(
        game: &'static dyn Referee,
        rules: Rules,
        entrants: Vec<Entry>,
        seed: u32,
    ) -> Self {
        let (rounds, plan, adjustments, lowest_score_wins, closed) = Default::default();
        Self { game, rules, entrants, rounds, seed, plan, lowest_score_wins, adjustments, closed }
    }

    /// Those who have not withdrawn, in seed order.
    fn active(&self) -> Vec<Entrant> {
        (0..self.entrants.len()).filter(|&entrant| !self.entrants[entrant].withdrawn).collect()
    }

    fn name(&self, entrant: Entrant) -> &str {
        &self.entrants[entrant].name
    }

    pub fn names(&self, entrants: &[Entrant]) -> Vec<&str> {
        entrants.iter().map(|&entrant| self.name(entrant)).collect()
    }
}

/// Whether two lists, neither with a repeat, hold the same entrants in any order.
fn same_players(some: &[Entrant], others: &[Entrant]) -> bool {
    some.len() == others.len() && some.iter().all(|entrant| others.contains(entrant))
}
