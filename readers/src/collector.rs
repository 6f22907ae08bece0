//! Gathers what a reader finds into a [`History`], by the rules that all formats share.

use std::collections::HashMap;
use std::rc::Rc;

use chrono::NaiveTime;
use duelbook_domain::{MAX_SEATS, Profile, Wins, games, names};
use duelbook_messages::{Message, msg};

use crate::dates::{When, Written};
use crate::keys::{Id, Keys};
use crate::limits::{self, NAME_CHARS, NOTES_CHARS};
use crate::ranking::{self, Decided, Seat};
use crate::text::{checked_name, is_like_uuid, quoted, shortened, trim};
use crate::wins::{Directions, Evidence};
use crate::{
    DateOrder, Digest, Format, History, Options, Person, Play, ReadError, Remark, exported,
    identity,
};

/// A play as a reader found it.
pub(crate) struct Draft<'f> {
    pub id: Option<Id>,
    pub when: When,
    pub game: Rc<Game>,
    pub seats: Vec<Seat>,
    /// How the source or the caller says that it is won.
    pub wins: Option<Wins>,
    /// Whether the source has a way to mark winners.
    pub marks_winners: bool,
    /// Whether its result rests on a reading of someone's own columns.
    pub may_be_misread: bool,
    /// False if the source flags it as unfinished or ignored.
    pub counts: bool,
    pub location: &'f str,
    pub notes: &'f str,
    /// By seat, or empty.
    pub roles: Vec<&'f str>,
    pub minutes: Option<u32>,
    pub warnings: Vec<Message>,
}

#[derive(Clone)]
pub(crate) struct Game {
    pub profile: &'static Profile,
    pub has_rules: bool,
    pub title: String,
    /// The same for all titles of one game.
    pub key: String,
    /// By which `Options::titles` has it.
    pub loose_key: String,
}

pub(crate) struct Collector {
    history: History,
    games: HashMap<(String, Option<u64>), Rc<Game>>,
    by_spelling: HashMap<String, usize>,
    by_digest: HashMap<Digest, usize>,
    keys: Keys,
    /// For each play.
    evidence: Vec<Evidence>,
    /// For each play, a time that came with an offset. Stored digests were made without those.
    zoned_times: Vec<Option<NaiveTime>>,
}

impl Collector {
    pub(crate) fn new(format: Format) -> Self {
        let (people, plays, skipped, warnings) = Default::default();
        let (games, by_spelling, by_digest, keys) = Default::default();
        let (encoding, sheets, confirmed, evidence, zoned_times) = Default::default();
        let history =
            History { format, people, plays, skipped, warnings, encoding, sheets, confirmed };
        Self { history, games, by_spelling, by_digest, keys, evidence, zoned_times }
    }

    pub(crate) fn game(&mut self, title: &str, bgg_id: Option<u64>) -> Result<Rc<Game>, Message> {
        let title = checked_name("game", title)?;
        let game = self.games.entry((title, bgg_id)).or_insert_with_key(|(title, _)| {
            let referee = games::recognise(title, bgg_id);
            let (profile, has_rules) = (referee.profile(), referee.has_rules());
            let key = if has_rules { profile.id.into() } else { names::key(title) };
            Rc::new(Game {
                profile,
                has_rules,
                title: title.clone(),
                key,
                loose_key: names::loose_key(title),
            })
        });
        Ok(Rc::clone(game))
    }

    /// The game of a row of Duelbook's own export, in which "Magistrar Junior" is not Magistrar.
    /// Its key is that of any other sheet's, as stored digests have it.
    pub(crate) fn exported_game(&mut self, cell: &str) -> Result<Rc<Game>, Message> {
        let (with_rules, title) = exported::game_in(cell);
        let game = self.game(title, None)?;
        if with_rules.is_some() || !game.has_rules {
            return Ok(game);
        }
        let other = games::find(games::OTHER).map_err(|cause| cause.detail())?;
        Ok(Rc::new(Game { profile: other.profile(), has_rules: false, ..Game::clone(&game) }))
    }

    /// The index of the person with this id, or without one, with this name.
    pub(crate) fn person(&mut self, id: Option<Digest>, written: &str) -> Result<usize, Message> {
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
            return Err(msg!("read-name-like-id", name = shortened(&name)));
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
        place: Message,
        draft: Result<Draft, Message>,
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

    pub(crate) fn warn(&mut self, place: Message, reason: Message) {
        self.history.warnings.push(Remark { place, reason });
    }

    /// The plays so far, with their winners first and the rest as if the highest score won.
    pub(crate) fn plays(&self) -> &[Play] {
        &self.history.plays
    }

    /// Those of [`Self::plays`] from this index on, each with what gave its ranks.
    pub(crate) fn plays_from(&self, first: usize) -> impl Iterator<Item = (&Play, Decided)> {
        self.history.plays[first..].iter().zip(self.evidence[first..].iter().map(|it| it.decided))
    }

    /// The first play from this index on that counts, and whose winner has the worst score.
    pub(crate) fn won_with_worst_score(&self, first: usize, options: &Options) -> Option<&Play> {
        let mut plays = self.history.plays.iter().zip(&self.evidence).skip(first);
        let found = plays.find(|(play, it)| play.counts && it.shows_worst_winner(play, options));
        found.map(|(play, _)| play)
    }

    pub(crate) fn skipped(&self) -> &[Remark] {
        &self.history.skipped
    }

    /// Keeps the play with this index out of the standings.
    pub(crate) fn discount(&mut self, index: usize) {
        self.history.plays[index].counts = false;
        self.evidence[index].counts = false;
    }

    pub(crate) fn finish(self, options: &Options) -> History {
        let Self { mut history, mut evidence, zoned_times, .. } = self;
        // BG Stats says of each play how it was won.
        for play in evidence.iter_mut().filter(|_| history.format != Format::BgStats) {
            play.said = options.wins_of.get(&play.game.loose_key).copied().or(play.said);
        }
        let mut without_result = Vec::new();
        let mut directions = Directions::new(history.format, options, &history.plays, &evidence);
        for (index, play) in history.plays.iter_mut().enumerate() {
            let evidence = &evidence[index];
            let content = |play: &Play| {
                identity::of_content(play, play.played_on, &evidence.game.key, &history.people).1
            };
            play.content_by_highest = directions.follow_title(evidence).then(|| content(play));
            let remark = directions.settle(index, play, evidence);
            if evidence.counts && !play.counts && !evidence.is_explained && remark.is_none() {
                let reason = msg!("read-no-result");
                without_result.push(Remark { place: play.place.clone(), reason });
            }
            history.warnings.extend(remark);
            play.content = content(play);
            play.time = play.time.or(zoned_times[index]);
        }
        // These come last, as a file may have thousands.
        history.warnings.extend(without_result);
        history
    }

    fn complete(&mut self, place: &Message, draft: Draft) -> Result<Play, Message> {
        let Draft { game, when, wins: said, marks_winners, counts, mut warnings, .. } = draft;
        let seats: Vec<Option<usize>> = draft.seats.iter().map(|seat| seat.person).collect();
        self.check_seats(&seats)?;
        // Only BG Stats' own direction goes into a key. Any other is applied at the end.
        let is_lowest = self.history.format == Format::BgStats && said == Some(Wins::Lowest);
        let ranking = ranking::rank(&draft.seats, !is_lowest)?;
        warnings.extend(ranking.warning.clone());
        let role = |role: &&str| {
            fitted("role", &role.replace(char::is_control, " "), NAME_CHARS, &mut warnings)
        };
        let mut roles = Vec::from_iter(draft.roles.iter().map(role));
        if roles.iter().all(Option::is_none) {
            roles.clear();
        }
        let mut play = Play {
            place: place.clone(),
            key: Digest([0; 32]),
            content: Digest([0; 32]),
            label: None,
            has_id: draft.id.is_some(),
            played_on: when.date,
            time: when.time.filter(|_| !when.had_offset),
            game: game.profile.id,
            title: game.title.clone(),
            seats,
            placings: ranking.placings,
            counts: counts && ranking.has_result,
            location: fitted("location", draft.location, NAME_CHARS, &mut warnings)
                .map(|location| location.replace(char::is_control, " ")),
            notes: fitted("comment", draft.notes, NOTES_CHARS, &mut warnings),
            roles,
            minutes: draft.minutes,
            label_key: None,
            key_on_other_date: None,
            wins: None,
            ranked_by: None,
            content_by_highest: None,
        };
        self.keys.give(&self.history, &mut play, draft.id, when, &game)?;
        let checks_winner = draft.may_be_misread && warnings.is_empty();
        warnings.into_iter().for_each(|reason| self.warn(place.clone(), reason));
        self.zoned_times.push(when.time.filter(|_| when.had_offset));
        self.evidence.push(Evidence {
            game,
            decided: ranking.decided,
            said,
            marks_winners,
            checks_winner,
            counts,
            is_explained: !ranking.has_result && ranking.warning.is_some(),
        });
        Ok(play)
    }

    fn check_seats(&self, seats: &[Option<usize>]) -> Result<(), Message> {
        check_seat_count(seats.len())?;
        let is_repeat = |(seat, person): (usize, &Option<usize>)| {
            person.filter(|_| seats[..seat].contains(person))
        };
        match seats.iter().enumerate().find_map(is_repeat) {
            Some(twice) => Err(msg!("read-two-seats", name = self.history.people[twice].name)),
            None => Ok(()),
        }
    }
}

pub(crate) fn check_seat_count(count: usize) -> Result<(), Message> {
    if count > MAX_SEATS { Err(msg!("read-too-many-seats", limit = MAX_SEATS)) } else { Ok(()) }
}

/// The date and time of a source that leaves no doubt about day and month.
pub(crate) fn certain_date(text: &str, options: &Options) -> Result<When, Message> {
    let written = Written::parse(text).filter(|written| !written.is_ambiguous());
    let when =
        written.and_then(|it| it.when(it.proves().unwrap_or(DateOrder::Dmy), options.time_zone));
    when.ok_or_else(|| not_a_date(text))
}

pub(crate) fn not_a_date(text: &str) -> Message {
    let shown = quoted(text);
    match text {
        "" => msg!("read-date-missing"),
        _ if Written::lacks_year(text) => {
            msg!("read-date-lacks-year", text = shown)
        }
        _ => msg!("read-date-unreadable", text = shown),
    }
}

/// Free text, cut to what can be stored. A long comment is no reason to lose a result.
fn fitted(what: &str, text: &str, limit: usize, warnings: &mut Vec<Message>) -> Option<String> {
    let end = text.char_indices().nth(limit).map_or(text.len(), |(end, _)| end);
    if end < text.len() {
        warnings.push(msg!("read-text-cut", what, limit));
    }
    Some(trim(&text[..end]).replace('\0', "")).filter(|text| !text.is_empty())
}
