//! What follows from a club's results: its tables, its house cup, its players' statistics and its
//! honours.

pub mod closing;
pub mod forecast;
pub mod honours;
pub mod house_cup;
mod names;
pub mod ratings;
pub mod records;
pub mod statistics;
pub mod table;
