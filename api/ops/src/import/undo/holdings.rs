//! Whether what an export made or replaced is still as it was left, and removing what it made.

use std::collections::HashMap;

use duelbook_messages::{Message, msg};
use model::{AppResult, Code, Imported};
use store::ClubWrite;
use store::imports::Holding;
use uuid::Uuid;

use super::UndoReport;

/// Each with the stamp that it was left with.
pub(super) type Stamped = Vec<(Imported, Uuid, String)>;

/// The club's players, seasons, tournaments and rulesets when the undoing began.
pub(super) struct Holdings {
    present: HashMap<(Imported, Uuid), Holding>,
    made: Stamped,
    replaced: HashMap<(Imported, Uuid), String>,
}

impl Holdings {
    pub(super) async fn load(
        write: &mut ClubWrite,
        made: Stamped,
        replaced: Stamped,
    ) -> AppResult<Self> {
        let present = store::imports::holdings(write).await?.into_iter();
        Ok(Self {
            present: present.map(|it| ((it.kind, it.id), it)).collect(),
            made,
            replaced: replaced.into_iter().map(|(kind, id, stamp)| ((kind, id), stamp)).collect(),
        })
    }

    /// None for one that is gone.
    pub(super) fn name(&self, kind: Imported, id: impl Into<Uuid>) -> Option<String> {
        Some(self.present.get(&(kind, id.into()))?.name.clone())
    }

    pub(super) fn was_replaced(&self, kind: Imported, id: impl Into<Uuid>) -> bool {
        self.replaced.contains_key(&(kind, id.into()))
    }

    /// Whether one that was replaced is still as the export left it.
    pub(super) fn is_as_left(&self, kind: Imported, id: impl Into<Uuid>) -> bool {
        let key = (kind, id.into());
        self.present.get(&key).is_some_and(|it| self.replaced.get(&key) == Some(&it.stamp))
    }

    /// [`Self::is_as_left`], and if it has changed, the report names it.
    pub(super) fn may_put_back(&self, kind: Imported, id: Uuid, report: &mut UndoReport) -> bool {
        let is_as_left = self.is_as_left(kind, id);
        if !is_as_left && self.was_replaced(kind, id) {
            self.keep(kind, id, msg!("undo-changed"), report);
        }
        is_as_left
    }

    /// Names one in the report, unless it is gone.
    pub(super) fn keep(&self, kind: Imported, id: Uuid, reason: Message, report: &mut UndoReport) {
        if let Some(name) = self.name(kind, id) {
            report.keep(kind, id, name, reason);
        }
    }

    /// Those of a kind that the export made and that are unchanged. The report names the others.
    fn to_remove(&self, wanted: Imported, report: &mut UndoReport) -> Vec<Uuid> {
        let mut ids = Vec::new();
        for (kind, id, stamp) in self.made.iter().filter(|it| it.0 == wanted) {
            match self.present.get(&(*kind, *id)) {
                Some(present) if present.stamp == *stamp => ids.push(*id),
                _ => self.keep(*kind, *id, msg!("undo-changed"), report),
            }
        }
        ids
    }

    /// Call this before the matches are removed, since a tournament keeps its own.
    pub(super) async fn remove_seasons_and_tournaments(
        &self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        for id in self.to_remove(Imported::Season, report) {
            store::seasons::delete(write, id.into()).await?;
            report.seasons_removed += 1;
        }
        for id in self.to_remove(Imported::Tournament, report) {
            store::tournaments::delete(write, id.into()).await?;
            report.tournaments_removed += 1;
        }
        Ok(())
    }

    pub(super) async fn remove_seatings(
        &self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        for id in self.to_remove(Imported::Seating, report) {
            store::seatings::delete(write, id.into()).await?;
        }
        Ok(())
    }

    /// Call this once the matches are gone.
    pub(super) async fn remove_rulesets(
        &self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        for id in self.to_remove(Imported::Ruleset, report) {
            match store::rulesets::delete(write, id.into()).await {
                Ok(()) => report.rulesets_removed += 1,
                Err(refusal) if refusal.code() == Code::RulesetInUse => {
                    self.keep(Imported::Ruleset, id, msg!("undo-ruleset-in-use"), report);
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }
}
