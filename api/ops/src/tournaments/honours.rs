//! The tournaments in a club's hall of fame.

use chrono::{DateTime, NaiveDate, Utc};
use duelbook_domain::schema::GameId;
use duelbook_domain::tournament::Format;
use model::{AppResult, ClubId, PlayerRef, Scope, StoredTournament, TournamentId};
use serde::Serialize;
use store::Connection;
use utoipa::ToSchema;

use super::reading;

/// A finished tournament and who won it. Until it is closed, a correction can change that.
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
    /// The day of its last game. Null if walkovers decided it all.
    #[schema(required)]
    pub ended_on: Option<NaiveDate>,
}

/// Those whose last game is within the scope, the newest first.
pub async fn of_club(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
) -> AppResult<Vec<TournamentHonours>> {
    let last_days = store::tournaments::last_days(conn, club_id, scope).await?;
    let mut ids = store::tournaments::ids(conn, club_id).await?;
    ids.retain(|id| *scope == Scope::default() || last_days.contains_key(id));
    let honour = |it: &StoredTournament| (!it.is_qualifier()).then(|| TournamentHonours::of(it));
    let all = reading::each(conn, club_id, &ids, honour).await?.into_iter().flatten();
    let won = all.filter(|tournament| !tournament.winners.is_empty());
    Ok(won.map(|it| TournamentHonours { ended_on: last_days.get(&it.id).copied(), ..it }).collect())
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
            ended_on: None,
        }
    }
}
