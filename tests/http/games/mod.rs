//! The games that Duelbook has rules for.

mod dark_arts;
mod three_games;
