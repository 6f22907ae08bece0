//! Gathers what a reader finds into a [`History`], by the rules that all formats share.

use std::collections::HashMap;
use std::rc::Rc;

use chrono::{NaiveDate, NaiveTime};
use duelbook_domain::{MAX_SEATS, Profile, games, names};

use crate::dates::Written;
use crate::limits::{self, NAME_CHARS, NOTES_CHARS};
use crate::ranking::{self, Seat};
use crate::text::{checked_name, is_like_uuid, quoted, trim};
use crate::{Digest, Format, History, Person, Play, ReadError, Remark, identity};

/// A play as a reader found it.
pub(crate) struct Draft<'f> {
    pub id: Option<Id>,
    pub played_on: NaiveDate,
    pub time: Option<NaiveTime>,
    pub game: Rc<Game>,
    pub seats: Vec<Seat>,
    pub highest_wins: bool,
    /// False if the source flags it as unfinished or ignored.
    pub counts: bool,
    pub location: &'f str,
    pub notes: &'f str,
    pub warnings: Vec<String>,
}

pub(crate) enum Id {
    OfSource(Digest),
    SheetLabel(String),
}

pub(crate) struct Game {
    pub profile: &'static Profile,
    pub title: String,
    /// The same for all titles of one game.
    pub key: String,
}

pub(crate) struct Collector {
    history: History,
    games: HashMap<(String, Option<u64>), Rc<Game>>,
    by_spelling: HashMap<String, usize>,
    by_digest: HashMap<Digest, usize>,
    /// The index of the play with each key.
    keys: HashMap<Digest, usize>,
    /// How many plays without an id have had each result.
    equals: HashMap<Digest, u32>,
}

impl Collector {
    pub(crate) fn new(format: Format) -> Self {
        let (people, plays, skipped, warnings) = Default::default();
        let (games, by_spelling, by_digest, keys, equals) = Default::default();
        let history = History { format, people, plays, skipped, warnings };
        Self { history, games, by_spelling, by_digest, keys, equals }
    }

    pub(crate) fn game(&mut self, title: &str, bgg_id: Option<u64>) -> Result<Rc<Game>, String> {
        let title = checked_name("game", title)?;
        let game = self.games.entry((title, bgg_id)).or_insert_with_key(|(title, _)| {
            let referee = games::recognise(title, bgg_id);
            let profile = referee.profile();
            let key = if referee.has_rules() { profile.id.into() } else { names::key(title) };
            Rc::new(Game { profile, title: title.clone(), key })
        });
        Ok(Rc::clone(game))
    }

    /// The index of the person with this id, or without one, with this name.
    pub(crate) fn person(&mut self, id: Option<Digest>, written: &str) -> Result<usize, String> {
        let known = match id {
            Some(id) => self.by_digest.get(&id),
            None if written.len() <= NAME_CHARS => self.by_spelling.get(written),
            None => None,
        };
        if let Some(index) = known {
            return Ok(*index);
        }
        let name = checked_name("name", written)?;
        if is_like_uuid(&name) {
            return Err(format!("The name {} is shaped like a UUID.", quoted(&name)));
        }
        let name_digest = Digest::of_name(&name);
        let people = &mut self.history.people;
        let index = *self.by_digest.entry(id.unwrap_or(name_digest)).or_insert_with(|| {
            people.push(Person { name, name_digest, id });
            people.len() - 1
        });
        if id.is_none() {
            self.by_spelling.insert(written.to_owned(), index);
        }
        Ok(index)
    }

    /// Adds a play, or the reason why it is skipped.
    pub(crate) fn add(
        &mut self,
        place: String,
        draft: Result<Draft, String>,
    ) -> Result<(), ReadError> {
        match draft.and_then(|draft| self.complete(&place, draft)) {
            Ok(play) => self.history.plays.push(play),
            Err(reason) => self.history.skipped.push(Remark { place, reason }),
        }
        let History { plays, skipped, .. } = &self.history;
        limits::check(plays.len() + skipped.len(), limits::PLAYS, "plays")?;
        self.check_players()
    }

    pub(crate) fn check_players(&self) -> Result<(), ReadError> {
        limits::check(self.history.people.len(), limits::PLAYERS, "players")
    }

    pub(crate) fn warn(&mut self, place: impl Into<String>, reason: impl Into<String>) {
        self.history.warnings.push(Remark { place: place.into(), reason: reason.into() });
    }

    pub(crate) fn finish(self) -> History {
        self.history
    }

    fn complete(&mut self, place: &str, draft: Draft) -> Result<Play, String> {
        let Draft { game, played_on, mut warnings, .. } = draft;
        let seats: Vec<Option<usize>> = draft.seats.iter().map(|seat| seat.person).collect();
        self.check_seats(&seats)?;
        let ranking = ranking::rank(&draft.seats, draft.highest_wins)?;
        warnings.extend(ranking.warning.map(String::from));
        let mut play = Play {
            place: place.to_owned(),
            key: Digest([0; 32]),
            content: Digest([0; 32]),
            label: None,
            played_on,
            time: draft.time,
            game: game.profile.id,
            title: game.title.clone(),
            seats,
            placings: ranking.placings,
            counts: draft.counts && ranking.has_result,
            location: fitted("location", draft.location, NAME_CHARS, &mut warnings)
                .map(|location| location.replace(char::is_control, " ")),
            notes: fitted("comment", draft.notes, NOTES_CHARS, &mut warnings),
        };
        let result;
        (result, play.content) = identity::of_content(&play, &game.key, &self.history.people);
        play.key = match draft.id {
            Some(Id::OfSource(key)) => key,
            Some(Id::SheetLabel(label)) => {
                Digest::of_sheet_match(play.label.insert(label), played_on, &game.key)
            }
            None => result.nth(*self.equals.entry(result).and_modify(|n| *n += 1).or_insert(1)),
        };
        if let Some(first) = self.keys.get(&play.key) {
            return Err(format!("It has the same id as {}.", self.history.plays[*first].place));
        }
        self.keys.insert(play.key, self.history.plays.len());
        warnings.into_iter().for_each(|reason| self.warn(place, reason));
        Ok(play)
    }

    fn check_seats(&self, seats: &[Option<usize>]) -> Result<(), String> {
        check_seat_count(seats.len())?;
        let is_repeat = |(seat, person): (usize, &Option<usize>)| {
            person.filter(|_| seats[..seat].contains(person))
        };
        match seats.iter().enumerate().find_map(is_repeat) {
            Some(twice) => Err(format!("{} has two seats.", self.history.people[twice].name)),
            None => Ok(()),
        }
    }
}

pub(crate) fn check_seat_count(count: usize) -> Result<(), String> {
    if count > MAX_SEATS { Err(format!("It has more than {MAX_SEATS} seats.")) } else { Ok(()) }
}

/// The date and time of a source that leaves no doubt about day and month.
pub(crate) fn certain_date(text: &str) -> Result<(NaiveDate, Option<NaiveTime>), String> {
    let date = Written::parse(text).and_then(|written| Some((written.certain()?, written.time)));
    date.ok_or_else(|| not_a_date(text))
}

pub(crate) fn not_a_date(text: &str) -> String {
    match text {
        "" => "The date is missing.".into(),
        _ => format!("The date {} cannot be read.", quoted(text)),
    }
}

/// Free text, cut to what can be stored. A long comment is no reason to lose a result.
fn fitted(what: &str, text: &str, limit: usize, warnings: &mut Vec<String>) -> Option<String> {
    let end = text.char_indices().nth(limit).map_or(text.len(), |(end, _)| end);
    if end < text.len() {
        warnings.push(format!("The {what} is cut to {limit} characters."));
    }
    Some(trim(&text[..end]).replace('\0', "")).filter(|text| !text.is_empty())
}
