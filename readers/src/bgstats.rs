//! The JSON export of the BG Stats app, and its `.bgsplay` files. There is no official schema.

use std::collections::HashMap;
use std::rc::Rc;

use duelbook_domain::{MAX_SEATS, Wins};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::collector::{Collector, Draft, Game, certain_date};
use crate::json::{self, Capped, Scalar};
use crate::keys::Id;
use crate::limits::{PLAYERS, PLAYS};
use crate::ranking::Seat;
use crate::text::{quoted, shortened};
use crate::{Digest, Format, History, Options, ReadError, numbers};

#[derive(Deserialize)]
struct File<'f> {
    players: Option<Capped<Entry, PLAYERS>>,
    games: Option<Capped<Entry, PLAYS>>,
    locations: Option<Capped<Entry, PLAYS>>,
    /// Left unparsed, so that one bad play does not refuse the file.
    #[serde(borrow)]
    plays: Option<Capped<&'f RawValue, PLAYS>>,
}

/// A player, a game or a location.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    id: Scalar,
    uuid: Scalar,
    name: Scalar,
    is_anonymous: Scalar,
    bgg_id: Scalar,
    highest_wins: Scalar,
    cooperative: Scalar,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Play {
    uuid: Scalar,
    play_date: Scalar,
    game_ref_id: Scalar,
    location_ref_id: Scalar,
    uses_teams: Scalar,
    ignored: Scalar,
    scoring_setting: Scalar,
    comments: Scalar,
    player_scores: Option<Capped<PlayerScore, MAX_SEATS>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PlayerScore {
    player_ref_id: Scalar,
    score: Scalar,
    winner: Scalar,
    rank: Scalar,
    team: Scalar,
}

struct GameEntry {
    game: Rc<Game>,
    highest_wins: bool,
    cooperative: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scoring {
    Highest,
    Lowest,
    NoPoints,
    Together,
}

impl Scoring {
    /// By a play's `scoringSetting`, whose values are inferred from real exports. None for another.
    fn of(setting: &Scalar, game: &GameEntry) -> Option<Self> {
        match setting.0.as_str() {
            "" | "0" => Some(game.scoring()),
            "1" => Some(Self::Highest),
            "2" => Some(Self::Lowest),
            "3" => Some(Self::NoPoints),
            "4" | "5" | "6" => Some(Self::Together),
            _ => None,
        }
    }
}

impl GameEntry {
    fn scoring(&self) -> Scoring {
        match (self.cooperative, self.highest_wins) {
            (true, _) => Scoring::Together,
            (false, true) => Scoring::Highest,
            (false, false) => Scoring::Lowest,
        }
    }
}

/// What the file's own integer ids refer to, or why a play that uses one is skipped.
struct Index {
    players: HashMap<Scalar, Result<Option<usize>, String>>,
    games: HashMap<Scalar, Result<GameEntry, String>>,
    locations: HashMap<Scalar, Result<String, String>>,
}

pub(crate) fn read(text: &str, options: &Options) -> Result<History, ReadError> {
    json::check_nesting(text)?;
    let file: File = serde_json::from_str(text).map_err(|error| {
        ReadError::new(format!("The JSON cannot be read: {}.", json::cause(&error)))
    })?;
    let (Some(plays), Some(games)) = (file.plays, file.games) else {
        return Err(ReadError::new(
            "The JSON is neither Duelbook's export nor one of BG Stats, \
             which has `games` and `plays`.",
        ));
    };
    let mut found = Collector::new(Format::BgStats);
    let index = Index {
        players: by_id(file.players, |entry| person(entry, &mut found)),
        games: by_id(Some(games), |entry| game(entry, &mut found)),
        locations: by_id(file.locations, |entry| Ok(entry.name.0.clone())),
    };
    for (number, raw) in (1..).zip(plays.0) {
        let play = serde_json::from_str::<Play>(raw.get());
        let draft = (play.as_ref())
            .map_err(|error| format!("The play cannot be read: {}.", json::cause(error)))
            .and_then(|play| index.draft(play, options));
        let place = match play.as_ref().ok().and_then(|play| play.uuid.given()) {
            Some(uuid) => format!("play {}", shortened(uuid)),
            None => format!("play number {number}"),
        };
        found.add(place, draft)?;
    }
    Ok(found.finish(options))
}

fn by_id<T, const LIMIT: usize>(
    entries: Option<Capped<Entry, LIMIT>>,
    mut read: impl FnMut(&Entry) -> Result<T, String>,
) -> HashMap<Scalar, Result<T, String>> {
    let mut index = HashMap::new();
    for entry in entries.into_iter().flat_map(|entries| entries.0) {
        let value = match index.contains_key(&entry.id) {
            true => Err(format!("The file uses the id {} twice.", quoted(&entry.id.0))),
            false => read(&entry),
        };
        if entry.id.given().is_some() {
            index.insert(entry.id, value);
        }
    }
    index
}

fn person(entry: &Entry, found: &mut Collector) -> Result<Option<usize>, String> {
    if entry.is_anonymous.is_set() {
        return Ok(None);
    }
    let id = entry.uuid.given().map(|uuid| Digest::of_id("bgstats player", uuid));
    found.person(id, &entry.name.0).map(Some)
}

fn game(entry: &Entry, found: &mut Collector) -> Result<GameEntry, String> {
    Ok(GameEntry {
        game: found.game(&entry.name.0, entry.bgg_id.0.parse().ok())?,
        highest_wins: entry.highest_wins.flag().unwrap_or(true),
        cooperative: entry.cooperative.is_set(),
    })
}

fn look_up<'i, T>(
    index: &'i HashMap<Scalar, Result<T, String>>,
    what: &str,
    id: &Scalar,
) -> Result<&'i T, String> {
    let missing = || format!("The file has no {what} with the id {}.", quoted(&id.0));
    index.get(id).ok_or_else(missing)?.as_ref().map_err(String::clone)
}

impl Index {
    fn draft<'p>(&'p self, play: &'p Play, options: &Options) -> Result<Draft<'p>, String> {
        let when = certain_date(&play.play_date.0, options)?;
        let game = look_up(&self.games, "game", &play.game_ref_id)?;
        let scores = play.player_scores.as_ref().map_or(&[][..], |scores| &scores.0);
        let has_teams = play.uses_teams.is_set() && scores.iter().any(|s| s.team.given().is_some());
        let setting = Scoring::of(&play.scoring_setting, game);
        let scoring = setting.unwrap_or_else(|| game.scoring());
        let mut warnings = Vec::new();
        let seats = scores.iter().map(|seat| {
            let score =
                seat.score.given().filter(|_| scoring != Scoring::NoPoints).and_then(|typed| {
                    let score = numbers::sum(typed).filter(|score| numbers::is_score(*score));
                    if score.is_none() && warnings.is_empty() {
                        warnings.push(format!("The score {} is left out.", quoted(typed)));
                    }
                    score
                });
            Ok(Seat {
                person: *look_up(&self.players, "player", &seat.player_ref_id)?,
                score,
                rank: numbers::rank(&seat.rank.0),
                winner: seat.winner.is_set(),
                team: match has_teams {
                    true => seat.team.given().map(String::from),
                    false => (scoring == Scoring::Together).then(String::new),
                },
                house: None,
            })
        });
        let seats: Vec<Seat> = seats.collect::<Result<_, String>>()?;
        let ranked_by_score = seats.iter().filter(|seat| !seat.winner && seat.score.is_some());
        if setting.is_none() && ranked_by_score.count() > 1 {
            warnings.push(format!(
                "Its `scoringSetting` {} is not known, so its scores are ranked as its game's are.",
                quoted(&play.scoring_setting.0)
            ));
        }
        let wins = match scoring {
            // Teams in a co-operative game are ranked as the game's scores go.
            Scoring::Together if has_teams && !game.highest_wins => Wins::Lowest,
            Scoring::Together => Wins::Together,
            Scoring::Lowest => Wins::Lowest,
            Scoring::Highest | Scoring::NoPoints => Wins::Highest,
        };
        Ok(Draft {
            id: play.uuid.given().map(|uuid| Id::OfSource(Digest::of_id("bgstats play", uuid))),
            when,
            game: Rc::clone(&game.game),
            seats,
            wins: Some(wins),
            marks_winners: true,
            counts: !play.ignored.is_set(),
            location: look_up(&self.locations, "location", &play.location_ref_id)
                .map_or("", String::as_str),
            notes: &play.comments.0,
            warnings,
        })
    }
}
