//! The parts of a report by which a person can tell whether a file was read rightly.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use duelbook_domain::names::Directory;
use duelbook_domain::{Score, Wins};
use duelbook_readers::{History, Play};
use model::{AppError, AppResult, MatchId, PlayerId, PlayerRef, TitleId};
use serde::Serialize;
use store::ClubWrite;
use utoipa::ToSchema;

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
    pub place: String,
    pub match_id: MatchId,
}

/// A play as it was read.
#[derive(Debug, Serialize, ToSchema)]
pub struct SampleMatch {
    /// Its rows or id in the file.
    #[serde(rename = "where")]
    pub place: String,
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
    /// Their names in the file. Null is a guest.
    pub players: Vec<Option<String>>,
    #[schema(required, value_type = Option<f64>)]
    pub score: Option<Score>,
}

pub(super) fn sample(history: &History) -> Vec<SampleMatch> {
    let as_read = |play: &Play| {
        let name =
            |seat: &usize| play.seats[*seat].map(|person| history.people[person].name.clone());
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
    history.plays.iter().take(SAMPLE_MATCHES).map(as_read).collect()
}

pub(super) async fn new_players(
    write: &mut ClubWrite,
    ids: &[PlayerId],
) -> AppResult<Vec<ImportedPlayer>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let club_id = write.club_id;
    let all = store::players::all(write.conn(), club_id).await?;
    let all = all.into_iter().map(|player| (player.id, player.name)).collect();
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
