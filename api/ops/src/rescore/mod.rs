//! Scoring stored matches again: with a ruleset's numbers, or by a title's way of winning.

mod report;
pub(crate) mod titles;

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;
use duelbook_domain::{Judgement, PlayError, Record, RuleValues, games};
use duelbook_messages::msg;
use model::activity::Line;
use model::fields::cut;
use model::{
    Action, AppError, AppResult, MatchId, ReportWarning, Revision, Ruleset, RulesetId, ScopeFilter,
    SeasonId, StoredMatch,
};
use serde::Deserialize;
use serde_json::Value;
use store::ClubWrite;
use store::Writer;
use tokio::task::spawn_blocking;
use utoipa::IntoParams;

use self::report::SkipReason;

pub use report::RescoreReport;
pub use titles::{TitleRescoreReport, of_title};

/// Matches in memory at once, each with its whole log.
const BATCH_MATCHES: usize = 50;

#[derive(Default, Deserialize, IntoParams)]
pub struct RescoreFilter {
    /// Only matches within this season's days, games, titles and players.
    season: Option<SeasonId>,
    /// Only matches played on this day or later.
    from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    to: Option<NaiveDate>,
}

#[derive(Deserialize, IntoParams)]
pub struct Reset {
    /// Settings to take away, whatever the ruleset says of them: their names, with commas between.
    /// A match with stand-ins goes back to those. Any other takes the club's default, or waits.
    #[serde(default)]
    #[param(max_length = 1000)]
    reset: String,
}

impl Reset {
    fn settings_of(&self, game: &str) -> AppResult<Vec<String>> {
        let settings = games::find(game)?.profile().settings.iter();
        let known: Vec<&str> = settings.filter(|it| it.scores).map(|it| it.name).collect();
        let given = self.reset.split(',').map(str::trim).filter(|name| !name.is_empty());
        let checked = given.map(|name| match known.contains(&name) {
            true => Ok(name.to_owned()),
            false => Err(AppError::malformed(match (cut(name, 80), known.is_empty()) {
                (given, true) => msg!("ruleset-nothing-to-reset", given),
                (given, false) => msg!("ruleset-reset-unknown", given, known),
            })),
        });
        checked.collect()
    }
}

pub async fn with_ruleset(
    writer: Writer,
    id: RulesetId,
    RescoreFilter { season, from, to }: RescoreFilter,
    reset: Reset,
) -> AppResult<RescoreReport> {
    let (club_id, dry_run, mut write) =
        (writer.club_id, writer.dry_run, writer.begin_long().await?);
    if let Some(report) = write.claim().await? {
        return Ok(report);
    }
    let ruleset = store::rulesets::get(write.conn(), club_id, id).await?;
    write.note(Line::about(&ruleset, "rescored"));
    let reset = reset.settings_of(&ruleset.game)?;
    let default = store::rulesets::default_of(write.conn(), club_id, &ruleset.game).await?;
    let club_numbers = default.map(|default| default.rules).unwrap_or_default();
    let filter = ScopeFilter { season, game: Some(ruleset.game.clone()), title: None, from, to };
    let found = store::matches::within(&mut write, &filter).await?;
    let ids = Vec::from_iter(found.iter().filter(|(_, has_placings)| !has_placings).map(|it| it.0));
    let placings_count = found.len() - ids.len();
    let mut report = RescoreReport { dry_run, placings_count, ..RescoreReport::default() };
    let terms = Arc::new(Rescoring { ruleset, reset, club_numbers });
    for ids in ids.chunks(BATCH_MATCHES) {
        let (batch, terms) = (read_batch(&mut write, ids).await?, terms.clone());
        let closed = store::tournaments::closed_games(&mut write, ids).await?;
        let judged = spawn_blocking(move || {
            let revised = batch.into_iter().map(|it| terms.apply(it, &closed, &mut report));
            (revised.flatten().collect::<Vec<_>>(), report)
        });
        let revisions;
        (revisions, report) = judged.await.map_err(AppError::internal)?;
        save(&mut write, revisions, &mut report.warnings).await?;
    }
    write.keep(&report).await?;
    // These warnings have names, which a receipt may not keep.
    report.warnings.extend(store::tournaments::review(&mut write).await?);
    write.commit().await?;
    Ok(report)
}

/// Warns once of results that change within a closed season. A dry run writes only tournaments'
/// games, which it takes to tell what they would upset.
async fn save(
    write: &mut ClubWrite,
    mut revisions: Vec<Revision>,
    warnings: &mut Vec<ReportWarning>,
) -> AppResult<()> {
    if warnings.is_empty() && store::matches::would_be_late(write, &revisions).await? {
        warnings.push(ReportWarning::season_closed());
    }
    if write.dry_run {
        let ids = Vec::from_iter(revisions.iter().map(|revision| revision.after.id));
        let at_tables = store::matches::at_tables(write, &ids).await?;
        revisions.retain(|revision| at_tables.contains(&revision.after.id));
    }
    store::matches::save(write, &revisions).await.map(drop)
}

/// Each match, with its log if its score comes from one. A rescore changes only games that are over,
/// which no move can reach, so none is locked and running games go on.
async fn read_batch(
    write: &mut ClubWrite,
    ids: &[MatchId],
) -> AppResult<Vec<(StoredMatch, Vec<Value>)>> {
    let (club_id, mut batch) = (write.club_id, Vec::new());
    for loaded in store::matches::load_all(write.conn(), club_id, ids).await? {
        let (stored, mut log) = (loaded.stored, Vec::new());
        if stored.record.is_over() && stored.record.position.is_some() {
            log = store::matches::whole_log(write.conn(), club_id, &stored).await?;
        }
        batch.push((stored, log));
    }
    Ok(batch)
}

struct Rescoring {
    ruleset: Ruleset,
    reset: Vec<String>,
    /// Those of the default ruleset, for a match that would otherwise wait.
    club_numbers: RuleValues,
}

impl Rescoring {
    fn apply(
        &self,
        (stored, log): (StoredMatch, Vec<Value>),
        closed: &HashSet<MatchId>,
        report: &mut RescoreReport,
    ) -> Option<Revision> {
        let (reason, detail) = match self.judge(&stored.record, log) {
            Ok(None) if !stored.record.is_over() => {
                (SkipReason::InProgress, msg!("ruleset-game-not-over"))
            }
            Ok(None) => {
                report.note_rescored(&stored, &stored.record);
                return None;
            }
            Ok(Some(_)) if closed.contains(&stored.id) && !stored.voided => {
                (SkipReason::TournamentClosed, msg!("tournament-game-stays"))
            }
            Ok(Some(judgement)) if judgement.record.is_over() => {
                report.note_rescored(&stored, &judgement.record);
                let revision = Revision::judged(Action::Rescored, stored, judgement);
                return Some(revision.under_ruleset(self.ruleset.id));
            }
            Ok(Some(_)) => (SkipReason::DoesNotFit, msg!("ruleset-log-does-not-end")),
            Err(refusal) => (SkipReason::DoesNotFit, refusal.detail()),
        };
        report.note_skipped(&stored, reason, detail);
        None
    }

    fn judge(&self, record: &Record, log: Vec<Value>) -> Result<Option<Judgement>, PlayError> {
        let rescored = record.rescore(log.clone(), &self.ruleset.rules, &self.reset)?;
        let supplied = rescored.map(|it| match it.record.can_take_numbers(&self.club_numbers) {
            true => it.record.take_numbers(&log, &self.club_numbers),
            false => it,
        });
        Ok(supplied.filter(|judgement| judgement.record != *record))
    }
}
