//! Stores an export's titles, and gives its matches the club's names for them.

use duelbook_domain::Wins;
use model::{AppResult, Change, ChangeKind, Title};
use store::ClubWrite;
use store::titles::Catalogue;

use crate::export::format::ExportedTitle;
use crate::titles::{self, TitleChanges};

/// A title is known by its id, else by its name. Of two versions with one id, the later stays.
pub(super) async fn store(
    write: &mut ClubWrite,
    exported: &[ExportedTitle],
) -> AppResult<Catalogue> {
    let club_id = write.club_id;
    let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
    for entry @ &ExportedTitle { id, ref name, wins, ref other_names, updated_at, .. } in exported {
        let own = match catalogue.get(id).or(catalogue.find_exactly(name)).cloned() {
            Some(own) => own,
            None => {
                let added = catalogue.add(write, entry.to_title()).await?;
                write.announce(Change::changed(ChangeKind::Title, added.id));
                added
            }
        };
        if own.id == id && own.updated_at < updated_at {
            let is_free = catalogue.find(name).is_none_or(|holder| holder.id == id);
            let name = (is_free && own.name != *name).then(|| name.clone());
            let changes = TitleChanges {
                name,
                wins: Some(wins),
                pad: Some(entry.pad.clone()),
                other_names: None,
            };
            let changed = titles::change_within(write, id, changes).await?;
            store::titles::update(write, &Title { updated_at, ..changed }).await?;
        }
        for spelling in other_names.iter().chain([name]) {
            if catalogue.find_exactly(spelling).is_none() {
                store::titles::spell(write, own.id, spelling).await?;
            }
        }
    }
    Catalogue::load(write.conn(), club_id).await
}

/// The club's title of an exported name. An export of version 1 lists none, so it may be new.
pub(super) async fn named(
    write: &mut ClubWrite,
    catalogue: &mut Catalogue,
    name: &str,
) -> AppResult<Title> {
    match catalogue.find_exactly(name) {
        Some(title) => Ok(title.clone()),
        None => catalogue.add(write, Title::new(name, Wins::default())).await,
    }
}
