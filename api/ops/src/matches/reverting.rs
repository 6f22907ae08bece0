//! Putting a match back as it was at an earlier version.
//!
//! What people entered comes back. What the club has changed for all its matches stays: a merged
//! player, a title's name and how it is won, and the numbers of a rescore.

use duelbook_domain::{Judgement, Play, PlayError, Record, Tail, Wins};
use duelbook_messages::msg;
use model::{
    Action, AppError, AppResult, Details, EarlierMatch, Extras, LoadedMatch, MatchId, Revision,
    StoredMatch, Version,
};
use serde::Deserialize;
use serde_json::Value;
use store::{ClubWrite, Party, Writer};
use utoipa::ToSchema;

use super::corrections::commit;
use super::{Lookup, record};
use crate::off_thread;

const POINTER: &str = "/to_version";

/// The version to put a match back to.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Revert {
    /// The version that the sender has seen. Any other is a 409.
    pub version: i32,
    /// An earlier one.
    #[schema(minimum = 1)]
    pub to_version: i32,
    /// Why. The history keeps it.
    #[schema(max_length = 500)]
    pub reason: Option<String>,
}

pub async fn revert(writer: Writer, id: MatchId, revert: Revert) -> AppResult<LoadedMatch> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if write.claim_with(&id).await?.is_some() {
        return commit(write, id).await;
    }
    let current = store::matches::lock(&mut write, id).await?;
    current.check_seen(Some(revert.version))?;
    if !(1..current.version).contains(&revert.to_version) {
        let detail = msg!("revert-not-earlier", version = current.version);
        return Err(AppError::invalid_field(POINTER, detail));
    }
    let log = store::matches::whole_log(write.conn(), club_id, &current).await?;
    let history = store::matches::versions(write.conn(), club_id, &[id]).await?;
    let history = Vec::from_iter(history.into_iter().map(|(_, version)| version));
    let mut earlier = Earlier::at(revert.to_version, &current, &log, &history);

    let mut lookup = Lookup::default();
    let details = details(&mut write, &mut lookup, &earlier.state).await?;
    lookup.name_title(&mut write, &mut earlier.state.play).await?;
    let (voided, outcome) = (earlier.state.voided, earlier.state.outcome.clone());
    let is_same_play =
        earlier.log == log && earlier.state.play == EarlierMatch::from(current.clone()).play;
    let revision = if is_same_play {
        let is_same = details == current.details && voided == current.voided;
        if is_same && outcome != current.record.outcome {
            return Err(AppError::invalid_field(POINTER, msg!("revert-only-numbers")));
        }
        Revision::of(Action::Reverted, current)
    } else {
        let kept = earlier.log.iter().zip(&log).take_while(|(was, is)| was == is).count();
        let moves = Tail { kept, added: earlier.log[kept..].to_vec() };
        let (stored, is_same_log) = (lookup.under_title(&current.record), earlier.log == log);
        let judged = off_thread::judge(Party::Members(club_id), earlier.log.len(), move || {
            earlier.judge(stored, is_same_log)
        });
        let judgement = judged.await?.map_err(|refusal| {
            AppError::invalid_field(POINTER, msg!("revert-does-not-fit", detail = refusal.detail()))
        })?;
        Revision::judged(Action::Reverted, current, Judgement { moves, ..judgement })
            .removing(log[kept..].to_vec())
    };
    let revision = revision.with_details(|now| *now = details).voided(voided);
    record(&mut write, &mut [revision.because(revert.reason)], &lookup).await?;
    commit(write, id).await
}

/// The details of an earlier version, with each merged player's heir in their seat.
async fn details(
    write: &mut ClubWrite,
    lookup: &mut Lookup,
    state: &EarlierMatch,
) -> AppResult<Details> {
    let club_id = write.club_id;
    let heirs = store::players::merges(write.conn(), club_id).await?;
    let seats =
        state.players.iter().map(|id| id.map(|id| heirs.get(&id).unwrap_or(&id).to_string()));
    let players =
        lookup.seat(write, &Vec::from_iter(seats)).await.map_err(|refusal| {
            match refusal.code() {
                model::Code::UnknownPlayer => {
                    AppError::invalid_field(POINTER, msg!("revert-player-gone"))
                }
                _ => refusal.at(POINTER),
            }
        })?;
    let EarlierMatch {
        played_on, played_at, counts, location, notes, roles, guests, minutes, ..
    } = state.clone();
    let extras = Extras { roles, guests, minutes };
    Ok(Details { played_on, played_at, players, counts, location, notes, extras })
}

/// A match at one of its versions.
struct Earlier {
    state: EarlierMatch,
    log: Vec<Value>,
    /// The play that the log was made in. A result by hand may have brought another set-up since.
    logged: Option<Play>,
}

impl Earlier {
    /// Works back from the match as it is, since each version holds what it replaced.
    fn at(number: i32, current: &StoredMatch, log: &[Value], history: &[Version]) -> Self {
        let (mut state, mut log) = (EarlierMatch::from(current.clone()), log.to_vec());
        let (until, since) = history.split_at(history.partition_point(|it| it.number <= number));
        let lengths = until.last().into_iter().chain(since).map(|it| it.move_count as usize);
        for (version, length_before) in Vec::from_iter(since.iter().zip(lengths)).into_iter().rev()
        {
            log.truncate(length_before.saturating_sub(version.removed_moves.len()));
            log.extend_from_slice(&version.removed_moves);
            state = version.before.clone().unwrap_or_else(|| state.before_its_last_moves());
        }
        let mut plays = until.iter().rev().filter_map(|it| Some(&it.before.as_ref()?.play));
        Self { state, log, logged: plays.find(|play| !is_by_hand(play)).cloned() }
    }

    /// Judges it under the numbers that the match has now. The judgement's `moves` are not to be used.
    fn judge(self, now: Record, is_same_log: bool) -> Result<Judgement, PlayError> {
        let Self { state: EarlierMatch { play, .. }, log, logged } = self;
        if !is_by_hand(&play) {
            return now.replace(Play { moves: Some(log), ..play });
        }
        if log.is_empty() {
            return now
                .replace(play.clone())
                .or_else(|refusal| as_imported(&now, play).ok_or(refusal));
        }
        let mut judgement = if is_same_log {
            Judgement::of_same_log(now)
        } else {
            let logged = logged.unwrap_or_else(|| play.clone());
            now.replace(Play { moves: Some(log), sheet: None, placings: None, ..logged })?
        };
        // A result by hand would keep these where it has none of its own.
        judgement.record.basis.setup = None;
        judgement.record.basis.settings.own.clear();
        Ok(Judgement { record: judgement.record.set_result(play)?.record, ..judgement })
    }
}

fn is_by_hand(play: &Play) -> bool {
    play.sheet.is_some() || play.placings.is_some()
}

/// An import takes placings that a game's rules would refuse, such as those of a variant for more players.
fn as_imported(now: &Record, play: Play) -> Option<Judgement> {
    let placings = play.placings.filter(|_| play.setup.is_none() && play.game == now.game)?;
    let (title, wins) = (play.title.unwrap_or_default(), Wins::of(&now.basis.settings));
    let record = Record::of_imported(now.referee().ok()?, &title, placings, wins).ok()?;
    Some(Judgement::of_same_log(record))
}
