use std::sync::Arc;

use model::{AppResult, Caller, Change, ChangeKind, Cursor, MatchId, Network};
use store::Db;
use tokio::sync::watch;

use super::limits::Place;
use super::watcher::{Reading, Watcher};

const CHANGES_AT_A_TIME: i64 = 500;

pub enum Event {
    /// The first event, with the place in the feed from which the others follow.
    Ready(Cursor),
    /// A match has this version now.
    Match(MatchId, i32),
    /// An entry of the feed, with the place just after it.
    Change(Change, Cursor),
}

/// One caller's view of what happens in a club.
pub struct Listener {
    db: Db,
    caller: Caller,
    readings: watch::Receiver<Arc<Reading>>,
    /// The newest reading, which the listener is being brought up to.
    newest: Arc<Reading>,
    /// The last reading whose running matches have been sent.
    sent: Option<Arc<Reading>>,
    /// How far the feed has been sent.
    cursor: Cursor,
    unsent: Vec<Event>,
    _place: Place,
}

impl Listener {
    /// Starts after a place in the feed, or else at its end.
    pub async fn start(
        db: Db,
        watcher: &Watcher,
        caller: Caller,
        network: Network,
        after: Option<Cursor>,
    ) -> AppResult<Self> {
        let place = watcher.limits.enter(caller, network)?;
        if let Some(after) = after {
            store::feed::read(&mut *db.connect().await?, caller.club_id, after, 0).await?;
        }
        let readings = watcher.follow(&db, caller.club_id).await?;
        let newest = readings.borrow().clone();
        let cursor = after.unwrap_or(newest.club.head);
        let unsent = vec![Event::Ready(cursor)];
        Ok(Self { db, caller, readings, newest, sent: None, cursor, unsent, _place: place })
    }

    /// The next events, or none when the stream ends. A client that reconnects learns why it ended.
    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> Option<Vec<Event>> {
        loop {
            self.take_newest_reading()?;
            if !self.unsent.is_empty() {
                return Some(std::mem::take(&mut self.unsent));
            } else if self.cursor.seq < self.newest.club.head.seq {
                self.catch_up().await.ok()?;
            } else if self.sent.as_ref().is_none_or(|sent| !Arc::ptr_eq(sent, &self.newest)) {
                self.queue_running_matches();
            } else {
                self.readings.changed().await.ok()?;
            }
        }
    }

    /// None if the caller may listen no longer, or the database has been restored from a backup.
    fn take_newest_reading(&mut self) -> Option<()> {
        let earlier =
            std::mem::replace(&mut self.newest, self.readings.borrow_and_update().clone());
        let (earlier, now) = (&earlier.club, &self.newest.club);
        let may_listen = match (self.caller.token_id, self.caller.role) {
            (Some(token_id), _) => now.valid_tokens.contains(&token_id),
            (None, Some(_)) => now.admin_hash == earlier.admin_hash,
            (None, None) => now.public,
        };
        let feed_went_back = now.head.seq <= earlier.head.seq && now.head != earlier.head;
        (may_listen && !feed_went_back).then_some(())
    }

    async fn catch_up(&mut self) -> AppResult<()> {
        let count = CHANGES_AT_A_TIME.min(self.newest.club.head.seq - self.cursor.seq);
        let mut conn = self.db.connect().await?;
        let changes = store::feed::read(&mut conn, self.caller.club_id, self.cursor, count).await?;
        for (cursor, change) in changes {
            self.unsent
                .extend(change.version.map(|version| Event::Match(change.id.into(), version)));
            if self.caller.role.is_some() || change.kind != ChangeKind::Ruleset {
                self.unsent.push(Event::Change(change, cursor));
            }
            self.cursor = cursor;
        }
        Ok(())
    }

    fn queue_running_matches(&mut self) {
        let sent = self.sent.replace(self.newest.clone());
        for (id, version) in &self.newest.club.running {
            if sent.as_ref().and_then(|sent| sent.club.running.get(id)) != Some(version) {
                self.unsent.push(Event::Match(*id, *version));
            }
        }
    }
}
