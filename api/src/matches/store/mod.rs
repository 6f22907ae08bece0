//! Matches in PostgreSQL. Every change goes through [`save`], or through [`append`] for the plain
//! move, so that a match, its moves, rounds, result and history never disagree.

mod append;
mod find;
mod load;
mod log;
mod results;
pub mod rows;
mod save;

pub(super) use append::append;
pub(super) use find::find;
pub use load::{load, load_all, lock, lock_all};
pub use log::whole_log;
pub(super) use log::{page_of_log, page_of_rounds};
pub use save::{edit_all, insert_matches, save};
