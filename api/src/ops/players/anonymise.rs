//! Forgetting who a player was, and keeping their results.

use uuid::Uuid;

use crate::model::{AppError, AppResult, Cause, Change, ChangeKind, Player, PlayerId, PlayerName};
use crate::store::mentions::{Kept, Search};
use crate::store::{self, ClubWrite};

/// Gives the player under their new name. The caller has the club's lock.
pub async fn anonymise(write: &mut ClubWrite, id: PlayerId, kept: Kept) -> AppResult<Player> {
    let club_id = write.club_id;
    let player = store::players::lock(write, id).await?;
    if !player.anonymised {
        let made_up = format!("Anonymous {:08x}", Uuid::new_v4().as_fields().0);
        let made_up = PlayerName::new(&made_up).map_err(AppError::internal)?;
        store::players::rename(write, id, &made_up).await?;
        store::players::mark_anonymised(write, id).await?;
        write.announce(Change::changed(ChangeKind::Player, id).because(Cause::Anonymised));
        store::source_keys::remember_name(write, &player.name, id).await?;
        Search::new(write, &player, kept).await?.erase(write).await?;
    }
    store::players::get(write.conn(), club_id, id).await
}
