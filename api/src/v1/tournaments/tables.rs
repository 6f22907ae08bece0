use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use serde::Deserialize;
use utoipa::ToSchema;

use super::paths::AtTable;
use crate::http::{Body, Conditional, Id, Idempotency, Owner, Scorer, Visitor};
use crate::model::{AppError, AppResult, StoredTournament, TableId, TournamentId};
use crate::ops::cache::Cache;
use crate::ops::tournaments::rounds::TournamentTable;
use crate::ops::tournaments::{changes, reading};
use crate::store::{self, ClubWrite, Db};

/// Who did not show.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    /// Ids or names: some or all of the table's players.
    #[schema(min_items = 1, max_items = 16)]
    pub players: Vec<String>,
}

fn show(stored: &StoredTournament, id: TableId) -> AppResult<Json<TournamentTable>> {
    let (round, table) = stored.table(id)?;
    Ok(Json(TournamentTable::of(stored, &stored.event.progress(), round, table)))
}

/// Read a table of a tournament
#[utoipa::path(get, path = "/v1/clubs/{club}/tournaments/{id}/tables/{table}",
    responses((status = 200, description = "The table", body = TournamentTable)))]
pub async fn get_tournament_table(
    Visitor(caller): Visitor,
    db: Db,
    cache: Data<Cache>,
    Id(id): Id<TournamentId>,
    AtTable(table): AtTable,
    conditional: Conditional,
) -> AppResult<HttpResponse> {
    let report = reading::report(&db, &cache, caller, id).await?;
    let mut tables = report.rounds_for(caller).iter().flat_map(|round| &round.tables);
    conditional.json(tables.find(|it| it.id == table).ok_or_else(|| AppError::not_found("table"))?)
}

/// Record who did not show
///
/// They score nothing. The others play on if they are enough for the game, and otherwise get a
/// walkover. No match is made, so no rating moves.
#[utoipa::path(put, path = "/v1/clubs/{club}/tournaments/{id}/tables/{table}/forfeit",
    responses((status = 200, description = "The table as it is now", body = TournamentTable)))]
pub async fn set_forfeit(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<TournamentId>,
    AtTable(table): AtTable,
    Body(Forfeit { players }): Body<Forfeit>,
) -> AppResult<Json<TournamentTable>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let changed = changes::forfeit(&mut write, id, table, &players).await?;
    write.commit().await?;
    show(&changed, table)
}

/// Take back a forfeit
#[utoipa::path(delete, path = "/v1/clubs/{club}/tournaments/{id}/tables/{table}/forfeit",
    responses((status = 200, description = "The table as it is now", body = TournamentTable)))]
pub async fn take_back_forfeit(
    Scorer(caller): Scorer,
    db: Db,
    Id(id): Id<TournamentId>,
    AtTable(table): AtTable,
) -> AppResult<Json<TournamentTable>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let changed = changes::forfeit(&mut write, id, table, &[]).await?;
    write.commit().await?;
    show(&changed, table)
}

/// Let a table's games stand
///
/// Ends a conflict in a knockout. Whoever played there goes on as if they had got there, and the
/// player whom they displace takes their other place in the bracket, or is out.
#[utoipa::path(post, path = "/v1/clubs/{club}/tournaments/{id}/tables/{table}/let-stand",
    responses((status = 200, description = "The table as it is now", body = TournamentTable)))]
pub async fn let_table_stand(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TournamentId>,
    AtTable(table): AtTable,
    key: Idempotency,
) -> AppResult<Json<TournamentTable>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let let_stand = |stored: &mut StoredTournament| {
        let (round, table) = stored.table(table)?;
        Ok(stored.event.let_stand(round, table)?)
    };
    let changed = match key.claim_with(&mut write, &id).await? {
        Some(id) => store::tournaments::lock(&mut write, id).await?,
        None => changes::apply(&mut write, id, let_stand).await?,
    };
    write.commit().await?;
    show(&changed, table)
}
