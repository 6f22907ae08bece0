//! A match: a judged play, who played it and when, and every version that it has had.

mod approval;
mod doubt;
mod extras;
mod filter;
mod history;
mod revision;
mod rights;
mod stored;

pub use approval::{Approval, Confirmation, Dispute};
pub use doubt::{Doubt, ReportWarning};
pub use extras::{BySeat, Extras, SeatText};
pub use filter::{MatchFilter, Status, Voided};
pub use history::{Action, EarlierMatch, Version};
pub use revision::{Past, Revision};
pub use rights::MatchRight;
pub use stored::{Details, LoadedMatch, LogHead, StoredMatch};
