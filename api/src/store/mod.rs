//! PostgreSQL: connections, transactions, a module for each resource's tables, the feed, backups
//! and the private server.

pub mod adjustments;
pub mod admin_token;
pub mod backup;
mod batches;
mod blocking;
pub mod club_state;
pub mod clubs;
mod columns;
pub mod earlier_states;
pub mod erasure;
mod errors;
pub mod feed;
pub mod final_tables;
pub mod identity;
pub mod imports;
pub mod keys;
pub mod matches;
pub mod mentions;
pub mod migrate;
pub mod players;
mod pool;
mod pooled;
pub mod postgres;
pub mod recent_games;
mod row;
pub mod rulesets;
pub mod schema;
pub mod scope;
pub mod seasons;
pub mod seating;
mod session;
mod shares;
pub mod source_keys;
mod statement;
pub mod titles;
pub mod tokens;
pub mod tournaments;
mod transaction;
pub mod usage;
pub mod webhooks;
mod write;

pub use admin_token::AdminToken;
pub use batches::Batches;
pub use columns::{Json, List};
pub use errors::violates;
pub use keys::RequestKey;
pub use pool::{Connection, Db, Party};
pub use pooled::HangUp;
pub use shares::{Share, Shares};
pub use statement::Statement;
pub use transaction::Transaction;
pub use write::ClubWrite;

/// Rows in one INSERT: even the widest table stays below PostgreSQL's 65,535 parameters.
pub const BATCH_ROWS: usize = 1_000;
