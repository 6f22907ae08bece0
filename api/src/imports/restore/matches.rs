//! Stores an export's matches with their logs, rounds, history and source keys.

use std::collections::{HashMap, HashSet};

use duelbook_domain::{Judgement, Tail};
use uuid::Uuid;

use super::parse::refusal;
use super::references::References;
use crate::clubs::ClubWrite;
use crate::db::schema::{history, moves, rounds};
use crate::db::{Json, insert_all};
use crate::exports::format::ExportedMatch;
use crate::feed::{Change, ChangeKind};
use crate::http::ApiResult;
use crate::imports::report::{Finding, Tally};
use crate::imports::source_keys::{self, KnownPlay};
use crate::imports::{overwrite, replan, roster};
use crate::matches::store::rows::{MoveRow, RoundRow};
use crate::matches::{Revision, StoredMatch, store};

pub(super) struct Restorer {
    references: References,
    seen: HashSet<Uuid>,
    pub tally: Tally,
}

impl Restorer {
    pub(super) fn new(references: References) -> Self {
        let tally = Tally { players_created: references.players_created, ..Tally::default() };
        Self { references, seen: HashSet::new(), tally }
    }

    pub(super) async fn save(
        &mut self,
        write: &mut ClubWrite,
        batch: Vec<ExportedMatch>,
    ) -> ApiResult<()> {
        replan(write).await?;
        let ids: Vec<Uuid> = batch.iter().map(|entry| entry.id).collect();
        let locked = store::lock_all(write, &ids).await?;
        let mut current: HashMap<Uuid, StoredMatch> =
            locked.into_iter().map(|stored| (stored.id, stored)).collect();
        let keys = batch.iter().flat_map(|entry| &entry.sources).map(|source| source.key.0);
        let known = source_keys::plays(write, keys).await?;

        let (mut new, mut revisions, mut keys) = (Vec::new(), Vec::new(), HashMap::new());
        for mut entry in batch {
            let index = self.admit(&mut entry)?;
            let sources: Vec<_> = (entry.sources.iter())
                .map(|it| (it.key.0, KnownPlay { match_id: entry.id, content: it.content.0 }))
                .collect();
            // The club may have imported the same file as the one that made the export.
            let is_known = sources.iter().any(|(key, _)| known.contains_key(key));
            match current.remove(&entry.id) {
                None if is_known => self.tally.unchanged += 1,
                Some(stored) if stored.updated_at >= entry.updated_at => self.tally.unchanged += 1,
                _ if roster::seats_one_twice(&entry.players) => {
                    self.tally.findings.push((index, Finding::OnePlayerInTwoSeats));
                }
                Some(stored) if stored.voided => {
                    self.tally.unchanged += 1;
                    let finding = (index, Finding::ChangedButVoided(stored.id));
                    self.tally.findings.extend((!entry.voided).then_some(finding));
                }
                Some(stored) => {
                    keys.extend(sources);
                    revisions.push(revise(write, stored, entry).await?);
                }
                None => {
                    keys.extend(sources);
                    new.push(entry);
                }
            }
        }
        self.tally.created += new.len();
        self.tally.updated += revisions.len();
        store::save(write, &revisions).await?;
        insert(write, new).await?;
        source_keys::keep_plays(write, keys).await
    }

    /// Gives the match's index in the export.
    fn admit(&mut self, entry: &mut ExportedMatch) -> ApiResult<usize> {
        let index = self.seen.len();
        let admitted = match self.seen.insert(entry.id) {
            true => self.references.apply(entry),
            false => Err("An earlier match has the same id.".into()),
        };
        admitted.map(|()| index).map_err(|cause| refusal("matches", index, &cause))
    }
}

/// The club's own history of the match goes on, with the export's state as its next version.
async fn revise(
    write: &mut ClubWrite,
    current: StoredMatch,
    entry: ExportedMatch,
) -> ApiResult<Revision> {
    let (stored, log) = entry.into_stored();
    let (moves, rounds) = (Tail { kept: 0, added: log.moves }, Tail { kept: 0, added: log.rounds });
    let judgement = Judgement { record: stored.record, moves, rounds };
    let revision =
        overwrite(write, current, stored.details, judgement).await?.voided(stored.voided);
    Ok(stored.ruleset_id.into_iter().fold(revision, Revision::under_ruleset))
}

async fn insert(write: &mut ClubWrite, new: Vec<ExportedMatch>) -> ApiResult<()> {
    let (stored, logs): (Vec<_>, Vec<_>) = new.into_iter().map(ExportedMatch::into_stored).unzip();
    store::insert_matches(write, &stored.iter().collect::<Vec<_>>()).await?;

    let club_id = write.club_id;
    let (mut move_rows, mut round_rows, mut history_rows) = (Vec::new(), Vec::new(), Vec::new());
    for (stored, log) in stored.iter().zip(logs) {
        let match_id = stored.id;
        let moves = (0..).zip(log.move_versions).zip(log.moves);
        move_rows.extend(moves.map(|((move_index, version), body)| MoveRow {
            club_id,
            match_id,
            move_index,
            version,
            body: Json(body),
        }));
        round_rows.extend((1..).zip(log.rounds).map(|(number, summary)| RoundRow {
            club_id,
            match_id,
            number,
            summary: Json(summary),
        }));
        history_rows.extend(log.history.into_iter().map(|it| it.into_row(club_id, match_id)));
        if stored.is_result() {
            let change = Change::changed(ChangeKind::Result, match_id);
            write.announce(Change { version: Some(stored.version), ..change });
        }
    }
    insert_all!(write.conn(), moves::table, move_rows.into_iter());
    insert_all!(write.conn(), rounds::table, round_rows.into_iter());
    insert_all!(write.conn(), history::table, history_rows.into_iter());
    Ok(())
}
