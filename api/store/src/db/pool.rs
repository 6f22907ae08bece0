//! The connections that requests share.

use std::sync::Arc;
use std::time::Duration;

use diesel::ConnectionError;
use diesel_async::pooled_connection::deadpool::Pool;
use diesel_async::pooled_connection::{
    AsyncDieselConnectionManager, ManagerConfig, RecyclingMethod,
};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use futures_util::FutureExt;
use model::{AppError, AppResult, Caller, ClubId};

use super::session;
use crate::db::pooled::{HangUp, Pooled};
use crate::postgres::Target;
use crate::{Audience, Connection, Shares, Transaction};

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(20);

/// A pool of connections, as one party may use it.
///
/// A connection is driven by the runtime that opened it and dies with it, so each worker thread
/// has a pool of its own. Never ask for a connection while holding one: a party's share is small.
#[derive(Clone)]
pub struct Db {
    pool: Pool<AsyncPgConnection>,
    shared: Arc<(Target, Shares<Party>)>,
    party: Party,
    audience: Audience,
    hang_up: HangUp,
}

/// Whose share some work takes. A club's visitors are apart from its members, and cannot crowd
/// them out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Party {
    Server,
    Members(ClubId),
    Visitors(ClubId),
}

impl From<Caller> for Party {
    fn from(Caller { club_id, role, .. }: Caller) -> Self {
        if role.is_some() { Self::Members(club_id) } else { Self::Visitors(club_id) }
    }
}

impl Db {
    pub fn new(target: Target, size: usize) -> Self {
        let shared = Arc::new((target.clone(), Shares::new(size)));
        let mut config = ManagerConfig::default();
        config.recycling_method = RecyclingMethod::Fast;
        config.custom_setup = Box::new(move |_| {
            let target = target.clone();
            async move {
                let mut conn = target.connect().await?;
                let configured = conn.batch_execute(&session::for_requests()).await;
                configured.map_err(ConnectionError::CouldntSetupConfiguration)?;
                Ok(conn)
            }
            .boxed()
        });
        let manager = AsyncDieselConnectionManager::new_with_config("", config);
        let pool = Pool::builder(manager).max_size(size).build();
        let pool = pool.expect("a pool without time-outs of its own needs no runtime");
        Self {
            pool,
            shared,
            party: Party::Server,
            audience: Audience::Club,
            hang_up: HangUp::default(),
        }
    }

    /// The same pool, for work that counts against this party's share. What is read for visitors
    /// is read [`for_the_public`](Self::for_the_public).
    pub fn on_behalf_of(&self, party: impl Into<Party>) -> Self {
        let db = Self { party: party.into(), ..self.clone() };
        if matches!(db.party, Party::Visitors(_)) { db.for_the_public() } else { db }
    }

    /// The same pool, from which players have only their public names. There is no way back.
    pub fn for_the_public(self) -> Self {
        Self { audience: Audience::Public, ..self }
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// The same pool, for work that is dropped if this happens.
    pub fn until(self, hang_up: HangUp) -> Self {
        Self { hang_up, ..self }
    }

    /// A connection for reading, on which each statement stands by itself.
    pub async fn connect(&self) -> AppResult<Pooled> {
        let lend = async {
            let share = self.shared.1.take(self.party).await;
            let postgres = self.pool.get().await.map_err(AppError::unavailable)?;
            let conn = Connection { postgres, audience: self.audience };
            Ok(Pooled::new(conn, self.shared.0.clone(), share, self.hang_up.clone()))
        };
        let lent = tokio::time::timeout(WAIT_FOR_CONNECTION, lend).await;
        lent.unwrap_or_else(|_| Err(AppError::unavailable("every connection is busy")))
    }

    /// Fails unless the database answers.
    pub async fn ping(&self) -> AppResult<()> {
        Ok(self.connect().await?.batch_execute("SELECT 1").await?)
    }

    /// A read-only transaction, all of whose queries see the database at one instant.
    pub async fn snapshot(&self) -> AppResult<Transaction> {
        let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        Transaction::begin(self.connect().await?, begin).await
    }
}
