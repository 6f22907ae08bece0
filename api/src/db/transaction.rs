use diesel_async::pooled_connection::deadpool::Object;
use diesel_async::{AnsiTransactionManager, TransactionManager};

use super::Connection;
use crate::http::ApiResult;

/// An open transaction. Dropping it without [`commit`](Self::commit) rolls it back, which is how
/// both a refusal and a dry run store nothing.
pub struct Transaction(Option<Object<Connection>>);

impl Transaction {
    pub(super) async fn begin(mut conn: Object<Connection>, sql: &'static str) -> ApiResult<Self> {
        AnsiTransactionManager::begin_transaction_sql(&mut *conn, sql).await?;
        Ok(Self(Some(conn)))
    }

    pub fn conn(&mut self) -> &mut Connection {
        self.0.as_mut().expect("only committing and dropping take the connection")
    }

    pub async fn commit(mut self) -> ApiResult<()> {
        AnsiTransactionManager::commit_transaction(self.conn()).await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Where the rollback fails or cannot run, the pool sees an open transaction and closes
        // the connection, which rolls back as well.
        if let (Some(mut conn), Ok(runtime)) =
            (self.0.take(), tokio::runtime::Handle::try_current())
        {
            runtime.spawn(
                async move { AnsiTransactionManager::rollback_transaction(&mut *conn).await },
            );
        }
    }
}
