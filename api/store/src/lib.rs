//! PostgreSQL: connections, transactions, a module for each resource's tables, the feed, backups
//! and the private server.

pub mod access;
pub mod activity;
pub mod backup;
pub mod clubs;
pub mod db;
pub mod feed;
pub mod imports;
pub mod keys;
pub mod matches;
pub mod players;
pub mod postgres;
pub mod results;
pub mod rulesets;
mod schema;
pub mod seasons;
pub mod seatings;
pub mod titles;
pub mod tournaments;
pub mod webhooks;
mod write;

pub use access::admin_token::AdminToken;
pub use db::batches::Batches;
pub use db::columns::{Json, List};
pub use db::connection::{Audience, Connection};
pub use db::pool::{Db, Party};
pub use db::pooled::HangUp;
pub use db::shares::{Share, Shares};
pub use db::statement::Statement;
pub use db::transaction::Transaction;
pub use keys::RequestKey;
use model::violates;
pub use write::{ClubWrite, Writer};

/// Rows in one INSERT: even the widest table stays below PostgreSQL's 65,535 parameters.
pub const BATCH_ROWS: usize = 1_000;
