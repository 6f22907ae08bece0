//! What the clubs of a [`Group`](super::Group) know of the names in their new results. It finds
//! exact spellings only, and locks nothing.

use diesel::QueryableByName;
use diesel::sql_types::{self, Array, Bool, Bytea, Nullable, Text};
use diesel_async::RunQueryDsl;
use duelbook_domain::{RuleValues, Wins, names};

use crate::model::{AppResult, ClubId, PlayerId, PlayerRef, RulesetId};
use crate::store::{Connection, Json, RequestKey, Statement, titles};

/// What a new result names.
pub struct Names<'a> {
    pub club_id: ClubId,
    pub key: Option<RequestKey>,
    /// By seat: an id, a name, or none for a guest.
    pub players: &'a [Option<String>],
    pub game: &'a str,
    pub title: Option<&'a str>,
}

pub struct Known {
    /// By seat.
    pub players: Vec<Option<PlayerRef>>,
    /// The present name of the title, and who wins it.
    pub title: Option<(String, Wins)>,
    /// The club's default for the game.
    pub ruleset: Option<(RulesetId, RuleValues)>,
}

// Here and below, `LIMIT` keeps each look-up on its index, whatever the planner believes of the
// tables' sizes.
const PLAYERS: &str = "
    SELECT found.*
    FROM unnest($1, $2, $3) WITH ORDINALITY AS asked (club_id, id, name_key, place)
    LEFT JOIN LATERAL (
        SELECT id, name FROM players
        WHERE club_id = asked.club_id AND name_key = asked.name_key AND NOT archived
        UNION ALL
        SELECT id, name FROM players WHERE club_id = asked.club_id AND id = asked.id AND NOT archived
        LIMIT 1
    ) AS found ON true
    ORDER BY place";

const SETTINGS: &str = "
    SELECT title.*, ruleset.*,
           (SELECT true FROM idempotency_keys
            WHERE club_id = asked.club_id AND key_hash = asked.key_hash) IS NOT NULL AS key_is_used
    FROM unnest($1, $2, $3, $4) WITH ORDINALITY AS asked (club_id, key_hash, game, spelling, place)
    LEFT JOIN LATERAL (
        SELECT name AS title, wins FROM titles
        WHERE club_id = asked.club_id AND id = (
            SELECT title_id FROM title_spellings
            WHERE club_id = asked.club_id AND key_hash = asked.spelling)
        LIMIT 1
    ) AS title ON true
    LEFT JOIN LATERAL (
        SELECT id AS ruleset_id, rules FROM rulesets
        WHERE club_id = asked.club_id AND game = asked.game AND is_default
        LIMIT 1
    ) AS ruleset ON true
    ORDER BY place";

#[derive(QueryableByName)]
struct PlayerRow {
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    id: Option<PlayerId>,
    #[diesel(sql_type = Nullable<Text>)]
    name: Option<String>,
}

#[derive(QueryableByName)]
struct SettingsRow {
    #[diesel(sql_type = Nullable<Text>)]
    title: Option<String>,
    #[diesel(sql_type = Nullable<Text>)]
    wins: Option<String>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    ruleset_id: Option<RulesetId>,
    #[diesel(sql_type = Nullable<sql_types::Json>)]
    rules: Option<Json<RuleValues>>,
    #[diesel(sql_type = Bool)]
    key_is_used: bool,
}

/// In the order asked. None where the key has been used, or a player is unknown or archived.
pub(super) async fn look_up(
    conn: &Connection,
    asked: &[Names<'_>],
) -> AppResult<Vec<Option<Known>>> {
    let (players, settings) = tokio::join!(players(conn, asked), settings(conn, asked));
    let mut players = players?.into_iter().map(|it| Some(PlayerRef { id: it.id?, name: it.name? }));
    let known = asked.iter().zip(settings?).map(|(names, row)| {
        let seat = |given: &Option<String>| given.as_ref().and_then(|_| players.next()?);
        let seated: Vec<_> = names.players.iter().map(seat).collect();
        let are_all_found =
            seated.iter().flatten().count() == names.players.iter().flatten().count();
        (are_all_found && !row.key_is_used).then(|| Known {
            players: seated,
            title: row.title.zip(row.wins.and_then(|wins| wins.parse().ok())),
            ruleset: row.ruleset_id.zip(row.rules.map(|Json(rules)| rules)),
        })
    });
    Ok(known.collect())
}

/// A row for each seat that is not a guest's.
async fn players(mut conn: &Connection, asked: &[Names<'_>]) -> AppResult<Vec<PlayerRow>> {
    let seats = asked.iter().flat_map(|it| {
        let keys = it.players.iter().flatten().map(|given| names::key(given));
        keys.map(|key| (it.club_id, key.parse::<PlayerId>().ok(), key))
    });
    let (clubs, ids, keys): (Vec<_>, Vec<_>, Vec<_>) = seats.collect();
    let statement = Statement::new(PLAYERS)
        .bind::<Array<sql_types::Uuid>, _>(clubs)
        .bind::<Array<Nullable<sql_types::Uuid>>, _>(ids)
        .bind::<Array<Text>, _>(keys);
    Ok(statement.load(&mut conn).await?)
}

async fn settings(mut conn: &Connection, asked: &[Names<'_>]) -> AppResult<Vec<SettingsRow>> {
    let columns = asked.iter().map(|it| {
        let key = it.key.as_ref().map(|key| &key.key[..]);
        (it.club_id, key, it.game, it.title.map(titles::key_hash))
    });
    let (clubs, keys, games, spellings): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = columns.collect();
    let statement = Statement::new(SETTINGS)
        .bind::<Array<sql_types::Uuid>, _>(clubs)
        .bind::<Array<Nullable<Bytea>>, _>(keys)
        .bind::<Array<Text>, _>(games)
        .bind::<Array<Nullable<Bytea>>, _>(spellings);
    Ok(statement.load(&mut conn).await?)
}
