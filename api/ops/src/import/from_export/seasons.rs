//! Stores an export's seasons, with their adjustments and final tables.

use std::collections::HashMap;

use duelbook_messages::msg;
use model::{AppResult, Code, FinalTable, ImportId, MatchId, PlayerId, Season};
use store::ClubWrite;
use store::titles::Catalogue;

use super::titles;
use crate::export::format::ExportedSeason;
use crate::import::invalid;
use crate::import::redaction::Redaction;
use crate::import::replaced::Replaced;

/// A season that is closed only once the export's matches are in, since they are not late.
pub(super) struct Closing {
    season: Season,
    table: FinalTable,
    late_matches: Vec<MatchId>,
}

impl Closing {
    pub(super) async fn store(&self, write: &mut ClubWrite) -> AppResult<()> {
        store::seasons::final_tables::keep(write, self.season.id, &self.table).await?;
        store::seasons::touch(write, self.season.id, self.season.updated_at).await?;
        store::matches::mark_late(write, self.season.id, &self.late_matches).await
    }
}

/// Stores a season whole and open, unless the club has a later version of it. `players` gives the
/// club's id for each of the export's.
pub(super) async fn store(
    write: &mut ClubWrite,
    import: ImportId,
    mut exported: ExportedSeason,
    players: &HashMap<PlayerId, PlayerId>,
    catalogue: &mut Catalogue,
    redaction: &Redaction,
) -> AppResult<Option<Closing>> {
    let redacted = |text: &str| {
        let mut text = Some(text.to_owned());
        redaction.apply(&mut text, &mut None);
        text.unwrap_or_default()
    };
    let mut season = exported.to_season()?;
    season.name = redacted(&season.name);
    if !takes_the_place_of_own(write, import, &season, &mut exported).await? {
        return Ok(None);
    }
    for name in season.titles.iter_mut().flatten() {
        *name = titles::named(write, catalogue, name).await?.name;
    }
    for id in exported.player_ids() {
        let lacking = || invalid(msg!("export-season-lacks-player", season = season.id, id = *id));
        *id = *players.get(id).ok_or_else(lacking)?;
    }
    season.players = exported.to_season()?.players;
    exported.adjustments.iter_mut().for_each(|it| it.reason = redacted(&it.reason));

    store::seasons::save(write, &season).await?;
    store::seasons::adjustments::add(write, season.id, &exported.adjustments).await?;
    store::seasons::touch(write, season.id, season.updated_at).await?;
    let late_matches = exported.late_matches;
    Ok(exported.final_table.map(|table| Closing { season, table, late_matches }))
}

/// Clears the club's own version of the season away, if the export's is to stay. An export of
/// version 1 does not date its seasons' changes, and replaces one that the club has never changed.
async fn takes_the_place_of_own(
    write: &mut ClubWrite,
    import: ImportId,
    theirs: &Season,
    exported: &mut ExportedSeason,
) -> AppResult<bool> {
    let club_id = write.club_id;
    let id = theirs.id;
    let own = match store::seasons::get(write.conn(), club_id, id).await {
        Err(absent) if absent.code() == Code::NotFound => return Ok(true),
        own => own?,
    };
    let is_untouched = exported.updated_at.is_none() && own.updated_at == theirs.updated_at;
    let is_later = own.updated_at < theirs.updated_at
        || is_untouched && (own.name != theirs.name || !own.has_settings_of(theirs));
    if is_later {
        // What was late here stays so, if the export has the table of the same closing.
        if own.closed_at == exported.final_table.as_ref().map(|table| table.closed_at) {
            let late = store::matches::late_in(write.conn(), club_id, id).await?;
            exported.late_matches.extend(late.into_iter().map(|(id, _)| id));
        }
        Replaced::note_season(write, import, own).await?;
        store::seasons::delete(write, id).await?;
    }
    Ok(is_later)
}
