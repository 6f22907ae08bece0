//! What follows from a club's results: its table, its house cup and its players' statistics.

pub mod house_cup;
mod results;
pub mod statistics;
pub mod table;
