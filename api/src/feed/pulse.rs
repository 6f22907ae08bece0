//! How a process learns of writes made through any process: while a club has listeners, it takes
//! that club's pulse a few times a second, once for all of them.
//!
//! `NOTIFY` would be prompter, but PostgreSQL lets only one notifying transaction commit at a
//! time, so every move on the server would wait for every other.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use diesel::QueryableByName;
use diesel::sql_types::{self, Array, Bool, Bytea, Int4, Int8, Nullable};
use diesel_async::RunQueryDsl;
use tokio::sync::watch;
use uuid::Uuid;

use super::changes::Cursor;
use crate::db::{Db, Statement};
use crate::http::ApiResult;

const INTERVAL: Duration = Duration::from_millis(250);

/// What listeners need to know of a club, all of one instant.
pub(super) struct Pulse {
    /// Just before that instant.
    pub taken: Instant,
    pub head: Cursor,
    /// The version of each running match.
    pub running: HashMap<Uuid, i32>,
    pub public: bool,
    pub valid_tokens: HashSet<Uuid>,
    pub admin_hash: Option<Vec<u8>>,
}

const TAKE: &str = "
    SELECT feeds.seq, feeds.stamp, clubs.public, running.ids, running.versions,
           ARRAY (SELECT id FROM tokens
                  WHERE club_id = $1 AND revoked_at IS NULL
                    AND (expires_at IS NULL OR expires_at > now())) AS valid_tokens,
           (SELECT hash FROM admin_token) AS admin_hash
    FROM clubs JOIN feeds ON feeds.club_id = clubs.id,
         (SELECT coalesce(array_agg(id), '{}') AS ids, coalesce(array_agg(version), '{}') AS versions
          FROM matches WHERE club_id = $1 AND NOT finished AND NOT voided) AS running
    WHERE clubs.id = $1";

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Int8)]
    seq: i64,
    #[diesel(sql_type = sql_types::Uuid)]
    stamp: Uuid,
    #[diesel(sql_type = Bool)]
    public: bool,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    ids: Vec<Uuid>,
    #[diesel(sql_type = Array<Int4>)]
    versions: Vec<i32>,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    valid_tokens: Vec<Uuid>,
    #[diesel(sql_type = Nullable<Bytea>)]
    admin_hash: Option<Vec<u8>>,
}

impl Pulse {
    pub async fn take(db: &Db, club_id: Uuid) -> ApiResult<Arc<Self>> {
        let taken = Instant::now();
        let query = Statement::new(TAKE).bind::<sql_types::Uuid, _>(club_id);
        let row: Row = query.get_result(&mut db.connect().await?).await?;
        Ok(Arc::new(Self {
            taken,
            head: Cursor { seq: row.seq, stamp: row.stamp },
            running: row.ids.into_iter().zip(row.versions).collect(),
            public: row.public,
            valid_tokens: row.valid_tokens.into_iter().collect(),
            admin_hash: row.admin_hash,
        }))
    }
}

/// The clubs that one worker's listeners follow.
pub struct Pulses {
    clubs: Mutex<HashMap<Uuid, watch::Sender<Arc<Pulse>>>>,
    stopping: watch::Receiver<bool>,
}

impl Pulses {
    /// Every stream ends once `stopping` is true, so that none holds up the server's end.
    pub fn new(stopping: watch::Receiver<bool>) -> Self {
        Self { clubs: Mutex::default(), stopping }
    }

    /// The club's pulses from now on. The channel closes when the server stops.
    pub(super) fn subscribe(
        self: Arc<Self>,
        db: Db,
        club_id: Uuid,
        first: Arc<Pulse>,
    ) -> watch::Receiver<Arc<Pulse>> {
        let mut clubs = self.clubs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sender) = clubs.get(&club_id) {
            return sender.subscribe();
        }
        let (sender, receiver) = watch::channel(first);
        clubs.insert(club_id, sender.clone());
        let pulses = self.clone();
        tokio::spawn(async move {
            while pulses.is_wanted(club_id, &sender) {
                tokio::time::sleep(INTERVAL).await;
                match Pulse::take(&db, club_id).await {
                    Ok(pulse) => drop(sender.send_replace(pulse)),
                    Err(cause) => tracing::debug!(%cause, "listeners wait for the database"),
                }
            }
        });
        receiver
    }

    /// Forgets the club if it is not, under the lock, so that no listener subscribes in between.
    fn is_wanted(&self, club_id: Uuid, sender: &watch::Sender<Arc<Pulse>>) -> bool {
        let mut clubs = self.clubs.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = !sender.is_closed() && !*self.stopping.borrow();
        if !is_wanted {
            clubs.remove(&club_id);
        }
        is_wanted
    }
}
