use std::collections::HashMap;

use model::{AppResult, ClubId, PlayerId, PlayerRef};
use store::Connection;

/// Players' names, and the keys by which they are listed.
pub(super) struct Names(HashMap<PlayerId, (String, String)>);

impl Names {
    pub async fn load(conn: &mut Connection, club_id: ClubId, ids: &[PlayerId]) -> AppResult<Self> {
        Ok(Self(store::players::names_of(conn, club_id, ids).await?.into_iter().collect()))
    }

    pub fn key(&self, id: PlayerId) -> Option<&str> {
        self.0.get(&id).map(|(_, key)| key.as_str())
    }

    pub fn player(&self, id: PlayerId) -> PlayerRef {
        PlayerRef { id, name: self.0.get(&id).map(|(name, _)| name.clone()).unwrap_or_default() }
    }
}
