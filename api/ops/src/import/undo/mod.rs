//! Taking an import back: what it made goes, and what it overwrote returns. Whatever has been
//! changed or used since is kept and named.

mod holdings;
mod matches;
mod players;
mod remainder;
mod report;
mod seasons;
mod titles;
mod tournaments;

use std::collections::HashMap;

use model::{AppResult, Cause, ImportId, ReportWarning};
use store::ClubWrite;
use store::Writer;

use self::holdings::Holdings;
use self::matches::Matches;
use self::titles::Titles;
use super::journal::Step;
use super::replaced::Replaced;
use crate::export::format;

pub use report::UndoReport;

/// Undoing an import again tries what was kept, and nothing else.
pub async fn undo(writer: Writer, id: ImportId) -> AppResult<UndoReport> {
    let mut write = writer.begin_long().await?;
    if let Some(receipt) = write.claim::<UndoReport>().await? {
        return receipt.with_names(&mut write).await;
    }
    let mut report = take_back(&mut write, id).await?;
    write.keep(&report.receipt()).await?;
    report.warnings.extend(store::tournaments::review(&mut write).await?);
    write.commit().await?;
    Ok(report)
}

async fn take_back(write: &mut ClubWrite, id: ImportId) -> AppResult<UndoReport> {
    let club_id = write.club_id;
    let import = store::imports::get(write.conn(), club_id, id).await?;
    write.attribute_to_import(Cause::ImportUndone, id);
    let (mut new_players, mut keys) = (Vec::new(), Vec::new());
    let (mut new_titles, mut old_titles) = (Vec::new(), Vec::new());
    let (mut made, mut replaced) = (Vec::new(), Vec::new());
    let (mut games, mut of_matches) = (HashMap::new(), Vec::new());
    for number in 0.. {
        match store::imports::step(write, id, number).await? {
            Some(Step::Players(list)) => new_players.extend(list),
            Some(Step::PlayerKeys(list)) => keys.extend(list),
            Some(Step::Titles(list)) => new_titles.extend(list),
            Some(Step::ReplacedTitles(list)) => old_titles.extend(list),
            Some(Step::Made(list)) => made.extend(list),
            Some(Step::Replaced(list)) => replaced.extend(list),
            Some(Step::Games(list)) => games.extend(list),
            Some(Step::Created(_) | Step::Overwritten(_)) => of_matches.push(number),
            None => break,
        }
    }
    let (earlier, mut undone) = (Replaced::load(write, id).await?, UndoReport::default());
    let report = &mut undone;

    let titles = Titles::load(write, new_titles, old_titles, report).await?;
    let holdings = Holdings::load(write, made, replaced).await?;

    players::put_back(write, earlier.players, &holdings, report).await?;
    holdings.remove_seasons_and_tournaments(write, report).await?;
    holdings.remove_seatings(write, report).await?;
    let mut matches = Matches::load(write, import.format == format::NAME).await?;
    let seasons = seasons::make_room(write, earlier.seasons, &holdings, &matches, report).await?;
    let tournaments =
        tournaments::make_room(write, earlier.tournaments, &games, &holdings, &matches, report)
            .await?;

    for number in of_matches {
        write.plan_anew().await?;
        match store::imports::step(write, id, number).await? {
            Some(Step::Created(created)) => matches.void(write, &created, report).await?,
            Some(Step::Overwritten(old)) => matches.put_back(write, old, report).await?,
            _ => {}
        }
    }
    write.plan_anew().await?;
    if store::matches::late_count(write).await? > 0 {
        report.warnings.push(ReportWarning::season_closed());
    }
    matches.remove_voided(write).await?;

    seasons::put_back(write, id, seasons, &matches, report).await?;
    tournaments::put_back(write, tournaments, &matches, report).await?;
    holdings.remove_rulesets(write, report).await?;
    players::forget_keys(write, keys).await?;
    players::remove(write, &new_players, report).await?;
    titles.finish(write, report).await?;
    remainder::keep(write, id, report).await?;
    store::imports::mark_undone(write, id).await?;
    Ok(undone)
}
