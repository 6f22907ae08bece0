//! A club's heavy reads go one at a time, so that together they take about one core, whether
//! this process or PostgreSQL does the work.

use std::pin::pin;
use std::sync::LazyLock;
use std::time::Duration;

use model::{Caller, ClubId};
use store::{Party, Share, Shares};
use tokio::time::timeout;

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

/// Does one batch of a long write in the lane. It neither waits for its turn nor keeps it for long,
/// so that a write that is held up holds up no read.
pub async fn run_batch<T>(club_id: ClubId, batch: impl Future<Output = T>) -> T {
    let turn = timeout(Duration::from_millis(500), AT_WORK.take(club_id)).await;
    let mut batch = pin!(batch);
    if let Ok(done) = timeout(Duration::from_secs(1), &mut batch).await {
        return done;
    }
    drop(turn);
    batch.await
}
