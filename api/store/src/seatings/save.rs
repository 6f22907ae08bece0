use diesel::prelude::*;
use diesel::sql_types::{self, Array, Int4};
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{AppError, AppResult, Change, ChangeKind, MatchId, PlayerId, SeatingId, StoredSeating};

use crate::schema::{seating_places, seatings};
use crate::{BATCH_ROWS, ClubWrite, Statement};

/// Stores a seating, unless the club has it already. Either way its tables get those of their
/// matches that the club has.
pub async fn add(write: &mut ClubWrite, seating: &StoredSeating) -> AppResult<()> {
    let head = (
        seatings::club_id.eq(write.club_id),
        seatings::id.eq(seating.id),
        seatings::game.eq(&seating.game),
        seatings::created_at.eq(seating.created_at),
    );
    let insert = diesel::insert_into(seatings::table).values(head).on_conflict_do_nothing();
    if insert.execute(write.conn()).await? > 0 {
        add_places(write, seating).await?;
        write.announce(Change::changed(ChangeKind::Seating, seating.id));
    }
    let tables = seating.tables.iter();
    let games = tables.flat_map(|table| table.match_ids.iter().map(|id| (*id, table.number)));
    link(write, seating.id, &Vec::from_iter(games)).await
}

/// A player who has two places, as after an import has taken two for one, keeps the first.
async fn add_places(write: &mut ClubWrite, seating: &StoredSeating) -> AppResult<()> {
    use seating_places::{club_id, house, player_id, seat, seating_id, table_number};
    let tables = seating.tables.iter().map(|it| (Some(it.number), &it.players, &it.houses[..]));
    let mut rows = Vec::new();
    for (number, players, houses) in tables.chain([(None, &seating.sitting_out, &[][..])]) {
        rows.extend(players.iter().enumerate().map(|(at, &player)| {
            (
                club_id.eq(write.club_id),
                seating_id.eq(seating.id),
                player_id.eq(player),
                table_number.eq(number),
                seat.eq(at as i32),
                house.eq(houses.get(at).map(|it| it.id())),
            )
        }));
    }
    for batch in rows.chunks(BATCH_ROWS) {
        let insert = diesel::insert_into(seating_places::table).values(batch);
        insert.on_conflict_do_nothing().execute(write.conn()).await?;
    }
    Ok(())
}

const LINK: &str = "
    INSERT INTO seating_matches (club_id, match_id, seating_id, table_number)
    SELECT $1, match_id, $2, number FROM unnest($3, $4) AS link (match_id, number)
    WHERE EXISTS (SELECT FROM matches WHERE club_id = $1 AND id = match_id)
    ON CONFLICT DO NOTHING";

/// Gives each of these matches to the table with that number.
pub async fn link(write: &mut ClubWrite, id: SeatingId, games: &[(MatchId, i32)]) -> AppResult<()> {
    if games.is_empty() {
        return Ok(());
    }
    let (ids, numbers): (Vec<MatchId>, Vec<i32>) = games.iter().copied().unzip();
    Statement::new(LINK)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .bind::<Array<Int4>, _>(numbers)
        .execute(write.conn())
        .await?;
    Ok(())
}

/// Its matches stay.
pub async fn delete(write: &mut ClubWrite, id: SeatingId) -> AppResult<()> {
    let row = seatings::table.find((write.club_id, id));
    if diesel::delete(row).execute(write.conn()).await? == 0 {
        return Err(AppError::not_found(msg!("no-such-seating")));
    }
    write.announce(Change::removed(ChangeKind::Seating, id));
    Ok(())
}

const HAND_OVER: &str = "
    UPDATE seating_places own SET player_id = $3
    WHERE club_id = $1 AND player_id = $2 AND NOT EXISTS (
        SELECT FROM seating_places WHERE club_id = $1 AND seating_id = own.seating_id AND player_id = $3)";

/// Gives one player's places to another. Where both have one, that of `leaving` goes with their row.
pub async fn hand_over(
    write: &mut ClubWrite,
    leaving: PlayerId,
    staying: PlayerId,
) -> AppResult<()> {
    Statement::new(HAND_OVER)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(leaving)
        .bind::<sql_types::Uuid, _>(staying)
        .execute(write.conn())
        .await?;
    Ok(())
}
