//! Adding and changing players.

mod anonymising;
mod removal;

pub use anonymising::{anonymise, anonymise_within};
pub use removal::{delete, merge, merge_within};

use std::collections::HashSet;

use duelbook_domain::names;
use duelbook_messages::msg;
use model::activity::{Line, Subject};
use model::fields::clearable;
use model::{AppError, AppResult, Change, ChangeKind, Code, Player, PlayerId, PlayerName};
use serde::Deserialize;
use store::Writer;
use store::players::earlier_names;
use utoipa::ToSchema;

/// The fields of a player to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// All that visitors, embedded standings and webhooks get of the name. Null shows them the name.
    #[serde(default, deserialize_with = "clearable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub public_name: Option<Option<String>>,
    #[schema(nullable = false)]
    pub archived: Option<bool>,
}

pub async fn create(writer: Writer, name: &str, public_name: Option<&str>) -> AppResult<Player> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return store::players::get_through_merges(write.conn(), club_id, id).await;
    }
    let mut player = store::players::create(&mut write, &PlayerName::from_field(name)?).await?;
    if let Some(public_name) = public_name.map(PlayerName::public).transpose()? {
        store::players::set_public_name(&mut write, player.id, Some(&public_name)).await?;
        player.public_name = Some(public_name);
    }
    write.note(added(&player));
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
    let mut listed = HashSet::new();
    for (index, name) in names.iter().enumerate() {
        let pointer = format!("/names/{index}");
        let name = PlayerName::new(name).map_err(|why| AppError::invalid_field(&pointer, why))?;
        if !listed.insert(names::loose_key(&name.shown)) {
            let detail = msg!("player-listed-twice", name = name.shown);
            return Err(AppError::new(Code::NameTaken, detail).at(pointer));
        }
        let made = store::players::create(&mut write, &name).await;
        players.push(made.map_err(|refusal| refusal.at(pointer))?);
    }
    players.iter().for_each(|player| write.note(added(player)));
    write.keep(&Vec::from_iter(players.iter().map(|player| player.id))).await?;
    write.commit().await?;
    Ok(players)
}

fn added(player: &Player) -> Line {
    Line::bare(Player::KIND, player.id, "created")
}

pub async fn update(writer: Writer, id: PlayerId, changes: PlayerChanges) -> AppResult<Player> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let before = store::players::get(write.conn(), club_id, id).await?;
    if let Some(name) = &changes.name {
        let name = PlayerName::from_field(name)?;
        store::players::rename(&mut write, id, &name).await?;
        if !before.anonymised && name.key != names::key(&before.name) {
            earlier_names::add(&mut write, id, std::slice::from_ref(&before.name)).await?;
        }
    }
    if let Some(public_name) = changes.public_name {
        let public_name = public_name.as_deref().map(PlayerName::public).transpose()?;
        // Anonymising again would not take it away.
        if public_name.is_some() && before.anonymised && changes.name.is_none() {
            return Err(AppError::invalid_field("/public_name", msg!("privacy-anonymised")));
        }
        store::players::set_public_name(&mut write, id, public_name.as_deref()).await?;
    }
    if let Some(archived) = changes.archived {
        store::players::set_archived(&mut write, id, archived).await?;
    }
    let player = store::players::get(write.conn(), club_id, id).await?;
    write.note(Line::changed(&before, &player));
    write.announce(Change::changed(ChangeKind::Player, id));
    write.commit().await?;
    Ok(player)
}
