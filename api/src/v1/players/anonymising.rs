//! Forgetting who a player was.

use actix_web::web::Json;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{DryRun, Id, Idempotency, Owner, Query};
use crate::model::{AppResult, Player, PlayerId};
use crate::ops;
use crate::store::mentions::{Mention, Search};
use crate::store::{self, ClubWrite, Db};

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
    let (kept, club_id) = (keep.parse()?, caller.club_id);
    let mut write = ClubWrite::begin_locked(&db, caller).await?;
    if let Some(id) = key.claim_with(&mut write, &id).await? {
        let player = store::players::get_through_merges(write.conn(), club_id, id).await?;
        return Ok(AnonymisedPlayer::of(player, None));
    }
    if dry_run {
        let player = store::players::get(write.conn(), club_id, id).await?;
        let mut mentions = Vec::new();
        if !player.anonymised {
            mentions = Search::new(&mut write, &player, kept).await?.mentions(&mut write).await?;
        }
        return Ok(AnonymisedPlayer::of(player, Some(mentions)));
    }
    let player = ops::players::anonymise(&mut write, id, kept).await?;
    write.commit().await?;
    Ok(AnonymisedPlayer::of(player, None))
}
