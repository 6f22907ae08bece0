//! Changing a tournament. Each function locks it, and gives it as changed.

use std::collections::BTreeMap;

use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::{Entry, TieBreak};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::{
    Action, AppError, AppResult, PlayerId, PlayerRef, StoredTournament, TableId, TournamentId,
    by_number_of_sides, fields,
};
use crate::store::{self, ClubWrite};

/// The fields of a tournament to change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentChanges {
    #[schema(nullable = false, min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// Of a Swiss or `tables`. Lowering it to the rounds that are paired ends the tournament early.
    #[schema(nullable = false, minimum = 1, maximum = 50)]
    pub rounds: Option<usize>,
    /// Ids or names in seed order, in place of the present list. Only before a round is paired.
    #[schema(nullable = false, max_items = 512)]
    pub entrants: Option<Vec<String>>,
    #[schema(nullable = false)]
    pub points: Option<ResultPoints>,
    /// Replaces all the lists.
    #[schema(nullable = false)]
    pub points_by_rank: Option<BTreeMap<String, Vec<Points>>>,
    #[schema(nullable = false, max_items = 64)]
    pub tie_breaks: Option<Vec<TieBreak>>,
}

pub async fn apply(
    write: &mut ClubWrite,
    id: TournamentId,
    change: impl FnOnce(&mut StoredTournament) -> AppResult<()>,
) -> AppResult<StoredTournament> {
    let before = store::tournaments::lock(write, id).await?;
    let mut after = before.clone();
    change(&mut after)?;
    save(write, &before, after).await
}

pub(super) async fn save(
    write: &mut ClubWrite,
    before: &StoredTournament,
    mut after: StoredTournament,
) -> AppResult<StoredTournament> {
    after.name_tables();
    after.updated_at = fields::now();
    store::tournaments::save(write, Some(before), &after).await?;
    Ok(after)
}

pub async fn update(
    write: &mut ClubWrite,
    id: TournamentId,
    changes: TournamentChanges,
) -> AppResult<StoredTournament> {
    let entrants = match &changes.entrants {
        Some(given) => Some(store::seating::find_all(write, given, "/entrants").await?),
        None => None,
    };
    apply(write, id, |stored| {
        if let Some(name) = &changes.name {
            stored.name = fields::name(name)?;
        }
        let mut rules = stored.event.rules.clone();
        rules.rounds = changes.rounds.or(rules.rounds);
        rules.points = changes.points.unwrap_or(rules.points);
        rules.tie_breaks = changes.tie_breaks.unwrap_or(rules.tie_breaks);
        if let Some(lists) = changes.points_by_rank {
            rules.points_by_rank = by_number_of_sides(Some(lists))?;
        }
        match entrants {
            Some(players) => {
                stored.event.rules = rules;
                reseed(stored, players)
            }
            None => Ok(stored.event.amend(rules)?),
        }
    })
    .await
}

fn reseed(stored: &mut StoredTournament, players: Vec<PlayerRef>) -> AppResult<()> {
    stored.event.reseed(players.iter().map(|player| Entry::new(&player.name)).collect())?;
    stored.players = players.into_iter().map(|player| player.id).collect();
    Ok(())
}

/// Enters a player late, or brings back one who has withdrawn.
pub async fn enter(
    write: &mut ClubWrite,
    id: TournamentId,
    player: String,
) -> AppResult<StoredTournament> {
    let at_player = |refusal: AppError| match refusal.particulars().pointer {
        Some(_) => refusal.at("/player"),
        None => refusal,
    };
    let player = store::seating::find(write, &player).await.map_err(|it| it.at("/player"))?;
    apply(write, id, |stored| {
        match stored.entrant(player.id) {
            Some(entrant) => stored.event.bring_back(entrant),
            None => {
                stored.event.enter(Entry::new(player.name)).map_err(|it| at_player(it.into()))?;
                stored.players.push(player.id);
            }
        }
        Ok(())
    })
    .await
}

/// Before the first round the player is taken off the list, if the rest can play without them.
pub async fn withdraw(
    write: &mut ClubWrite,
    id: TournamentId,
    player: PlayerId,
) -> AppResult<StoredTournament> {
    apply(write, id, |stored| {
        let entrant = stored.entrant(player).ok_or_else(|| AppError::not_found("entrant"))?;
        let mut others = stored.event.entrants.clone();
        others.remove(entrant);
        match stored.event.reseed(others) {
            Ok(()) => _ = stored.players.remove(entrant),
            Err(_) => stored.event.withdraw(entrant)?,
        }
        Ok(())
    })
    .await
}

/// An empty list takes the forfeit back.
pub async fn forfeit(
    write: &mut ClubWrite,
    id: TournamentId,
    table: TableId,
    players: &[String],
) -> AppResult<StoredTournament> {
    let players = store::seating::find_all(write, players, "/players").await?;
    apply(write, id, |stored| {
        let ((round, table), players) =
            (stored.table(table)?, stored.entrants(&players, "/players")?);
        Ok(stored.event.forfeit(round, table, &players)?)
    })
    .await
}

/// Its matches stay, each with a new version that names no table. The caller has the club's lock.
pub async fn delete(write: &mut ClubWrite, id: TournamentId) -> AppResult<()> {
    let played = store::tournaments::match_ids(write, id).await?;
    store::matches::edit_all(write, &played, Action::Edited, |_| {}).await?;
    store::tournaments::delete(write, id).await
}
