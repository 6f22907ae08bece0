//! Matches in PostgreSQL. Every change to a result goes through [`save`], so that a match, its
//! seats, moves, rounds, result and history never disagree. [`append`] is a shorter way for moves
//! that leave a game running.

mod append;
mod browsing;
mod find;
mod late;
mod listing;
mod load;
mod log;
pub mod recent_games;
mod remove;
mod results;
mod rows;
mod save;
pub mod scope;
mod unsettled;
mod warnings;

pub use append::Appends;
pub use browsing::{months, page_before, titles};
pub use find::{count, find};
pub use late::{ChangedResult, late_count, late_in, mark_late, mark_late_if_within, would_be_late};
pub use listing::{
    Occasion, in_order_of_entry, on_dates, results_in_order_of_play, titles_by_key, unfinished,
    within,
};
pub use load::{load, load_all, lock, lock_all, lock_and_load};
pub use log::{
    before_version, log_head, newest_moves, page_of_history, page_of_log, page_of_rounds,
    times_of_versions, versions, whole_log,
};
pub use remove::{announce_removal, at_tables, remove_voided};
pub use save::{Saved, edit_all, save};
pub use unsettled::{held_back, unsettled_at, unsettled_in};
pub use warnings::{set_warnings, with_earlier_warnings};
