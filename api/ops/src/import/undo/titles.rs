//! Undoing what an import did to titles.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use duelbook_domain::names;
use duelbook_messages::msg;
use model::{AppResult, Change, ChangeKind, Imported, Title, TitleId};
use store::ClubWrite;
use store::titles::Catalogue;

use super::UndoReport;
use crate::export::format::ExportedTitle;
use crate::import::journal::ReplacedTitle;
use crate::{export, titles};

/// The titles that are still there and are to be removed, put back or kept.
#[derive(Default)]
pub(super) struct Titles {
    made: Vec<Title>,
    earlier: Vec<ExportedTitle>,
    changed: Vec<Title>,
}

impl Titles {
    /// Also parts the titles that an export has merged, so that their matches can be put back.
    pub(super) async fn load(
        write: &mut ClubWrite,
        made: Vec<(TitleId, DateTime<Utc>)>,
        replaced: Vec<ReplacedTitle>,
        report: &mut UndoReport,
    ) -> AppResult<Self> {
        let (club_id, made) = (write.club_id, HashMap::<_, _>::from_iter(made));
        let (merged, replaced): (Vec<_>, Vec<_>) =
            replaced.into_iter().partition(|it| it.left.is_none());
        let mut replaced: HashMap<_, _> =
            replaced.into_iter().map(|it| (it.before.id, it)).collect();
        let mut titles = Self::default();
        for present in export::seasons::titles(write.conn(), club_id).await? {
            let (made_at, replaced) = (made.get(&present.id), replaced.remove(&present.id));
            if made_at.is_none() && replaced.is_none() {
                continue;
            }
            let title = present.to_title();
            match replaced {
                Some(it) if it.left == Some(present) => titles.earlier.push(it.before),
                None if made_at == Some(&title.updated_at) => titles.made.push(title),
                _ => titles.changed.push(title),
            }
        }
        for title in merged {
            part(write, &title.before, report).await?;
        }
        Ok(titles)
    }

    /// Call this last: until then, what is put back knows a title by the name that the export gave it.
    pub(super) async fn finish(
        self,
        write: &mut ClubWrite,
        report: &mut UndoReport,
    ) -> AppResult<()> {
        for title in self.changed {
            report.keep(Imported::Title, title.id, title.name, msg!("undo-changed"));
        }
        let made = Vec::from_iter(self.made.iter().map(|title| title.id));
        let removed = store::titles::delete_unused(write, &made).await?;
        report.titles_removed += removed.len();
        for title in self.made.into_iter().filter(|title| !removed.contains(&title.id)) {
            let reason = msg!("undo-title-in-use");
            report.keep(Imported::Title, title.id, title.name, reason);
        }
        for title in self.earlier {
            titles::put_back(write, &title.to_title(), &title.other_names).await?;
            report.titles_restored += 1;
        }
        Ok(())
    }
}

/// Makes a merged title again, with the spellings that it gave to the one that stayed.
async fn part(
    write: &mut ClubWrite,
    merged: &ExportedTitle,
    report: &mut UndoReport,
) -> AppResult<()> {
    let club_id = write.club_id;
    let mut catalogue = Catalogue::load(write.conn(), club_id).await?;
    let named = |name: &str| catalogue.find_exactly(name).filter(|it| it.key() == names::key(name));
    if let Some(holder) = catalogue.get(merged.id).or(named(&merged.name)) {
        let reason = msg!("undo-title-replaces");
        report.keep(Imported::Title, holder.id, holder.name.clone(), reason);
        return Ok(());
    }
    for spelling in merged.other_names.iter().chain([&merged.name]) {
        if named(spelling).is_none() {
            store::titles::forget_spelling(write, spelling).await?;
        }
    }
    let title = catalogue.add(write, merged.to_title()).await?;
    for spelling in &merged.other_names {
        store::titles::spell(write, title.id, spelling).await?;
    }
    write.announce(Change::changed(ChangeKind::Title, title.id));
    report.titles_restored += 1;
    Ok(())
}
