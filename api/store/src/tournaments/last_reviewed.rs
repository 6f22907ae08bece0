//! Tournaments as a write has left them. Every screen in the hall reads a tournament right after
//! each of its results, and the write of that result has just worked it out for its review.

use std::sync::{Arc, LazyLock};

use model::{StoredTournament, TournamentId};
use quick_cache::sync::Cache;
use uuid::Uuid;

use crate::Audience;

/// Each is wanted only until its club's next write.
const MOST_KEPT: usize = 8;

/// By the feed's stamp, and by whose names for the players they have.
static KEPT: LazyLock<Cache<Key, Arc<StoredTournament>>> = LazyLock::new(|| Cache::new(MOST_KEPT));

type Key = (Uuid, TournamentId, Audience);

/// `stamp` is the one that the write has published. If that write fails to commit, nobody ever
/// asks with its stamp.
pub(crate) fn keep(stamp: Uuid, audience: Audience, reviewed: StoredTournament) {
    KEPT.retain(|(_, id, _), _| *id != reviewed.id);
    KEPT.insert((stamp, reviewed.id, audience), Arc::new(reviewed));
}

/// The tournament as of a stamp, if the write of that stamp was in this process and has reviewed it.
pub fn kept(stamp: Uuid, audience: Audience, id: TournamentId) -> Option<Arc<StoredTournament>> {
    KEPT.get(&(stamp, id, audience))
}
