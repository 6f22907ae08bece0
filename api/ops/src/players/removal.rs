//! The two ways in which a player's row goes: deleting one who never played, and merging.

use duelbook_messages::msg;
use model::activity::{Aspects, Line, Subject};
use model::{
    Action, AppError, AppResult, Cause, Change, ChangeKind, Code, MatchId, Player, PlayerId,
    Revision,
};
use store::ClubWrite;
use store::Writer;
use store::players::earlier_names;

const MOST_CONFLICTS_NAMED: usize = 500;

/// Their seats in voided matches become guests'.
pub async fn delete(writer: Writer, id: PlayerId) -> AppResult<()> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    let name = store::players::get(write.conn(), club_id, id).await?.name;
    let refusal = |detail| Err(AppError::new(Code::PlayerHasMatches, detail));
    for batch in store::players::match_ids(&mut write, id).await?.chunks(100) {
        let locked = store::matches::lock_all(&mut write, batch).await?;
        if locked.iter().any(|stored| !stored.voided) {
            return refusal(msg!("player-has-matches", name));
        }
        let revisions = locked.into_iter().map(|stored| {
            Revision::of(Action::PlayerDeleted, stored).with_details(|details| {
                details.players.iter_mut().for_each(|seat| *seat = seat.filter(|it| *it != id));
            })
        });
        store::matches::save(&mut write, &revisions.collect::<Vec<_>>()).await?;
    }
    if store::seasons::final_tables::have_player(&mut write, id).await? {
        return refusal(msg!("player-in-final-table", name));
    }
    if !store::seasons::adjustments::seasons_of(&mut write, id).await?.is_empty() {
        return refusal(msg!("player-has-adjustment", name));
    }
    if let Some((_, tournament)) = store::tournaments::entered_by(&mut write, id).await?.first() {
        return refusal(msg!("player-has-entered", name, tournament));
    }
    store::players::delete(&mut write, id, None).await?;
    write.note(Line::bare(Player::KIND, id, "deleted"));
    write.commit().await
}

/// Gives the player who stays.
pub async fn merge(writer: Writer, id: PlayerId, into: PlayerId) -> AppResult<Player> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    if let Some(into) = write.claim_with(&into).await? {
        return store::players::get_through_merges(write.conn(), club_id, into).await;
    }
    let leaving = store::players::get(write.conn(), club_id, id).await?;
    let staying = merge_within(&mut write, id, into).await?;
    // A merge into an anonymised player has just taken the other's name out of everything.
    let name = Some(&*leaving.name).filter(|_| !staying.anonymised);
    let merged = Aspects::default().text("merged", name);
    write.note(Line::bare(Player::KIND, into, "merged").between(Aspects::default(), merged));
    write.commit().await?;
    Ok(staying)
}

pub async fn merge_within(
    write: &mut ClubWrite,
    id: PlayerId,
    into: PlayerId,
) -> AppResult<Player> {
    let club_id = write.club_id;
    let leaving = store::players::get(write.conn(), club_id, id).await?;
    if into == id {
        return Err(AppError::invalid_field("/into", msg!("player-merged-into-self")));
    }
    let mut staying = store::players::get(write.conn(), club_id, into)
        .await
        .map_err(|error| error.at("/into"))?;
    let match_ids = store::players::match_ids(write, id).await?;
    check_never_met(write, &match_ids, &leaving, &staying).await?;
    store::matches::edit_all(write, &match_ids, Action::PlayersMerged, |details| {
        let seats = details.players.iter_mut().flatten();
        seats.filter(|player| **player == id).for_each(|player| *player = into);
    })
    .await?;
    store::seasons::adjustments::hand_over(write, id, into).await?;
    store::seasons::final_tables::hand_over(write, id, into).await?;
    store::imports::source_keys::hand_over(write, id, into).await?;
    store::imports::source_keys::remember_name(write, &leaving.name, into).await?;
    match (leaving.anonymised, staying.anonymised) {
        (true, _) => {}
        (false, true) => store::players::mentions::erase(write, &leaving).await?,
        (false, false) => hand_over_names(write, &leaving, &mut staying).await?,
    }
    store::seatings::hand_over(write, id, into).await?;
    store::tournaments::hand_over(write, &leaving, &staying).await?;
    store::players::delete(write, id, Some(into)).await?;
    Ok(staying)
}

/// Both are one person, so a name that was hidden stays hidden, and anonymising finds both names.
async fn hand_over_names(
    write: &mut ClubWrite,
    leaving: &Player,
    staying: &mut Player,
) -> AppResult<()> {
    let club_id = write.club_id;
    let mut names = earlier_names::of(write.conn(), club_id, leaving.id).await?;
    names.push(leaving.name.clone());
    earlier_names::add(write, staying.id, &names).await?;
    if let (None, Some(public_name)) = (&staying.public_name, &leaving.public_name) {
        store::players::set_public_name(write, staying.id, Some(public_name)).await?;
        staying.public_name = Some(public_name.clone());
        write.announce(Change::changed(ChangeKind::Player, staying.id).because(Cause::Merged));
    }
    Ok(())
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
    let detail = msg!(
        "player-merge-shared-matches",
        name = leaving.name,
        other = staying.name,
        count = shared.len()
    );
    shared.truncate(MOST_CONFLICTS_NAMED);
    Err(AppError::new(Code::MergeConflict, detail).with(|problem| problem.match_ids = Some(shared)))
}
