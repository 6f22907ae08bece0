//! Players and titles that came with a trial move, and have been merged in their own club since.

use std::collections::{HashMap, HashSet};

use duelbook_readers::Digest;
use model::{AppResult, ImportId, Player, PlayerId, Revision, Title};
use store::ClubWrite;
use store::titles::Catalogue;

use super::parse::Head;
use crate::import::replaced::Replaced;
use crate::{players, titles};

/// The players and titles that overwritten matches had before. Only those are merged, so one that
/// the club has made for itself stays, whatever its name.
#[derive(Default)]
pub(super) struct Displaced {
    players: HashSet<PlayerId>,
    titles: HashSet<String>,
}

impl Displaced {
    pub(super) fn note(&mut self, revision: &Revision) {
        let Some(before) = &revision.before else { return };
        self.players.extend(before.details.players.iter().flatten());
        self.titles.extend(before.record.title.clone());
    }

    /// Merges each that has nothing left into the one to which the export's old names lead.
    pub(super) async fn merge(
        self,
        write: &mut ClubWrite,
        import: ImportId,
        head: &Head,
    ) -> AppResult<()> {
        merge_players(write, import, self.players, head).await?;
        merge_titles(write, import, self.titles, head).await
    }
}

async fn merge_players(
    write: &mut ClubWrite,
    import: ImportId,
    mut displaced: HashSet<PlayerId>,
    head: &Head,
) -> AppResult<()> {
    let mut heirs = HashMap::new();
    for player in &head.players {
        displaced.remove(&player.id);
        heirs.extend(player.source_keys.iter().map(|key| (key.0, player.id)));
    }
    if displaced.is_empty() {
        return Ok(());
    }
    let (club_id, ids) = (write.club_id, Vec::from_iter(displaced));
    let in_use = store::clubs::usage::used(write, "players", &ids).await?;
    let all = store::players::all(write.conn(), club_id).await?;
    let all: HashMap<PlayerId, Player> = all.into_iter().map(|it| (it.id, it)).collect();
    for player in ids.iter().filter(|id| !in_use.contains(id)).filter_map(|id| all.get(id)) {
        let heir = heirs.get(&Digest::of_name(&player.name));
        if let Some(heir) = heir.filter(|heir| all.contains_key(heir)) {
            Replaced::note_player(write, import, player).await?;
            players::merge_within(write, player.id, *heir).await?;
        }
    }
    Ok(())
}

async fn merge_titles(
    write: &mut ClubWrite,
    import: ImportId,
    displaced: HashSet<String>,
    head: &Head,
) -> AppResult<()> {
    let club_id = write.club_id;
    let catalogue = Catalogue::load(write.conn(), club_id).await?;
    for heir in head.titles.iter().filter(|title| catalogue.get(title.id).is_some()) {
        let old_names = heir.other_names.iter().filter(|name| displaced.contains(*name));
        for title in old_names.filter_map(|name| catalogue.find_exactly(name)) {
            let is_exported = head.titles.iter().any(|it| it.id == title.id);
            if !is_exported && store::titles::match_ids(write, title).await?.is_empty() {
                note_uses(write, import, title).await?;
                titles::merge_within(write, title.id, heir.id).await?;
            }
        }
    }
    Ok(())
}

/// Notes the seasons and tournaments that merging this title is about to change.
async fn note_uses(write: &mut ClubWrite, import: ImportId, title: &Title) -> AppResult<()> {
    let club_id = write.club_id;
    for season in store::seasons::all(write.conn(), club_id).await? {
        if season.titles.iter().flatten().any(|name| *name == title.name) {
            let locked = store::seasons::get(write.conn(), club_id, season.id).await?;
            Replaced::note_season(write, import, locked).await?;
        }
    }
    for id in store::titles::tournament_ids(write, title).await? {
        let locked = store::tournaments::get(write.conn(), club_id, id).await?;
        Replaced::note_tournament(write, import, &locked).await?;
    }
    Ok(())
}
