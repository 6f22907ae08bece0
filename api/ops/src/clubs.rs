//! Founding a club, and changing its settings.

use chrono_tz::Tz;
use duelbook_messages::{Language, msg};
use model::activity::Line;
use model::{AppError, fields};
use model::{AppResult, Club, Role, Secret};
use serde::Deserialize;
use store::Db;
use store::Writer;
use utoipa::ToSchema;

/// Stores the club with its first owner's token, and gives that token's secret.
pub async fn create(db: &Db, club: &Club) -> AppResult<Secret> {
    let mut write = store::clubs::create(db, club).await?;
    let name = msg!("token-first-owner").to_string();
    let (_, secret) =
        store::access::tokens::create(&mut write, &name, Role::Owner, None, None).await?;
    write.note(Line::created(club));
    write.commit().await?;
    Ok(secret)
}

/// The fields of a club to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[schema(nullable = false, max_length = 64)]
    pub time_zone: Option<String>,
    #[schema(nullable = false, max_length = 35)]
    pub language: Option<String>,
    #[schema(nullable = false)]
    pub public: Option<bool>,
    /// True holds for results that members enter from now on. False lets those count that waited.
    #[schema(nullable = false)]
    pub requires_confirmation: Option<bool>,
}

pub async fn update(writer: Writer, changes: ClubChanges) -> AppResult<Club> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let before = store::clubs::get(write.conn(), club_id).await?;
    let mut club = before.clone();
    if let Some(name) = changes.name {
        club.name = fields::name(&name)?;
    }
    if let Some(zone) = changes.time_zone {
        club.time_zone = time_zone(&zone)?;
    }
    if let Some(tag) = changes.language {
        club.language = language(&tag)?;
    }
    club.public = changes.public.unwrap_or(club.public);
    club.requires_confirmation =
        changes.requires_confirmation.unwrap_or(club.requires_confirmation);
    store::clubs::update(&mut write, &club).await?;
    if changes.requires_confirmation == Some(false) {
        crate::matches::approval::waive(&mut write).await?;
    }
    write.note(Line::changed(&before, &club));
    write.commit().await?;
    Ok(club)
}

pub fn time_zone(given: &str) -> AppResult<String> {
    given.parse().map(|zone: Tz| zone.name().to_owned()).map_err(|_| {
        let detail = msg!("club-unknown-time-zone", given);
        AppError::invalid_field("/time_zone", detail)
    })
}

/// The tag of the language that a request names: `de-AT` is `de`.
pub fn language(given: &str) -> AppResult<String> {
    Language::find(given).map(|language| language.tag().to_owned()).ok_or_else(|| {
        let languages = Vec::from_iter(Language::offered().map(Language::tag));
        AppError::invalid_field("/language", msg!("language-unknown", given, languages))
    })
}

/// Gives the key of the club's embedded standings, which is new if it had none.
pub async fn make_embed_link(writer: Writer) -> AppResult<uuid::Uuid> {
    let mut write = writer.begin().await?;
    let key = store::clubs::embed_link::make(&mut write).await?;
    write.note(Line::bare("embed_link", writer.club_id, "created"));
    write.commit().await?;
    Ok(key)
}

pub async fn revoke_embed_link(writer: Writer) -> AppResult<()> {
    let mut write = writer.begin().await?;
    store::clubs::embed_link::revoke(&mut write).await?;
    write.note(Line::bare("embed_link", writer.club_id, "revoked"));
    write.commit().await
}
