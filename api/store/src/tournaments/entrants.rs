//! What deleting and merging a player need to know of tournaments.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_messages::msg;
use model::{
    Adjustment, AppError, AppResult, Change, ChangeKind, Code, Player, PlayerId, TournamentId,
};

use crate::schema::{tournament_entrants, tournaments};
use crate::{ClubWrite, Json};

/// The id and the name of each tournament that a player has entered.
pub async fn entered_by(
    write: &mut ClubWrite,
    player: PlayerId,
) -> AppResult<Vec<(TournamentId, String)>> {
    use tournament_entrants::{club_id, player_id, tournament_id};
    let entries =
        tournament_entrants::table.filter(club_id.eq(write.club_id).and(player_id.eq(player)));
    Ok(tournaments::table
        .filter(tournaments::club_id.eq(write.club_id))
        .filter(tournaments::id.eq_any(entries.select(tournament_id)))
        .order(tournaments::id)
        .select((tournaments::id, tournaments::name))
        .load(write.conn())
        .await?)
}

/// Gives one player's entries and adjustments to another, unless both have entered one tournament.
pub async fn hand_over(write: &mut ClubWrite, leaving: &Player, staying: &Player) -> AppResult<()> {
    use tournament_entrants::{club_id, player_id};
    let entered = entered_by(write, leaving.id).await?;
    if entered.is_empty() {
        return Ok(());
    }
    let others = entered_by(write, staying.id).await?;
    if let Some((_, name)) = entered.iter().find(|both| others.contains(both)) {
        let detail = msg!(
            "player-merge-shared-tournament",
            name = leaving.name,
            other = staying.name,
            tournament = name
        );
        return Err(AppError::new(Code::MergeConflict, detail));
    }
    let entries = club_id.eq(write.club_id).and(player_id.eq(leaving.id));
    let update = diesel::update(tournament_entrants::table.filter(entries));
    update.set(player_id.eq(staying.id)).execute(write.conn()).await?;
    for (id, _) in entered {
        let row = tournaments::table.find((write.club_id, id));
        let Json::<Vec<Adjustment>>(mut all) =
            row.select(tournaments::adjustments).first(write.conn()).await?;
        all.iter_mut().filter(|it| it.player == leaving.id).for_each(|it| it.player = staying.id);
        diesel::update(row)
            .set(tournaments::adjustments.eq(Json(all)))
            .execute(write.conn())
            .await?;
        write.announce(Change::changed(ChangeKind::Tournament, id));
    }
    Ok(())
}
