//! A connection on loan, and how it gets back to its pool in a fit state.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use diesel::result::Error;
use diesel_async::pooled_connection::deadpool::Object;
use diesel_async::{AnsiTransactionManager, SimpleAsyncConnection, TransactionManager};

use crate::postgres::Target;
use crate::{Connection, Party, Share};

/// How long a statement may go on once its request has gone. Most end sooner, and cancelling one
/// costs a connection.
const GRACE: Duration = Duration::from_millis(250);

/// Whether a request's client has hung up. Its work is then dropped, maybe in mid-statement.
#[derive(Clone, Default)]
pub struct HangUp(Arc<AtomicBool>);

impl HangUp {
    pub fn note(&self) {
        self.0.store(true, Relaxed);
    }
}

/// A connection, which goes back to its pool on drop. One that may have a transaction or a statement
/// under way counts against its party's share until that has ended.
pub struct Pooled {
    loan: Option<Loan>,
    hang_up: HangUp,
    pub(crate) in_transaction: bool,
}

struct Loan {
    conn: Connection,
    target: Target,
    _share: Share<Party>,
}

impl Pooled {
    pub(crate) fn new(
        conn: Connection,
        target: Target,
        share: Share<Party>,
        hang_up: HangUp,
    ) -> Self {
        Self { loan: Some(Loan { conn, target, _share: share }), hang_up, in_transaction: false }
    }
}

impl Drop for Pooled {
    fn drop(&mut self) {
        // With no runtime, the pool sees the open transaction and closes the connection, which
        // rolls back as well.
        if (self.in_transaction || self.hang_up.0.load(Relaxed))
            && let (Some(loan), Ok(runtime)) =
                (self.loan.take(), tokio::runtime::Handle::try_current())
        {
            runtime.spawn(loan.end_what_is_under_way());
        }
    }
}

impl Loan {
    async fn end_what_is_under_way(mut self) {
        let rolled_back = async {
            match AnsiTransactionManager::rollback_transaction(&mut *self.conn).await {
                // This is answered only once any statement before it has ended.
                Err(Error::NotInTransaction) => self.conn.batch_execute("ROLLBACK").await,
                other => other,
            }
        };
        if !matches!(tokio::time::timeout(GRACE, rolled_back).await, Ok(Ok(()))) {
            self.target.cancel(self.conn.cancel_token()).await;
            // Closed, so that a cancellation that arrives late cannot stop another request's statement.
            drop(Object::take(self.conn.postgres));
        }
    }
}

impl Deref for Pooled {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.loan.as_ref().expect("only dropping ends the loan").conn
    }
}

impl DerefMut for Pooled {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.loan.as_mut().expect("only dropping ends the loan").conn
    }
}
