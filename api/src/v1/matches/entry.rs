//! Entering a match, and the steps with which every write to one ends.

use actix_web::HttpResponse;
use actix_web::web::Data;
use duelbook_domain::Record;

use super::requests::NewMatch;
use super::wire::Match;
use crate::http::{Body, Idempotency, Scorer};
use crate::model::{Action, AppError, AppResult, Caller, LoadedMatch, MatchId, Revision};
use crate::ops::entering::Entering;
use crate::ops::results::{NewResult, NewResults};
use crate::ops::running::RunningMatches;
use crate::ops::tournaments::attachment::Attachment;
use crate::ops::{lane, off_thread};
use crate::store::{self, ClubWrite, Db, RequestKey};

/// Record a match
///
/// The play may be a whole log or the start of one, a score sheet, or placings. A finished match
/// is in the standings by the time of the answer.
#[utoipa::path(post, path = "/v1/clubs/{club}/matches",
    responses((status = 201, description = "The match", body = Match)))]
pub async fn create_match(
    Scorer(caller): Scorer,
    db: Db,
    running: Data<RunningMatches>,
    results: Data<NewResults>,
    key: Idempotency,
    Body(new): Body<NewMatch>,
) -> AppResult<HttpResponse> {
    let id = new.id.unwrap_or_else(MatchId::generate);
    if let Some(plain) = as_plain_result(&new, id, caller, key.of(caller.token_id))
        && let Some(created) = results.enter(plain).await?
    {
        return Ok(HttpResponse::Created().json(created.shown_to(caller)));
    }
    let _lane = lane::enter_if(off_thread::is_long(&new.play), caller).await;
    let mut write = ClubWrite::begin(&db, caller).await?;
    if let Some(id) = key.claim_with(&mut write, &id).await? {
        return Ok(HttpResponse::Created().json(show(&mut write, caller, id).await?));
    }
    let mut entering = Entering::default();
    let table = Attachment::to(&mut write, new.table, new.table_game).await?;
    let mut details = new.details()?;
    details.players = entering.seat(&mut write, &new.players).await?;
    details.counts &= table.may_count();
    let mut play = new.play;
    entering.name_title(&mut write, &mut play).await?;
    let (ruleset_id, rules) = match entering.title_rules() {
        Some(rules) if new.ruleset.is_none() => (None, Some(rules)),
        _ => store::rulesets::choose(&mut write, &play.game, new.ruleset).await?.unzip(),
    };
    let judgement =
        off_thread::judge_play(caller, play, |play| Record::judge(play, rules.unwrap_or_default()))
            .await?
            .map_err(AppError::of_play)?;
    let mut revision = Revision::first(Action::Created, id, details, ruleset_id, judgement);
    entering.warn(&mut write, &mut revision).await?;
    let saved = store::matches::save(&mut write, std::slice::from_ref(&revision)).await?;
    table.make(&mut write, &revision.after).await?;
    let created = if saved.stands_alone && new.table.is_none() {
        LoadedMatch::standing_alone(revision, entering.players)?
    } else {
        store::matches::load(write.conn(), caller.club_id, id).await?
    };
    write.commit().await?;
    running.remember(caller, &created);
    Ok(HttpResponse::Created().json(created.shown_to(caller)))
}

/// None for a log, and for a match that names a ruleset or a table.
fn as_plain_result(
    new: &NewMatch,
    id: MatchId,
    caller: Caller,
    key: Option<RequestKey>,
) -> Option<NewResult> {
    let NewMatch { ruleset: None, table: None, table_game: None, .. } = new else { return None };
    if new.play.moves.is_some() {
        return None;
    }
    let details = new.details().ok()?;
    Some(NewResult {
        caller,
        key,
        id,
        details,
        players: new.players.clone(),
        play: new.play.clone(),
    })
}

pub(super) async fn save_and_show(
    write: &mut ClubWrite,
    caller: Caller,
    revision: Revision,
) -> AppResult<Match> {
    let id = revision.after.id;
    store::matches::save(write, &[revision]).await?;
    show(write, caller, id).await
}

pub(super) async fn show(write: &mut ClubWrite, caller: Caller, id: MatchId) -> AppResult<Match> {
    Ok(store::matches::load(write.conn(), caller.club_id, id).await?.shown_to(caller))
}
