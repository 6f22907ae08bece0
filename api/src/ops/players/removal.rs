//! The two ways in which a player's row goes: deleting one who never played, and merging. For
//! both, the caller has the club's lock.

use crate::model::{Action, AppError, AppResult, Code, MatchId, Player, PlayerId, Revision};
use crate::store::{self, ClubWrite};

const MOST_CONFLICTS_NAMED: usize = 500;

/// Their seats in voided matches become guests'.
pub async fn delete(write: &mut ClubWrite, id: PlayerId) -> AppResult<()> {
    let name = store::players::lock(write, id).await?.name;
    let refusal = |why: &str| {
        let detail = format!("{name} {why}. Archive, anonymise or merge the player instead.");
        Err(AppError::new(Code::PlayerHasMatches, detail))
    };
    for batch in store::players::match_ids(write, id).await?.chunks(100) {
        let mut locked = store::matches::lock_all(write, batch).await?;
        // A correction may have given their seat to another before the match was locked.
        locked.retain(|stored| stored.details.players.contains(&Some(id)));
        if locked.iter().any(|stored| !stored.voided) {
            return refusal("has matches, whose results stay");
        }
        let revisions = locked.into_iter().map(|stored| {
            Revision::of(Action::PlayerDeleted, stored).with_details(|details| {
                details.players.iter_mut().for_each(|seat| *seat = seat.filter(|it| *it != id));
            })
        });
        store::matches::save(write, &revisions.collect::<Vec<_>>()).await?;
    }
    if store::final_tables::have_player(write, id).await? {
        return refusal("stands in the final table of a closed season");
    }
    if !store::adjustments::seasons_of(write, id).await?.is_empty() {
        return refusal("has a penalty or a bonus in a season");
    }
    if let Some((_, tournament)) = store::tournaments::entered_by(write, id).await?.first() {
        return refusal(&format!("has entered the tournament {tournament}"));
    }
    store::players::delete(write, id, None).await
}

/// Gives the player who stays.
pub async fn merge(write: &mut ClubWrite, id: PlayerId, into: PlayerId) -> AppResult<Player> {
    let club_id = write.club_id;
    let leaving = store::players::lock(write, id).await?;
    if into == id {
        return Err(AppError::invalid_field("/into", "A player cannot be merged into themselves."));
    }
    // The club's lock keeps this player from being removed. Locking their row too could deadlock
    // with a new match that seats both.
    let staying = store::players::get(write.conn(), club_id, into)
        .await
        .map_err(|error| error.at("/into"))?;
    let match_ids = store::players::match_ids(write, id).await?;
    check_never_met(write, &match_ids, &leaving, &staying).await?;
    store::matches::edit_all(write, &match_ids, Action::PlayersMerged, |details| {
        let seats = details.players.iter_mut().flatten();
        seats.filter(|player| **player == id).for_each(|player| *player = into);
    })
    .await?;
    store::adjustments::hand_over(write, id, into).await?;
    store::final_tables::hand_over(write, id, into).await?;
    store::source_keys::hand_over(write, id, into).await?;
    store::source_keys::remember_name(write, &leaving.name, into).await?;
    if staying.anonymised && !leaving.anonymised {
        store::mentions::erase(write, &leaving).await?;
    }
    store::tournaments::hand_over(write, &leaving, &staying).await?;
    store::players::delete(write, id, Some(into)).await?;
    Ok(staying)
}

/// `match_ids` are those of `leaving`, in order.
async fn check_never_met(
    write: &mut ClubWrite,
    match_ids: &[MatchId],
    leaving: &Player,
    staying: &Player,
) -> AppResult<()> {
    let mut shared = store::players::match_ids(write, staying.id).await?;
    shared.retain(|id| match_ids.binary_search(id).is_ok());
    if shared.is_empty() {
        return Ok(());
    }
    let detail = format!(
        "{} and {} sat at the same table in {} of the club's matches, counting voided ones. \
         Correct the players of those first.",
        leaving.name,
        staying.name,
        shared.len()
    );
    shared.truncate(MOST_CONFLICTS_NAMED);
    Err(AppError::new(Code::MergeConflict, detail).with(|problem| problem.match_ids = Some(shared)))
}
