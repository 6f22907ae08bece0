use diesel::sql_types;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use uuid::Uuid;

use crate::access::Caller;
use crate::db::{Connection, Db, Statement, Transaction};
use crate::feed::{self, Change};
use crate::http::ApiResult;

/// A transaction that changes one club. Dropped without a commit, it stores nothing.
///
/// Writes cannot deadlock, because each takes its locks in this order:
///
/// 1. its `Idempotency-Key`;
/// 2. the club's turn, if it may lock several matches or remove a player ([`Self::take_turn`]);
/// 3. players, seasons and rulesets;
/// 4. matches: only one, unless it has the turn;
/// 5. the feed, in [`Self::commit`].
pub struct ClubWrite {
    pub club_id: Uuid,
    /// Whose change this is. None for the admin token and the command line.
    pub token_id: Option<Uuid>,
    transaction: Transaction,
    changes: Vec<Change>,
}

impl ClubWrite {
    pub async fn begin(db: &Db, caller: Caller) -> ApiResult<Self> {
        Ok(Self::within(db.begin().await?, caller.club_id, caller.token_id))
    }

    pub fn within(transaction: Transaction, club_id: Uuid, token_id: Option<Uuid>) -> Self {
        Self { club_id, token_id, transaction, changes: Vec::new() }
    }

    pub fn conn(&mut self) -> &mut Connection {
        self.transaction.conn()
    }

    /// Waits until no other merge, rescore, import or the like is at work in this club, and allows
    /// this one more time. Writes to single matches go on meanwhile.
    pub async fn take_turn(&mut self) -> ApiResult<()> {
        self.be_patient().await?;
        Statement::new("SELECT pg_advisory_xact_lock(hashtextextended($1::text, 0))")
            .bind::<sql_types::Uuid, _>(self.club_id)
            .execute(self.conn())
            .await?;
        Ok(())
    }

    /// Allows as much time as a turn has, for what must be waited for before the turn.
    pub async fn be_patient(&mut self) -> ApiResult<()> {
        let patience = "SET LOCAL lock_timeout = '5min'; SET LOCAL statement_timeout = '10min'";
        Ok(self.conn().batch_execute(patience).await?)
    }

    /// Queues an entry for the club's feed.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub async fn commit(mut self) -> ApiResult<()> {
        if !self.changes.is_empty() {
            feed::publish(self.transaction.conn(), self.club_id, &self.changes).await?;
        }
        self.transaction.commit().await
    }

    pub async fn commit_unless(self, dry_run: bool) -> ApiResult<()> {
        if dry_run { Ok(()) } else { self.commit().await }
    }
}
