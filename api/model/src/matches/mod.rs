//! A match: a judged play, who played it and when, and every version that it has had.

mod doubt;
mod filter;
mod history;
mod revision;
mod stored;

pub use doubt::{Doubt, ReportWarning};
pub use filter::{MatchFilter, Status, Voided};
pub use history::{Action, EarlierMatch, Version};
pub use revision::{Past, Revision};
pub use stored::{Details, LoadedMatch, LogHead, StoredMatch};
