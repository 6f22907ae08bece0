//! The two ways in which a player's row goes: deleting one who never played, and merging.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::wire::MergeTarget;
use super::{Player, mentions, store};
use crate::access::Owner;
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::db::schema::{imported_players, players, seats};
use crate::feed::{Change, ChangeAction, ChangeKind};
use crate::http::{ApiError, ApiResult, Body, Code, Id};
use crate::idempotency::Idempotency;
use crate::matches::history::Action;
use crate::{imports, matches};

const MOST_CONFLICTS_NAMED: usize = 500;

/// Delete a player who has no matches
///
/// Results are never erased: a player with matches is archived, anonymised or merged instead.
#[utoipa::path(delete, path = "/v1/clubs/{club}/players/{id}",
    responses((status = 204, description = "The player is deleted")))]
pub async fn delete_player(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
) -> ApiResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    let player = store::lock(&mut write, id).await?;
    if !matches_of(&mut write, id).await?.is_empty() {
        let detail = format!(
            "{} has matches, whose results stay. Archive, anonymise or merge the player instead.",
            player.name
        );
        return Err(ApiError::new(Code::PlayerHasMatches, detail));
    }
    delete(&mut write, Change::removed(ChangeKind::Player, id)).await?;
    write.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Merge a player into another
///
/// For one person who was entered twice. The other takes this one's seat in every match, and this
/// one is deleted. Standings and ratings are then as if there had only ever been one. It cannot be
/// undone.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/{id}/merge",
    responses((status = 200, description = "The player who stays", body = Player)))]
pub async fn merge_player(
    Owner(caller): Owner,
    db: Data<Db>,
    Id(id): Id,
    key: Idempotency,
    Body(MergeTarget { into }): Body<MergeTarget>,
) -> ApiResult<Json<Player>> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(into) = key.claim(&mut write).await? {
        return store::get_through_merges(write.conn(), caller.club_id, into).await.map(Json);
    }
    let leaving = store::lock(&mut write, id).await?;
    if into == id {
        return Err(ApiError::invalid_field("/into", "A player cannot be merged into themselves."));
    }
    // The turn keeps this one in place. A lock as well could deadlock with a match that seats both.
    let staying =
        store::get(write.conn(), caller.club_id, into).await.map_err(|error| error.at("/into"))?;
    let match_ids = matches_of(&mut write, id).await?;
    check_never_met(&mut write, &match_ids, &leaving, &staying).await?;
    matches::store::edit_all(&mut write, &match_ids, Action::PlayersMerged, |details| {
        let seats = details.players.iter_mut().flatten();
        seats.filter(|player| **player == id).for_each(|player| *player = into);
    })
    .await?;
    diesel::update(imported_players::table)
        .filter(imported_players::club_id.eq(caller.club_id))
        .filter(imported_players::player_id.eq(id))
        .set(imported_players::player_id.eq(into))
        .execute(write.conn())
        .await?;
    imports::remember_name(&mut write, &leaving.name, into).await?;
    if staying.anonymised && !leaving.anonymised {
        mentions::erase(&mut write, &leaving.name).await?;
    }
    let merged = Change {
        action: ChangeAction::Merged,
        merged_into: Some(into),
        ..Change::changed(ChangeKind::Player, id)
    };
    delete(&mut write, merged).await?;
    key.keep(&mut write, &into).await?;
    write.commit().await?;
    Ok(Json(staying))
}

/// Voided and running matches too.
async fn matches_of(write: &mut ClubWrite, player: Uuid) -> ApiResult<Vec<Uuid>> {
    let sat_in =
        seats::table.filter(seats::club_id.eq(write.club_id).and(seats::player_id.eq(player)));
    Ok(sat_in.select(seats::match_id).order(seats::match_id).load(write.conn()).await?)
}

/// `match_ids` are those of `leaving`, in order.
async fn check_never_met(
    write: &mut ClubWrite,
    match_ids: &[Uuid],
    leaving: &Player,
    staying: &Player,
) -> ApiResult<()> {
    let mut shared = matches_of(write, staying.id).await?;
    shared.retain(|id| match_ids.binary_search(id).is_ok());
    if shared.is_empty() {
        return Ok(());
    }
    let detail = format!(
        "{} and {} sat at the same table in {} of the club's matches, counting voided ones. \
         Correct the players of those first.",
        leaving.name,
        staying.name,
        shared.len()
    );
    shared.truncate(MOST_CONFLICTS_NAMED);
    Err(ApiError::new(Code::MergeConflict, detail).with(|problem| problem.match_ids = Some(shared)))
}

/// Deletes the player whom `change` is about.
async fn delete(write: &mut ClubWrite, change: Change) -> ApiResult<()> {
    diesel::delete(players::table.find((write.club_id, change.id))).execute(write.conn()).await?;
    write.announce(change);
    Ok(())
}
