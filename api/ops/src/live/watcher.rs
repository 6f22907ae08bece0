//! How a process learns of writes made through any process: a few times a second, it reads the
//! state of every club that has listeners, in one query.
//!
//! `NOTIFY` would be prompter, but PostgreSQL lets only one notifying transaction commit at a
//! time, so every move on the server would wait for every other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use duelbook_messages::msg;
use model::{AppError, AppResult, ClubId};
use store::Db;
use store::clubs::live_state::ClubState;
use tokio::sync::watch;

use super::limits::ListenerLimits;

const INTERVAL: Duration = Duration::from_millis(250);
/// With very many clubs to read, the readings grow further apart, up to this.
const LONGEST_INTERVAL: Duration = Duration::from_secs(2);
/// The pause after a reading, in times what it took. So watching takes a tenth of a core at most.
const REST: u32 = 9;

/// A club's state, and a time just before it was read.
pub(super) struct Reading {
    pub at: Instant,
    pub club: ClubState,
}

type Channel = watch::Sender<Arc<Reading>>;

/// One for the whole process.
pub struct Watcher {
    /// None once the server is stopping.
    clubs: Mutex<Option<HashMap<ClubId, Channel>>>,
    pub(super) limits: ListenerLimits,
}

impl Watcher {
    pub fn with_room_for(listeners: usize) -> Self {
        Self { clubs: Mutex::new(Some(HashMap::new())), limits: ListenerLimits::new(listeners) }
    }

    /// Keeps listeners up to date, until `stop`. It then ends every stream, so that none holds up
    /// the server's end.
    pub async fn run(&self, db: &Db, stop: impl Future) {
        let watch = async {
            loop {
                let started = Instant::now();
                if let Err(cause) = self.read_all(db).await {
                    tracing::debug!(%cause, "listeners wait for the database");
                }
                let pause = (started.elapsed() * REST).clamp(INTERVAL, LONGEST_INTERVAL);
                tokio::time::sleep(pause).await;
            }
        };
        tokio::select! {
            () = watch => {}
            _ = stop => *self.clubs() = None,
        }
    }

    /// The club's state as it is now, and whenever it has changed. The channel closes when the
    /// club is deleted or the server stops.
    pub(super) async fn follow(
        &self,
        db: &Db,
        club_id: ClubId,
    ) -> AppResult<watch::Receiver<Arc<Reading>>> {
        let now = read(db, &[club_id]).await?.remove(&club_id);
        let now = now.ok_or_else(|| AppError::not_found(msg!("no-such-club")))?;
        let mut clubs = self.clubs();
        let Some(clubs) = clubs.as_mut() else { return Ok(watch::channel(now).1) };
        let channel = clubs.entry(club_id).or_insert_with(|| Channel::new(now.clone()));
        publish(channel, now);
        Ok(channel.subscribe())
    }

    async fn read_all(&self, db: &Db) -> AppResult<()> {
        let followed: Vec<ClubId> = self.clubs().as_mut().map_or_else(Vec::new, |clubs| {
            clubs.retain(|_, channel| !channel.is_closed());
            clubs.keys().copied().collect()
        });
        if followed.is_empty() {
            return Ok(());
        }
        let mut readings = read(db, &followed).await?;
        if let Some(clubs) = self.clubs().as_mut() {
            for id in followed {
                match (clubs.get(&id), readings.remove(&id)) {
                    (Some(channel), Some(reading)) => publish(channel, reading),
                    _ => drop(clubs.remove(&id)),
                }
            }
        }
        Ok(())
    }

    fn clubs(&self) -> MutexGuard<'_, Option<HashMap<ClubId, Channel>>> {
        self.clubs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn read(db: &Db, ids: &[ClubId]) -> AppResult<HashMap<ClubId, Arc<Reading>>> {
    let mut conn = db.connect().await?;
    let at = Instant::now();
    let states = store::clubs::live_state::read(&mut conn, ids).await?;
    Ok(states.into_iter().map(|(id, club)| (id, Arc::new(Reading { at, club }))).collect())
}

/// Wakes the listeners only for a later reading that differs.
fn publish(channel: &Channel, reading: Arc<Reading>) {
    channel.send_if_modified(|last| {
        let is_news = reading.at > last.at && reading.club != last.club;
        if is_news {
            *last = reading;
        }
        is_news
    });
}
