//! The seatings that a club keeps, and the matches at their tables.

mod load;
mod save;

pub use load::{Loaded, SeatedGame, all, get, newest, page};
pub use save::{add, delete, hand_over, link};
