//! A club's heavy requests go one at a time, so that together they take about one core, whether
//! this process or PostgreSQL does the work.

use std::sync::LazyLock;
use std::time::Duration;

use crate::model::{Caller, ClubId};
use crate::store::{Party, Share, Shares};

/// A request's turn, until it is dropped.
pub type Lane = (Share<ClubId>, Share<Party>);

static AT_WORK: LazyLock<Shares<ClubId>> = LazyLock::new(Shares::one_each);

/// Members and visitors take turns. Never enter while in the lane, or while holding a connection.
pub async fn enter(caller: Caller) -> Lane {
    static NEXT_IN_LINE: LazyLock<Shares<Party>> = LazyLock::new(Shares::one_each);
    let next_in_line = NEXT_IN_LINE.take(caller.into()).await;
    (AT_WORK.take(caller.club_id).await, next_in_line)
}

pub async fn enter_if(is_heavy: bool, caller: Caller) -> Option<Lane> {
    if is_heavy { Some(enter(caller).await) } else { None }
}

/// A turn for one batch of a long write. It goes on without one after a while, since whoever is in
/// the lane may be waiting for that write's locks.
pub async fn enter_for_batch(club_id: ClubId) -> Option<Share<ClubId>> {
    tokio::time::timeout(Duration::from_millis(500), AT_WORK.take(club_id)).await.ok()
}
