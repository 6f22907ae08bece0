//! Reading and setting the clock of a round.

use duelbook_domain::tournament::{Clock, ClockAction};
use duelbook_messages::msg;
use model::activity::{Line, Subject};
use model::{AppError, AppResult, Caller, Code, StoredTournament, TournamentId};
use serde::Deserialize;
use store::tournaments::clocks;
use store::{Db, Writer};
use utoipa::ToSchema;

use super::reading;
use crate::cache::Cache;

/// What to do with a round's clock.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClockChange {
    pub action: ClockAction,
    /// For `start` and `extend`, and no other. A clock shows at most 1,440.
    #[schema(nullable = false, minimum = 1, maximum = 1440)]
    pub minutes: Option<u32>,
}

pub async fn read(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    id: TournamentId,
    round: usize,
) -> AppResult<Clock> {
    let report = reading::report(db, cache, caller, id).await?;
    if !report.rounds_for(caller).iter().any(|it| it.number == round) {
        return Err(AppError::not_found(msg!("no-such-round")));
    }
    clocks::get(&mut *db.connect().await?, caller.club_id, id, round).await
}

/// A repeat gets the clock as it is now.
pub async fn change(
    writer: Writer,
    id: TournamentId,
    round: usize,
    asked: ClockChange,
) -> AppResult<Clock> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    let is_repeat = write.claim_with(&id).await?.is_some();
    let stored = store::tournaments::get(write.conn(), club_id, id).await?;
    if !stored.event.rounds[stored.round(round)?].published {
        return Err(AppError::new(Code::RoundOpen, msg!("clock-of-draft", round)));
    }
    let before = clocks::get(write.conn(), club_id, id, round).await?;
    if is_repeat {
        return Ok(before);
    }
    let after = before.after(asked.action, asked.minutes)?;
    clocks::set(&mut write, id, round, after).await?;
    write.note(Line::bare(StoredTournament::KIND, id, "clock_set"));
    write.commit().await?;
    Ok(after)
}
