//! The hashes by which a later import knows a player or a play again.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, NaiveDate, Utc};
use diesel::dsl::exists;
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bytea, Date, Nullable, Text, Timestamptz};
use diesel::upsert::excluded;
use diesel_async::RunQueryDsl;
use duelbook_readers::Digest;
use model::ClubId;
use model::{AppResult, ImportId, MatchId, PlayerId};

use crate::Connection;
use crate::Statement;
use crate::matches::Occasion;
use crate::schema::{imported_matches, imported_players, matches};
use crate::{BATCH_ROWS, ClubWrite};

/// A play that has been imported.
#[derive(Debug, Clone, Copy)]
pub struct KnownPlay {
    pub match_id: MatchId,
    /// Of the play as its source last gave it, whatever has been done to the match since.
    pub content: Digest,
    /// The import that first brought its file, in whichever version. None if an export brought it.
    pub first_import: Option<ImportId>,
}

/// Makes a name that is about to vanish still lead imports to this player, so that a later file
/// does not bring it back.
pub async fn remember_name(
    write: &mut ClubWrite,
    name: &str,
    player_id: PlayerId,
) -> AppResult<()> {
    keep_players(write, [(Digest::of_name(name), player_id)].into()).await
}

/// Makes the keys of a player who is merged away lead to the one who stays.
pub async fn hand_over(write: &mut ClubWrite, from: PlayerId, to: PlayerId) -> AppResult<()> {
    diesel::update(imported_players::table)
        .filter(imported_players::club_id.eq(write.club_id))
        .filter(imported_players::player_id.eq(from))
        .set(imported_players::player_id.eq(to))
        .execute(write.conn())
        .await?;
    Ok(())
}

pub async fn players(write: &mut ClubWrite) -> AppResult<HashMap<Digest, PlayerId>> {
    let rows: Vec<(Vec<u8>, PlayerId)> = imported_players::table
        .filter(imported_players::club_id.eq(write.club_id))
        .select((imported_players::source_hash, imported_players::player_id))
        .load(write.conn())
        .await?;
    Ok(rows.into_iter().filter_map(|(hash, id)| Some((digest(hash)?, id))).collect())
}

pub async fn keep_players(write: &mut ClubWrite, keys: HashMap<Digest, PlayerId>) -> AppResult<()> {
    use imported_players::{club_id, player_id, source_hash};
    let club = write.club_id;
    let row = |(key, id): (Digest, PlayerId)| {
        (club_id.eq(club), source_hash.eq(key.0.to_vec()), player_id.eq(id))
    };
    for batch in keys.into_iter().map(row).collect::<Vec<_>>().chunks(BATCH_ROWS) {
        diesel::insert_into(imported_players::table)
            .values(batch)
            .on_conflict((club_id, source_hash))
            .do_update()
            .set(player_id.eq(excluded(player_id)))
            .execute(write.conn())
            .await?;
    }
    Ok(())
}

pub async fn plays(
    write: &mut ClubWrite,
    keys: impl Iterator<Item = Digest>,
) -> AppResult<HashMap<Digest, KnownPlay>> {
    use imported_matches::{club_id, content_hash, first_import, match_id, source_hash};
    let keys: Vec<Vec<u8>> = keys.map(|key| key.0.to_vec()).collect();
    let rows = imported_matches::table
        .filter(club_id.eq(write.club_id).and(source_hash.eq_any(keys)))
        .select((source_hash, content_hash, match_id, first_import))
        .load::<(Vec<u8>, Vec<u8>, MatchId, Option<ImportId>)>(write.conn())
        .await?;
    let known = |(key, content, id, first)| {
        Some((
            digest(key)?,
            KnownPlay { match_id: id, content: digest(content)?, first_import: first },
        ))
    };
    Ok(rows.into_iter().filter_map(known).collect())
}

pub async fn keep_plays(write: &mut ClubWrite, keys: HashMap<Digest, KnownPlay>) -> AppResult<()> {
    use imported_matches::{club_id, content_hash, first_import, match_id, source_hash};
    let club = write.club_id;
    let row = |(key, play): (Digest, KnownPlay)| {
        let hashes = (source_hash.eq(key.0.to_vec()), content_hash.eq(play.content.0.to_vec()));
        (
            club_id.eq(club),
            hashes.0,
            hashes.1,
            match_id.eq(play.match_id),
            first_import.eq(play.first_import),
        )
    };
    for batch in keys.into_iter().map(row).collect::<Vec<_>>().chunks(BATCH_ROWS) {
        diesel::insert_into(imported_matches::table)
            .values(batch)
            .on_conflict((club_id, source_hash))
            .do_update()
            .set(content_hash.eq(excluded(content_hash)))
            .execute(write.conn())
            .await?;
    }
    Ok(())
}

pub async fn forget_players(write: &mut ClubWrite, keys: &[Digest]) -> AppResult<()> {
    use imported_players::{club_id, source_hash};
    let rows = imported_players::table
        .filter(club_id.eq(write.club_id).and(source_hash.eq_any(hashes(keys))));
    diesel::delete(rows).execute(write.conn()).await?;
    Ok(())
}

pub async fn forget_plays(write: &mut ClubWrite, keys: &[Digest]) -> AppResult<()> {
    use imported_matches::{club_id, source_hash};
    let rows = imported_matches::table
        .filter(club_id.eq(write.club_id).and(source_hash.eq_any(hashes(keys))));
    diesel::delete(rows).execute(write.conn()).await?;
    Ok(())
}

/// Those of the days on which the club has a match, voided or not.
pub async fn days_with_matches(
    write: &mut ClubWrite,
    days: HashSet<NaiveDate>,
) -> AppResult<HashSet<NaiveDate>> {
    let found = matches::table
        .filter(
            matches::club_id.eq(write.club_id).and(matches::played_on.eq_any(Vec::from_iter(days))),
        )
        .select(matches::played_on)
        .distinct();
    Ok(found.load::<NaiveDate>(write.conn()).await?.into_iter().collect())
}

/// A match that a spreadsheet may have brought, with one of its keys.
#[derive(QueryableByName)]
pub struct SheetMatch {
    #[diesel(sql_type = sql_types::Uuid)]
    pub id: MatchId,
    #[diesel(sql_type = Bytea)]
    key: Vec<u8>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    pub first_import: Option<ImportId>,
    #[diesel(embed)]
    pub occasion: Occasion,
    #[diesel(sql_type = Nullable<Text>)]
    pub title_key: Option<String>,
    #[diesel(sql_type = Nullable<Timestamptz>)]
    pub played_at: Option<DateTime<Utc>>,
}

impl SheetMatch {
    pub fn key(&self) -> Option<Digest> {
        digest(self.key.clone())
    }
}

const OF_SHEETS: &str = "
    SELECT m.id, known.source_hash AS key, known.first_import, m.played_on, m.game, m.title_key,
           m.played_at,
           ARRAY(SELECT player_id FROM seats s
                 WHERE s.club_id = m.club_id AND s.match_id = m.id ORDER BY player_id) AS players
    FROM matches m
    JOIN imported_matches known ON known.club_id = m.club_id AND known.match_id = m.id
    LEFT JOIN imports i ON i.club_id = m.club_id AND i.id = known.first_import
    WHERE m.club_id = $1 AND m.played_on = ANY ($2) AND NOT m.voided
      AND coalesce(i.format, '') NOT IN ('bgstats', 'bgg')
    ORDER BY m.entry";

/// Those of these days that are not voided, in the order of entry.
pub async fn of_sheets_on(
    write: &mut ClubWrite,
    days: HashSet<NaiveDate>,
) -> AppResult<Vec<SheetMatch>> {
    let statement = Statement::new(OF_SHEETS)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<Date>, _>(Vec::from_iter(days));
    Ok(statement.load(write.conn()).await?)
}

/// A club without matches knows no play.
pub async fn may_know_plays(write: &mut ClubWrite) -> AppResult<bool> {
    let any = matches::table.filter(matches::club_id.eq(write.club_id));
    Ok(diesel::select(exists(any)).get_result(write.conn()).await?)
}

fn hashes(keys: &[Digest]) -> Vec<Vec<u8>> {
    keys.iter().map(|key| key.0.to_vec()).collect()
}

fn digest(stored: Vec<u8>) -> Option<Digest> {
    stored.try_into().ok().map(Digest)
}

/// Each hash with the player whom it leads to, in the order of the hashes.
pub async fn of_players(
    conn: &mut Connection,
    club: ClubId,
) -> AppResult<Vec<(PlayerId, Vec<u8>)>> {
    use imported_players::{club_id, player_id, source_hash};
    let rows = imported_players::table.filter(club_id.eq(club)).order(source_hash);
    Ok(rows.select((player_id, source_hash)).load(conn).await?)
}

/// The hashes of the key and of the content of each play that became one of these matches.
pub async fn of_matches(
    conn: &mut Connection,
    club: ClubId,
    ids: &[MatchId],
) -> AppResult<Vec<(MatchId, Vec<u8>, Vec<u8>)>> {
    use imported_matches::{club_id, content_hash, match_id, source_hash};
    let rows = imported_matches::table.filter(club_id.eq(club).and(match_id.eq_any(ids)));
    let rows = rows.order((match_id, source_hash)).select((match_id, source_hash, content_hash));
    Ok(rows.load(conn).await?)
}
