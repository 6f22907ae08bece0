//! Tournaments as a write has left them. Every screen in the hall reads a tournament right after
//! each of its results, and the write of that result has just loaded it for its review.

use std::sync::{Arc, LazyLock};

use model::{AppResult, ClubId, StoredTournament, TournamentId};
use quick_cache::sync::Cache;
use uuid::Uuid;

use crate::Connection;

/// Each is wanted only for the seconds after its write.
const MOST_KEPT: usize = 8;

/// The feed's stamp, the tournament, and whether it has hidden names.
type Key = (Uuid, TournamentId, bool);

static KEPT: LazyLock<Cache<Key, Arc<StoredTournament>>> = LazyLock::new(|| Cache::new(MOST_KEPT));

/// `stamp` is the one that the write has published. If that write fails to commit, no read ever
/// sees its stamp.
pub(crate) fn hand_to_reads(conn: &Connection, stamp: Uuid, reviewed: StoredTournament) {
    KEPT.insert((stamp, reviewed.id, conn.sees_hidden_names()), Arc::new(reviewed));
}

/// [`get`](super::get) for a snapshot, which spares the loading if the club's last write was in this
/// process and has reviewed the tournament.
pub async fn read(
    snapshot: &mut Connection,
    club_id: ClubId,
    id: TournamentId,
) -> AppResult<Arc<StoredTournament>> {
    let stamp = crate::feed::stamp(snapshot, club_id).await?;
    match KEPT.get(&(stamp, id, snapshot.sees_hidden_names())) {
        Some(kept) => Ok(kept),
        None => super::get(snapshot, club_id, id).await.map(Arc::new),
    }
}
