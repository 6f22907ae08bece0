//! Changing a tournament. Each function gives it as changed.

use std::collections::BTreeMap;

use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::{Entry, TieBreak};
use duelbook_messages::msg;
use model::activity::Line;
use model::{
    Action, AppError, AppResult, PlayerRef, StoredTournament, TableId, TournamentId,
    by_number_of_sides, fields,
};
use serde::Deserialize;
use store::ClubWrite;
use store::Connection;
use store::Writer;
use store::players::seating;
use utoipa::ToSchema;

use crate::matches::disputes::DespiteDisputes;

/// The fields of a tournament to change. While it is closed, only its name can change.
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
    /// The series of a knockout's final, until that has a game.
    #[schema(nullable = false, minimum = 1, maximum = 15)]
    pub final_best_of: Option<usize>,
    #[schema(nullable = false)]
    pub points: Option<ResultPoints>,
    /// Replaces all the lists.
    #[schema(nullable = false)]
    pub points_by_rank: Option<BTreeMap<String, Vec<Points>>>,
    #[schema(nullable = false, max_items = 64)]
    pub tie_breaks: Option<Vec<TieBreak>>,
}

/// A repeat gets the tournament as it is now.
pub(super) async fn apply(
    writer: Writer,
    id: TournamentId,
    change: impl AsyncFnOnce(&mut Connection, &mut StoredTournament) -> AppResult<()>,
) -> AppResult<StoredTournament> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let is_repeat = write.claim_with(&id).await?.is_some();
    let before = store::tournaments::get(write.conn(), club_id, id).await?;
    if is_repeat {
        return Ok(before);
    }
    let mut after = before.clone();
    change(write.conn(), &mut after).await?;
    commit(write, &before, after).await
}

pub(super) async fn commit(
    mut write: ClubWrite,
    before: &StoredTournament,
    mut after: StoredTournament,
) -> AppResult<StoredTournament> {
    after.name_tables();
    after.count_adjustments();
    after.updated_at = fields::now();
    store::tournaments::save(&mut write, Some(before), &after).await?;
    Line::of_tournament(before, &after).into_iter().for_each(|line| write.note(line));
    after.upsets = store::tournaments::review(&mut write).await?;
    write.commit().await?;
    Ok(after)
}

/// Closes or reopens a tournament, unless it is so already.
pub async fn set_closed(
    writer: Writer,
    id: TournamentId,
    closed: bool,
    terms: DespiteDisputes,
) -> AppResult<StoredTournament> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let before = store::tournaments::get(write.conn(), club_id, id).await?;
    if write.claim_with(&id).await?.is_some() || before.event.closed == closed {
        return write.commit().await.map(|()| before);
    }
    if closed {
        terms.check(store::matches::unsettled_at(&mut write, id).await?)?;
    }
    let mut after = StoredTournament { updated_at: fields::now(), ..before.clone() };
    after.set_closed(closed.then_some(after.updated_at))?;
    store::tournaments::save(&mut write, Some(&before), &after).await?;
    let upsets = store::tournaments::review(&mut write).await?;
    // Read again, since an open tournament follows its title's present way of winning.
    let after = store::tournaments::get(write.conn(), club_id, id).await?;
    write.commit().await?;
    Ok(StoredTournament { upsets, ..after })
}

pub async fn update(
    writer: Writer,
    id: TournamentId,
    changes: TournamentChanges,
) -> AppResult<StoredTournament> {
    let club_id = writer.club_id;
    apply(writer, id, async |conn, stored| {
        if let Some(name) = &changes.name {
            stored.name = fields::name(name)?;
        }
        let mut rules = stored.event.rules.clone();
        rules.rounds = changes.rounds.or(rules.rounds);
        rules.final_best_of = changes.final_best_of.or(rules.final_best_of);
        rules.points = changes.points.unwrap_or(rules.points);
        rules.tie_breaks = changes.tie_breaks.unwrap_or(rules.tie_breaks);
        if let Some(lists) = changes.points_by_rank {
            rules.points_by_rank = by_number_of_sides(Some(lists))?;
        }
        match changes.entrants {
            Some(given) => {
                let players = seating::find_all(conn, club_id, &given, "/entrants").await?;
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
    writer: Writer,
    id: TournamentId,
    player: String,
) -> AppResult<StoredTournament> {
    let at_player = |refusal: AppError| match refusal.particulars().pointer {
        Some(_) => refusal.at("/player"),
        None => refusal,
    };
    let club_id = writer.club_id;
    apply(writer, id, async |conn, stored| {
        let player = seating::find(conn, club_id, &player).await.map_err(|it| it.at("/player"))?;
        match stored.entrant(player.id) {
            Some(entrant) => stored.event.bring_back(entrant)?,
            None => {
                stored.event.enter(Entry::new(player.name)).map_err(|it| at_player(it.into()))?;
                stored.players.push(player.id);
            }
        }
        Ok(())
    })
    .await
}

/// `player` is an id or a name. Before the first round the player is taken off the list, if the rest can play without them.
pub async fn withdraw(
    writer: Writer,
    id: TournamentId,
    player: &str,
) -> AppResult<StoredTournament> {
    apply(writer, id, async |_, stored| {
        let entrant = stored.entrant_called(player);
        let entrant = entrant.ok_or_else(|| AppError::not_found(msg!("no-such-entrant")))?;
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
    writer: Writer,
    id: TournamentId,
    table: TableId,
    players: &[String],
) -> AppResult<StoredTournament> {
    let club_id = writer.club_id;
    apply(writer, id, async |conn, stored| {
        let players = seating::find_all(conn, club_id, players, "/players").await?;
        let ((round, table), players) =
            (stored.table(table)?, stored.entrants(&players, "/players")?);
        Ok(stored.event.forfeit(round, table, &players)?)
    })
    .await
}

pub async fn let_stand(
    writer: Writer,
    id: TournamentId,
    table: TableId,
) -> AppResult<StoredTournament> {
    apply(writer, id, async |_, stored| {
        let (round, table) = stored.table(table)?;
        Ok(stored.event.let_stand(round, table)?)
    })
    .await
}

pub async fn publish(
    writer: Writer,
    id: TournamentId,
    round: usize,
) -> AppResult<StoredTournament> {
    apply(writer, id, async |_, stored| Ok(stored.event.publish(stored.round(round)?)?)).await
}

pub async fn unpair(writer: Writer, id: TournamentId, round: usize) -> AppResult<StoredTournament> {
    apply(writer, id, async |_, stored| Ok(stored.event.unpair(stored.round(round)?)?)).await
}

/// Its matches stay, each with a new version that names no table.
pub async fn delete(writer: Writer, id: TournamentId) -> AppResult<()> {
    let mut write = writer.begin_long().await?;
    let deleted = store::tournaments::get(write.conn(), writer.club_id, id).await?;
    deleted.event.check_open()?;
    write.note(Line::deleted(&deleted));
    let played = store::tournaments::match_ids(&mut write, id).await?;
    store::matches::edit_all(&mut write, &played, Action::Edited, |_| {}).await?;
    store::tournaments::delete(&mut write, id).await?;
    write.commit().await
}
