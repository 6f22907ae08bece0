//! Plays without an id whose result has been mended in their sheet.
//!
//! Such a play has a new key. It is the match of the same date, game and players whose key the file
//! no longer has, unless it is a rematch that another file brings.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::{DateTime, Utc};
use duelbook_messages::msg;
use duelbook_readers::{Digest, History, Play};
use model::{AppError, AppResult, ImportId, MatchId, PlayerId};
use store::ClubWrite;
use store::imports::source_keys::{self, SheetMatch};
use store::matches::Occasion;
use strum::EnumString;

use super::Importer;
use super::known::Pending;
use crate::import::invalid;

/// What the caller says of such plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(in crate::import) enum Repeats {
    Mend,
    Add,
}

/// An occasion, with its title's key and its time.
type Sitting = (Occasion, Option<String>, Option<DateTime<Utc>>);

impl Importer<'_> {
    /// Points each mended play at its match. `origins` has the first imports of the plays that the
    /// file shares with the club.
    pub(super) async fn find_mended(
        &self,
        write: &mut ClubWrite,
        history: &History,
        origins: &BTreeSet<ImportId>,
        repeats: Option<Repeats>,
        pending: &mut [Pending<'_>],
    ) -> AppResult<()> {
        let is_new = |it: &Pending| it.match_id.is_none() && !it.play.has_id;
        let new: Vec<&mut Pending> = pending.iter_mut().filter(|it| is_new(it)).collect();
        if new.is_empty() || repeats == Some(Repeats::Add) {
            return Ok(());
        }
        let has_times = new.iter().any(|it| it.play.time.is_some());
        let days = new.iter().map(|it| it.play.played_on).collect();
        let stored = source_keys::of_sheets_on(write, days).await?;
        let mut gone = gone_from(history, stored, has_times);
        if gone.is_empty() {
            return Ok(());
        }

        let mut by_sitting: HashMap<Sitting, Vec<&mut Pending>> = HashMap::new();
        for it in new {
            by_sitting.entry(self.sitting_of(it.play)).or_default().push(it);
        }
        let mut doubtful = Vec::new();
        for (sitting, plays) in by_sitting {
            let (own, foreign): (Vec<_>, Vec<_>) = (gone.remove(&sitting).into_iter().flatten())
                .partition(|it| it.first_import.is_some_and(|id| origins.contains(&id)));
            if own.len() > plays.len() || own.is_empty() && !foreign.is_empty() {
                doubtful.push(plays[0].index);
            }
            let earlier = if own.is_empty() { foreign } else { own };
            for (play, earlier) in plays.into_iter().zip(earlier) {
                (play.match_id, play.earlier_key) = (Some(earlier.id), earlier.key());
            }
        }
        match doubtful.iter().min() {
            Some(first) if repeats.is_none() => Err(question(&history.plays[*first])),
            _ => Ok(()),
        }
    }

    fn sitting_of(&self, play: &Play) -> Sitting {
        let mut players: Vec<PlayerId> = self.people.seats_of(play).into_iter().flatten().collect();
        players.sort_unstable();
        let occasion = Occasion { played_on: play.played_on, game: play.game.into(), players };
        (occasion, self.titles.key_of(play), self.played_at(play))
    }
}

/// The matches to which no play of the file leads, in the order of `stored`. A time that the file
/// does not have may have been added in the club.
fn gone_from(
    history: &History,
    stored: Vec<SheetMatch>,
    has_times: bool,
) -> HashMap<Sitting, Vec<SheetMatch>> {
    let plays = history.plays.iter().filter(|_| !stored.is_empty());
    let in_file: HashSet<Digest> = plays.map(|play| play.key).collect();
    let is_in_file = |it: &&SheetMatch| it.key().is_some_and(|key| in_file.contains(&key));
    let mut seen: HashSet<MatchId> = stored.iter().filter(is_in_file).map(|it| it.id).collect();
    let mut gone: HashMap<Sitting, Vec<SheetMatch>> = HashMap::new();
    for it in stored.into_iter().filter(|it| seen.insert(it.id) && !it.occasion.players.is_empty())
    {
        let sitting =
            (it.occasion.clone(), it.title_key.clone(), it.played_at.filter(|_| has_times));
        gone.entry(sitting).or_default().push(it);
    }
    gone
}

fn question(Play { place, title, played_on, .. }: &Play) -> AppError {
    let detail = msg!("import-mend-or-add", place, title, date = played_on);
    invalid(detail).with(|problem| problem.asks_for = Some("repeats"))
}
