//! Confirming results, and keeping members to their own.

use model::{Action, AppResult, Confirmation, LoadedMatch, MatchId, Revision, Role};
use serde::Deserialize;
use store::{ClubWrite, Writer};
use utoipa::IntoParams;

use super::corrections::commit;

/// Matches that are locked and saved at once.
const BATCH_MATCHES: usize = 100;

#[derive(Deserialize, IntoParams)]
pub struct SeenVersion {
    /// The version that the sender has seen. If given, any other is a 409.
    #[param(minimum = 1, maximum = 2147483647)]
    pub version: Option<i32>,
}

/// Every change by hand passes through here before it is saved.
pub(super) async fn note_author(write: &mut ClubWrite, revision: &mut Revision) -> AppResult<()> {
    let (club_id, author) = (write.club_id, write.actor());
    revision.hold_to_rights_of(author)?;
    let is_required = author.role == Role::Member
        && revision.reports_result()
        && store::clubs::get(write.conn(), club_id).await?.requires_confirmation;
    let of_members = if is_required { Confirmation::Required } else { Confirmation::Awaited };
    revision.note_author(author, of_members);
    Ok(())
}

/// A result that is confirmed already stays as it is.
pub async fn confirm(writer: Writer, id: MatchId, seen: SeenVersion) -> AppResult<LoadedMatch> {
    let mut write = writer.begin().await?;
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        current.check_confirmable(write.actor(), seen.version)?;
        if current.approval.confirmation != Some(Confirmation::Confirmed) {
            let mut revision = Revision::of(Action::Confirmed, current);
            revision.after.approval.confirm();
            store::matches::save(&mut write, &[revision]).await?;
        }
    }
    commit(write, id).await
}

/// Lets every result count that waited for its confirmation. They stay unconfirmed.
pub(crate) async fn waive(write: &mut ClubWrite) -> AppResult<()> {
    for ids in store::matches::held_back(write).await?.chunks(BATCH_MATCHES) {
        let revisions = store::matches::lock_all(write, ids).await?.into_iter().map(|stored| {
            let mut revision = Revision::of(Action::ConfirmationWaived, stored);
            revision.after.approval.confirmation = Some(Confirmation::Awaited);
            revision
        });
        store::matches::save(write, &Vec::from_iter(revisions)).await?;
    }
    Ok(())
}
