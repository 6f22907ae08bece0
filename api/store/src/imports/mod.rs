//! A club's imports, and the steps by which each can be undone.

pub mod replaced;
pub mod source_keys;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Debug;

use diesel::prelude::*;
use diesel::sql_types;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use duelbook_readers::Digest;
use model::{
    AppError, AppResult, Cause, ClubId, ImportId, Imported, MatchId, Page, Paging, PlayerId,
    RememberedReading, StoredImport, fields,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::schema::{import_steps, imports};
use crate::{ClubWrite, Connection, Json, Statement};

const HAS_STEPS: &str = "
    EXISTS (SELECT FROM import_steps s WHERE s.club_id = imports.club_id AND s.import_id = imports.id)";

/// The fields of a [`StoredImport`], in order.
macro_rules! columns {
    () => {{
        use imports::*;
        (
            id,
            format,
            created,
            updated,
            unchanged,
            players_created,
            first_day,
            last_day,
            created_at,
            undone_at,
            diesel::dsl::sql::<sql_types::Bool>(HAS_STEPS),
            readings,
        )
    }};
}

pub async fn begin(
    write: &mut ClubWrite,
    format: &str,
    file: Option<Digest>,
) -> AppResult<StoredImport> {
    let id = ImportId::generate();
    write.attribute_to_import(Cause::Imported, id);
    let row = (
        imports::club_id.eq(write.club_id),
        imports::id.eq(id),
        imports::format.eq(format),
        imports::file_hash.eq(file.map(|digest| digest.0.to_vec())),
        imports::created_at.eq(fields::now()),
    );
    let insert = diesel::insert_into(imports::table).values(row).returning(columns!());
    Ok(insert.get_result(write.conn()).await?)
}

/// Stores an import's counts, days and readings.
pub async fn finish(write: &mut ClubWrite, import: &StoredImport) -> AppResult<()> {
    diesel::update(imports::table.find((write.club_id, import.id)))
        .set((
            imports::created.eq(import.created),
            imports::updated.eq(import.updated),
            imports::unchanged.eq(import.unchanged),
            imports::players_created.eq(import.players_created),
            imports::first_day.eq(import.first_day),
            imports::last_day.eq(import.last_day),
            imports::readings.eq(Json(&import.readings)),
        ))
        .execute(write.conn())
        .await?;
    Ok(())
}

pub async fn get(conn: &mut Connection, club_id: ClubId, id: ImportId) -> AppResult<StoredImport> {
    let found = imports::table.find((club_id, id)).select(columns!()).first(conn).await;
    found.optional()?.ok_or_else(|| AppError::not_found(msg!("no-such-import")))
}

/// The newest first.
pub async fn list(
    conn: &mut Connection,
    club_id: ClubId,
    paging: &Paging,
) -> AppResult<Page<StoredImport>> {
    let mut query = imports::table.filter(imports::club_id.eq(club_id)).into_boxed();
    if let Some(last) = paging.after::<ImportId>()? {
        query = query.filter(imports::id.lt(last));
    }
    let page = query.order(imports::id.desc()).limit(paging.rows_to_fetch()).select(columns!());
    Ok(paging.page(page.load::<StoredImport>(conn).await?, |import| import.id))
}

/// The readings that the club has confirmed. Of those for the same headers, the latest counts.
pub async fn readings(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<RememberedReading>> {
    let has_readings = diesel::dsl::sql::<sql_types::Bool>("json_array_length(readings) > 0");
    let of_club = imports::table.filter(imports::club_id.eq(club_id)).filter(has_readings);
    let query = of_club.order(imports::id).select(imports::readings);
    let all = query.load::<Json<Vec<RememberedReading>>>(conn).await?;
    let by_headers = all.into_iter().flat_map(|list| list.0).map(|it| (it.headers.clone(), it));
    Ok(by_headers.collect::<BTreeMap<_, _>>().into_values().collect())
}

/// The latest import of these very bytes that made matches and still stands.
pub async fn of_file(write: &mut ClubWrite, file: Digest) -> AppResult<Option<ImportId>> {
    let found = imports::table
        .filter(imports::club_id.eq(write.club_id).and(imports::file_hash.eq(file.0.to_vec())))
        .filter(imports::created.gt(0).and(imports::undone_at.is_null()))
        .order(imports::id.desc())
        .select(imports::id);
    Ok(found.first(write.conn()).await.optional()?)
}

/// A player's first entry in the feed is that of their creation.
const CHANGED_IN_THE_CLUB: &str = "
    SELECT id FROM changes WHERE club_id = $1 AND kind = 'player'
    GROUP BY id HAVING max(seq) FILTER (WHERE import_id IS NULL) > min(seq)";

/// The players whom someone has changed in this club, other than by an import or its undoing.
pub async fn players_changed_by_hand(write: &mut ClubWrite) -> AppResult<HashSet<PlayerId>> {
    #[derive(QueryableByName)]
    struct Row {
        #[diesel(sql_type = sql_types::Uuid)]
        id: PlayerId,
    }
    let statement = Statement::new(CHANGED_IN_THE_CLUB).bind::<sql_types::Uuid, _>(write.club_id);
    Ok(statement.load::<Row>(write.conn()).await?.into_iter().map(|row| row.id).collect())
}

const RESULTS_SINCE: &str = "
    SELECT id, min(version) AS version FROM changes
    WHERE club_id = $1 AND kind = 'result'
      AND cause NOT IN ('edited', 'merged', 'anonymised', 'retitled')
      AND seq > (SELECT max(seq) FROM changes WHERE club_id = $1 AND import_id = $2)
    GROUP BY id";

/// The matches whose results have changed since an import, each with the first version that did it.
pub async fn results_since(write: &mut ClubWrite, id: ImportId) -> AppResult<Vec<(MatchId, i32)>> {
    #[derive(QueryableByName)]
    struct Row {
        #[diesel(sql_type = sql_types::Uuid)]
        id: MatchId,
        #[diesel(sql_type = sql_types::Int4)]
        version: i32,
    }
    let statement = Statement::new(RESULTS_SINCE)
        .bind::<sql_types::Uuid, _>(write.club_id)
        .bind::<sql_types::Uuid, _>(id);
    Ok(statement.load::<Row>(write.conn()).await?.iter().map(|it| (it.id, it.version)).collect())
}

/// One of a club's players, titles, seasons, tournaments and rulesets.
#[derive(QueryableByName)]
pub struct Holding {
    #[diesel(sql_type = sql_types::Text)]
    pub kind: Imported,
    #[diesel(sql_type = sql_types::Uuid)]
    pub id: Uuid,
    #[diesel(sql_type = sql_types::Text)]
    pub name: String,
    /// A hash that changes whenever the holding does. Steps store it.
    #[diesel(sql_type = sql_types::Text)]
    pub stamp: String,
}

const HOLDINGS: &str = "
    SELECT kind, id, name, encode(sha256(convert_to(state || name, 'UTF8')), 'base64') AS stamp
    FROM (
        SELECT 'player' AS kind, club_id, id, coalesce(hidden_name, name) AS name,
            archived::text AS state FROM players
        UNION ALL SELECT 'title', club_id, id, name, wins FROM titles
        UNION ALL SELECT 'ruleset', club_id, id, name, is_default::text FROM rulesets
        UNION ALL SELECT 'season', club_id, id, name, to_json(updated_at AT TIME ZONE 'UTC')::text
            FROM seasons
        UNION ALL SELECT 'tournament', club_id, id, name, to_json(updated_at AT TIME ZONE 'UTC')::text
            FROM tournaments
        UNION ALL SELECT 'seating', club_id, id, to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'),
            (SELECT count(*) FROM seating_matches
             WHERE club_id = $1 AND seating_id = seatings.id)::text
            FROM seatings
    ) AS held
    WHERE club_id = $1
    ORDER BY kind, id";

pub async fn holdings(write: &mut ClubWrite) -> AppResult<Vec<Holding>> {
    let statement = Statement::new(HOLDINGS).bind::<sql_types::Uuid, _>(write.club_id);
    Ok(statement.load(write.conn()).await?)
}

pub async fn add_step<T>(write: &mut ClubWrite, id: ImportId, number: i32, step: T) -> AppResult<()>
where
    T: Serialize + Debug + Send + Sync,
{
    let row = (
        import_steps::club_id.eq(write.club_id),
        import_steps::import_id.eq(id),
        import_steps::number.eq(number),
        import_steps::step.eq(Json(step)),
    );
    diesel::insert_into(import_steps::table).values(row).execute(write.conn()).await?;
    Ok(())
}

/// None past an import's last step.
pub async fn step<T>(write: &mut ClubWrite, id: ImportId, number: i32) -> AppResult<Option<T>>
where
    T: DeserializeOwned + Send + 'static,
{
    let row = import_steps::table.find((write.club_id, id, number)).select(import_steps::step);
    Ok(row.first::<Json<T>>(write.conn()).await.optional()?.map(|step| step.0))
}

pub async fn delete_steps(write: &mut ClubWrite, id: ImportId) -> AppResult<()> {
    let club_id = write.club_id;
    let its_steps = import_steps::club_id.eq(club_id).and(import_steps::import_id.eq(id));
    diesel::delete(import_steps::table.filter(its_steps)).execute(write.conn()).await?;
    Ok(())
}

pub async fn mark_undone(write: &mut ClubWrite, id: ImportId) -> AppResult<()> {
    let club_id = write.club_id;
    let import = imports::table.find((club_id, id)).filter(imports::undone_at.is_null());
    let forgotten = imports::readings.eq(Json(Vec::<RememberedReading>::new()));
    let undone = (imports::undone_at.eq(fields::now()), forgotten);
    diesel::update(import).set(undone).execute(write.conn()).await?;
    Ok(())
}
