//! The API's handlers and wire types, in a folder for each resource. Each folder's `routes` are
//! listed in the server's route table.

pub mod activity;
mod adjustments;
pub mod clubs;
pub mod exports;
pub mod feed;
pub mod games;
pub mod imports;
pub mod matches;
pub mod players;
pub mod rulesets;
pub mod seasons;
pub mod standings;
pub mod titles;
pub mod tokens;
pub mod tournaments;
pub mod webhooks;
