//! One transaction for the new results of several clubs. Most of what a lone result costs is
//! PostgreSQL's setting up of its statements, which a group pays once.

use diesel::QueryableByName;
use diesel::result::Error;
use diesel::sql_types::{Array, Bool, Int8, Nullable};
use diesel_async::RunQueryDsl;

use super::known::{self, Known, Names};
use super::save::save_plain;
use crate::model::{AppResult, Caller, ClubId, MatchId, Revision};
use crate::store::write::writers_lock;
use crate::store::{Connection, Db, RequestKey, Statement, Transaction, keys};

/// A transaction that has its clubs to itself, and so needs no lock on any row. It waits for
/// nobody: a club in which another write is under way is left out.
pub struct Group(Transaction);

// Only something other than Duelbook can hold a lock that the group needs.
const BEGIN: &str =
    "BEGIN; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL lock_timeout = '100ms'";

const TAKE: &str = "
    SELECT pg_try_advisory_xact_lock(club) AND coalesce(pg_try_advisory_xact_lock(key), true) AS taken
    FROM unnest($1, $2) WITH ORDINALITY AS asked (club, key, place)
    ORDER BY place";

#[derive(QueryableByName)]
struct Taken {
    #[diesel(sql_type = Bool)]
    taken: bool,
}

impl Group {
    /// Gives what each club knows of these names, in their order. That is none if the club is busy,
    /// if the key has been used, or if a name is not exactly that of an active player.
    pub async fn begin(db: &Db, asked: &[Names<'_>]) -> AppResult<(Self, Vec<Option<Known>>)> {
        let mut transaction = Transaction::begin(db.connect().await?, BEGIN).await?;
        let locks = asked.iter().map(|it| (writers_lock(it.club_id), it.key.map(|key| key.lock())));
        let (clubs, keys): (Vec<_>, Vec<_>) = locks.unzip();
        let taken: Vec<Taken> = Statement::new(TAKE)
            .bind::<Array<Int8>, _>(clubs)
            .bind::<Array<Nullable<Int8>>, _>(keys)
            .load(transaction.conn())
            .await?;
        // A statement of its own, so that it sees all that was committed before the locks were taken.
        let known = known::look_up(transaction.conn(), asked).await?;
        let known = known.into_iter().zip(taken).map(|(known, it)| known.filter(|_| it.taken));
        Ok((Self(transaction), known.collect()))
    }

    /// Saves at most one new match for each club, claims their keys, and gives those that repeat an
    /// earlier result. Gives none if any has a taken id, falls in a closed season or is otherwise
    /// refused. Then the group must be dropped.
    pub async fn save(
        &mut self,
        new: &[(Caller, Option<RequestKey>, &Revision)],
    ) -> AppResult<Option<Vec<MatchId>>> {
        let signed = Vec::from_iter(new.iter().map(|&(caller, _, it)| (caller.into(), it)));
        let claims: Vec<(ClubId, _, _)> = new
            .iter()
            .filter_map(|(by, key, it)| Some((by.club_id, (*key)?, it.after.id)))
            .collect();
        let conn = &*self.0.conn();
        let (near, claimed) =
            tokio::join!(save_plain(conn, &signed), keys::claim_each(conn, &claims));
        match claimed.and(near) {
            Ok(near) => Ok((!near.closed_season).then_some(near.repeating)),
            Err(Error::DatabaseError(..)) => Ok(None),
            Err(other) => Err(other.into()),
        }
    }

    pub fn conn(&mut self) -> &mut Connection {
        self.0.conn()
    }

    pub async fn commit(self) -> AppResult<()> {
        self.0.commit().await
    }
}
