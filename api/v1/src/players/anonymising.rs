//! Forgetting who a player was.

use actix_web::web::Json;
use chrono::{DateTime, Utc};
use http::{DryRun, Id, Idempotency, Owner, Query};
use model::{AppResult, Player, PlayerId};
use serde::{Deserialize, Serialize};
use store::Db;
use store::players::mentions::Mention;
use utoipa::{IntoParams, ToSchema};

const MOST_LISTED: usize = 500;

#[derive(Deserialize, IntoParams)]
pub struct Exceptions {
    /// Places to leave as they are, with commas between. Each is a `place` of the dry run, or only
    /// the kind before its colon for all of that kind.
    #[serde(default)]
    #[param(max_length = 20000)]
    keep: String,
}

/// A player after anonymising, or with `dry_run` as they still are, and where their name stands.
#[derive(Serialize, ToSchema)]
pub struct AnonymisedPlayer {
    pub id: PlayerId,
    pub name: String,
    pub archived: bool,
    pub anonymised: bool,
    pub created_at: DateTime<Utc>,
    /// Only with `dry_run`: how many texts would be rewritten.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub mention_count: Option<usize>,
    /// Only with `dry_run`: the first 500 of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub mentions: Option<Vec<Mention>>,
}

impl AnonymisedPlayer {
    fn of(player: Player, mut mentions: Option<Vec<Mention>>) -> Json<Self> {
        let Player { id, name, archived, anonymised, created_at } = player;
        let mention_count = mentions.as_ref().map(Vec::len);
        mentions.iter_mut().for_each(|mentions| mentions.truncate(MOST_LISTED));
        Json(Self { id, name, archived, anonymised, created_at, mention_count, mentions })
    }
}

/// Anonymise a player
///
/// The player gets a made-up name and keeps their results. Their name, as whole words in any letter
/// case, becomes `***` in notes, locations, history, the reasons of adjustments, and names such as
/// those of tokens and seasons. It cannot be undone, so look at a dry run first. Doing it again
/// changes nothing.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/{id}/anonymise",
    responses((status = 200, description = "The player, under their new name", body = AnonymisedPlayer)))]
pub async fn anonymise_player(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<PlayerId>,
    Query(Exceptions { keep }): Query<Exceptions>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
) -> AppResult<Json<AnonymisedPlayer>> {
    let writer = key.writer(&db, caller).dry_run(dry_run);
    let (player, mentions) = ops::players::anonymise(writer, id, keep.parse()?).await?;
    Ok(AnonymisedPlayer::of(player, mentions))
}
