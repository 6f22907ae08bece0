//! Penalties and bonuses in a tournament. Each comes with its player's name.

use duelbook_messages::msg;
use model::{
    Adjustment, AdjustmentId, AppError, AppResult, ClubId, ReportWarning, StoredTournament,
    TournamentId, fields,
};
use store::{Db, Writer};

use super::changes;
use crate::seasons::NewAdjustment;

const MOST_IN_A_TOURNAMENT: usize = 500;

/// Oldest first.
pub async fn all(
    db: &Db,
    club_id: ClubId,
    id: TournamentId,
) -> AppResult<Vec<(Adjustment, String)>> {
    let stored = store::tournaments::get(db.snapshot().await?.conn(), club_id, id).await?;
    Ok(named(&stored).collect())
}

pub async fn get(
    db: &Db,
    club_id: ClubId,
    id: TournamentId,
    wanted: AdjustmentId,
) -> AppResult<(Adjustment, String)> {
    find(&store::tournaments::get(db.snapshot().await?.conn(), club_id, id).await?, wanted)
}

fn named(stored: &StoredTournament) -> impl Iterator<Item = (Adjustment, String)> {
    let name = |it: &Adjustment| Some(stored.player(stored.entrant(it.player)?).name);
    stored.adjustments.iter().filter_map(move |it| Some((it.clone(), name(it)?)))
}

fn find(stored: &StoredTournament, wanted: AdjustmentId) -> AppResult<(Adjustment, String)> {
    let found = named(stored).find(|(adjustment, _)| adjustment.id == wanted);
    found.ok_or_else(|| AppError::not_found(msg!("no-such-adjustment")))
}

/// Gives the adjustment, and what it has upset.
pub async fn add(
    writer: Writer,
    tournament: TournamentId,
    new: NewAdjustment,
) -> AppResult<((Adjustment, String), Vec<ReportWarning>)> {
    let (id, reason) = (AdjustmentId::generate(), new.checked_reason()?);
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let earlier = write.claim_with(&id).await?;
    let before = store::tournaments::get(write.conn(), club_id, tournament).await?;
    if let Some(id) = earlier {
        return Ok((find(&before, id)?, Vec::new()));
    }
    let player = store::players::seating::find(write.conn(), club_id, &new.player).await;
    let player = player.map_err(|refusal| refusal.at("/player"))?;
    let entrant = before.entrant(player.id).ok_or_else(|| {
        AppError::invalid_field("/player", msg!("tournament-not-entered", name = player.name))
    })?;
    let (mut after, points) = (before.clone(), new.points);
    after.event.adjust(entrant, points)?;
    if after.adjustments.len() >= MOST_IN_A_TOURNAMENT {
        let detail = msg!("tournament-too-many-adjustments", limit = MOST_IN_A_TOURNAMENT);
        return Err(AppError::invalid_field("", detail));
    }
    after.adjustments.push(Adjustment {
        id,
        player: player.id,
        points,
        reason,
        created_at: fields::now(),
    });
    let after = changes::commit(write, &before, after).await?;
    Ok((find(&after, id)?, after.upsets))
}

pub async fn delete(
    writer: Writer,
    tournament: TournamentId,
    id: AdjustmentId,
) -> AppResult<StoredTournament> {
    changes::apply(writer, tournament, async |_, stored| {
        find(stored, id)?;
        stored.event.check_open()?;
        stored.adjustments.retain(|adjustment| adjustment.id != id);
        Ok(())
    })
    .await
}
