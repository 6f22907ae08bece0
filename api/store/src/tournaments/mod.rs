//! Tournaments in PostgreSQL, and the links between their tables and matches.

mod entrants;
mod games;
mod load;
mod news;
mod save;

pub use entrants::{entered_by, hand_over};
pub use games::{attach, check_corrections, detach, link_all, link_of, match_ids, table};
pub use load::{RecentTournament, get, ids, page_of_ids, recent, round_count};
pub(super) use news::{note_corrections, note_finishes};
pub use save::{delete, has_any_table, save};
