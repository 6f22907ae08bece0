//! The connection pool, transactions, and the glue between our types and diesel's.

pub mod backup;
mod blocking;
mod columns;
pub mod migrate;
pub mod schema;
mod statement;
mod transaction;

use std::time::Duration;

use diesel::ConnectionError;
use diesel::result::{DatabaseErrorKind, Error};
use diesel_async::pooled_connection::deadpool::{Object, Pool};
use diesel_async::pooled_connection::{
    AsyncDieselConnectionManager, ManagerConfig, RecyclingMethod,
};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use futures_util::FutureExt;

pub use columns::Json;
pub(crate) use columns::text_column;
pub use statement::Statement;
pub use transaction::Transaction;

use crate::http::{ApiError, ApiResult};
use crate::postgres::Target;

pub type Connection = AsyncPgConnection;

/// Rows in one INSERT: even the widest table stays below PostgreSQL's 65,535 parameters.
pub const BATCH_ROWS: usize = 1_000;

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(20);

/// Nothing may wait, or hold a lock, for ever. Our queries are too short to repay compiling them.
const SESSION_SETTINGS: &str = "SET statement_timeout = '60s'; SET lock_timeout = '30s'; \
     SET idle_in_transaction_session_timeout = '60s'; SET jit = off";

/// A pool of connections.
///
/// A connection is driven by the runtime that opened it and dies with it, so each worker thread
/// has a pool of its own.
#[derive(Clone)]
pub struct Db(Pool<Connection>);

impl Db {
    pub fn new(target: Target, size: usize) -> Self {
        let mut config = ManagerConfig::default();
        config.recycling_method = RecyclingMethod::Fast;
        config.custom_setup = Box::new(move |_| {
            let target = target.clone();
            async move {
                let mut conn = target.connect().await?;
                let configured = conn.batch_execute(SESSION_SETTINGS).await;
                configured.map_err(ConnectionError::CouldntSetupConfiguration)?;
                Ok(conn)
            }
            .boxed()
        });
        let manager = AsyncDieselConnectionManager::new_with_config("", config);
        let pool = Pool::builder(manager).max_size(size).build();
        Self(pool.expect("a pool without time-outs of its own needs no runtime"))
    }

    /// A connection on which each statement commits by itself.
    pub async fn connect(&self) -> ApiResult<Object<Connection>> {
        match tokio::time::timeout(WAIT_FOR_CONNECTION, self.0.get()).await {
            Ok(connection) => connection.map_err(ApiError::unavailable),
            Err(_) => Err(ApiError::unavailable("every connection is busy")),
        }
    }

    pub async fn begin(&self) -> ApiResult<Transaction> {
        Transaction::begin(self.connect().await?, "BEGIN").await
    }

    /// A read-only transaction, all of whose queries see the database at one instant.
    pub async fn snapshot(&self) -> ApiResult<Transaction> {
        let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        Transaction::begin(self.connect().await?, begin).await
    }
}

/// Inserts any number of rows, [`BATCH_ROWS`] at a time. Returns early with a failure, like `?`.
macro_rules! insert_all {
    ($conn:expr, $table:expr, $rows:expr) => {{
        let rows: Vec<_> = $rows.collect();
        for batch in rows.chunks($crate::db::BATCH_ROWS) {
            let insert = diesel::insert_into($table).values(batch);
            diesel_async::RunQueryDsl::execute(insert, $conn).await?;
        }
    }};
}
pub(crate) use insert_all;

/// Whether a statement failed on the named constraint.
pub fn violates(error: &Error, constraint: &str) -> bool {
    matches!(error, Error::DatabaseError(_, info) if info.constraint_name() == Some(constraint))
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        if is_passing(&error) { Self::unavailable(error) } else { Self::internal(error) }
    }
}

/// Whether the same request may well succeed in a moment.
fn is_passing(error: &Error) -> bool {
    // Connection, rollback, resources, lock time-out, operator intervention, idle time-out.
    const STATES: [&str; 6] = ["08", "40", "53", "55P03", "57", "25P03"];
    use DatabaseErrorKind::{ClosedConnection, ReadOnlyTransaction, UnableToSendCommand};
    match error {
        Error::DatabaseError(ClosedConnection | ReadOnlyTransaction | UnableToSendCommand, _) => {
            true
        }
        Error::DatabaseError(_, info) => info
            .sqlstate()
            .is_some_and(|state| STATES.iter().any(|passing| state.as_str().starts_with(passing))),
        Error::RollbackErrorOnCommit { commit_error, .. } => is_passing(commit_error),
        _ => false,
    }
}
