//! The one way in which a result is entered, changed or taken out.

use std::collections::HashSet;
use std::sync::LazyLock;

use diesel::result::Error;
use diesel::sql_types::{self, Array, Bool, Date, Int4};
use diesel::{QueryResult, QueryableByName};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{Action, AppError, AppResult, Cause, Code, Details, MatchId, Revision};

use super::results::{ResultRecord, ResultRow};
use super::rows::{
    HistoryRecord, HistoryRow, MatchRecord, MatchRow, MoveRecord, MoveRow, RoundRecord, RoundRow,
    SeatRecord, SeatRow,
};
use crate::db::row::Row;
use crate::{BATCH_ROWS, ClubWrite, Statement, violates};

/// Stores any number of revisions, each of another match, with their seats, moves, rounds, results,
/// history and entries in the feed. New matches are entered in the order given. The caller has
/// locked the others.
///
/// Whatever must follow every change to a result belongs here.
pub async fn save(write: &mut ClubWrite, revisions: &[Revision]) -> AppResult<Saved> {
    let mut stands_alone = revisions.len() == 1;
    for batch in revisions.chunks(BATCH_ROWS) {
        batch.iter().try_for_each(|revision| revision.after.check_seats())?;
        let (new, changed): (Vec<_>, Vec<_>) = batch.iter().partition(|it| it.before.is_none());
        if !new.is_empty() {
            stands_alone &= write_rows(write, &ENTER, &new).await.map_err(refusal)?;
        }
        if !changed.is_empty() {
            crate::tournaments::admit_corrections(write, &changed).await?;
            clear_replaced_rows(write, &changed).await?;
            stands_alone &= write_rows(write, &REPLACE, &changed).await?;
            crate::tournaments::check_corrections(write, &changed).await?;
        }
        announce(write, batch).await?;
    }
    Ok(Saved { stands_alone })
}

pub struct Saved {
    /// Whether it was one match, which has no equal result and changed no closed season. Reading
    /// that back would show nothing new that its revision does not.
    pub stands_alone: bool,
}

/// Gives each of these matches a new version with other details.
pub async fn edit_all(
    write: &mut ClubWrite,
    ids: &[MatchId],
    action: Action,
    edit: impl Fn(&mut Details),
) -> AppResult<()> {
    // Small batches, since the worker answers nobody else while it turns one into rows.
    for batch in ids.chunks(100) {
        let current = crate::matches::lock_all(write, batch).await?.into_iter();
        let revisions = current.map(|stored| Revision::of(action, stored).with_details(&edit));
        save(write, &revisions.collect::<Vec<_>>()).await?;
    }
    Ok(())
}

async fn announce(write: &mut ClubWrite, revisions: &[Revision]) -> AppResult<()> {
    // The standings count the matches that wait, though the feed has no entry for one.
    if revisions.iter().any(Revision::concerns_waiting) {
        write.outdate_answers();
    }
    for revision in revisions {
        let Some(mut change) = revision.feed_entry() else {
            write.activity.add(revision, None);
            continue;
        };
        let is_finishing = change.cause == Some(Cause::Entered)
            && change.version != Some(1)
            && !revision.lets_count();
        if is_finishing && super::log::has_had_result(write, change.id.into()).await? {
            change = change.because(Cause::Corrected);
        }
        write.activity.add(revision, change.cause);
        write.announce(change);
    }
    Ok(())
}

/// The statement that writes, without and with moves and rounds. PostgreSQL sets up every part of a
/// statement on each call, also one that has no rows.
type Writing = LazyLock<[String; 2]>;

static ENTER: Writing = LazyLock::new(|| write_sql(""));

// Every row conflicts: an upsert updates many rows by their keys with no join for the planner to
// get wrong.
static REPLACE: Writing = LazyLock::new(|| {
    let fixed = ["club_id", "id", "entry", "created_at"];
    let new_values = MatchRow::columns(&fixed, |column| format!("{column} = excluded.{column}"));
    write_sql(&format!("ON CONFLICT (club_id, id) DO UPDATE SET {new_values}"))
});

/// PostgreSQL numbers the entry of a new match, and its result takes that number.
fn write_sql(on_conflict: &str) -> [String; 2] {
    const LOG: &str = "logged AS (INSERT INTO moves SELECT * FROM unnest($3)),
                       summed_up AS (INSERT INTO rounds SELECT * FROM unnest($4)),";
    let of_match = MatchRow::columns(&["entry"], str::to_owned);
    let of_result = ResultRow::columns(&["entry"], str::to_owned);
    ["", LOG].map(|log| {
        format!(
            "WITH written AS (
                 INSERT INTO matches ({of_match}) SELECT {of_match} FROM unnest($1) {on_conflict}
                 RETURNING club_id, id AS match_id, entry
             ), seated AS (INSERT INTO seats SELECT * FROM unnest($2)), {log}
                noted AS (INSERT INTO history SELECT * FROM unnest($5)),
                counted AS (
                 INSERT INTO results (entry, {of_result})
                 SELECT written.entry, {of_result} FROM unnest($6) JOIN written USING (club_id, match_id)
             )
             SELECT EXISTS (SELECT FROM unnest($8) AS changed (day), LATERAL (
                        SELECT FROM seasons WHERE club_id = $7 AND closed_at IS NOT NULL
                        AND day BETWEEN first_day AND last_day LIMIT 1) AS closed
                    ) AS closed_season,
                    ARRAY (SELECT match_id FROM unnest($6) AS result, LATERAL (
                        SELECT FROM results WHERE fingerprint = result.fingerprint LIMIT 1) AS equal
                    ) AS repeating"
        )
    })
}

/// What was there before the write.
#[derive(QueryableByName)]
struct Surroundings {
    /// Whether a closed season covers the day of a result that changed.
    #[diesel(sql_type = Bool)]
    closed_season: bool,
    /// The written matches that had an equal result before them.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    repeating: Vec<MatchId>,
}

/// Gives whether the matches stand alone, as [`Saved`] has it.
async fn write_rows(
    write: &mut ClubWrite,
    sql: &'static Writing,
    revisions: &[&Revision],
) -> QueryResult<bool> {
    let (club_id, token_id) = (write.club_id, write.token_id);
    let (mut matches, mut seats, mut moves, mut rounds) = (vec![], vec![], vec![], vec![]);
    let (mut history, mut results, mut days) = (vec![], vec![], HashSet::new());
    for revision in revisions {
        matches.push(MatchRow::of(club_id, revision.after.clone()));
        if reseats(revision) {
            seats.extend(SeatRow::all_of(club_id, &revision.after));
        }
        moves.extend(MoveRow::added_by(club_id, revision));
        rounds.extend(RoundRow::added_by(club_id, revision));
        history.extend(HistoryRow::added_by(club_id, token_id, revision));
        results.extend(ResultRow::of(club_id, &revision.after));
        days.extend(revision.changed_results().map(|it| it.details.played_on));
    }
    let has_log = !(moves.is_empty() && rounds.is_empty());
    let found: Surroundings = Statement::new(&sql[usize::from(has_log)])
        .bind::<Array<MatchRecord>, _>(matches)
        .bind::<Array<SeatRecord>, _>(seats)
        .bind::<Array<MoveRecord>, _>(moves)
        .bind::<Array<RoundRecord>, _>(rounds)
        .bind::<Array<HistoryRecord>, _>(history)
        .bind::<Array<ResultRecord>, _>(results)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<Date>, _>(Vec::from_iter(days))
        .get_result(write.conn())
        .await?;
    if found.closed_season {
        super::late::note(write, revisions).await?;
    }
    Ok(!found.closed_season && found.repeating.is_empty())
}

fn reseats(Revision { before, after, .. }: &Revision) -> bool {
    before.as_ref().is_none_or(|before| before.details.players != after.details.players)
}

const CLEAR: &str = "
    WITH unseated AS (DELETE FROM seats WHERE club_id = $1 AND match_id = ANY ($4)),
         unpublished AS (DELETE FROM results WHERE club_id = $1 AND match_id = ANY ($2))
    DELETE FROM rounds USING unnest($2, $3) AS revised (id, kept)
    WHERE club_id = $1 AND match_id = revised.id AND number > revised.kept";

async fn clear_replaced_rows(write: &mut ClubWrite, revisions: &[&Revision]) -> AppResult<()> {
    let (ids, kept_rounds): (Vec<MatchId>, Vec<i32>) =
        revisions.iter().map(|revision| (revision.after.id, revision.rounds.kept as i32)).unzip();
    let reseated = revisions.iter().filter(|revision| reseats(revision));
    Statement::new(CLEAR)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Array<Int4>, _>(kept_rounds)
        .bind::<Array<sql_types::Uuid>, Vec<_>>(reseated.map(|it| it.after.id).collect())
        .execute(write.conn())
        .await?;
    Ok(())
}

fn refusal(error: Error) -> AppError {
    if !violates(&error, "match_id_is_free") {
        return error.into();
    }
    AppError::new(Code::IdTaken, msg!("match-id-taken")).at("/id")
}
