use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use duelbook_messages::msg;
use http::{Body, Conditional, Id, Idempotency, Owner, Scorer, Visitor};
use model::{AppError, AppResult, StoredTournament, TableId, TournamentId};
use ops::cache::Cache;
use ops::tournaments::rounds::TournamentTable;
use ops::tournaments::{changes, reading};
use serde::Deserialize;
use store::Db;
use store::Writer;
use utoipa::ToSchema;

use super::paths::AtTable;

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
    let shown = TournamentTable::of(stored, &stored.event.progress(), round, table);
    Ok(Json(TournamentTable { warnings: stored.upsets.clone(), ..shown }))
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
    conditional.json(
        tables
            .find(|it| it.id == table)
            .ok_or_else(|| AppError::not_found(msg!("no-such-table")))?,
    )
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
    show(&changes::forfeit(Writer::new(&db, caller), id, table, &players).await?, table)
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
    show(&changes::forfeit(Writer::new(&db, caller), id, table, &[]).await?, table)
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
    show(&changes::let_stand(key.writer(&db, caller), id, table).await?, table)
}
