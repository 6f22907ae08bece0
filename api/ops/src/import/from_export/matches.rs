//! Stores an export's matches with their logs, rounds, history and source keys.

use std::collections::{HashMap, HashSet};

use duelbook_domain::{Judgement, Tail};
use duelbook_messages::msg;
use model::{AppResult, MatchId, Past, Revision, StoredMatch, Version};
use store::ClubWrite;
use store::imports::source_keys::KnownPlay;

use super::merges::Displaced;
use super::parse::refusal;
use super::precedence::{Histories, Later};
use super::references::References;
use crate::export::format::ExportedMatch;
use crate::import::journal::Journal;
use crate::import::roster;
use crate::import::tally::{Finding, Tally};
use crate::import::{keeps_its_table, overwrite};

pub(super) struct MatchImporter {
    pub references: References,
    seen: HashSet<MatchId>,
    pub tally: Tally,
    pub displaced: Displaced,
}

impl MatchImporter {
    pub(super) fn new(references: References) -> Self {
        let (new_players, namesakes) = (references.new_players.clone(), references.namesakes());
        let tally = Tally { new_players, namesakes, ..Tally::default() };
        Self { references, seen: HashSet::new(), tally, displaced: Displaced::default() }
    }

    pub(super) async fn save(
        &mut self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        batch: Vec<ExportedMatch>,
    ) -> AppResult<()> {
        write.plan_anew().await?;
        let ids: Vec<MatchId> = batch.iter().map(|entry| entry.id).collect();
        let locked = store::matches::lock_all(write, &ids).await?;
        let mut current: HashMap<MatchId, StoredMatch> =
            locked.into_iter().map(|stored| (stored.id, stored)).collect();
        let at_tables =
            store::matches::at_tables(write, &Vec::from_iter(current.keys().copied())).await?;
        let closed = store::tournaments::closed_games(write, &at_tables).await?;
        let histories = Histories::load(write, &batch, &current).await?;
        let keys = batch.iter().flat_map(|entry| &entry.sources).map(|source| source.key.0);
        let known = store::imports::source_keys::plays(write, keys).await?;

        let (mut new, mut revisions, mut keys) = (Vec::new(), Vec::new(), HashMap::new());
        for mut entry in batch {
            let index = self.admit(&mut entry)?;
            self.references.name_title(write, &mut entry).await?;
            let sources: Vec<_> = (entry.sources.iter())
                .map(|it| {
                    (
                        it.key.0,
                        KnownPlay { match_id: entry.id, content: it.content.0, first_import: None },
                    )
                })
                .collect();
            // The club may have imported the same file as the one that made the export.
            let is_known = sources.iter().any(|(key, _)| known.contains_key(key));
            let later = current.get(&entry.id).map(|stored| histories.later(&entry, stored));
            self.tally.note_day(entry.played_on);
            match current.remove(&entry.id) {
                None if is_known => self.tally.unchanged += 1,
                Some(stored) if later != Some(Later::Export) => {
                    self.tally.unchanged += 1;
                    let finding = (index, Finding::ChangedInBothClubs(stored.id));
                    self.tally
                        .findings
                        .extend((later == Some(Later::ClubOverChange)).then_some(finding));
                }
                _ if roster::seats_one_twice(&entry.players) => {
                    self.tally.findings.push((index, Finding::OnePlayerInTwoSeats));
                }
                Some(stored) if stored.voided => {
                    self.tally.unchanged += 1;
                    let finding = (index, Finding::ChangedButVoided(stored.id));
                    self.tally.findings.extend((!entry.voided).then_some(finding));
                }
                Some(stored) => {
                    let (id, revision) = (stored.id, revise(write, stored, entry).await?);
                    if closed.contains(&id) && revision.changes_table_game() {
                        self.tally.findings.push((index, Finding::TournamentClosed(id)));
                        continue;
                    }
                    if at_tables.contains(&id) && !keeps_its_table(&revision) {
                        self.tally.findings.push((index, Finding::LeavesItsTable(id)));
                        continue;
                    }
                    keys.extend(sources);
                    self.tally.note_overwritten(index, id);
                    self.displaced.note(&revision);
                    revisions.push(revision);
                }
                None => {
                    keys.extend(sources);
                    new.push(enter(entry));
                }
            }
        }
        self.tally.created += new.len();
        revisions.append(&mut new);
        journal.note_revisions(write, &revisions, &keys, &[]).await?;
        store::matches::save(write, &revisions).await?;
        store::imports::source_keys::keep_plays(write, keys).await
    }

    /// Gives the match's index in the export.
    fn admit(&mut self, entry: &mut ExportedMatch) -> AppResult<usize> {
        let index = self.seen.len();
        let admitted = match self.seen.insert(entry.id) {
            true => self.references.apply(entry),
            false => Err(msg!("export-match-twice")),
        };
        admitted.map(|()| index).map_err(|cause| refusal("matches", index, &cause))
    }
}

/// The club's own history of the match goes on, with the export's state as its next version.
/// That keeps the export's time, which the next export's is compared with.
async fn revise(
    write: &mut ClubWrite,
    current: StoredMatch,
    entry: ExportedMatch,
) -> AppResult<Revision> {
    let (stored, log) = entry.into_stored();
    let (moves, rounds) = (Tail { kept: 0, added: log.moves }, Tail { kept: 0, added: log.rounds });
    let judgement = Judgement { record: stored.record, moves, rounds };
    let mut revision =
        overwrite(write, current, stored.details, judgement).await?.voided(stored.voided);
    revision.after.updated_at = stored.updated_at;
    (revision.after.approval, revision.after.disputes) = (stored.approval, stored.disputes);
    Ok(stored.ruleset_id.into_iter().fold(revision, Revision::under_ruleset))
}

/// A match that the club lacks, with the versions that it has had.
fn enter(entry: ExportedMatch) -> Revision {
    let (stored, log) = entry.into_stored();
    let versions = log.history.into_iter().map(Version::from).collect();
    let past = Past { versions, move_versions: log.move_versions };
    Revision::with_past(stored, log.moves, log.rounds, past)
}
