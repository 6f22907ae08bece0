use std::time::Duration;

use duelbook_messages::Message;
use model::{AppError, AppResult, ClubId, Code};
use store::{Share, Shares};

const LONGEST_WAIT: Duration = Duration::from_secs(300);

/// Bounds how much of some heavy work one process does at once. A club does one at a time, and
/// clubs that wait are served in rotation.
pub struct Queue {
    places: Shares<ClubId>,
    /// The refusal of whoever has waited too long.
    busy: Message,
}

impl Queue {
    pub fn new(places: usize, busy: Message) -> Self {
        Self { places: Shares::with(places, 1), busy }
    }

    /// Takes a place until the answer is dropped.
    pub async fn enter(&self, club_id: ClubId) -> AppResult<Share<ClubId>> {
        tokio::time::timeout(LONGEST_WAIT, self.places.take(club_id))
            .await
            .map_err(|_| AppError::new(Code::Unavailable, self.busy.clone()).retry_after(30))
    }
}
