//! Changes to a player that reach into their matches.

mod anonymise;
mod removal;

pub use anonymise::anonymise;
pub use removal::{delete, merge};
