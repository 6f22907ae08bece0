//! Entering, finding and correcting matches.

mod corrections;
mod entering;
mod finding;
mod replay;
mod reverting;
mod warnings;
