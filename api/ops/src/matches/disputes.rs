//! Disputing a result, and an owner's decision that it stands. An owner who corrects or voids the
//! match ends its disputes too: see `Revision::note_author`.

use duelbook_domain::names;
use duelbook_messages::msg;
use model::{Action, AppError, AppResult, Code, Dispute, LoadedMatch, MatchId, Revision};
use serde::Deserialize;
use store::Writer;
use utoipa::{IntoParams, ToSchema};

use super::approval::SeenVersion;
use super::corrections::commit;

const MOST_NAMED: usize = 500;

/// An objection to a result.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DisputeRequest {
    /// What is wrong. Visitors, and members who have no seat in the match, do not see it.
    #[schema(min_length = 1, max_length = 500)]
    pub reason: String,
    /// The version that the sender has seen. If given, any other is a 409.
    pub version: Option<i32>,
}

#[derive(Default, Deserialize, IntoParams)]
pub struct DespiteDisputes {
    /// Closes it even with results that are disputed, which count, or that must still be confirmed,
    /// which do not.
    #[serde(default)]
    pub despite_disputes: bool,
}

impl DespiteDisputes {
    /// Refuses to close a season or a tournament with these `unsettled` matches, unless told to.
    pub fn check(&self, mut unsettled: Vec<MatchId>) -> AppResult<()> {
        if unsettled.is_empty() || self.despite_disputes {
            return Ok(());
        }
        let detail = msg!("disputes-open", count = unsettled.len());
        unsettled.truncate(MOST_NAMED);
        Err(AppError::new(Code::OpenDisputes, detail).with(|it| it.match_ids = Some(unsettled)))
    }
}

/// A player's second dispute takes the place of their first.
pub async fn dispute(writer: Writer, id: MatchId, new: DisputeRequest) -> AppResult<LoadedMatch> {
    let mut write = writer.begin().await?;
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        let seat = Some(current.check_disputable(write.actor(), new.version)?);
        if names::is_blank(&new.reason) {
            return Err(AppError::invalid_field("/reason", msg!("dispute-needs-reason")));
        }
        let reason = new.reason.trim().to_owned();
        let mut revision = Revision::of(Action::Disputed, current).because(Some(new.reason));
        let (created_at, disputes) = (revision.after.updated_at, &mut revision.after.disputes);
        disputes.retain(|earlier| earlier.seat != seat);
        disputes.push(Dispute { seat, reason, created_at });
        store::matches::save(&mut write, &[revision]).await?;
    }
    commit(write, id).await
}

/// Ends a match's disputes and confirms its result. A match without any stays as it is.
pub async fn let_stand(writer: Writer, id: MatchId, seen: SeenVersion) -> AppResult<LoadedMatch> {
    let mut write = writer.begin().await?;
    if write.claim_with(&id).await?.is_none() {
        let current = store::matches::lock(&mut write, id).await?;
        current.check_changeable(seen.version)?;
        if !current.disputes.is_empty() {
            let mut revision = Revision::of(Action::LetStand, current);
            revision.after.disputes.clear();
            if revision.after.is_result() {
                revision.after.approval.confirm();
            }
            store::matches::save(&mut write, &[revision]).await?;
        }
    }
    commit(write, id).await
}
