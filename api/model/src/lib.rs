//! What every other layer speaks of: ids, roles, the caller, a stored match, errors and their codes.
//! It does no I/O, and knows neither HTTP nor a table.

mod access;
pub mod activity;
mod adjustment;
mod alphabet;
mod change;
mod club;
mod code;
mod database_error;
mod error;
pub mod fields;
mod final_table;
mod ids;
mod import;
mod matches;
mod paging;
mod player;
mod ruleset;
mod scope;
mod season;
mod seating;
mod secret;
mod text_column;
mod title;
mod tournament;
pub mod validation;
mod verdict;
pub mod vocabulary;
pub mod webhook;

pub use access::{Access, Actor, Bearer, Caller, Identity, NamedClub, Network, Role};
pub use adjustment::Adjustment;
pub use alphabet::Alphabet;
pub use change::{Cause, Change, ChangeAction, ChangeKind, Cursor};
pub use club::{Club, Token};
pub use code::Code;
pub use database_error::{is_temporary, violates};
pub use error::{AppError, AppResult, Particulars};
pub use final_table::{
    FinalHouseCup, FinalRow, FinalTable, HouseCupRow, RowFigures, TieBreakValues,
};
pub use ids::*;
pub use import::{Imported, RememberedReading, SheetReading, SheetStart, StoredImport};
pub use matches::*;
pub use paging::{Page, Paging};
pub use player::{Player, PlayerName, PlayerRef};
pub use ruleset::Ruleset;
pub use scope::{Scope, ScopeFilter};
pub use season::{NewSeason, Season, SeasonChanges, by_number_of_sides};
pub use seating::{StoredSeating, StoredSeatingTable};
pub use secret::{Secret, SecretHash};
pub use title::Title;
pub use tournament::{EarlierStage, LaterStage, StoredTable, StoredTournament, TableLink};
pub use verdict::Verdict;
