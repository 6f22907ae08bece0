//! The club before an export, against which the journal notes what that has made and replaced.

use std::collections::{HashMap, HashSet};

use model::{AppResult, Imported, StoredTable};
use store::imports::Holding;
use store::{BATCH_ROWS, ClubWrite};
use uuid::Uuid;

use super::parse::Head;
use crate::export;
use crate::export::format::ExportedTitle;
use crate::import::journal::{Journal, ReplacedTitle, Step};
use crate::import::replaced::Replaced;

pub(super) struct Snapshot {
    holdings: HashSet<(Imported, Uuid)>,
    titles: Vec<ExportedTitle>,
}

impl Snapshot {
    pub(super) async fn load(write: &mut ClubWrite) -> AppResult<Self> {
        let (club_id, holdings) = (write.club_id, store::imports::holdings(write).await?);
        Ok(Self {
            holdings: holdings.iter().map(|it| (it.kind, it.id)).collect(),
            titles: export::seasons::titles(write.conn(), club_id).await?,
        })
    }

    /// Call this last, since it notes how everything was left.
    pub(super) async fn note_changes(
        self,
        write: &mut ClubWrite,
        journal: &mut Journal,
        head: &Head,
    ) -> AppResult<()> {
        // Any kind of file makes players and titles, so they have steps of their own.
        let exported: HashSet<(Imported, Uuid)> =
            (head.rulesets.iter().map(|it| (Imported::Ruleset, it.id.into())))
                .chain(head.seasons.iter().map(|it| (Imported::Season, it.id.into())))
                .chain(head.tournaments.iter().map(|it| (Imported::Tournament, it.id.into())))
                .chain(head.seatings.iter().map(|it| (Imported::Seating, it.id.into())))
                .collect();
        let earlier = Replaced::load(write, journal.import_id).await?;
        let has_earlier: HashSet<_> = earlier.ids().collect();
        let (mut made, mut replaced) = (Vec::new(), Vec::new());
        for Holding { kind, id, stamp, .. } in store::imports::holdings(write).await? {
            if exported.contains(&(kind, id)) && !self.holdings.contains(&(kind, id)) {
                made.push((kind, id, stamp));
            } else if has_earlier.contains(&(kind, id)) {
                replaced.push((kind, id, stamp));
            }
        }
        journal.note(write, Step::Made(made)).await?;
        journal.note(write, Step::Replaced(replaced)).await?;
        note_games(write, journal, &earlier).await?;
        note_titles(write, journal, self.titles).await
    }
}

async fn note_games(
    write: &mut ClubWrite,
    journal: &mut Journal,
    earlier: &Replaced,
) -> AppResult<()> {
    let mut ids = HashSet::new();
    for tournament in &earlier.tournaments {
        ids.extend(tournament.tables.iter().flatten().flat_map(StoredTable::all_match_ids));
        ids.extend(store::tournaments::match_ids(write, tournament.id).await?);
    }
    for batch in Vec::from_iter(ids).chunks(BATCH_ROWS) {
        let games = store::matches::lock_all(write, batch).await?;
        let versions = games.iter().map(|game| (game.id, game.version));
        journal.note(write, Step::Games(versions.collect())).await?;
    }
    Ok(())
}

async fn note_titles(
    write: &mut ClubWrite,
    journal: &mut Journal,
    before: Vec<ExportedTitle>,
) -> AppResult<()> {
    let club_id = write.club_id;
    let left = export::seasons::titles(write.conn(), club_id).await?;
    let mut left: HashMap<_, _> = left.into_iter().map(|title| (title.id, title)).collect();
    let replaced = (before.into_iter())
        .map(|before| ReplacedTitle { left: left.remove(&before.id), before })
        .filter(|it| it.left.as_ref() != Some(&it.before));
    journal.note(write, Step::ReplacedTitles(replaced.collect())).await
}
