use std::collections::HashMap;

use model::{Alphabet, AppResult, ClubId, PlayerId, PlayerRef};
use store::Connection;

/// Players' names, and their places in the alphabet.
pub(super) struct Names(HashMap<PlayerId, (String, usize)>);

impl Names {
    pub async fn load(conn: &mut Connection, club_id: ClubId, ids: &[PlayerId]) -> AppResult<Self> {
        let mut named = store::players::names_of(conn, club_id, ids).await?;
        Alphabet::sort(&mut named, |(_, name)| name);
        Ok(Self(named.into_iter().zip(0..).map(|((id, name), at)| (id, (name, at))).collect()))
    }

    pub fn key(&self, id: PlayerId) -> Option<usize> {
        self.0.get(&id).map(|(_, at)| *at)
    }

    pub fn player(&self, id: PlayerId) -> PlayerRef {
        PlayerRef { id, name: self.0.get(&id).map(|(name, _)| name.clone()).unwrap_or_default() }
    }
}
