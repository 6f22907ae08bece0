use std::time::Duration;

use model::{AppError, AppResult, ClubId, Code};
use store::{Share, Shares};

const LONGEST_WAIT: Duration = Duration::from_secs(300);

/// Bounds how much of some heavy work one process does at once. A club does one at a time, and
/// clubs that wait are served in rotation.
pub struct Queue {
    places: Shares<ClubId>,
    /// A plural noun, such as "imports".
    work: &'static str,
}

impl Queue {
    pub fn new(places: usize, work: &'static str) -> Self {
        Self { places: Shares::with(places, 1), work }
    }

    /// Takes a place until the answer is dropped.
    pub async fn enter(&self, club_id: ClubId) -> AppResult<Share<ClubId>> {
        tokio::time::timeout(LONGEST_WAIT, self.places.take(club_id)).await.map_err(|_| {
            let detail = format!("The server is busy with other {}. Try again later.", self.work);
            AppError::new(Code::Unavailable, detail).retry_after(30)
        })
    }
}
