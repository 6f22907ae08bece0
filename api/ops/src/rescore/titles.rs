//! Ranking a title's matches again, by the way in which it is won now.

use std::collections::HashSet;

use chrono::NaiveDate;
use duelbook_domain::{Judgement, Outcome, Seat, Wins};
use duelbook_messages::{Message, msg};
use model::activity::Line;
use model::{
    Action, AppResult, MatchId, ReportWarning, Revision, ScopeFilter, StoredMatch, Title, TitleId,
};
use serde::{Deserialize, Serialize};
use store::{ClubWrite, Writer};
use utoipa::ToSchema;

use super::RescoreFilter;
use super::report::{MOST_LISTED, SkipReason, SkippedMatch};

const BATCH_MATCHES: usize = 100;

/// What a title's rescore changed, or with `dry_run` would change. Each match is in one of the
/// counts.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct TitleRescoreReport {
    pub dry_run: bool,
    /// Matches with other ranks or sides.
    pub changed_count: usize,
    /// Matches whose scores rank them as before, and running ones, which will end by the new way.
    pub unchanged_count: usize,
    /// Matches with only scores, of a title that is won together, and games of closed tournaments.
    pub skipped_count: usize,
    /// Matches whose ranks someone gave, and which keep them.
    pub ranked_count: usize,
    /// The first 500 changed matches, oldest first.
    pub changed: Vec<RerankedMatch>,
    /// The first 500 skipped matches, oldest first.
    pub skipped: Vec<SkippedMatch>,
    pub warnings: Vec<ReportWarning>,
}

/// A match with new ranks.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RerankedMatch {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
    /// In their new order.
    pub sides: Vec<RerankedSide>,
}

/// One side's rank before and after a title's rescore.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RerankedSide {
    pub seats: Vec<Seat>,
    pub rank_before: usize,
    pub rank: usize,
}

pub async fn of_title(
    writer: Writer,
    id: TitleId,
    filter: RescoreFilter,
) -> AppResult<TitleRescoreReport> {
    let (club_id, mut write) = (writer.club_id, writer.begin_long().await?);
    if let Some(report) = write.claim().await? {
        return Ok(report);
    }
    let title = store::titles::get(write.conn(), club_id, id).await?;
    write.note(Line::about(&title, "rescored"));
    let ids = match_ids(&mut write, &title, filter).await?;
    let mut report = rerank(&mut write, &ids, title.wins).await?;
    write.keep(&report).await?;
    // These warnings have names, which a receipt may not keep.
    report.warnings.extend(store::tournaments::review(&mut write).await?);
    write.commit().await?;
    Ok(report)
}

/// A title's matches, voided ones too, oldest first.
pub(crate) async fn match_ids(
    write: &mut ClubWrite,
    title: &Title,
    RescoreFilter { season, from, to }: RescoreFilter,
) -> AppResult<Vec<MatchId>> {
    let filter = ScopeFilter { season, game: None, title: Some(title.name.clone()), from, to };
    Ok(store::matches::within(write, &filter).await?.into_iter().map(|(id, _)| id).collect())
}

/// Ranks these matches of one title again, now that it is won in this way.
pub(crate) async fn rerank(
    write: &mut ClubWrite,
    ids: &[MatchId],
    wins: Wins,
) -> AppResult<TitleRescoreReport> {
    let mut report = TitleRescoreReport { dry_run: write.dry_run, ..Default::default() };
    for ids in ids.chunks(BATCH_MATCHES) {
        let batch = store::matches::lock_all(write, ids).await?.into_iter();
        let closed = store::tournaments::closed_games(write, ids).await?;
        let revisions = Vec::from_iter(batch.filter_map(|it| report.rerank(it, wins, &closed)));
        super::save(write, revisions, &mut report.warnings).await?;
    }
    Ok(report)
}

impl TitleRescoreReport {
    fn rerank(
        &mut self,
        stored: StoredMatch,
        wins: Wins,
        closed: &HashSet<MatchId>,
    ) -> Option<Revision> {
        let (match_id, played_on) = (stored.id, stored.details.played_on);
        let has_ranks = stored.record.placings.iter().flatten().any(|side| side.rank.is_some());
        match stored.record.rerank(wins) {
            Ok(None) if has_ranks => self.ranked_count += 1,
            Ok(None) => self.unchanged_count += 1,
            Ok(Some(_)) if closed.contains(&match_id) && !stored.voided => {
                self.skip(&stored, SkipReason::TournamentClosed, msg!("tournament-game-stays"));
            }
            Ok(Some(record)) => {
                let is_changed = record.outcome != stored.record.outcome;
                self.changed_count += usize::from(is_changed);
                self.unchanged_count += usize::from(!is_changed);
                if is_changed && self.changed.len() < MOST_LISTED {
                    let outcomes = stored.record.outcome.as_ref().zip(record.outcome.as_ref());
                    let sides = outcomes.map_or_else(Vec::new, compare);
                    self.changed.push(RerankedMatch { match_id, played_on, sides });
                }
                let judgement = Judgement::of_same_log(record);
                return Some(Revision::judged(Action::Rescored, stored, judgement));
            }
            Err(refusal) => self.skip(&stored, SkipReason::DoesNotFit, refusal.detail()),
        }
        None
    }

    fn skip(&mut self, stored: &StoredMatch, reason: SkipReason, detail: Message) {
        self.skipped_count += 1;
        if self.skipped.len() < MOST_LISTED {
            let (match_id, played_on) = (stored.id, stored.details.played_on);
            self.skipped.push(SkippedMatch { match_id, played_on, reason, detail });
        }
    }
}

fn compare((before, after): (&Outcome, &Outcome)) -> Vec<RerankedSide> {
    let sides = after.sides.iter().filter_map(|side| {
        let earlier = before.sides.iter().find(|it| it.seats.first() == side.seats.first())?;
        Some(RerankedSide { seats: side.seats.clone(), rank_before: earlier.rank, rank: side.rank })
    });
    sides.collect()
}
