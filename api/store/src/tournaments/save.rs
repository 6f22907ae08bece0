use std::collections::HashSet;

use diesel::prelude::*;
use diesel::upsert::excluded;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult, Change, ChangeKind, StoredTournament, TableId, TournamentId};

use super::load::TournamentRow;
use crate::schema::{tournament_entrants, tournament_rounds, tournament_tables, tournaments};
use crate::{BATCH_ROWS, ClubWrite, Json};

/// Stores a new tournament, or what has changed in one since the caller read it as `before`.
/// The links of its matches stay, unless their table has gone.
pub async fn save(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) -> AppResult<()> {
    if let Some(before) = before {
        super::watch(write, before);
    }
    let row = TournamentRow {
        id: after.id,
        name: after.name.clone(),
        game: after.event.game.profile().id.to_owned(),
        title: after.title.clone(),
        counts: after.counts,
        rules: Json(after.event.rules.clone()),
        seed: after.event.seed.into(),
        plan: Json(after.event.plan.clone()),
        created_at: after.created_at,
        updated_at: after.updated_at,
        closed_at: after.closed_at,
        lowest_score_wins: after.closed_at.map(|_| after.event.lowest_score_wins),
        adjustments: Json(after.adjustments.clone()),
        earlier_stages: Json(after.earlier_stages.clone()),
    };
    diesel::insert_into(tournaments::table)
        .values((tournaments::club_id.eq(write.club_id), &row))
        .on_conflict((tournaments::club_id, tournaments::id))
        .do_update()
        .set(&row)
        .execute(write.conn())
        .await?;
    save_entrants(write, before, after).await?;
    save_rounds(write, before, after).await?;
    save_tables(write, before, after).await?;
    super::news::announce_saved(write, before, after);
    Ok(())
}

/// Whether the club already has a table with one of this tournament's ids.
pub async fn has_any_table(
    write: &mut ClubWrite,
    tournament: &StoredTournament,
) -> AppResult<bool> {
    use tournament_tables::{club_id, id};
    let ids: Vec<TableId> = tournament.tables.iter().flatten().map(|table| table.id).collect();
    let taken = tournament_tables::table.filter(club_id.eq(write.club_id).and(id.eq_any(ids)));
    Ok(diesel::select(diesel::dsl::exists(taken)).get_result(write.conn()).await?)
}

/// Its matches stay.
pub async fn delete(write: &mut ClubWrite, id: TournamentId) -> AppResult<()> {
    let row = tournaments::table.find((write.club_id, id));
    if diesel::delete(row).execute(write.conn()).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-tournament")));
    }
    write.announce(Change::removed(ChangeKind::Tournament, id));
    Ok(())
}

/// Writes only the rows that differ.
async fn save_entrants(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) -> AppResult<()> {
    use tournament_entrants::{club_id, entrant, player_id, tournament_id, withdrawn};
    let club = write.club_id;
    let own = tournament_entrants::table.filter(club_id.eq(club).and(tournament_id.eq(after.id)));
    let mut kept = 0;
    if let Some(before) = before {
        kept = before.players.iter().zip(&after.players).take_while(|(a, b)| a == b).count();
        if kept < before.players.len() {
            diesel::delete(own.filter(entrant.ge(kept as i32))).execute(write.conn()).await?;
        }
        let entries = before.event.entrants.iter().zip(&after.event.entrants).take(kept);
        for (at, (was, is)) in entries.enumerate() {
            if was.withdrawn != is.withdrawn {
                let update = diesel::update(own.filter(entrant.eq(at as i32)));
                update.set(withdrawn.eq(is.withdrawn)).execute(write.conn()).await?;
            }
        }
    }
    let new = (kept..after.players.len()).map(|at| {
        (
            club_id.eq(club),
            tournament_id.eq(after.id),
            entrant.eq(at as i32),
            player_id.eq(after.players[at]),
            withdrawn.eq(after.event.entrants[at].withdrawn),
        )
    });
    let insert = diesel::insert_into(tournament_entrants::table).values(new.collect::<Vec<_>>());
    insert.execute(write.conn()).await?;
    Ok(())
}

async fn save_rounds(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) -> AppResult<()> {
    use tournament_rounds::{club_id, number, pairings, tournament_id};
    let club = write.club_id;
    let (old, new) = (before.map_or(&[][..], |it| &it.event.rounds), &after.event.rounds);
    if old.len() > new.len() {
        let own = tournament_rounds::table.filter(club_id.eq(club).and(tournament_id.eq(after.id)));
        diesel::delete(own.filter(number.gt(new.len() as i32))).execute(write.conn()).await?;
    }
    let changed = new.iter().enumerate().filter(|(at, round)| old.get(*at) != Some(round));
    let rows = changed.map(|(at, round)| {
        let key = (club_id.eq(club), tournament_id.eq(after.id), number.eq(at as i32 + 1));
        (key, pairings.eq(Json(round.clone())))
    });
    diesel::insert_into(tournament_rounds::table)
        .values(rows.collect::<Vec<_>>())
        .on_conflict((club_id, tournament_id, number))
        .do_update()
        .set(pairings.eq(excluded(pairings)))
        .execute(write.conn())
        .await?;
    Ok(())
}

async fn save_tables(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) -> AppResult<()> {
    use tournament_tables::{club_id, id, number, round, tournament_id};
    let club = write.club_id;
    let ids = |stored: &StoredTournament| -> HashSet<TableId> {
        stored.tables.iter().flatten().map(|table| table.id).collect()
    };
    let old = before.map(ids).unwrap_or_default();
    let gone: Vec<TableId> = old.difference(&ids(after)).copied().collect();
    if !gone.is_empty() {
        let rows = tournament_tables::table.filter(club_id.eq(club).and(id.eq_any(gone)));
        diesel::delete(rows).execute(write.conn()).await?;
    }
    let mut rows = Vec::new();
    for (round_number, tables) in (1..).zip(&after.tables) {
        for (table_number, table) in (1..).zip(tables).filter(|(_, it)| !old.contains(&it.id)) {
            let place = (round.eq::<i32>(round_number), number.eq::<i32>(table_number));
            rows.push((club_id.eq(club), id.eq(table.id), tournament_id.eq(after.id), place));
        }
    }
    for batch in rows.chunks(BATCH_ROWS) {
        diesel::insert_into(tournament_tables::table).values(batch).execute(write.conn()).await?;
    }
    Ok(())
}
