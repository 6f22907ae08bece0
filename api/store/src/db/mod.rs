//! Connections, transactions and statements: what every table's module is built on.

pub mod batches;
pub mod blocking;
pub mod columns;
pub mod connection;
pub mod migrate;
pub mod pool;
pub mod pooled;
pub mod row;
pub mod session;
pub mod shares;
pub mod statement;
pub mod transaction;
