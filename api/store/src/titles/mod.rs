//! A club's titles, and the spellings that lead to each.

mod catalogue;
mod listing;

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bytea, Nullable, Text, Timestamptz};
use diesel_async::RunQueryDsl;
use duelbook_domain::games::other::Pad;
use duelbook_domain::names;
use duelbook_messages::msg;
use sha2::{Digest, Sha256};

pub use catalogue::{Catalogue, FoundTitle, for_match, spelt};
pub use listing::{ListedTitle, describe, list, other_names};

use super::schema::{matches, title_spellings, titles, tournaments};
use super::{ClubWrite, Connection, Json, Statement};
use model::{
    AppError, AppResult, Change, ChangeKind, ClubId, MatchId, Title, TitleId, TournamentId,
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = titles)]
struct TitleRow {
    id: TitleId,
    name: String,
    wins: String,
    pad: Option<Json<Pad>>,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

impl TryFrom<TitleRow> for Title {
    type Error = AppError;

    fn try_from(
        TitleRow { id, name, wins, pad, created_at, updated_at }: TitleRow,
    ) -> AppResult<Self> {
        Ok(Self {
            id,
            name,
            wins: wins.parse().map_err(AppError::internal)?,
            pad: pad.map(|json| json.0),
            created_at,
            updated_at,
        })
    }
}

pub(super) fn key_hash(spelling: &str) -> Vec<u8> {
    Sha256::digest(names::key(spelling)).to_vec()
}

fn found(row: QueryResult<TitleRow>) -> AppResult<Title> {
    row.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-title")))?.try_into()
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: TitleId) -> AppResult<Title> {
    found(titles::table.find((club_id, id)).select(TitleRow::as_select()).first(conn).await)
}

/// In the order of their names.
pub async fn all(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<Title>> {
    let of_club = titles::table.filter(titles::club_id.eq(club_id)).order(titles::name_key);
    let rows = of_club.select(TitleRow::as_select()).load(conn).await?;
    rows.into_iter().map(Title::try_from).collect()
}

const INSERT: &str = "
    WITH spelt AS (
        INSERT INTO title_spellings (club_id, key_hash, spelling, title_id) VALUES ($1, $7, $3, $2)
        ON CONFLICT DO NOTHING RETURNING title_id
    )
    INSERT INTO titles (club_id, id, name, name_key, wins, created_at, updated_at, pad)
    SELECT $1, $2, $3, $4, $5, $6, $8, $9 FROM spelt";

/// Gives false, and stores nothing, if the name already leads to a title. The feed is not told:
/// a title that a match makes comes with that match's entry.
async fn insert(write: &mut ClubWrite, title: &Title) -> AppResult<bool> {
    let inserted = Statement::new(INSERT)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(title.id)
        .bind::<Text, _>(&title.name)
        .bind::<Text, _>(title.key())
        .bind::<Text, &str>(title.wins.as_ref())
        .bind::<Timestamptz, _>(title.created_at)
        .bind::<Bytea, _>(key_hash(&title.name))
        .bind::<Timestamptz, _>(title.updated_at)
        .bind::<Nullable<sql_types::Json>, _>(title.pad.as_ref().map(Json))
        .execute(write.conn())
        .await?;
    Ok(inserted == 1)
}

/// Stores the name, `wins` and pad of a title whose name leads to it.
pub async fn update(write: &mut ClubWrite, title: &Title) -> AppResult<()> {
    let club_id = write.club_id;
    let before = get(write.conn(), club_id, title.id).await?;
    if before.wins != title.wins {
        crate::tournaments::watch_title(write, &before).await?;
    }
    let wins: &str = title.wins.as_ref();
    diesel::update(titles::table.find((write.club_id, title.id)))
        .set((
            titles::name.eq(&title.name),
            titles::name_key.eq(title.key()),
            titles::wins.eq(wins),
            titles::pad.eq(title.pad.as_ref().map(Json)),
            titles::updated_at.eq(title.updated_at),
        ))
        .execute(write.conn())
        .await?;
    write.announce(Change::changed(ChangeKind::Title, title.id));
    Ok(())
}

const SPELL: &str = "
    INSERT INTO title_spellings AS known (club_id, key_hash, spelling, title_id)
    VALUES ($1, $2, $3, $4)
    ON CONFLICT (club_id, key_hash) DO UPDATE SET spelling = $3 WHERE known.title_id = $4";

/// Makes a spelling lead to a title. Gives false if it leads to another.
pub async fn spell(write: &mut ClubWrite, id: TitleId, spelling: &str) -> AppResult<bool> {
    let stored = Statement::new(SPELL)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Bytea, _>(key_hash(spelling))
        .bind::<Text, _>(spelling)
        .bind::<sql_types::Uuid, _>(id)
        .execute(write.conn())
        .await?;
    Ok(stored == 1)
}

/// Whether a spelling leads to a title.
pub async fn is_spelt(write: &mut ClubWrite, spelling: &str) -> AppResult<bool> {
    let row = title_spellings::table.find((write.club_id, key_hash(spelling)));
    Ok(diesel::select(diesel::dsl::exists(row)).get_result(write.conn()).await?)
}

/// Leaves a title with no spelling but its name.
pub async fn forget_other_names(write: &mut ClubWrite, title: &Title) -> AppResult<()> {
    diesel::delete(title_spellings::table)
        .filter(title_spellings::club_id.eq(write.club_id))
        .filter(title_spellings::title_id.eq(title.id))
        .filter(title_spellings::key_hash.ne(key_hash(&title.name)))
        .execute(write.conn())
        .await?;
    Ok(())
}

/// Makes a spelling lead to no title. It must not be a title's name.
pub async fn forget_spelling(write: &mut ClubWrite, spelling: &str) -> AppResult<()> {
    let row = title_spellings::table.find((write.club_id, key_hash(spelling)));
    diesel::delete(row).execute(write.conn()).await?;
    Ok(())
}

/// Makes all the spellings of one title lead to another.
pub async fn hand_over(write: &mut ClubWrite, from: TitleId, to: TitleId) -> AppResult<()> {
    diesel::update(title_spellings::table)
        .filter(title_spellings::club_id.eq(write.club_id))
        .filter(title_spellings::title_id.eq(from))
        .set(title_spellings::title_id.eq(to))
        .execute(write.conn())
        .await?;
    write.announce(Change::changed(ChangeKind::Title, to));
    Ok(())
}

/// A title's matches, voided ones too, in the order of entry.
pub async fn match_ids(write: &mut ClubWrite, title: &Title) -> AppResult<Vec<MatchId>> {
    let its_own = matches::club_id.eq(write.club_id).and(matches::title_key.eq(title.key()));
    let ids = matches::table.filter(its_own).order(matches::entry).select(matches::id);
    Ok(ids.load(write.conn()).await?)
}

pub async fn tournament_ids(write: &mut ClubWrite, title: &Title) -> AppResult<Vec<TournamentId>> {
    let its_own = tournaments::club_id.eq(write.club_id).and(tournaments::title.eq(&title.name));
    Ok(tournaments::table.filter(its_own).select(tournaments::id).load(write.conn()).await?)
}

/// Makes the tournaments of one title play another, or the same under its new name.
pub async fn move_tournaments(write: &mut ClubWrite, from: &Title, to: &Title) -> AppResult<()> {
    let moved: Vec<TournamentId> = diesel::update(tournaments::table)
        .filter(tournaments::club_id.eq(write.club_id).and(tournaments::title.eq(&from.name)))
        .set(tournaments::title.eq(&to.name))
        .returning(tournaments::id)
        .get_results(write.conn())
        .await?;
    moved.into_iter().for_each(|id| write.announce(Change::changed(ChangeKind::Tournament, id)));
    Ok(())
}

const DELETE_UNUSED: &str = "
    DELETE FROM titles WHERE club_id = $1 AND id = ANY ($2)
      AND name_key NOT IN (SELECT DISTINCT title_key FROM matches
                           WHERE club_id = $1 AND title_key IS NOT NULL)
      AND name NOT IN (SELECT unnest(titles) FROM seasons WHERE club_id = $1
                       UNION SELECT title FROM tournaments WHERE club_id = $1 AND title IS NOT NULL)
    RETURNING id";

#[derive(QueryableByName)]
#[diesel(table_name = titles)]
struct Deleted {
    id: TitleId,
}

/// Deletes those of the titles that no match, season or tournament has, and gives them. It reads
/// the club's matches once, however many titles there are.
pub async fn delete_unused(write: &mut ClubWrite, ids: &[TitleId]) -> AppResult<HashSet<TitleId>> {
    let rows: Vec<Deleted> = Statement::new(DELETE_UNUSED)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<Array<sql_types::Uuid>, _>(ids)
        .load(write.conn())
        .await?;
    rows.iter().for_each(|row| write.announce(Change::removed(ChangeKind::Title, row.id)));
    Ok(rows.into_iter().map(|row| row.id).collect())
}
