//! Entering, playing, correcting and finding matches.

pub mod approval;
pub mod corrections;
pub mod disputes;
mod entry;
mod finding;
mod lookup;
pub mod moves;
pub mod reverting;
mod rewording;
mod running;

pub use entry::{NewMatch, enter, record};
pub use finding::page;
pub use lookup::Lookup;
pub use rewording::reword_earlier_warnings;
pub use running::RunningMatches;
