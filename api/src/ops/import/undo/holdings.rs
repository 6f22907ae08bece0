//! Undoing what an export did to seasons, tournaments and rulesets.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::{CHANGED, UndoReport};
use crate::model::{AppResult, Code, Imported};
use crate::store::imports::Holding;
use crate::store::{self, ClubWrite};

/// What an export has made or replaced, beside matches and new players and titles.
#[derive(Default)]
pub(super) struct Holdings {
    /// With the stamps that they were left with.
    made: HashMap<(Imported, Uuid), String>,
    replaced: HashSet<(Imported, Uuid)>,
    /// Rulesets that go, unless a match still has them in the end.
    rulesets: Vec<Holding>,
}

impl Holdings {
    pub(super) fn note_made(&mut self, made: Vec<(Imported, Uuid, String)>) {
        self.made.extend(made.into_iter().map(|(kind, id, stamp)| ((kind, id), stamp)));
    }

    pub(super) fn note_replaced(&mut self, replaced: Vec<(Imported, Uuid)>) {
        self.replaced.extend(replaced);
    }

    /// Call this before the matches are removed, since a tournament keeps its own.
    pub(super) async fn remove_seasons_and_tournaments(
        &mut self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        const REPLACED: &str = "The export replaced its earlier state, which cannot be put back.";
        let mut tournaments = Vec::new();
        for holding in store::imports::holdings(write).await? {
            let (kind, id) = (holding.kind, holding.id);
            match (self.made.get(&(kind, id)), kind) {
                (None, _) if self.replaced.contains(&(kind, id)) => {
                    report.keep(kind, id, holding.name, REPLACED);
                }
                (None, _) => {}
                (Some(stamp), _) if *stamp != holding.stamp => {
                    report.keep(kind, id, holding.name, CHANGED);
                }
                (Some(_), Imported::Season) => {
                    store::seasons::delete(write, id.into()).await?;
                    report.seasons_removed += 1;
                }
                (Some(_), Imported::Tournament) => tournaments.push(id.into()),
                (Some(_), _) => self.rulesets.push(holding),
            }
        }
        for id in tournaments {
            // Every write locks a tournament after its matches.
            let games = store::tournaments::match_ids(write, id).await?;
            store::matches::lock_all(write, &games).await?;
            store::tournaments::delete(write, id).await?;
            report.tournaments_removed += 1;
        }
        Ok(())
    }

    /// Call this once the matches are gone.
    pub(super) async fn remove_rulesets(
        self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        for Holding { kind, id, name, .. } in self.rulesets {
            match store::rulesets::delete(write, id.into()).await {
                Ok(()) => report.rulesets_removed += 1,
                Err(refusal) if refusal.code() == Code::RulesetInUse => {
                    report.keep(kind, id, name, "A match has it.");
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }
}
