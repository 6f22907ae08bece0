//! Tournaments in PostgreSQL, and the links between their tables and matches.

pub mod clocks;
mod entrants;
mod games;
mod history;
mod last_reviewed;
mod load;
mod news;
mod review;
mod save;

pub use entrants::{entered_by, hand_over};
pub use games::{
    attach, check_corrections, closed_games, detach, link_all, link_of, match_ids, table,
};
pub use history::{EnteredTournament, last_days, of_player};
pub(super) use last_reviewed::keep;
pub use last_reviewed::kept;
pub use load::{RecentTournament, get, ids, page_of_ids, recent, round_count};
pub(super) use review::{Watched, admit_corrections};
pub use review::{review, watch, watch_title};
pub use save::{delete, has_any_table, save};
