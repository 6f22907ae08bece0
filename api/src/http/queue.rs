use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};

use super::{ApiError, ApiResult, Code};

const PATIENCE: Duration = Duration::from_secs(300);

/// Bounds how much of some heavy work one process does at once. The rest waits, in order.
pub struct Queue {
    room: Semaphore,
    /// A plural noun, such as "imports".
    work: &'static str,
}

impl Queue {
    pub const fn new(room: usize, work: &'static str) -> Self {
        Self { room: Semaphore::const_new(room), work }
    }

    /// Takes a place until the answer is dropped.
    pub async fn enter(&self) -> ApiResult<SemaphorePermit<'_>> {
        let entered = tokio::time::timeout(PATIENCE, self.room.acquire()).await;
        entered.ok().and_then(Result::ok).ok_or_else(|| {
            let detail = format!("The server is busy with other {}. Try again later.", self.work);
            ApiError::new(Code::Unavailable, detail).retry_after(30)
        })
    }
}
