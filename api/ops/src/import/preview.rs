//! The parts of a report by which a person can tell whether a file was read rightly.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;
use duelbook_domain::names::Directory;
use duelbook_domain::{Score, Wins};
use duelbook_messages::Message;
use duelbook_readers::{History, Play};
use model::{AppError, AppResult, MatchId, PlayerId, PlayerRef, TitleId};
use serde::Serialize;
use store::ClubWrite;
use utoipa::ToSchema;

use super::tally::MOST_NAMED;

const SAMPLE_MATCHES: usize = 5;

/// A player whom an import adds.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportedPlayer {
    pub name: String,
    /// The player whose name this may be a misspelling of. To make them one, pass `players`.
    /// One who is new in the same file has no lasting id in a dry run, so give their name.
    #[schema(required)]
    pub nearest: Option<PlayerRef>,
}

/// A title that an import adds.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportedTitle {
    pub name: String,
    pub wins: Wins,
    /// The title that this may be a misspelling of.
    #[schema(required)]
    pub nearest: Option<String>,
}

/// A match that an import overwrites.
#[derive(Debug, Serialize, ToSchema)]
pub struct OverwrittenMatch {
    /// The rows or id of the play that replaces it.
    #[serde(rename = "where")]
    #[schema(value_type = String)]
    pub place: Message,
    pub match_id: MatchId,
}

/// A play as it was read.
#[derive(Debug, Serialize, ToSchema)]
pub struct SampleMatch {
    /// Its rows or id in the file.
    #[serde(rename = "where")]
    #[schema(value_type = String)]
    pub place: Message,
    pub played_on: NaiveDate,
    /// The game as the file names it.
    pub title: String,
    pub counts: bool,
    /// From the winners down. A lone side has rank 1 for won, and 2 for lost.
    pub sides: Vec<SampleSide>,
}

/// One side of a play as it was read.
#[derive(Debug, Serialize, ToSchema)]
pub struct SampleSide {
    pub rank: i32,
    /// Their names in the club, after `players`. Null is a guest.
    pub players: Vec<Option<String>>,
    #[schema(required, value_type = Option<f64>)]
    pub score: Option<Score>,
}

/// A player's record in the plays of one file that count, as standings would have it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportTableRow {
    /// Their name in the club.
    pub player: String,
    pub played: usize,
    pub won: usize,
}

/// A file's plays, with its people under the names that they have in the club.
pub(super) struct Preview<'h> {
    history: &'h History,
    /// By the index of the person.
    names: Vec<&'h str>,
}

impl<'h> Preview<'h> {
    /// `players` has the club's player for each person, and `club` their names.
    pub(super) fn new(
        history: &'h History,
        players: &[Option<PlayerId>],
        club: &'h HashMap<PlayerId, String>,
    ) -> Self {
        let names = history.people.iter().enumerate().map(|(index, person)| {
            let player = players.get(index).copied().flatten();
            player.and_then(|id| club.get(&id)).unwrap_or(&person.name).as_str()
        });
        Self { history, names: names.collect() }
    }

    pub(super) fn sample(&self) -> Vec<SampleMatch> {
        let as_read = |play: &Play| {
            let name = |seat: &usize| play.seats[*seat].map(|person| self.names[person].into());
            let sides = play.placings.iter().map(|side| SampleSide {
                rank: side.rank.unwrap_or(1),
                players: side.seats.iter().map(name).collect(),
                score: side.score,
            });
            let mut sides: Vec<SampleSide> = sides.collect();
            sides.sort_by_key(|side| side.rank);
            let Play { place, played_on, title, counts, .. } = play.clone();
            SampleMatch { place, played_on, title, counts, sides }
        };
        self.history.plays.iter().take(SAMPLE_MATCHES).map(as_read).collect()
    }

    /// Of the contests that count, less the plays at the `skipped` indexes.
    pub(super) fn table(&self, skipped: &HashSet<usize>) -> Vec<ImportTableRow> {
        let mut records: HashMap<&str, (usize, usize)> = HashMap::new();
        for (index, play) in self.history.plays.iter().enumerate() {
            if !play.counts || play.placings.len() < 2 || skipped.contains(&index) {
                continue;
            }
            let is_drawn = play.placings.iter().all(|side| side.rank == Some(1));
            for side in &play.placings {
                for person in side.seats.iter().filter_map(|seat| play.seats[*seat]) {
                    let (played, won) = records.entry(self.names[person]).or_default();
                    *played += 1;
                    *won += usize::from(side.rank == Some(1) && !is_drawn);
                }
            }
        }
        let mut rows = Vec::from_iter(records);
        rows.sort_unstable_by_key(|&(name, (played, won))| (Reverse((won, played)), name));
        let rows = rows.into_iter().take(MOST_NAMED);
        rows.map(|(name, (played, won))| ImportTableRow { player: name.into(), played, won })
            .collect()
    }

    /// As the file spells them, of those who have a seat.
    pub(super) fn names_in_file(&self) -> Vec<String> {
        let seats = self.history.plays.iter().flat_map(|play| play.seats.iter().flatten());
        let seated = seats.collect::<BTreeSet<_>>().into_iter().take(MOST_NAMED);
        seated.map(|person| self.history.people[*person].name.clone()).collect()
    }
}

pub(super) async fn new_players(
    ids: &[PlayerId],
    club: &HashMap<PlayerId, String>,
) -> AppResult<Vec<ImportedPlayer>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut all = Vec::from_iter(club.clone());
    all.sort_unstable();
    let found = with_nearest(ids.to_vec(), all).await?.into_iter().map(|(_, name, nearest)| {
        ImportedPlayer { name, nearest: nearest.map(|(id, name)| PlayerRef { id, name }) }
    });
    Ok(found.collect())
}

pub(super) async fn new_titles(
    write: &mut ClubWrite,
    ids: &[TitleId],
) -> AppResult<Vec<ImportedTitle>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let club_id = write.club_id;
    let all = store::titles::all(write.conn(), club_id).await?;
    let wins: HashMap<TitleId, Wins> = all.iter().map(|title| (title.id, title.wins)).collect();
    let all = all.into_iter().map(|title| (title.id, title.name)).collect();
    let found = with_nearest(ids.to_vec(), all).await?.into_iter().map(|(id, name, nearest)| {
        ImportedTitle { name, wins: wins[&id], nearest: nearest.map(|(_, name)| name) }
    });
    Ok(found.collect())
}

type Named<Id> = (Id, String);

/// The name of each of the `new` ones among `all`, and the nearest of the others or else of the new
/// ones before it: one file may well spell a name in two ways.
async fn with_nearest<Id>(
    new: Vec<Id>,
    all: Vec<Named<Id>>,
) -> AppResult<Vec<(Id, String, Option<Named<Id>>)>>
where
    Id: Copy + Eq + std::hash::Hash + Send + 'static,
{
    let compare = move || {
        let is_new: HashSet<Id> = new.iter().copied().collect();
        let old = all.iter().filter(|(id, _)| !is_new.contains(id));
        let old: Directory<Id> = old.map(|(id, name)| (name, *id)).collect();
        let (names, mut earlier) = (HashMap::<Id, String>::from_iter(all), Directory::default());
        let found = new.into_iter().filter_map(|id| {
            let name = names.get(&id)?;
            let nearest = old.nearest(name).or(earlier.nearest(name)).copied();
            earlier.insert(name, id);
            Some((id, name.clone(), nearest.map(|near| (near, names[&near].clone()))))
        });
        found.collect()
    };
    tokio::task::spawn_blocking(compare).await.map_err(AppError::internal)
}
