//! Moving for good after a trial: whether the export or the club has the later word.

use std::collections::{HashMap, HashSet};

use duelbook_domain::names;
use duelbook_readers::Digest;
use model::{
    Action, AppResult, Change, ChangeKind, ImportId, MatchId, PlayerId, PlayerName, StoredMatch,
    Version,
};
use store::ClubWrite;
use store::players::mentions::Choices;

use crate::export::format::{ExportedMatch, ExportedPlayer};
use crate::import::replaced::Replaced;
use crate::import::roster::Roster;
use crate::import::{histories, invalid};
use crate::players;

/// Gives the club's players the names that the export has for their ids, unless they were changed
/// by hand here. One whom the export has anonymised always is. Gives those who changed.
pub(super) async fn update_players(
    write: &mut ClubWrite,
    import: ImportId,
    exported: &[ExportedPlayer],
    roster: &Roster,
) -> AppResult<Vec<PlayerId>> {
    let club_id = write.club_id;
    let stored = store::players::all(write.conn(), club_id).await?;
    let stored: HashMap<PlayerId, _> =
        stored.into_iter().map(|player| (player.id, player)).collect();
    let mut differing: Vec<_> =
        exported.iter().filter_map(|theirs| Some((theirs, stored.get(&theirs.id)?))).collect();
    differing.retain(|(theirs, ours)| {
        !ours.anonymised && (&theirs.name, theirs.archived) != (&ours.name, ours.archived)
    });
    if differing.is_empty() {
        return Ok(Vec::new());
    }
    let by_hand = store::imports::players_changed_by_hand(write).await?;
    differing.retain(|(theirs, ours)| {
        // An export from before the last one has a name that the player has had here.
        let is_earlier = names::key(&theirs.name) != names::key(&ours.name)
            && roster.with_source_key(Digest::of_name(&theirs.name)) == Some(ours.id);
        theirs.anonymised || !(by_hand.contains(&ours.id) || is_earlier)
    });
    let mut bearers: HashMap<String, PlayerId> =
        stored.values().map(|it| (names::key(&it.name), it.id)).collect();
    // Whoever cannot have the export's name keeps their own, which then another cannot have.
    let mut changing = HashSet::new();
    while changing.len() != differing.len() {
        changing = differing.iter().map(|(_, ours)| ours.id).collect();
        differing.retain(|(theirs, _)| {
            let bearer = bearers.get(&names::key(&theirs.name));
            theirs.anonymised || bearer.is_none_or(|bearer| changing.contains(bearer))
        });
    }
    // Anonymising first frees names that others may have been given.
    differing.sort_by_key(|(theirs, _)| !theirs.anonymised);
    let mut changed = Vec::new();
    for (theirs, ours) in differing {
        let (id, name) = (ours.id, PlayerName::stored(&theirs.name).map_err(invalid)?);
        if bearers.get(&names::key(&ours.name)) == Some(&id) {
            bearers.remove(&names::key(&ours.name));
        }
        if !theirs.anonymised
            && let Some(bearer) = bearers.remove(&name.key)
        {
            // They get their new name later in this loop. Two may have swapped names.
            store::players::free_name(write, bearer).await?;
        }
        Replaced::note_player(write, import, ours).await?;
        if theirs.anonymised {
            players::anonymise_within(write, id, Choices::default()).await?;
        } else {
            store::imports::source_keys::remember_name(write, &ours.name, id).await?;
            store::players::set_archived(write, id, theirs.archived).await?;
            write.announce(Change::changed(ChangeKind::Player, id));
        }
        if *bearers.entry(name.key.clone()).or_insert(id) == id {
            store::players::rename(write, id, &name).await?;
        }
        if theirs.anonymised {
            store::players::mark_anonymised(write, id).await?;
        }
        changed.push(id);
    }
    Ok(changed)
}

/// Whose version of a match that both have stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Later {
    Export,
    Club,
    /// The club's, though the export has a change that the club has never seen.
    ClubOverChange,
}

/// The histories of those matches whose `updated_at` does not settle which is later.
pub(super) struct Histories(HashMap<MatchId, Vec<Version>>);

impl Histories {
    pub(super) async fn load(
        write: &mut ClubWrite,
        entries: &[ExportedMatch],
        stored: &HashMap<MatchId, StoredMatch>,
    ) -> AppResult<Self> {
        let is_later_here = |it: &&ExportedMatch| {
            stored.get(&it.id).is_some_and(|own| own.updated_at > it.updated_at)
        };
        let ids: Vec<MatchId> =
            entries.iter().filter(is_later_here).map(|entry| entry.id).collect();
        histories(write, ids).await.map(Self)
    }

    /// A change to a player or a title gives their matches new versions, but corrects nothing.
    pub(super) fn later(&self, entry: &ExportedMatch, stored: &StoredMatch) -> Later {
        let Some(history) = self.0.get(&entry.id) else {
            return if entry.updated_at > stored.updated_at { Later::Export } else { Later::Club };
        };
        use Action::{Anonymised, PlayerDeleted, PlayersMerged, Retitled};
        let corrects = |it: &&Version| {
            !matches!(it.action, PlayersMerged | Anonymised | PlayerDeleted | Retitled)
        };
        let corrected_at = history.iter().rfind(corrects).map(|ours| ours.changed_at);
        // Undoing an import dates its match back to before the export's version.
        let stands = |it: &Version| !corrects(&it) || Some(it.changed_at) <= corrected_at;
        if history.iter().any(|it| it.changed_at == entry.updated_at && stands(it)) {
            Later::Club
        } else if corrected_at.is_none_or(|ours| ours < entry.updated_at) {
            Later::Export
        } else {
            Later::ClubOverChange
        }
    }
}
