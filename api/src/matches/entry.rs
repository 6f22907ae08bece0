//! Entering a match, and the steps with which every write to one ends.

use actix_web::HttpResponse;
use actix_web::web::Data;
use duelbook_domain::Record;
use uuid::Uuid;

use super::history::Action;
use super::requests::NewMatch;
use super::{Details, Match, Revision, store};
use crate::access::{Caller, Scorer};
use crate::clubs::ClubWrite;
use crate::db::Db;
use crate::http::{ApiError, ApiResult, Body, fields};
use crate::idempotency::Idempotency;
use crate::players::seating;
use crate::rulesets;

/// Record a match
///
/// The play may be a whole log or the start of one, a score sheet, or placings. A finished match
/// is in the standings by the time of the answer.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches",
    responses((status = 201, description = "The match", body = Match)))]
pub async fn create_match(
    Scorer(caller): Scorer,
    db: Data<Db>,
    key: Idempotency,
    Body(new): Body<NewMatch>,
) -> ApiResult<HttpResponse> {
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim(&mut write).await? {
        return Ok(HttpResponse::Created().json(show(&mut write, caller, id).await?));
    }
    let details = Details {
        played_on: new.played_on,
        played_at: fields::time(new.played_at, "/played_at")?,
        players: seating::resolve(&mut write, &new.players).await?,
        counts: new.counts.unwrap_or(true),
        location: new.location,
        notes: new.notes,
    };
    let ruleset = rulesets::store::choose(&mut write, &new.play.game, new.ruleset).await?;
    let (ruleset_id, rules) = ruleset.unzip();
    let judgement =
        Record::judge(new.play, rules.unwrap_or_default()).map_err(ApiError::of_play)?;
    let id = new.id.unwrap_or_else(Uuid::now_v7);
    let revision = Revision::first(Action::Created, id, details, ruleset_id, judgement);
    let created = save_and_show(&mut write, caller, revision).await?;
    key.keep(&mut write, &id).await?;
    write.commit().await?;
    Ok(HttpResponse::Created().json(created))
}

pub(super) async fn save_and_show(
    write: &mut ClubWrite,
    caller: Caller,
    revision: Revision,
) -> ApiResult<Match> {
    let id = revision.after.id;
    store::save(write, &[revision]).await?;
    show(write, caller, id).await
}

pub(super) async fn show(write: &mut ClubWrite, caller: Caller, id: Uuid) -> ApiResult<Match> {
    Ok(store::load(write.conn(), caller.club_id, id).await?.shown_to(caller))
}
