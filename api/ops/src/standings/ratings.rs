//! What one match did to its players' ratings.

use std::sync::Arc;

use duelbook_domain::standings::{Ladder, Rating};
use model::{AppResult, Caller, ClubId, MatchId, PlayerId, PlayerRef, Scope, ScopeFilter};
use serde::Serialize;
use store::results::{self, Seats};
use store::{Connection, Db};
use utoipa::ToSchema;

use super::names::Names;
use crate::cache::{Answer, Cache};

/// The ratings of a match's players, before it and after it.
#[derive(Debug, Serialize, ToSchema)]
pub struct MatchRatings {
    /// In seat order, without guests. Empty if the standings with these filters do not count the
    /// match.
    pub items: Vec<RatingChange>,
}

/// One player's rating on either side of a match.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct RatingChange {
    pub player: PlayerRef,
    pub before: Rating,
    pub after: Rating,
}

pub async fn match_ratings(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: MatchId,
    filter: &ScopeFilter,
) -> AppResult<Arc<Answer<MatchRatings>>> {
    let work_out = async |conn: &mut Connection| {
        store::matches::log_head(conn, caller.club_id, id).await?;
        let scope = store::matches::scope::resolve(conn, caller.club_id, filter).await?;
        Ok(MatchRatings { items: rating_changes(conn, caller.club_id, id, &scope).await? })
    };
    cache.answer(db, caller, &(id, filter), work_out).await
}

/// Rates every result up to the match, so `conn` must be in a snapshot.
pub async fn rating_changes(
    conn: &mut Connection,
    club_id: ClubId,
    id: MatchId,
    scope: &Scope,
) -> AppResult<Vec<RatingChange>> {
    let changes =
        results::fold_until(conn, club_id, scope, id, Climb::default(), Climb::add).await?.changes;
    let names = Names::load(conn, club_id, &Vec::from_iter(changes.iter().map(|it| it.0))).await?;
    let named = |(id, before, after)| RatingChange { player: names.player(id), before, after };
    Ok(changes.into_iter().map(named).collect())
}

#[derive(Default)]
struct Climb {
    ladder: Ladder<PlayerId>,
    changes: Vec<(PlayerId, Rating, Rating)>,
}

impl Climb {
    fn add(&mut self, (seats, is_wanted): (Seats, bool)) {
        let seats = seats.seatings();
        let followed = seats.iter().filter(|_| is_wanted).filter_map(|seat| seat.player);
        let before: Vec<_> = followed.map(|id| (id, self.ladder.rating(&id))).collect();
        if self.ladder.add(&seats) {
            let changes = before.into_iter().map(|(id, was)| (id, was, self.ladder.rating(&id)));
            self.changes.extend(changes);
        }
    }
}
