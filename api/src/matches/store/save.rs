use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::{self, Array, Int4};
use diesel::upsert::excluded;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::results::ResultRow;
use super::rows::{MatchRow, MoveRow, RoundRow, SeatRow};
use crate::clubs::ClubWrite;
use crate::db::schema::{history, matches, moves, results, rounds, seats};
use crate::db::{self, BATCH_ROWS, Json, Statement, insert_all};
use crate::feed::{Change, ChangeKind};
use crate::http::{ApiError, ApiResult, Code};
use crate::matches::history::{Action, HistoryRow};
use crate::matches::{Details, Revision, StoredMatch};

/// Stores any number of revisions, each of another match, with their moves, rounds, results,
/// history and entries in the feed. The caller has locked the matches that are not new.
pub async fn save(write: &mut ClubWrite, revisions: &[Revision]) -> ApiResult<()> {
    for batch in revisions.chunks(BATCH_ROWS) {
        let (new, changed): (Vec<_>, Vec<_>) = batch.iter().partition(|it| it.before.is_none());
        insert_matches(write, &new.iter().map(|new| &new.after).collect::<Vec<_>>()).await?;
        update_matches(write, &changed).await?;
        insert_tails(write, batch).await?;
        for Revision { after, .. } in batch.iter().filter(|revision| !revision.stays_running()) {
            let change = if after.is_result() { Change::changed } else { Change::removed };
            let change = change(ChangeKind::Result, after.id);
            write.announce(Change { version: Some(after.version), ..change });
        }
    }
    Ok(())
}

/// Gives each of these matches a new version with other details. The caller has the club's turn.
pub async fn edit_all(
    write: &mut ClubWrite,
    ids: &[Uuid],
    action: Action,
    edit: impl Fn(&mut Details),
) -> ApiResult<()> {
    // Small batches, since the worker answers nobody else while it turns one into rows.
    for batch in ids.chunks(100) {
        let current = super::lock_all(write, batch).await?.into_iter();
        let revisions = current.map(|stored| Revision::of(action, stored).with_details(&edit));
        save(write, &revisions.collect::<Vec<_>>()).await?;
    }
    Ok(())
}

/// Inserts at most [`BATCH_ROWS`] matches, in their order of entry, with their seats and results
/// and nothing else.
pub async fn insert_matches(write: &mut ClubWrite, new: &[&StoredMatch]) -> ApiResult<()> {
    if new.is_empty() {
        return Ok(());
    }
    let entries = diesel::insert_into(matches::table)
        .values(match_rows(write.club_id, new)?)
        .returning((matches::id, matches::entry))
        .get_results(write.conn())
        .await
        .map_err(|error| match db::violates(&error, "match_id_is_free") {
            true => {
                ApiError::new(Code::IdTaken, "The club already has a match with this id.").at("/id")
            }
            false => error.into(),
        })?;
    insert_seats(write, new).await?;
    insert_results(write, new, entries).await
}

async fn update_matches(write: &mut ClubWrite, revisions: &[&Revision]) -> ApiResult<()> {
    if revisions.is_empty() {
        return Ok(());
    }
    macro_rules! take_new {
        ($($column:ident),*) => { ($(matches::$column.eq(excluded(matches::$column)),)*) };
    }
    let changed: Vec<_> = revisions.iter().map(|revision| &revision.after).collect();
    // Every row conflicts: an upsert is how diesel updates many rows with one statement.
    let entries = diesel::insert_into(matches::table)
        .values(match_rows(write.club_id, &changed)?)
        .on_conflict((matches::club_id, matches::id))
        .do_update()
        .set((
            take_new!(version, updated_at, voided, ruleset_id),
            take_new!(played_on, played_at, counts, location, notes),
            take_new!(game, title, title_key, basis, seat_count, move_count, round_count),
            take_new!(position, state, sheet, placings, warnings, outcome, figures, finished),
        ))
        .returning((matches::id, matches::entry))
        .get_results(write.conn())
        .await?;

    let reseated = revisions.iter().filter(|Revision { before, after, .. }| {
        before.as_ref().is_some_and(|before| before.details.players != after.details.players)
    });
    let reseated: Vec<_> = reseated.map(|revision| &revision.after).collect();
    clear_replaced_rows(write, revisions, &reseated).await?;
    insert_seats(write, &reseated).await?;
    insert_results(write, &changed, entries).await
}

const CLEAR: &str = "
    WITH unseated AS (DELETE FROM seats WHERE club_id = $1 AND match_id = ANY ($4)),
         unpublished AS (DELETE FROM results WHERE club_id = $1 AND match_id = ANY ($2))
    DELETE FROM rounds USING unnest($2, $3) AS revised (id, kept)
    WHERE club_id = $1 AND match_id = revised.id AND number > revised.kept";

async fn clear_replaced_rows(
    write: &mut ClubWrite,
    revisions: &[&Revision],
    reseated: &[&StoredMatch],
) -> ApiResult<()> {
    let (ids, kept_rounds): (Vec<Uuid>, Vec<i32>) =
        revisions.iter().map(|revision| (revision.after.id, revision.rounds.kept as i32)).unzip();
    Statement::new(CLEAR)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Array<Int4>, _>(kept_rounds)
        .bind::<Array<sql_types::Uuid>, Vec<_>>(reseated.iter().map(|stored| stored.id).collect())
        .execute(write.conn())
        .await?;
    Ok(())
}

fn match_rows(club_id: Uuid, matches: &[&StoredMatch]) -> ApiResult<Vec<MatchRow>> {
    let row = |&stored: &&StoredMatch| {
        stored.check_seats().map(|()| MatchRow::of(club_id, stored.clone()))
    };
    matches.iter().map(row).collect()
}

async fn insert_seats(write: &mut ClubWrite, matches: &[&StoredMatch]) -> ApiResult<()> {
    let club_id = write.club_id;
    let rows = matches.iter().flat_map(|stored| {
        (0..).zip(&stored.details.players).filter_map(|(seat, player)| {
            Some(SeatRow { club_id, match_id: stored.id, seat, player_id: (*player)? })
        })
    });
    insert_all!(write.conn(), seats::table, rows);
    Ok(())
}

async fn insert_results(
    write: &mut ClubWrite,
    matches: &[&StoredMatch],
    entries: Vec<(Uuid, i64)>,
) -> ApiResult<()> {
    let (club_id, entries) = (write.club_id, HashMap::<_, _>::from_iter(entries));
    let rows =
        matches.iter().filter_map(|stored| ResultRow::of(club_id, entries[&stored.id], stored));
    insert_all!(write.conn(), results::table, rows);
    Ok(())
}

async fn insert_tails(write: &mut ClubWrite, revisions: &[Revision]) -> ApiResult<()> {
    let (club_id, token_id) = (write.club_id, write.token_id);
    let new_moves = revisions.iter().flat_map(|Revision { after, moves, .. }| {
        (moves.kept as i32..).zip(&moves.added).map(|(move_index, body)| {
            let (match_id, version) = (after.id, after.version);
            MoveRow { club_id, match_id, move_index, version, body: Json(body.clone()) }
        })
    });
    insert_all!(write.conn(), moves::table, new_moves);
    let new_rounds = revisions.iter().flat_map(|Revision { after, rounds, .. }| {
        (rounds.kept as i32 + 1..).zip(&rounds.added).map(|(number, summary)| RoundRow {
            club_id,
            match_id: after.id,
            number,
            summary: Json(summary.clone()),
        })
    });
    insert_all!(write.conn(), rounds::table, new_rounds);
    let entries = revisions.iter().map(|revision| HistoryRow::of(club_id, token_id, revision));
    insert_all!(write.conn(), history::table, entries);
    Ok(())
}
