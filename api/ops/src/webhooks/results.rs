//! A result as a webhook tells it: as it was at the entry of the feed, however late that is posted.

use chrono::NaiveDate;
use duelbook_domain::schema::GameId;
use duelbook_domain::{House, Score, games};
use model::{
    AppResult, Change, ChangeAction, Club, ClubId, Code, EarlierMatch, MatchId, PlayerId,
    PlayerRef, Scope,
};
use serde::Serialize;
use store::Connection;
use utoipa::ToSchema;

use crate::standings::ratings::{RatingChange, rating_changes};

/// A match's result. It has none of the match's free text.
#[derive(Serialize, ToSchema)]
pub struct ResultNews {
    /// The club's slug.
    pub club: String,
    /// The match's.
    pub id: MatchId,
    /// The version that this change gave the match.
    pub version: i32,
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's name, or for `other` its title.
    pub title: String,
    pub played_on: NaiveDate,
    /// Whether it is meant to count in the standings.
    pub counts: bool,
    /// The best first.
    pub sides: Vec<ResultNewsSide>,
    /// The settings behind these scores that are Duelbook's placeholders.
    pub assumed: Vec<String>,
    /// Over all the club's games. Empty if the result does not count, or is no longer the match's.
    pub ratings: Vec<RatingChange>,
}

/// One side of a result.
#[derive(Serialize, ToSchema)]
pub struct ResultNewsSide {
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    #[schema(required, value_type = Option<f64>)]
    pub score: Option<Score>,
    #[schema(required)]
    pub house: Option<House>,
    /// Null is a guest.
    pub players: Vec<Option<PlayerRef>>,
}

pub(super) async fn news(
    conn: &mut Connection,
    club: Club,
    change: &Change,
) -> AppResult<Option<ResultNews>> {
    let (id, version) = (change.id.into(), change.version.unwrap_or_default());
    let current = store::matches::load(conn, club.id, id).await?.stored;
    let is_current = current.version == version;
    let current = EarlierMatch::from(current);
    let told = match change.action {
        ChangeAction::Removed => store::matches::before_version(conn, club.id, id, version).await?,
        _ if is_current => Some(current.clone()),
        _ => store::matches::before_version(conn, club.id, id, version + 1).await?,
    };
    let Some(told) = told else { return Ok(None) };
    let still_stands = change.action != ChangeAction::Removed
        && (&told.outcome, &told.players, told.played_on, told.counts)
            == (&current.outcome, &current.players, current.played_on, current.counts);
    let Some(outcome) = told.outcome else { return Ok(None) };

    let mut sides = Vec::new();
    for side in outcome.sides {
        let mut players = Vec::new();
        for seat in side.seats {
            players.push(player(conn, club.id, told.players.get(seat).copied().flatten()).await?);
        }
        sides.push(ResultNewsSide {
            rank: side.rank,
            score: side.score,
            house: side.house,
            players,
        });
    }
    let ratings = match still_stands {
        true => rating_changes(conn, club.id, id, &Scope::default()).await?,
        false => Vec::new(),
    };
    let game_name = games::find(&told.play.game)?.profile().title;
    Ok(Some(ResultNews {
        club: club.slug,
        id,
        version,
        title: told.play.title.unwrap_or_else(|| game_name.into()),
        game: told.play.game,
        played_on: told.played_on,
        counts: told.counts,
        sides,
        assumed: outcome.assumed,
        ratings,
    }))
}

/// One who has been deleted since is told as a guest.
async fn player(
    conn: &mut Connection,
    club_id: ClubId,
    id: Option<PlayerId>,
) -> AppResult<Option<PlayerRef>> {
    let Some(id) = id else { return Ok(None) };
    match store::players::get_through_merges(conn, club_id, id).await {
        Err(error) if error.code() == Code::NotFound => Ok(None),
        found => found.map(|player| Some(PlayerRef { id: player.id, name: player.name })),
    }
}
