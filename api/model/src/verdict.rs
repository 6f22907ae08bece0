//! What a tournament's results have settled, and the warnings for a change that upsets it.

use duelbook_domain::tournament::{Entrant, Status, TableStatus};
use duelbook_messages::msg;

use crate::{Doubt, ReportWarning, StoredTournament, TableId, TournamentId};

/// What a tournament's results have settled at one instant.
#[derive(Debug, Default)]
pub struct Verdict {
    /// None unless it is finished.
    pub winners: Option<Vec<Entrant>>,
    conflicts: Vec<TableId>,
    /// For each later stage, who qualifies.
    qualified: Vec<(TournamentId, Vec<Entrant>)>,
}

impl Verdict {
    pub fn of(stored: &StoredTournament) -> Self {
        let (event, progress) = (&stored.event, stored.event.progress());
        let states = progress.rounds.iter().flat_map(|round| &round.tables);
        let tables = states.zip(stored.tables.iter().flatten());
        let conflicts = tables.filter(|(state, _)| state.status == TableStatus::Conflict);
        let rows =
            if stored.later_stages.is_empty() { Vec::new() } else { event.standings(&progress) };
        let qualified = stored.later_stages.iter();
        Self {
            winners: (progress.status == Status::Finished).then(|| event.winners(&progress)),
            conflicts: conflicts.map(|(_, table)| table.id).collect(),
            qualified: qualified
                .map(|it| (it.tournament, event.qualified(&rows, it.cut)))
                .collect(),
        }
    }

    /// The warning, if these had won the tournament that now has this verdict, and no longer have.
    pub fn other_winners(
        &self,
        stored: &StoredTournament,
        earlier: &[Entrant],
    ) -> Option<ReportWarning> {
        let (name, winners) = (&stored.name, self.winners.as_deref().unwrap_or_default());
        let message = match winners {
            _ if winners == earlier => return None,
            [] => msg!("upset-no-winner", name),
            _ => msg!("upset-winner", name, names = stored.event.names(winners)),
        };
        Some(ReportWarning::about_tournament(stored.id, Doubt::WinnerChanged, message))
    }

    /// A warning for each conflict that is new, and for each later stage with other qualifiers.
    pub fn other_sequels(&self, stored: &StoredTournament, earlier: &Self) -> Vec<ReportWarning> {
        let (name, mut warnings) = (&stored.name, Vec::new());
        let mut warn = |doubt, message| {
            warnings.push(ReportWarning::about_tournament(stored.id, doubt, message));
        };
        let new = self.conflicts.iter().filter(|id| !earlier.conflicts.contains(id));
        for (round, table) in new.filter_map(|id| stored.table(*id).ok()) {
            let message = msg!("upset-conflict", name, round = round + 1, table = table + 1);
            warn(Doubt::BracketConflict, message);
        }
        for (stage, now) in stored.later_stages.iter().zip(&self.qualified) {
            let was_known = earlier.qualified.iter().any(|(id, _)| *id == stage.tournament);
            if was_known && !earlier.qualified.contains(now) {
                let names = stored.event.names(&now.1);
                let message = msg!("upset-qualifiers", name, stage = stage.name, names);
                warn(Doubt::QualifiersChanged, message);
            }
        }
        warnings
    }
}
