//! The seatings that a club keeps. [`crate::tournaments::seating`] draws their tables.

mod changes;
pub(crate) mod history;
mod reading;

pub use changes::{AtSeating, Replacing, delete, keep};
pub use reading::{KeptSeating, KeptTable, get, page, tonights};
