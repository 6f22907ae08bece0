use std::sync::LazyLock;
use std::time::Duration;

use diesel::sql_types;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use uuid::Uuid;

use super::{Connection, Db, Share, Shares, Statement, Transaction};
use crate::model::{AppError, AppResult, Caller, Cause, Change, ClubId, ImportId, TokenId};
use crate::store;

/// A transaction that changes one club. Dropped without a commit, it stores nothing.
///
/// Writes cannot deadlock, because each shares the [`writers_lock`] first, and then takes its locks
/// in this order:
///
/// 1. the club's lock, if it may lock several matches or remove a player ([`Self::begin_locked`]);
/// 2. its `Idempotency-Key`;
/// 3. players, seasons and rulesets;
/// 4. matches: only one, unless it has the club's lock;
/// 5. tournaments;
/// 6. the feed, in [`Self::commit`].
pub struct ClubWrite {
    pub club_id: ClubId,
    /// Whose change this is. None for the admin token and the command line.
    pub token_id: Option<TokenId>,
    transaction: Transaction,
    changes: Vec<Change>,
    import: Option<(Cause, ImportId)>,
    place_in_line: Option<Share<ClubId>>,
}

/// Writes queue here for their club's lock, so that at most one of a process holds a connection
/// while it waits.
static IN_LINE: LazyLock<Shares<ClubId>> = LazyLock::new(Shares::one_each);
const WAIT_IN_LINE: Duration = Duration::from_secs(300);

pub(super) const LONGER_LIMITS: &str = "SET LOCAL lock_timeout = '5min'; SET LOCAL statement_timeout = '10min'; \
     SET LOCAL plan_cache_mode = auto";

/// The key of an advisory lock that a club's writes share from their start. Erasing the club takes
/// it alone, and so does a [`Group`](super::matches::Group).
pub(super) fn writers_lock(club_id: ClubId) -> i64 {
    Uuid::from(club_id).as_u64_pair().1.cast_signed()
}

/// Who writes to which club.
#[derive(Clone, Copy)]
pub struct Author {
    pub(super) club_id: ClubId,
    pub(super) token_id: Option<TokenId>,
}

impl From<Caller> for Author {
    fn from(Caller { club_id, token_id, .. }: Caller) -> Self {
        Self { club_id, token_id }
    }
}

/// The server's operator, who needs no token.
impl From<ClubId> for Author {
    fn from(club_id: ClubId) -> Self {
        Self { club_id, token_id: None }
    }
}

impl ClubWrite {
    pub async fn begin(db: &Db, author: impl Into<Author>) -> AppResult<Self> {
        let Author { club_id, token_id } = author.into();
        // A statement that takes arrays would otherwise be planned anew for each call, which for one
        // match costs more than running it.
        let begin = format!(
            "BEGIN; SET LOCAL plan_cache_mode = force_generic_plan; \
             SELECT pg_advisory_xact_lock_shared({})",
            writers_lock(club_id)
        );
        let transaction = Transaction::begin(db.connect().await?, &begin).await?;
        Ok(Self {
            club_id,
            token_id,
            transaction,
            changes: Vec::new(),
            import: None,
            place_in_line: None,
        })
    }

    /// Begins once no other merge, rescore, import or the like is at work in this club, and with
    /// the longer time limits that such work needs. Writes to single matches go on meanwhile.
    pub async fn begin_locked(db: &Db, author: impl Into<Author>) -> AppResult<Self> {
        let author = author.into();
        let place = tokio::time::timeout(WAIT_IN_LINE, IN_LINE.take(author.club_id)).await;
        let place = place.map_err(|_| AppError::unavailable("the club's lock stays taken"))?;
        let mut write = Self::begin(db, author).await?;
        write.place_in_line = Some(place);
        write.conn().batch_execute(LONGER_LIMITS).await?;
        Statement::new("SELECT pg_advisory_xact_lock(hashtextextended($1::text, 0))")
            .bind::<sql_types::Uuid, _>(write.club_id)
            .execute(write.conn())
            .await?;
        Ok(write)
    }

    /// [`Self::begin_locked`] or [`Self::begin`].
    pub async fn begin_locked_if(locked: bool, db: &Db, caller: Caller) -> AppResult<Self> {
        if locked { Self::begin_locked(db, caller).await } else { Self::begin(db, caller).await }
    }

    pub fn conn(&mut self) -> &mut Connection {
        self.transaction.conn()
    }

    /// Queues an entry for the club's feed.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(match self.import {
            Some((cause, id)) => Change { import: Some(id), round: None, ..change }.because(cause),
            None => change,
        });
    }

    /// From here on, whatever this write changes has an import, or its undoing, as its cause.
    pub fn attribute_to_import(&mut self, cause: Cause, id: ImportId) {
        self.import = Some((cause, id));
    }

    pub(super) fn announced(&self) -> &[Change] {
        &self.changes
    }

    pub async fn commit(mut self) -> AppResult<()> {
        if !self.changes.is_empty() {
            store::tournaments::note_finishes(&mut self).await?;
            store::feed::publish(self.transaction.conn(), self.club_id, &self.changes).await?;
        }
        self.transaction.commit().await
    }

    pub async fn commit_unless(self, dry_run: bool) -> AppResult<()> {
        if dry_run { Ok(()) } else { self.commit().await }
    }
}
