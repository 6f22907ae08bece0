//! Looking up every request's token, with one query for all the requests that are waiting.
//!
//! A request that arrives during a look-up shares the next one, never the running one. So its
//! identity is read after it arrived: a revoked token fails at once, and no stamp is stale.

use std::collections::HashMap;

use tokio::sync::{mpsc, oneshot};

use crate::model::{AppError, AppResult, Identity};
use crate::store::identity::Credentials;
use crate::store::{self, AdminToken, Db};

const MOST_AT_ONCE: usize = 500;

type Waiter = (Credentials, oneshot::Sender<AppResult<Identity>>);

pub struct LookUps(mpsc::UnboundedSender<Waiter>);

impl LookUps {
    /// Starts the task that looks up, on this worker's runtime.
    pub fn start(db: Db, admin: AdminToken) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        actix_web::rt::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MOST_AT_ONCE).await > 0 {
                answer(&db, admin, std::mem::take(&mut batch)).await;
            }
        });
        Self(queue)
    }

    pub async fn identify(&self, credentials: Credentials) -> AppResult<Identity> {
        if credentials.slug.is_none() && credentials.token.is_none() {
            return Ok(Identity::default());
        }
        let (waiter, answer) = oneshot::channel();
        self.0.send((credentials, waiter)).map_err(AppError::unavailable)?;
        answer.await.map_err(AppError::unavailable)?
    }
}

async fn answer(db: &Db, admin: AdminToken, batch: Vec<Waiter>) {
    let mut waiters: HashMap<Credentials, Vec<_>> = HashMap::new();
    for (credentials, waiter) in batch {
        waiters.entry(credentials).or_default().push(waiter);
    }
    let (asked, waiters): (Vec<_>, Vec<_>) = waiters.into_iter().unzip();
    let found = async { store::identity::look_up(&mut *db.connect().await?, admin, &asked).await };
    let found = found.await;
    for (place, waiters) in waiters.into_iter().enumerate() {
        for waiter in waiters {
            // Its client may have hung up.
            drop(waiter.send(found.as_ref().map(|found| found[place]).map_err(Clone::clone)));
        }
    }
}
