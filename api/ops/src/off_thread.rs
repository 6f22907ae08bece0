//! Long computations. A worker answers many clubs, and nobody while it computes.

use std::sync::LazyLock;

use duelbook_domain::Play;
use duelbook_messages::Language;
use model::{AppError, AppResult};
use store::{Party, Shares};
use tokio::task::{JoinError, spawn_blocking};

/// About a millisecond's judging, which is not worth another thread.
const FEW_MOVES: usize = 100;

/// Does the work on another thread, once the party's earlier work is done: also that of a request
/// whose client has hung up. The work speaks the request's language. It fails if the work panics.
pub async fn run<T: Send + 'static>(
    party: impl Into<Party>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    static CORES: LazyLock<Shares<Party>> = LazyLock::new(Shares::one_each);
    let core = CORES.take(party.into()).await;
    let language = Language::current();
    spawn_blocking(move || (language.speak(work), core).0).await
}

/// Work that takes time in proportion to a number of moves: [`run`] unless they are few.
pub async fn judge<T: Send + 'static>(
    party: impl Into<Party>,
    moves: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> AppResult<T> {
    if moves <= FEW_MOVES { Ok(work()) } else { run(party, work).await.map_err(AppError::internal) }
}

/// [`judge`] for a whole play.
pub async fn judge_play<T: Send + 'static>(
    party: impl Into<Party>,
    play: Play,
    work: impl FnOnce(Play) -> T + Send + 'static,
) -> AppResult<T> {
    judge(party, play.moves.as_ref().map_or(0, Vec::len), move || work(play)).await
}
