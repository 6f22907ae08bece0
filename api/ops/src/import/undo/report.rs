use std::collections::HashMap;

use duelbook_messages::Message;
use model::{AppResult, Imported, ReportWarning};
use serde::{Deserialize, Serialize};
use store::ClubWrite;
use utoipa::ToSchema;
use uuid::Uuid;

/// What undoing an import did.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct UndoReport {
    /// Matches that the import had made, and that are gone with their history.
    pub removed: usize,
    /// Matches that it had overwritten, and that are as before.
    pub restored: usize,
    pub players_removed: usize,
    pub titles_removed: usize,
    /// Only Duelbook's own export makes seasons, tournaments and rulesets.
    pub seasons_removed: usize,
    pub tournaments_removed: usize,
    pub rulesets_removed: usize,
    /// Players whom an export had renamed, archived or merged, and who are as before. Only
    /// Duelbook's own export overwrites more than matches.
    pub players_restored: usize,
    pub titles_restored: usize,
    pub seasons_restored: usize,
    pub tournaments_restored: usize,
    /// What stays as the import or a later change has left it.
    pub kept: Vec<KeptThing>,
    pub warnings: Vec<ReportWarning>,
}

/// Something of an import's that undoing leaves as it is.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct KeptThing {
    pub kind: Imported,
    pub id: Uuid,
    /// Of a match, its game and date. Of a seating, its date.
    #[schema(value_type = String)]
    pub name: Message,
    /// A sentence for a person.
    #[schema(value_type = String)]
    pub reason: Message,
}

impl UndoReport {
    pub(super) fn keep(
        &mut self,
        kind: Imported,
        id: impl Into<Uuid>,
        name: String,
        reason: Message,
    ) {
        self.kept.push(KeptThing { kind, id: id.into(), name: Message::verbatim(name), reason });
    }

    /// For an `Idempotency-Key` to keep: without the names that anonymising may have to rewrite.
    pub fn receipt(&self) -> Self {
        let mut receipt = self.clone();
        receipt.named_things().for_each(|thing| thing.name = Message::verbatim(""));
        receipt
    }

    /// A receipt with the names of today.
    pub async fn with_names(mut self, write: &mut ClubWrite) -> AppResult<Self> {
        let holdings = store::imports::holdings(write).await?.into_iter();
        let mut names: HashMap<_, _> = holdings.map(|it| ((it.kind, it.id), it.name)).collect();
        for thing in self.named_things() {
            thing.name =
                Message::verbatim(names.remove(&(thing.kind, thing.id)).unwrap_or_default());
        }
        Ok(self)
    }

    fn named_things(&mut self) -> impl Iterator<Item = &mut KeptThing> {
        self.kept.iter_mut().filter(|thing| thing.kind != Imported::Match)
    }
}
