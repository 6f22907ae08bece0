use std::time::Duration;

use diesel::QueryResult;
use diesel_async::{
    AnsiTransactionManager, RunQueryDsl, SimpleAsyncConnection, TransactionManager,
};

use super::pool::Pooled;
use super::{Connection, Statement};
use crate::model::AppResult;

/// How long a statement may go on once its request has gone. Most end sooner, and cancelling one
/// costs a connection.
const GRACE: Duration = Duration::from_millis(250);

/// An open transaction. Dropping it without [`commit`](Self::commit) rolls it back, which is how a
/// refusal, a dry run and a request whose client has hung up all store nothing.
pub struct Transaction(Option<Pooled>);

impl Transaction {
    pub(super) async fn begin(conn: Pooled, sql: &str) -> AppResult<Self> {
        let mut transaction = Self(Some(conn));
        AnsiTransactionManager::begin_transaction_sql(transaction.conn(), sql).await?;
        Ok(transaction)
    }

    /// Runs a statement that is a transaction by itself, and gives the number of its rows. If it is
    /// dropped while it waits for a lock, it is cancelled like any other transaction.
    pub(super) async fn of_one(conn: Pooled, statement: Statement<'_>) -> QueryResult<usize> {
        let mut transaction = Self(Some(conn));
        let executed = statement.execute(transaction.conn()).await;
        transaction.0 = None;
        executed
    }

    pub fn conn(&mut self) -> &mut Connection {
        self.0.as_mut().expect("only committing and dropping take the connection")
    }

    pub async fn commit(mut self) -> AppResult<()> {
        AnsiTransactionManager::commit_transaction(self.conn()).await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Where the rollback fails or cannot run, the pool sees an open transaction and closes
        // the connection, which rolls back as well.
        if let (Some(conn), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            runtime.spawn(roll_back(conn));
        }
    }
}

async fn roll_back(mut conn: Pooled) {
    let rolled_back = async {
        match AnsiTransactionManager::rollback_transaction(&mut *conn).await {
            // diesel knows of no transaction, but a statement may be under way.
            Err(diesel::result::Error::NotInTransaction) => conn.batch_execute("ROLLBACK").await,
            other => other,
        }
    };
    if !matches!(tokio::time::timeout(GRACE, rolled_back).await, Ok(Ok(()))) {
        conn.cancel().await;
    }
}
