//! The one importer behind all readers.

mod alike;
mod people;

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use duelbook_domain::{Judgement, Record, Wins, games};
use duelbook_readers::{History, Play};
use indicatif::ProgressBar;

use self::alike::Alike;
use self::people::People;
use crate::model::{Action, AppResult, Details, Doubt, MatchId, Revision, StoredMatch};
use crate::ops::import::redaction::Redaction;
use crate::ops::import::report::{Finding, Tally};
use crate::ops::import::{invalid, overwrite, replan, roster};
use crate::store;
use crate::store::source_keys::KnownPlay;
use crate::store::titles::Catalogue;
use crate::store::{BATCH_ROWS, ClubWrite};

/// A play that is new, or whose source has changed.
struct Pending<'h> {
    index: usize,
    play: &'h Play,
    match_id: Option<MatchId>,
}

pub(super) async fn store(
    write: &mut ClubWrite,
    history: &History,
    progress: &ProgressBar,
) -> AppResult<Tally> {
    let mut tally = Tally::default();
    let mut people = People::find(write, history).await?;
    let mut pending = sort_out(write, &history.plays, &mut tally).await?;
    pending.retain(|Pending { index, play, .. }| {
        let clashes = roster::seats_one_twice(&people.seats_of(play));
        tally.findings.extend(clashes.then_some((*index, Finding::OnePlayerInTwoSeats)));
        !clashes
    });
    tally.players_created = people.store(write, pending.iter().map(|it| it.play)).await?;

    let club_id = write.club_id;
    let new = pending.iter().filter(|it| it.match_id.is_none()).map(|it| it.play);
    let mut importer = Importer {
        time_zone: store::clubs::get(write.conn(), club_id).await?.time_zone.parse().ok(),
        redaction: people.redaction(),
        titles: Catalogue::load(write.conn(), club_id).await?,
        alike: Alike::load(write, new).await?,
        people,
        tally,
    };
    progress.set_length(pending.len() as u64);
    for batch in pending.chunks(BATCH_ROWS) {
        importer.save(write, batch).await?;
        progress.inc(batch.len() as u64);
    }
    importer.titles.store_new(write).await?;
    Ok(importer.tally)
}

/// Counts the plays that the club already has, and gives the rest.
async fn sort_out<'h>(
    write: &mut ClubWrite,
    plays: &'h [Play],
    tally: &mut Tally,
) -> AppResult<Vec<Pending<'h>>> {
    let mut pending = Vec::new();
    for (first, batch) in (0..).step_by(BATCH_ROWS).zip(plays.chunks(BATCH_ROWS)) {
        let known = store::source_keys::plays(write, batch.iter().map(|play| play.key)).await?;
        let own = own_matches(write, batch).await?;
        for (index, play) in (first..).zip(batch) {
            match (known.get(&play.key), own_id(play).and_then(|id| own.get(&id))) {
                (Some(known), _) if known.content == play.content => tally.unchanged += 1,
                (None, Some(own)) if has_same_result(play, own) => tally.unchanged += 1,
                (None, Some(own)) => {
                    tally.findings.push((index, Finding::DiffersFromOwnMatch(own.id)));
                }
                (known, _) => {
                    pending.push(Pending { index, play, match_id: known.map(|it| it.match_id) });
                }
            }
        }
    }
    Ok(pending)
}

/// The `match` column of a club's CSV export holds its matches' ids.
fn own_id(play: &Play) -> Option<MatchId> {
    play.label.as_ref()?.parse().ok()
}

async fn own_matches(
    write: &mut ClubWrite,
    plays: &[Play],
) -> AppResult<HashMap<MatchId, StoredMatch>> {
    let (club_id, ids) = (write.club_id, plays.iter().filter_map(own_id).collect::<Vec<_>>());
    let loaded = store::matches::load_all(write.conn(), club_id, &ids).await?;
    Ok(loaded.into_iter().map(|loaded| (loaded.stored.id, loaded.stored)).collect())
}

fn has_same_result(play: &Play, stored: &StoredMatch) -> bool {
    let sides = stored.record.outcome.as_ref().map_or(&[][..], |outcome| &outcome.sides);
    let is_stored = |placing: &duelbook_domain::Placing| {
        sides.iter().any(|side| {
            (&side.seats, side.score, Some(side.rank as i32))
                == (&placing.seats, placing.score, placing.rank)
        })
    };
    play.played_on == stored.details.played_on
        && play.placings.len() == sides.len()
        && play.placings.iter().all(is_stored)
}

struct Importer<'h> {
    time_zone: Option<Tz>,
    redaction: Redaction,
    titles: Catalogue,
    alike: Alike,
    people: People<'h>,
    tally: Tally,
}

impl Importer<'_> {
    async fn save(&mut self, write: &mut ClubWrite, batch: &[Pending<'_>]) -> AppResult<()> {
        replan(write).await?;
        let changed: Vec<MatchId> = batch.iter().filter_map(|pending| pending.match_id).collect();
        let locked = store::matches::lock_all(write, &changed).await?;
        let mut current: HashMap<MatchId, StoredMatch> =
            locked.into_iter().map(|stored| (stored.id, stored)).collect();

        let (mut revisions, mut keys) = (Vec::new(), HashMap::new());
        for &Pending { index, play, match_id } in batch {
            let (mut details, judgement) = (self.details(play), self.judgement(play)?);
            let revision = match match_id.and_then(|id| current.remove(&id)) {
                Some(stored) if stored.voided => {
                    self.tally.unchanged += 1;
                    self.tally.findings.push((index, Finding::ChangedButVoided(stored.id)));
                    continue;
                }
                Some(stored) => {
                    self.tally.updated += 1;
                    // What the source is silent on may have been added in the club.
                    details.played_at = details.played_at.or(stored
                        .details
                        .played_at
                        .filter(|_| details.played_on == stored.details.played_on));
                    details.location = details.location.or(stored.details.location.clone());
                    details.notes = details.notes.or(stored.details.notes.clone());
                    overwrite(write, stored, details, judgement).await?
                }
                None => {
                    self.tally.created += 1;
                    let alike = self.alike.find(play, &details.players);
                    self.tally.findings.extend(alike.map(|id| (index, Finding::LikeStored(id))));
                    Revision::first(Action::Imported, MatchId::generate(), details, None, judgement)
                }
            };
            keys.insert(play.key, KnownPlay { match_id: revision.after.id, content: play.content });
            revisions.push(revision);
        }
        store::matches::save(write, &revisions).await?;
        store::source_keys::keep_plays(write, keys).await
    }

    fn judgement(&mut self, play: &Play) -> AppResult<Judgement> {
        let (referee, mut name, mut wins) =
            (games::find(play.game)?, play.title.clone(), Wins::default());
        if !referee.has_rules() {
            let title = self.titles.find_or_make(&name, wins)?;
            (name, wins) = (title.name, title.wins);
        }
        let mut record = Record::of_imported_under(referee, &name, play.placings.clone(), wins)
            .map_err(|cause| invalid(format!("{}: {cause}", play.place)))?;
        let today = Utc::now().with_timezone(&self.time_zone.unwrap_or(Tz::UTC)).date_naive();
        record.warnings.extend(Doubt::about_date(play.played_on, today));
        Ok(Judgement::of_same_log(record))
    }

    fn details(&self, play: &Play) -> Details {
        let mut details = Details {
            played_on: play.played_on,
            played_at: self.played_at(play),
            players: self.people.seats_of(play),
            counts: play.counts,
            location: play.location.clone(),
            notes: play.notes.clone(),
        };
        self.redaction.apply(&mut details.location, &mut details.notes);
        details
    }

    /// The source's time is the club's local time. One that the clocks skipped moves an hour on.
    fn played_at(&self, play: &Play) -> Option<DateTime<Utc>> {
        let (local, zone) = (play.played_on.and_time(play.time?), self.time_zone?);
        let candidates = [local, local + TimeDelta::hours(1)].into_iter();
        candidates
            .filter_map(|time| time.and_local_timezone(zone).earliest())
            .map(|t| t.to_utc())
            .next()
    }
}
