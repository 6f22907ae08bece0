//! Adding and changing players.

mod anonymising;
mod removal;

pub use anonymising::{anonymise, anonymise_within};
pub use removal::{delete, merge, merge_within};

use model::{AppError, AppResult, Change, ChangeKind, Code, Player, PlayerId, PlayerName};
use serde::Deserialize;
use store::Writer;
use utoipa::ToSchema;

/// The fields of a player to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[schema(nullable = false)]
    pub archived: Option<bool>,
}

pub async fn create(writer: Writer, name: &str) -> AppResult<Player> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return store::players::get_through_merges(write.conn(), club_id, id).await;
    }
    let player = store::players::create(&mut write, &PlayerName::from_field(name)?).await?;
    write.keep(&player.id).await?;
    write.commit().await?;
    Ok(player)
}

/// Adds all of them, or none.
pub async fn create_all(writer: Writer, names: &[String]) -> AppResult<Vec<Player>> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let mut players = Vec::new();
    if let Some(ids) = write.claim::<Vec<PlayerId>>().await? {
        for id in ids {
            match store::players::get_through_merges(write.conn(), club_id, id).await {
                Err(deleted) if deleted.code() == Code::NotFound => {}
                player => players.push(player?),
            }
        }
        return Ok(players);
    }
    for (index, name) in names.iter().enumerate() {
        let pointer = format!("/names/{index}");
        let name = PlayerName::new(name).map_err(|why| AppError::invalid_field(&pointer, why))?;
        let added = store::players::create(&mut write, &name).await;
        players.push(added.map_err(|refusal| refusal.at(pointer))?);
    }
    write.keep(&Vec::from_iter(players.iter().map(|player| player.id))).await?;
    write.commit().await?;
    Ok(players)
}

pub async fn update(writer: Writer, id: PlayerId, changes: PlayerChanges) -> AppResult<Player> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(name) = changes.name {
        store::players::rename(&mut write, id, &PlayerName::from_field(&name)?).await?;
    }
    if let Some(archived) = changes.archived {
        store::players::set_archived(&mut write, id, archived).await?;
    }
    let player = store::players::get(write.conn(), club_id, id).await?;
    write.announce(Change::changed(ChangeKind::Player, id));
    write.commit().await?;
    Ok(player)
}
