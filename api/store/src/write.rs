//! One writer at a time in a club.

use std::sync::LazyLock;
use std::time::Duration;

use diesel_async::SimpleAsyncConnection;
use model::{
    AppError, AppResult, Caller, Cause, Change, ChangeKind, ClubId, ImportId, MatchId, PlayerId,
    Role, TokenId,
};

use crate::activity::Pending;
use crate::tournaments::Watched;
use crate::{Connection, Db, RequestKey, Share, Shares, Transaction};

/// Who asks for a change to a club, and on what terms.
pub struct Writer {
    pub db: Db,
    pub club_id: ClubId,
    /// None for the admin token and the command line.
    pub token_id: Option<TokenId>,
    pub role: Role,
    /// The person whose token it is.
    pub player: Option<PlayerId>,
    pub key: Option<RequestKey>,
    /// Whether the write is rolled back where it would be committed.
    pub dry_run: bool,
}

/// A transaction that holds its club's lock. Dropped without a commit, it stores nothing.
///
/// No other write changes the club meanwhile, so what a write has read stays true, and writes
/// cannot deadlock. The one exception is a move that leaves its game running, which goes without
/// the club's lock: [`matches::lock`](crate::matches::lock) keeps it away from a match.
pub struct ClubWrite {
    pub club_id: ClubId,
    pub token_id: Option<TokenId>,
    pub role: Role,
    pub player: Option<PlayerId>,
    pub dry_run: bool,
    pub(crate) key: Option<RequestKey>,
    pub(crate) watched: Watched,
    pub(crate) activity: Pending,
    transaction: Transaction,
    changes: Vec<Change>,
    outdates_answers: bool,
    import: Option<(Cause, ImportId)>,
    _place_in_line: Share<ClubId>,
}

/// A process's writes queue here for their club's lock, so that at most one of them holds a
/// connection while it waits.
static IN_LINE: LazyLock<Shares<ClubId>> = LazyLock::new(Shares::one_each);
const WAIT_IN_LINE: Duration = Duration::from_secs(300);

/// A write may wait for an import. A statement that takes arrays would be planned anew for each
/// call, which for one match costs more than running it.
const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '5min'; SET LOCAL statement_timeout = '10min'; \
     SET LOCAL plan_cache_mode = force_generic_plan";

impl Writer {
    pub fn new(db: &Db, Caller { club_id, token_id, role, player, .. }: Caller) -> Self {
        Self { token_id, role: role.unwrap_or(Role::Reader), player, ..Self::operator(db, club_id) }
    }

    /// The server's operator, who needs no token.
    pub fn operator(db: &Db, club_id: ClubId) -> Self {
        Self {
            db: db.clone(),
            club_id,
            token_id: None,
            role: Role::Owner,
            player: None,
            key: None,
            dry_run: false,
        }
    }

    pub fn dry_run(self, dry_run: bool) -> Self {
        Self { dry_run, ..self }
    }

    /// Waits for the club's lock.
    pub async fn begin(&self) -> AppResult<ClubWrite> {
        let &Self { club_id, token_id, role, player, key, dry_run, .. } = self;
        let place = tokio::time::timeout(WAIT_IN_LINE, IN_LINE.take(club_id)).await;
        let _place_in_line =
            place.map_err(|_| AppError::unavailable("the club's lock stays taken"))?;
        let begin =
            format!("{BEGIN}; SELECT pg_advisory_xact_lock(hashtextextended('{club_id}', 0))");
        let transaction = Transaction::begin(self.db.connect().await?, &begin).await?;
        let (changes, import) = (Vec::new(), None);
        Ok(ClubWrite {
            club_id,
            token_id,
            role,
            player,
            dry_run,
            key,
            watched: Watched::default(),
            activity: Pending::default(),
            transaction,
            changes,
            outdates_answers: false,
            import,
            _place_in_line,
        })
    }

    /// [`Self::begin`] for a write to many matches, whose statements are worth a plan each.
    pub async fn begin_long(&self) -> AppResult<ClubWrite> {
        let mut write = self.begin().await?;
        write.conn().batch_execute("SET LOCAL plan_cache_mode = auto").await?;
        Ok(write)
    }
}

impl ClubWrite {
    pub fn actor(&self) -> model::Actor {
        model::Actor { role: self.role, player: self.player }
    }

    pub fn conn(&mut self) -> &mut Connection {
        // Any statement may change that tournament.
        self.watched.loaded = None;
        self.transaction.conn()
    }

    /// Queues an entry for the club's feed.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(match self.import {
            Some((cause, id)) => Change { import: Some(id), round: None, ..change }.because(cause),
            None => change,
        });
    }

    /// Renews the stamp that answers are cached under, even if this write announces nothing.
    pub(crate) fn outdate_answers(&mut self) {
        self.outdates_answers = true;
    }

    /// From here on, whatever this write changes has an import, or its undoing, as its cause.
    pub fn attribute_to_import(&mut self, cause: Cause, id: ImportId) {
        self.import = Some((cause, id));
    }

    /// Whether this match's result is all that the write has changed so far.
    pub(crate) fn changes_only(&self, id: MatchId) -> bool {
        let is_its_result =
            |change: &Change| change.kind == ChangeKind::Result && MatchId::from(change.id) == id;
        !self.outdates_answers && self.changes.iter().all(is_its_result)
    }

    pub(crate) fn announced(&self) -> &[Change] {
        &self.changes
    }

    /// Call this before each batch of an import. A connection keeps the plans of its foreign-key
    /// checks, and one that was made for a nearly empty table would scan it whole for every row.
    pub async fn plan_anew(&mut self) -> AppResult<()> {
        Ok(self.conn().batch_execute("DISCARD PLANS").await?)
    }

    /// Publishes the changes in the activity and the feed, and commits them, unless this is a dry run.
    pub async fn commit(mut self) -> AppResult<()> {
        if self.dry_run {
            return Ok(());
        }
        let lines = std::mem::take(&mut self.activity).lines(self.import, &self.changes);
        Pending::store(self.transaction.conn(), self.club_id, self.token_id, lines).await?;
        if self.outdates_answers || !self.changes.is_empty() {
            crate::tournaments::review(&mut self).await?;
            let conn = self.transaction.conn();
            let stamp = crate::feed::publish(conn, self.club_id, &self.changes).await?;
            if let Some(reviewed) = self.watched.loaded.take() {
                crate::tournaments::keep(stamp, conn.audience(), reviewed);
            }
        }
        self.transaction.commit().await
    }
}
