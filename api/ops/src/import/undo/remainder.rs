//! What an undo has had to keep. Only that stays in the import's journal, so that another try finds
//! it, and leaves alone whatever a later import has brought back under the same id.

use std::collections::HashSet;

use model::{AppResult, ImportId, Imported};
use store::ClubWrite;
use uuid::Uuid;

use super::UndoReport;
use crate::import::journal::{Journal, Step};

/// Replaces an import's steps and earlier states with those of the things that `report` keeps.
pub(super) async fn keep(
    write: &mut ClubWrite,
    import: ImportId,
    report: &UndoReport,
) -> AppResult<()> {
    let kept: HashSet<Uuid> = report.kept.iter().map(|thing| thing.id).collect();
    let has_tournament = report.kept.iter().any(|thing| thing.kind == Imported::Tournament);
    let mut steps = Vec::new();
    for number in (0..).take_while(|_| !kept.is_empty()) {
        let Some(mut step) = store::imports::step(write, import, number).await? else { break };
        let is_kept = |id: Uuid| kept.contains(&id);
        match &mut step {
            Step::Created(list) => list.retain(|(id, _)| is_kept((*id).into())),
            Step::Overwritten(list) => list.retain(|it| is_kept(it.id.into())),
            Step::Players(list) => list.retain(|it| is_kept(it.id.into())),
            Step::Titles(list) => list.retain(|(id, _)| is_kept((*id).into())),
            Step::ReplacedTitles(list) => list.retain(|it| is_kept(it.before.id.into())),
            Step::Made(list) | Step::Replaced(list) => list.retain(|(_, id, _)| is_kept(*id)),
            Step::Games(list) => list.retain(|_| has_tournament),
            Step::PlayerKeys(list) => list.clear(),
        }
        steps.push(step);
    }
    store::imports::delete_steps(write, import).await?;
    let mut journal = Journal::new(import);
    for step in steps {
        journal.note(write, step).await?;
    }
    store::imports::replaced::delete_all_but(write, import, Vec::from_iter(kept)).await
}
