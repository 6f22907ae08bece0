//! A club's activity: who changed what.

mod reading;
mod writing;

pub use reading::{ActivityFilter, MatchChange, StoredLine, match_changes, names, page};
pub(crate) use writing::{Pending, forget_names, hand_over};
