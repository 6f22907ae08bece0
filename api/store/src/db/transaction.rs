use diesel_async::{AnsiTransactionManager, TransactionManager};
use model::AppResult;

use crate::Connection;
use crate::db::pooled::Pooled;

/// An open transaction. Dropping it without [`commit`](Self::commit) rolls it back, which is how a
/// refusal, a dry run and a request whose client has hung up all store nothing.
pub struct Transaction(Pooled);

impl Transaction {
    pub(crate) async fn begin(mut conn: Pooled, sql: &str) -> AppResult<Self> {
        conn.in_transaction = true;
        AnsiTransactionManager::begin_transaction_sql(&mut **conn, sql).await?;
        Ok(Self(conn))
    }

    pub fn conn(&mut self) -> &mut Connection {
        &mut self.0
    }

    pub async fn commit(mut self) -> AppResult<()> {
        AnsiTransactionManager::commit_transaction(&mut **self.conn()).await?;
        self.0.in_transaction = false;
        Ok(())
    }
}
