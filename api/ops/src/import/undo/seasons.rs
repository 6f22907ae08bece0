//! Putting back the seasons that an export has replaced.

use duelbook_messages::msg;
use model::{AppResult, ImportId, Imported};
use store::ClubWrite;

use super::UndoReport;
use super::holdings::Holdings;
use super::matches::Matches;
use crate::export::format::ExportedSeason;

/// Deletes the export's version of each season that can be put back, and gives those. While they
/// are away, no match that is put back or removed is late in them.
pub(super) async fn make_room(
    write: &mut ClubWrite,
    earlier: Vec<ExportedSeason>,
    holdings: &Holdings,
    matches: &Matches,
    report: &mut UndoReport,
) -> AppResult<Vec<ExportedSeason>> {
    let mut due = Vec::new();
    for mut season in earlier {
        if !holdings.may_put_back(Imported::Season, season.id.into(), report) {
            continue;
        }
        if matches.follow_merges(season.player_ids()) {
            store::seasons::delete(write, season.id).await?;
            due.push(season);
        } else {
            holdings.keep(Imported::Season, season.id.into(), msg!("undo-players-gone"), report);
        }
    }
    Ok(due)
}

/// Call this once the matches are as they will stay. A season that is closed again has its old
/// final table, and each result that has changed since the import is late in it.
pub(super) async fn put_back(
    write: &mut ClubWrite,
    import: ImportId,
    due: Vec<ExportedSeason>,
    matches: &Matches,
    report: &mut UndoReport,
) -> AppResult<()> {
    let changed = match due.iter().any(|season| season.final_table.is_some()) {
        true => matches.changed_results(write, import).await?,
        false => Vec::new(),
    };
    for earlier in due {
        let mut season = earlier.to_season()?;
        if let Some(titles) = &mut season.titles {
            for name in std::mem::take(titles) {
                let name = matches.title_now(write, &name).await?;
                titles.extend((!titles.contains(&name)).then_some(name));
            }
        }
        store::seasons::save(write, &season).await?;
        store::seasons::adjustments::add(write, season.id, &earlier.adjustments).await?;
        if let Some(table) = &earlier.final_table {
            store::seasons::final_tables::keep(write, season.id, table).await?;
            store::matches::mark_late(write, season.id, &earlier.late_matches).await?;
            store::matches::mark_late_if_within(write, season.id, &changed).await?;
        }
        store::seasons::touch(write, season.id, season.updated_at).await?;
        report.seasons_restored += 1;
    }
    Ok(())
}
