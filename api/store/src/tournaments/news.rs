//! Tells the feed what has become of a tournament that is saved.

use model::{Cause, Change, ChangeKind, StoredTournament};

use crate::ClubWrite;

pub(super) fn announce_saved(
    write: &mut ClubWrite,
    before: Option<&StoredTournament>,
    after: &StoredTournament,
) {
    let is_published = |stored: &StoredTournament, index: usize| {
        stored.event.rounds.get(index).is_some_and(|round| round.published)
    };
    let cause = match (before.map(|it| it.event.closed), after.event.closed) {
        (Some(false), true) => Cause::Closed,
        (Some(true), false) => Cause::Reopened,
        _ => Cause::Saved,
    };
    let saved = Change::changed(ChangeKind::Tournament, after.id).because(cause);
    let newly_published = (0..after.event.rounds.len())
        .rfind(|&at| is_published(after, at) && !before.is_some_and(|it| is_published(it, at)));
    write.announce(newly_published.map_or(saved, |index| {
        Change { round: Some(index as i32 + 1), ..saved }.because(Cause::RoundPublished)
    }));
}
