//! The JSON export of the BG Stats app, and its `.bgsplay` files. There is no official schema.

use std::collections::HashMap;
use std::rc::Rc;

use duelbook_domain::{MAX_SEATS, Wins};
use duelbook_messages::{Message, msg};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::collector::{Collector, Draft, Game, certain_date};
use crate::json::{self, Capped, Scalar};
use crate::keys::Id;
use crate::limits::{MINUTES, PLAYERS, PLAYS};
use crate::ranking::Seat;
use crate::text::shortened;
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
    meta_data: MetaData,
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
    duration_min: Scalar,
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
    role: Scalar,
    meta_data: MetaData,
}

/// An object, which the app writes as JSON inside a string.
#[derive(Default, Deserialize)]
struct MetaData(Option<Box<RawValue>>);

impl MetaData {
    fn marks_non_player(&self) -> bool {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Marks {
            is_npc: Scalar,
        }
        let written = self.0.as_deref().map_or("", RawValue::get);
        written.contains("isNpc") && {
            let inner = serde_json::from_str::<String>(written);
            let marks = serde_json::from_str::<Marks>(inner.as_deref().unwrap_or(written));
            marks.is_ok_and(|marks| marks.is_npc.is_set())
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    /// An index into the history's people.
    Person(usize),
    Guest,
    /// A non-player, such as an automa or a storyteller, who gets no seat.
    Npc,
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
    players: HashMap<Scalar, Result<Player, Message>>,
    games: HashMap<Scalar, Result<GameEntry, Message>>,
    locations: HashMap<Scalar, Result<String, Message>>,
}

pub(crate) fn read(text: &str, options: &Options) -> Result<History, ReadError> {
    json::check_nesting(text)?;
    let file: File = serde_json::from_str(text)
        .map_err(|error| ReadError::new(msg!("read-bad-json", cause = json::cause(&error))))?;
    let (Some(plays), Some(games)) = (file.plays, file.games) else {
        return Err(ReadError::new(msg!("read-unknown-json")));
    };
    let mut found = Collector::new(Format::BgStats);
    let index = Index {
        players: by_id(file.players, |entry| player(entry, &mut found)),
        games: by_id(Some(games), |entry| game(entry, &mut found)),
        locations: by_id(file.locations, |entry| Ok(entry.name.0.clone())),
    };
    for (number, raw) in (1..).zip(plays.0) {
        let play = serde_json::from_str::<Play>(raw.get());
        let draft = (play.as_ref())
            .map_err(|error| msg!("read-bad-play", cause = json::cause(error)))
            .and_then(|play| index.draft(play, options));
        let place = match play.as_ref().ok().and_then(|play| play.uuid.given()) {
            Some(uuid) => msg!("read-place-play", id = shortened(uuid)),
            None => msg!("read-place-play-number", number),
        };
        found.add(place, draft)?;
    }
    Ok(found.finish(options))
}

fn by_id<T, const LIMIT: usize>(
    entries: Option<Capped<Entry, LIMIT>>,
    mut read: impl FnMut(&Entry) -> Result<T, Message>,
) -> HashMap<Scalar, Result<T, Message>> {
    let mut index = HashMap::new();
    for entry in entries.into_iter().flat_map(|entries| entries.0) {
        let value = match index.contains_key(&entry.id) {
            true => Err(msg!("read-id-twice", id = shortened(&entry.id.0))),
            false => read(&entry),
        };
        if entry.id.given().is_some() {
            index.insert(entry.id, value);
        }
    }
    index
}

fn player(entry: &Entry, found: &mut Collector) -> Result<Player, Message> {
    if entry.meta_data.marks_non_player() {
        return Ok(Player::Npc);
    }
    if entry.is_anonymous.is_set() {
        return Ok(Player::Guest);
    }
    let id = entry.uuid.given().map(|uuid| Digest::of_id("bgstats player", uuid));
    found.person(id, &entry.name.0).map(Player::Person)
}

fn game(entry: &Entry, found: &mut Collector) -> Result<GameEntry, Message> {
    Ok(GameEntry {
        game: found.game(&entry.name.0, entry.bgg_id.0.parse().ok())?,
        highest_wins: entry.highest_wins.flag().unwrap_or(true),
        cooperative: entry.cooperative.is_set(),
    })
}

fn look_up<'i, T>(
    index: &'i HashMap<Scalar, Result<T, Message>>,
    what: &str,
    id: &Scalar,
) -> Result<&'i T, Message> {
    let missing = || msg!("read-unknown-id", what, id = shortened(&id.0));
    index.get(id).ok_or_else(missing)?.as_ref().map_err(Message::clone)
}

/// With nobody else at the table, a side that is not marked as the winner would still come first.
fn mark_lone_side_as_beaten(seats: &mut [Seat]) {
    let are_mates = |pair: &[Seat]| pair[0].team.is_some() && pair[0].team == pair[1].team;
    if seats.windows(2).all(are_mates) && seats.iter().all(|seat| !seat.winner) {
        seats.iter_mut().for_each(|seat| seat.rank = Some(2.0));
    }
}

impl Index {
    fn is_non_player(&self, seat: &PlayerScore) -> bool {
        seat.meta_data.marks_non_player()
            || matches!(self.players.get(&seat.player_ref_id), Some(Ok(Player::Npc)))
    }

    fn draft<'p>(&'p self, play: &'p Play, options: &Options) -> Result<Draft<'p>, Message> {
        let when = certain_date(&play.play_date.0, options)?;
        let game = look_up(&self.games, "game", &play.game_ref_id)?;
        let (non_players, scores): (Vec<_>, Vec<_>) = (play.player_scores.iter())
            .flat_map(|scores| &scores.0)
            .partition(|seat| self.is_non_player(seat));
        let has_teams = play.uses_teams.is_set() && scores.iter().any(|s| s.team.given().is_some());
        let setting = Scoring::of(&play.scoring_setting, game);
        let scoring = setting.unwrap_or_else(|| game.scoring());
        let mut warnings = Vec::new();
        let seats = scores.iter().map(|seat| {
            let score =
                seat.score.given().filter(|_| scoring != Scoring::NoPoints).and_then(|typed| {
                    let score = numbers::sum(typed).filter(|score| numbers::is_score(*score));
                    if score.is_none() && warnings.is_empty() {
                        warnings.push(msg!("read-score-left-out", score = shortened(typed)));
                    }
                    score
                });
            let (team, winner) = (seat.team.given().filter(|_| has_teams), seat.winner.is_set());
            Ok(Seat {
                person: match look_up(&self.players, "player", &seat.player_ref_id)? {
                    Player::Person(index) => Some(*index),
                    Player::Guest | Player::Npc => None,
                },
                score,
                rank: numbers::rank(&seat.rank.0),
                winner,
                team: match scoring {
                    // Where some win a co-operative game and some lose, there was a traitor.
                    Scoring::Together if team.is_some() || !has_teams => {
                        Some(format!("{winner} {}", team.unwrap_or_default()))
                    }
                    _ => team.map(String::from),
                },
                house: None,
            })
        });
        let mut seats: Vec<Seat> = seats.collect::<Result<_, Message>>()?;
        if non_players.iter().any(|seat| seat.winner.is_set()) {
            mark_lone_side_as_beaten(&mut seats);
        }
        let ranked_by_score = seats.iter().filter(|seat| !seat.winner && seat.score.is_some());
        if setting.is_none() && ranked_by_score.count() > 1 {
            warnings
                .push(msg!("read-unknown-scoring", scoring = shortened(&play.scoring_setting.0)));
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
            may_be_misread: false,
            counts: !play.ignored.is_set(),
            location: look_up(&self.locations, "location", &play.location_ref_id)
                .map_or("", String::as_str),
            notes: &play.comments.0,
            roles: scores.iter().map(|seat| seat.role.0.as_str()).collect(),
            // The app writes 0 for a play that was not timed.
            minutes: play.duration_min.0.parse().ok().filter(|it| (1..=MINUTES).contains(it)),
            warnings,
        })
    }
}
