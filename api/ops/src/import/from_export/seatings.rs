//! Stores an export's seatings. A seating never changes, so one that the club has only gains matches.

use std::collections::HashSet;

use duelbook_domain::games;
use duelbook_messages::{Message, msg};
use model::{AppError, AppResult, StoredSeating, fields};
use store::ClubWrite;

use super::parse::refusal;
use super::references::References;

pub(super) fn check(seating: &mut StoredSeating) -> Result<(), Message> {
    let detail = |refusal: AppError| refusal.detail().clone();
    games::find(&seating.game).map_err(|unknown| detail(unknown.into()))?;
    let made = fields::time(Some(seating.created_at), "").map_err(detail)?;
    seating.created_at = made.unwrap_or(seating.created_at);
    let (mut players, mut numbers) = (HashSet::new(), HashSet::new());
    let is_sound = seating.players().all(|id| players.insert(id))
        && seating.tables.iter().all(|table| {
            numbers.insert(table.number) && [0, table.players.len()].contains(&table.houses.len())
        });
    if is_sound { Ok(()) } else { Err(msg!("kept-seating-unsound")) }
}

/// Call this once the matches are in.
pub(super) async fn store(
    write: &mut ClubWrite,
    references: &References,
    exported: &[StoredSeating],
) -> AppResult<()> {
    for (index, mut seating) in exported.iter().cloned().enumerate() {
        let seated = seating.tables.iter_mut().flat_map(|table| &mut table.players);
        for id in seated.chain(&mut seating.sitting_out) {
            *id = references.player(*id).map_err(|cause| refusal("seatings", index, &cause))?;
        }
        store::seatings::add(write, &seating).await?;
    }
    Ok(())
}
