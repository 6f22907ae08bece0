//! Matches in PostgreSQL. Every change to a result goes through [`save`], so that a match, its
//! seats, moves, rounds, result and history never disagree. [`append`] is a shorter way for moves
//! that leave a game running, and [`group`] lets new results of several clubs share a transaction.

mod append;
mod browsing;
mod find;
mod group;
mod known;
mod late;
mod load;
mod log;
mod remove;
mod results;
mod rows;
mod save;

pub use append::Appends;
pub use browsing::{months, page_before};
pub use find::find;
pub use group::Group;
pub use known::{Known, Names};
pub use late::{ChangedResult, late_count, late_in, mark_late, mark_late_if_within, would_be_late};
pub use load::{load, load_all, lock, lock_all};
pub use log::{
    before_version, log_head, newest_moves, page_of_history, page_of_log, page_of_rounds,
    times_of_versions, versions, whole_log,
};
pub use remove::{at_tables, remove_voided};
pub use save::{edit_all, save};
