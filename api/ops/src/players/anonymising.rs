//! Forgetting who a player was, and keeping their results.

use duelbook_messages::msg;
use model::{AppError, AppResult, Cause, Change, ChangeKind, Player, PlayerId, PlayerName};
use store::ClubWrite;
use store::Writer;
use store::players::mentions::{Choices, Preview, Search};
use uuid::Uuid;

/// Gives the player under their new name. A dry run gives them as they are, with the texts that
/// would be rewritten, and those that could.
pub async fn anonymise(
    writer: Writer,
    id: PlayerId,
    choices: Choices,
) -> AppResult<(Player, Option<Preview>)> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    if let Some(id) = write.claim_with(&id).await? {
        return Ok((store::players::get_through_merges(write.conn(), club_id, id).await?, None));
    }
    if writer.dry_run {
        let conn = write.conn();
        let player = store::players::get(conn, club_id, id).await?;
        let preview = match player.anonymised {
            true => Preview::default(),
            false => Search::new(conn, club_id, &player, choices).await?.preview(conn).await?,
        };
        return Ok((player, Some(preview)));
    }
    let player = anonymise_within(&mut write, id, choices).await?;
    write.commit().await?;
    Ok((player, None))
}

pub async fn anonymise_within(
    write: &mut ClubWrite,
    id: PlayerId,
    choices: Choices,
) -> AppResult<Player> {
    let club_id = write.club_id;
    let player = store::players::get(write.conn(), club_id, id).await?;
    if !player.anonymised {
        let code = format!("{:08x}", Uuid::new_v4().as_fields().0);
        let made_up = msg!("player-anonymous", code).to_string();
        let made_up = PlayerName::new(&made_up).map_err(AppError::internal)?;
        store::players::rename(write, id, &made_up).await?;
        store::players::set_public_name(write, id, None).await?;
        store::players::set_archived(write, id, true).await?;
        store::players::mark_anonymised(write, id).await?;
        write.announce(Change::changed(ChangeKind::Player, id).because(Cause::Anonymised));
        store::imports::source_keys::remember_name(write, &player.name, id).await?;
        Search::new(write.conn(), club_id, &player, choices).await?.erase(write).await?;
    }
    store::players::get(write.conn(), club_id, id).await
}
