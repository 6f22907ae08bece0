//! The table, ratings, statistics and honours.

mod honours;
mod known_faults;
mod long_history;
mod ratings;
mod statistics;
mod table;
mod true_history;
