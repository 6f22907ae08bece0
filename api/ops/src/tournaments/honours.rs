//! The tournaments in a club's hall of fame.

use chrono::{DateTime, Utc};
use duelbook_domain::schema::GameId;
use duelbook_domain::tournament::Format;
use model::{AppResult, ClubId, PlayerRef, StoredTournament, TournamentId};
use serde::Serialize;
use store::Connection;
use utoipa::ToSchema;

use super::reading;

/// A finished tournament and who won it. A correction to one of its games can change that.
#[derive(Debug, Serialize, ToSchema)]
pub struct TournamentHonours {
    pub id: TournamentId,
    pub name: String,
    #[schema(value_type = GameId)]
    pub game: String,
    #[schema(required)]
    pub title: Option<String>,
    pub format: Format,
    /// How many entered.
    pub entrants: usize,
    /// Several may share the win.
    pub winners: Vec<PlayerRef>,
    /// The stand-ins behind any of its games: Duelbook's placeholders, which are neither the
    /// publisher's numbers nor the club's. Sorted by name.
    pub assumed: Vec<String>,
    pub created_at: DateTime<Utc>,
}

/// The newest first.
pub async fn of_club(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<TournamentHonours>> {
    let ids = store::tournaments::ids(conn, club_id).await?;
    let mut all = reading::each(conn, club_id, &ids, TournamentHonours::of).await?;
    all.retain(|tournament| !tournament.winners.is_empty());
    Ok(all)
}

impl TournamentHonours {
    fn of(stored: &StoredTournament) -> Self {
        let event = &stored.event;
        Self {
            id: stored.id,
            name: stored.name.clone(),
            game: event.game.profile().id.to_owned(),
            title: stored.title.clone(),
            format: event.rules.format,
            entrants: event.entrants.len(),
            winners: stored.player_list(&event.winners(&event.progress())),
            assumed: event.assumed(),
            created_at: stored.created_at,
        }
    }
}
