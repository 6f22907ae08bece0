//! Stored matches that a new play may be a second account of.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use duelbook_domain::Record;
use duelbook_domain::names::{self, Directory};
use duelbook_readers::Play;
use model::{AppResult, Details, MatchId, PlayerId};
use store::ClubWrite;
use store::matches::Occasion;

/// Of one day's titles among the same players, this many are compared for a misspelling.
const MOST_COMPARED: usize = 16;

/// For each date, game and players, the first match entered of each title's key.
pub(super) struct Alike(HashMap<Occasion, BTreeMap<Option<String>, MatchId>>);

impl Alike {
    /// Reads the matches on the dates of these plays, before any of them is stored.
    pub(super) async fn load(
        write: &mut ClubWrite,
        plays: impl Iterator<Item = &Play>,
    ) -> AppResult<Self> {
        let dates: BTreeSet<NaiveDate> = plays.map(|play| play.played_on).collect();
        let rows = store::matches::on_dates(write, Vec::from_iter(dates)).await?;
        let mut alike: HashMap<_, BTreeMap<_, _>> = HashMap::new();
        for (id, title_key, occasion) in rows {
            alike.entry(occasion).or_default().insert(title_key, id);
        }
        Ok(Self(alike))
    }

    /// A title that is nearly the same counts too, as it may have been mended in the sheet.
    pub(super) fn find(&self, details: &Details, record: &Record) -> Option<MatchId> {
        let mut players: Vec<PlayerId> = details.players.iter().flatten().copied().collect();
        if players.is_empty() || self.0.is_empty() {
            return None;
        }
        players.sort_unstable();
        let (game, title_key) = (record.game.clone(), record.title.as_deref().map(names::key));
        let by_title = self.0.get(&Occasion { played_on: details.played_on, game, players })?;
        by_title.get(&title_key).copied().or_else(|| {
            let titled = by_title.iter().filter_map(|(key, id)| Some((key.as_ref()?, *id)));
            titled.take(MOST_COMPARED).collect::<Directory<_>>().nearest(&title_key?).copied()
        })
    }
}
