//! Forgetting who a player was.

use actix_web::web::Json;
use chrono::{DateTime, Utc};
use http::{DryRun, Id, Idempotency, Owner, Query};
use model::{AppResult, Player, PlayerId};
use serde::{Deserialize, Serialize};
use store::Db;
use store::players::mentions::{Choices, Mention, Places, Preview};
use utoipa::{IntoParams, ToSchema};

const MOST_LISTED: usize = 500;

#[derive(Deserialize, IntoParams)]
pub struct Exceptions {
    /// Places to leave as they are, with commas between. Each is a `place` of the dry run, or only
    /// the kind before its colon for all of that kind. `all` is every place.
    #[serde(default)]
    #[param(max_length = 20000)]
    keep: String,
    /// Places whose near matches are taken out too, written as in `keep`. A place that is in both
    /// is kept.
    #[serde(default)]
    #[param(max_length = 25000)]
    also: String,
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
    /// Only with `dry_run`: how many texts have what may be the name in another form.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub near_match_count: Option<usize>,
    /// Only with `dry_run`: the first 500 of them, each as it becomes if `also` has its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub near_matches: Option<Vec<Mention>>,
}

impl AnonymisedPlayer {
    fn of(player: Player, preview: Option<Preview>) -> Json<Self> {
        let Player { id, name, archived, anonymised, created_at, .. } = player;
        let listed = |all: Vec<Mention>| (all.len(), all.into_iter().take(MOST_LISTED).collect());
        let (sure, near) = preview.map(|it| (listed(it.mentions), listed(it.near_matches))).unzip();
        let ((mention_count, mentions), (near_match_count, near_matches)) =
            (sure.unzip(), near.unzip());
        Json(Self {
            id,
            name,
            archived,
            anonymised,
            created_at,
            mention_count,
            mentions,
            near_match_count,
            near_matches,
        })
    }
}

/// Anonymise a player
///
/// The player gets a made-up name, is archived and keeps their results. Their name, their public
/// name and their earlier names, as whole words in any letter case, become `***` in notes, locations,
/// history, the reasons of adjustments, and names such as those of tokens and seasons.
///
/// It cannot be undone, so look at a dry run first. That also offers near matches, such as inflected
/// forms, which go only where `also` says so. Doing it again changes nothing.
#[utoipa::path(post, path = "/v1/clubs/{club}/players/{id}/anonymise",
    responses((status = 200, description = "The player, under their new name", body = AnonymisedPlayer)))]
pub async fn anonymise_player(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<PlayerId>,
    Query(Exceptions { keep, also }): Query<Exceptions>,
    Query(DryRun { dry_run }): Query<DryRun>,
    key: Idempotency,
) -> AppResult<Json<AnonymisedPlayer>> {
    let writer = key.writer(&db, caller).dry_run(dry_run);
    let choices =
        Choices { keep: Places::parse("keep", &keep)?, also: Places::parse("also", &also)? };
    let (player, preview) = ops::players::anonymise(writer, id, choices).await?;
    Ok(AnonymisedPlayer::of(player, preview))
}
