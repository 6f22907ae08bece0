//! The one importer behind all readers.

mod alike;
mod known;
mod mended;
mod numbered;
mod people;
mod titles;

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use duelbook_domain::Wins;
use duelbook_readers::{Digest, History, Play};
use indicatif::ProgressBar;
use model::{Action, AppResult, Details, Doubt, Extras, ImportId, MatchId, Revision, StoredMatch};
use store::imports::source_keys::KnownPlay;
use store::{BATCH_ROWS, ClubWrite};

use self::alike::Alike;
use self::known::Pending;
pub(super) use self::mended::Repeats;
use self::people::People;
use self::titles::Titles;
use super::journal::Journal;
use super::redaction::Redaction;
use super::tally::{Finding, Tally};
use super::{keeps_its_table, overwrite, roster};
use crate::lane;
use crate::matches::Lookup;

/// A file of another tracker's, or a spreadsheet.
pub struct Plays {
    pub(super) history: History,
    /// From names in the file to whom the caller says that they mean.
    pub(super) meant: HashMap<String, String>,
    /// How the caller says that titles are won, by their loose keys.
    pub(super) wins_of: HashMap<String, Wins>,
    pub(super) repeats: Option<Repeats>,
    pub(super) file: Digest,
}

impl Plays {
    pub(super) async fn store(
        &self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        progress: &ProgressBar,
    ) -> AppResult<Tally> {
        let (history, club_id, mut tally) = (&self.history, write.club_id, Tally::default());
        history.plays.iter().for_each(|play| tally.note_day(play.played_on));
        let mut people = People::find(write, history, &self.meant).await?;
        tally.mapped_members = people.mapped_members();
        let mut titles = Titles::load(write).await?;
        let (mut pending, origins) =
            known::sort_out(write, history, &people, &titles, &mut tally).await?;
        pending.retain(|Pending { index, play, .. }| {
            let clashes = roster::seats_one_twice(&people.seats_of(play));
            tally.findings.extend(clashes.then_some((*index, Finding::OnePlayerInTwoSeats)));
            !clashes
        });
        // A CSV export of which the club knows no match comes from another club.
        if pending.len() == history.plays.len() && origins.is_empty() {
            let exported = history.plays.iter().filter(|play| known::own_id(play).is_some());
            tally.namesakes = people.members_in(exported);
        }
        tally.new_players = people.store(write, journal, pending.iter().map(|it| it.play)).await?;
        titles.make_new(write, pending.iter().map(|it| it.play), &self.wins_of).await?;
        tally.players = people.players().to_vec();

        let new = pending.iter().filter(|it| it.match_id.is_none()).map(|it| it.play);
        let mut importer = Importer {
            time_zone: store::clubs::get(write.conn(), club_id).await?.time_zone.parse().ok(),
            redaction: people.redaction(),
            alike: Alike::load(write, new).await?,
            first_import: origins.first().copied().unwrap_or(journal.import_id),
            people,
            titles,
            tally,
        };
        importer.find_mended(write, history, &origins, self.repeats, &mut pending).await?;
        progress.set_length(pending.len() as u64);
        for batch in pending.chunks(BATCH_ROWS) {
            lane::run_batch(club_id, importer.save(write, journal, batch)).await?;
            progress.inc(batch.len() as u64);
        }
        let mut tally = importer.tally;
        if tally.created > 0 {
            tally.read_otherwise_by = store::imports::of_file(write, self.file).await?;
        }
        Ok(tally)
    }
}

struct Importer<'h> {
    time_zone: Option<Tz>,
    redaction: Redaction,
    alike: Alike,
    /// The import that first brought this file, in whichever version.
    first_import: ImportId,
    people: People<'h>,
    titles: Titles,
    tally: Tally,
}

impl Importer<'_> {
    async fn save(
        &mut self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        batch: &[Pending<'_>],
    ) -> AppResult<()> {
        write.plan_anew().await?;
        let changed: Vec<MatchId> = batch.iter().filter_map(|pending| pending.match_id).collect();
        let locked = store::matches::lock_all(write, &changed).await?;
        let mut current: HashMap<MatchId, StoredMatch> =
            locked.into_iter().map(|stored| (stored.id, stored)).collect();
        let at_tables = store::matches::at_tables(write, &changed).await?;
        let closed = store::tournaments::closed_games(write, &at_tables).await?;

        let (mut revisions, mut keys) = (Vec::new(), HashMap::new());
        let (first_import, mut earlier_keys) = (Some(self.first_import), Vec::new());
        for &Pending { index, play, key, match_id, earlier_key } in batch {
            let (mut details, judgement) = (self.details(play), self.titles.judge(play)?);
            let revision = match match_id.and_then(|id| current.remove(&id)) {
                Some(stored) if stored.voided => {
                    self.tally.unchanged += 1;
                    self.tally.findings.push((index, Finding::ChangedButVoided(stored.id)));
                    continue;
                }
                Some(stored) => {
                    // What the source is silent on may have been added in the club.
                    let is_same_day = details.played_on == stored.details.played_on;
                    details.played_at =
                        details.played_at.or(stored.details.played_at.filter(|_| is_same_day));
                    details.location = details.location.or(stored.details.location.clone());
                    details.notes = details.notes.or(stored.details.notes.clone());
                    details.extras.fill_from(&stored.details, &details.players);
                    let (id, revision) =
                        (stored.id, overwrite(write, stored, details, judgement).await?);
                    if closed.contains(&id) && revision.changes_table_game() {
                        self.tally.findings.push((index, Finding::TournamentClosed(id)));
                        continue;
                    }
                    if at_tables.contains(&id) && !keeps_its_table(&revision) {
                        self.tally.findings.push((index, Finding::LeavesItsTable(id)));
                        continue;
                    }
                    self.tally.note_overwritten(index, id);
                    revision
                }
                None => {
                    self.tally.created += 1;
                    let alike = self.alike.find(&details, &judgement.record);
                    self.tally.findings.extend(alike.map(|id| (index, Finding::LikeStored(id))));
                    Revision::first(Action::Imported, MatchId::generate(), details, None, judgement)
                }
            };
            keys.insert(
                key,
                KnownPlay { match_id: revision.after.id, content: play.content, first_import },
            );
            earlier_keys.extend(earlier_key);
            revisions.push(revision);
        }
        journal.note_revisions(write, &revisions, &keys, &earlier_keys).await?;
        crate::matches::record(write, &mut revisions, &Lookup::default()).await?;
        let warnings = revisions.iter().flat_map(|revision| &revision.after.record.warnings);
        self.tally.unusual_dates += warnings.filter(|it| Doubt::UnusualDate.is(it)).count();
        if !earlier_keys.is_empty() {
            store::imports::source_keys::forget_plays(write, &earlier_keys).await?;
        }
        store::imports::source_keys::keep_plays(write, keys).await
    }

    fn details(&self, play: &Play) -> Details {
        let mut details = Details {
            played_on: play.played_on,
            played_at: self.played_at(play),
            players: self.people.seats_of(play),
            counts: play.counts,
            location: play.location.clone(),
            notes: play.notes.clone(),
            extras: Extras { roles: play.roles.clone(), guests: Vec::new(), minutes: play.minutes },
        };
        self.redaction.apply(&mut details.location, &mut details.notes);
        self.redaction.apply_to_seats(&mut details.extras.roles);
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
