//! Scoring stored matches again: with a ruleset's numbers, or by a title's way of winning.

mod report;
mod titles;

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use duelbook_domain::games;
use serde::Deserialize;
use serde_json::Value;
use tokio::task::spawn_blocking;
use utoipa::IntoParams;

use self::report::SkipReason;
use crate::model::{
    Action, AppError, AppResult, MatchId, ReportWarning, Revision, Ruleset, RulesetId, ScopeFilter,
    SeasonId, StoredMatch,
};
use crate::store::schema::matches;
use crate::store::scope::within_scope;
use crate::store::{self, ClubWrite};

pub use report::RescoreReport;
pub use titles::{TitleRescoreReport, of_title};

/// Matches in memory at once, each with its whole log.
const BATCH_MATCHES: usize = 50;

#[derive(Deserialize, IntoParams)]
pub struct RescoreFilter {
    /// Only matches within this season's days, games and titles.
    season: Option<SeasonId>,
    /// Only matches played on this day or later.
    from: Option<NaiveDate>,
    /// Only matches played on this day or earlier.
    to: Option<NaiveDate>,
}

#[derive(Deserialize, IntoParams)]
pub struct Reset {
    /// Settings to take back to the game's own values, placeholders included, whatever the ruleset
    /// says of them. Their names, with commas between.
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
            false => Err(AppError::malformed(format!(
                "`reset` has \"{name:.80}\". The settings that bear on this game's score are: {}.",
                if known.is_empty() { "none".into() } else { known.join(", ") }
            ))),
        });
        checked.collect()
    }
}

/// Stores nothing for a dry run. Otherwise the caller has the club's lock.
pub async fn with_ruleset(
    write: &mut ClubWrite,
    id: RulesetId,
    filter: RescoreFilter,
    reset: Reset,
    dry_run: bool,
) -> AppResult<RescoreReport> {
    let club_id = write.club_id;
    let ruleset = store::rulesets::get(write.conn(), club_id, id).await?;
    let reset = reset.settings_of(&ruleset.game)?;
    let (ids, placings_count) = candidates(write, &ruleset, filter).await?;
    let mut report = RescoreReport { dry_run, placings_count, ..RescoreReport::default() };
    for ids in ids.chunks(BATCH_MATCHES) {
        let (batch, ruleset) = (read_batch(write, ids, dry_run).await?, ruleset.clone());
        let reset = reset.clone();
        let judged = spawn_blocking(move || {
            let revised = batch.into_iter().map(|it| rescore(it, &ruleset, &reset, &mut report));
            (revised.flatten().collect::<Vec<_>>(), report)
        });
        let revisions;
        (revisions, report) = judged.await.map_err(AppError::internal)?;
        save_unless(dry_run, write, &revisions, &mut report.warnings).await?;
    }
    Ok(report)
}

/// Either way it warns, once, of results that change within a closed season.
async fn save_unless(
    dry_run: bool,
    write: &mut ClubWrite,
    revisions: &[Revision],
    warnings: &mut Vec<ReportWarning>,
) -> AppResult<()> {
    if warnings.is_empty() && store::matches::would_be_late(write, revisions).await? {
        warnings.push(ReportWarning::season_closed());
    }
    if dry_run { Ok(()) } else { store::matches::save(write, revisions).await.map(drop) }
}

/// The logs and sheets in scope, oldest first, and the number of placings beside them.
async fn candidates(
    write: &mut ClubWrite,
    ruleset: &Ruleset,
    RescoreFilter { season, from, to }: RescoreFilter,
) -> AppResult<(Vec<MatchId>, usize)> {
    let club_id = write.club_id;
    let filter = ScopeFilter { season, game: Some(ruleset.game.clone()), title: None, from, to };
    let scope = store::scope::resolve(write.conn(), club_id, &filter).await?;
    let of_club = matches::table.filter(matches::club_id.eq(club_id)).into_boxed();
    let found: Vec<(MatchId, bool)> = within_scope!(of_club, matches, &scope)
        .order((matches::played_on, matches::played_at.asc().nulls_first(), matches::entry))
        .select((matches::id, matches::placings.is_null()))
        .load(write.conn())
        .await?;
    let ids: Vec<MatchId> = found.iter().filter(|(_, scored)| *scored).map(|(id, _)| *id).collect();
    let placings_count = found.len() - ids.len();
    Ok((ids, placings_count))
}

/// Each match, with its log if its score comes from one. Only those that a rescore may change are
/// locked, so that running games go on meanwhile.
async fn read_batch(
    write: &mut ClubWrite,
    ids: &[MatchId],
    dry_run: bool,
) -> AppResult<Vec<(StoredMatch, Vec<Value>)>> {
    let club_id = write.club_id;
    let mut locked = Vec::new();
    if !dry_run {
        let rows = matches::table.filter(matches::club_id.eq(club_id).and(matches::id.eq_any(ids)));
        let finished = rows.filter(matches::finished).select(matches::id).for_no_key_update();
        locked = finished.load::<MatchId>(write.conn()).await?;
    }
    let mut batch = Vec::new();
    for loaded in store::matches::load_all(write.conn(), club_id, ids).await? {
        let mut stored = loaded.stored;
        if !dry_run && stored.record.outcome.is_some() && !locked.contains(&stored.id) {
            // It has finished since the others were locked.
            stored = store::matches::lock(write, stored.id).await?;
        }
        let mut log = Vec::new();
        if stored.record.outcome.is_some() && stored.record.position.is_some() {
            log = store::matches::whole_log(write.conn(), club_id, &stored).await?;
        }
        batch.push((stored, log));
    }
    Ok(batch)
}

fn rescore(
    (stored, log): (StoredMatch, Vec<Value>),
    ruleset: &Ruleset,
    reset: &[String],
    report: &mut RescoreReport,
) -> Option<Revision> {
    let (reason, detail) = match stored.record.rescore_resetting(log, &ruleset.rules, reset) {
        Ok(None) if stored.record.outcome.is_none() => {
            (SkipReason::InProgress, "The game is not over. Rescore again once it is.".into())
        }
        Ok(None) => {
            report.unchanged_count += 1;
            return None;
        }
        Ok(Some(judgement)) => match &judgement.record.outcome {
            Some(outcome) => {
                report.note_rescored(&stored, outcome);
                let revision = Revision::judged(Action::Rescored, stored, judgement);
                return Some(revision.under_ruleset(ruleset.id));
            }
            None => {
                (SkipReason::DoesNotFit, "By these rules the log does not end the game.".into())
            }
        },
        Err(refusal) => (SkipReason::DoesNotFit, refusal.to_string()),
    };
    report.note_skipped(&stored, reason, detail);
    None
}
