use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Int4, Nullable};
use diesel_async::RunQueryDsl;
use duelbook_domain::House;
use duelbook_messages::msg;
use model::{
    AppError, AppResult, ClubId, MatchId, Page, Paging, PlayerId, SeatingId, StoredSeating,
    StoredSeatingTable,
};

use crate::schema::{seating_matches, seating_places, seatings};
use crate::{Connection, Statement};

type Head = (SeatingId, String, DateTime<Utc>);
const HEAD: (seatings::id, seatings::game, seatings::created_at) =
    (seatings::id, seatings::game, seatings::created_at);

/// A seating, with the matches that may be its tables'.
pub struct Loaded {
    pub seating: StoredSeating,
    /// In the order of entry. None is voided.
    pub games: Vec<SeatedGame>,
}

#[derive(QueryableByName)]
pub struct SeatedGame {
    #[diesel(sql_type = sql_types::Uuid)]
    seating_id: SeatingId,
    #[diesel(sql_type = sql_types::Uuid)]
    pub id: MatchId,
    #[diesel(sql_type = Bool)]
    pub finished: bool,
    /// None for one that names no table, but was entered while this seating was the newest.
    #[diesel(sql_type = Nullable<Int4>)]
    pub table_number: Option<i32>,
    /// Sorted, and without guests.
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    pub players: Vec<PlayerId>,
}

/// The range of `played_on` leaves out old games that are typed in tonight, and lets an index serve.
const GAMES: &str = "
    SELECT seating_id, id, finished, table_number,
           ARRAY(SELECT player_id FROM seats
                 WHERE match_id = game.id AND club_id = $1 AND player_id IS NOT NULL
                 ORDER BY player_id) AS players
    FROM (
        SELECT link.seating_id, m.id, m.finished, link.table_number, m.entry
        FROM seating_matches link JOIN matches m ON m.club_id = $1 AND m.id = link.match_id
        WHERE link.club_id = $1 AND link.seating_id = ANY ($2) AND NOT m.voided
        UNION ALL
        SELECT s.id, m.id, m.finished, NULL, m.entry
        FROM seatings s, LATERAL (
            SELECT id, finished, entry FROM matches
            WHERE club_id = $1 AND NOT voided
              AND played_on BETWEEN (s.created_at AT TIME ZONE 'UTC')::date - 1
                                AND (s.created_at AT TIME ZONE 'UTC')::date + 2
              AND created_at >= s.created_at
              AND created_at < least(s.created_at + interval '12 hours', (
                  SELECT min(later.created_at) FROM seatings later
                  WHERE later.club_id = $1 AND later.created_at > s.created_at))
            OFFSET 0
        ) m
        WHERE s.club_id = $1 AND s.id = ANY ($2)
          AND NOT EXISTS (SELECT FROM seating_matches WHERE match_id = m.id AND club_id = $1)
    ) game
    ORDER BY entry";

pub async fn get(conn: &mut Connection, club_id: ClubId, id: SeatingId) -> AppResult<Loaded> {
    let heads = seatings::table.find((club_id, id)).select(HEAD).load(conn).await?;
    let found = with_games(conn, club_id, heads).await?.pop();
    found.ok_or_else(|| AppError::not_found(msg!("no-such-seating")))
}

/// At most `count` of those that were made since then, the newest first.
pub async fn newest(
    conn: &mut Connection,
    club_id: ClubId,
    since: DateTime<Utc>,
    count: i64,
) -> AppResult<Vec<Loaded>> {
    let query = seatings::table
        .filter(seatings::club_id.eq(club_id).and(seatings::created_at.ge(since)))
        .order((seatings::created_at.desc(), seatings::id.desc()));
    let heads = query.limit(count).select(HEAD).load(conn).await?;
    with_games(conn, club_id, heads).await
}

/// The newest first.
pub async fn page(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<Loaded>> {
    let mut query = seatings::table.filter(seatings::club_id.eq(club_id)).into_boxed();
    if let Some((last,)) = paging.after::<(SeatingId,)>()? {
        query = query.filter(seatings::id.lt(last));
    }
    let query = query.order(seatings::id.desc()).limit(paging.rows_to_fetch());
    let heads: Vec<Head> = query.select(HEAD).load(conn).await?;
    let Page { items, next } = paging.page(heads, |head| (head.0,));
    Ok(Page { items: with_games(conn, club_id, items).await?, next })
}

/// The oldest first.
pub async fn all(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<StoredSeating>> {
    let of_club = seatings::table.filter(seatings::club_id.eq(club_id));
    let heads = of_club.order(seatings::id).select(HEAD).load(conn).await?;
    with_tables(conn, club_id, heads).await
}

async fn with_games(
    conn: &mut Connection,
    club_id: ClubId,
    heads: Vec<Head>,
) -> AppResult<Vec<Loaded>> {
    if heads.is_empty() {
        return Ok(Vec::new());
    }
    let games: Vec<SeatedGame> = Statement::new(GAMES)
        .bind::<sql_types::Uuid, _>(club_id)
        .bind::<Array<sql_types::Uuid>, _>(Vec::from_iter(heads.iter().map(|head| head.0)))
        .load(conn)
        .await?;
    let mut by_seating: HashMap<SeatingId, Vec<SeatedGame>> = HashMap::new();
    games.into_iter().for_each(|game| by_seating.entry(game.seating_id).or_default().push(game));
    let loaded = with_tables(conn, club_id, heads).await?.into_iter().map(|seating| Loaded {
        games: by_seating.remove(&seating.id).unwrap_or_default(),
        seating,
    });
    Ok(loaded.collect())
}

async fn with_tables(
    conn: &mut Connection,
    club_id: ClubId,
    heads: Vec<Head>,
) -> AppResult<Vec<StoredSeating>> {
    use {seating_matches as link, seating_places as place};
    let ids = Vec::from_iter(heads.iter().map(|head| head.0));
    let places: Vec<(SeatingId, PlayerId, Option<i32>, Option<String>)> = place::table
        .filter(place::club_id.eq(club_id).and(place::seating_id.eq_any(&ids)))
        .order((place::table_number, place::seat))
        .select((place::seating_id, place::player_id, place::table_number, place::house))
        .load(conn)
        .await?;
    let links: Vec<(SeatingId, i32, MatchId)> = link::table
        .filter(link::club_id.eq(club_id).and(link::seating_id.eq_any(&ids)))
        .order(link::match_id)
        .select((link::seating_id, link::table_number, link::match_id))
        .load(conn)
        .await?;

    let index: HashMap<SeatingId, usize> = ids.into_iter().zip(0..).collect();
    let mut all = Vec::from_iter(heads.into_iter().map(|(id, game, created_at)| StoredSeating {
        id,
        game,
        tables: Vec::new(),
        sitting_out: Vec::new(),
        created_at,
    }));
    for (id, player, number, house) in places {
        let StoredSeating { tables, sitting_out, .. } = &mut all[index[&id]];
        let Some(number) = number else {
            sitting_out.push(player);
            continue;
        };
        let mut table = (tables.pop_if(|last| last.number == number))
            .unwrap_or_else(|| StoredSeatingTable { number, ..Default::default() });
        table.players.push(player);
        table
            .houses
            .extend(house.map(|it| it.parse::<House>()).transpose().map_err(AppError::internal)?);
        tables.push(table);
    }
    for (id, number, game) in links {
        if let Some(table) = all[index[&id]].tables.iter_mut().find(|it| it.number == number) {
            table.match_ids.push(game);
        }
    }
    Ok(all)
}
