//! Plays from BoardGameGeek's XML API2.

mod repeats;
mod replies;

use duelbook_domain::MAX_SEATS;
use duelbook_messages::{Message, msg};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use self::repeats::Logged;
use crate::collector::{Collector, Draft, certain_date};
use crate::keys::Id;
use crate::ranking::Seat;
use crate::text::{quoted, resolved, shortened, trim, yes_or_no};
use crate::{DecimalMark, Digest, Format, History, Options, ReadError, limits, numbers};

/// The attributes that are read of one `play` and its children.
#[derive(Default)]
struct Play {
    own: [String; 5],
    item: [String; 2],
    players: Vec<[String; 4]>,
    is_expansion: bool,
    comments: String,
    fault: Option<Message>,
}

/// The state of one pass over the document. Pages that were pasted together read as one.
struct Pass<'o> {
    options: &'o Options,
    found: Collector,
    /// For each play that was read.
    logged: Vec<Logged>,
    open: Vec<String>,
    play: Option<Play>,
    seen: usize,
    total: usize,
}

/// Whether the text is XML, or the plain refusal that the API gives in its place.
pub(crate) fn is_reply(text: &str) -> bool {
    text.starts_with('<') || replies::is_plain_refusal(text)
}

pub(crate) fn read(text: &str, options: &Options) -> Result<History, ReadError> {
    replies::check(text)?;
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let found = Collector::new(Format::Bgg);
    let (logged, open) = Default::default();
    let mut pass = Pass { options, found, logged, open, play: None, seen: 0, total: 0 };
    let mut has_root = false;
    loop {
        let event = reader.read_event().map_err(|error| {
            let before = &text.as_bytes()[..text.len().min(reader.error_position() as usize)];
            let line = 1 + before.iter().filter(|byte| **byte == b'\n').count();
            let cause: String = error.to_string().chars().take(200).collect();
            ReadError::new(msg!("read-bad-xml", line, cause))
        })?;
        match event {
            Event::Start(element) => {
                has_root = true;
                pass.enter(&element)?;
            }
            Event::End(_) => pass.leave()?,
            Event::Text(text) => pass.comment(&text.xml10_content()),
            Event::CData(text) => pass.comment(&text.xml10_content()),
            Event::GeneralRef(reference) => pass.comment(&resolved(&reference)),
            Event::Eof if has_root && pass.open.is_empty() => return Ok(pass.finish()),
            Event::Eof => return Err(ReadError::new(msg!("read-xml-cut-short"))),
            _ => {}
        }
    }
}

impl Pass<'_> {
    fn enter(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        let name = element.local_name().into_inner();
        match (self.open.len(), name, &mut self.play) {
            (0, "plays", _) => {
                let [total] = attributes(element, ["total"], &mut None);
                self.total = self.total.max(total.parse().unwrap_or(0));
            }
            (0, ..) => {
                return Err(ReadError::new(msg!(
                    "read-xml-of-other-kind",
                    element = shortened(name)
                )));
            }
            (_, "play", None) => {
                let play = self.play.insert(Play::default());
                let wanted = ["id", "date", "incomplete", "nowinstats", "location"];
                play.own = attributes(element, wanted, &mut play.fault);
            }
            (_, "play", Some(_)) => return Err(ReadError::new(msg!("read-play-in-play"))),
            (_, "item", Some(play)) => {
                play.item = attributes(element, ["name", "objectid"], &mut play.fault);
            }
            (_, "subtype", Some(play)) => {
                play.is_expansion |=
                    attributes(element, ["value"], &mut None) == ["boardgameexpansion"];
            }
            // One seat too many is enough to have the play skipped.
            (_, "player", Some(play)) if play.players.len() <= MAX_SEATS => {
                let wanted = ["username", "name", "score", "win"];
                play.players.push(attributes(element, wanted, &mut play.fault));
            }
            _ => {}
        }
        self.open.push(name.to_owned());
        limits::check(self.open.len(), limits::NESTING, "levels_of_nesting")
    }

    fn leave(&mut self) -> Result<(), ReadError> {
        let closed = self.open.pop();
        let Some(play) = self.play.take_if(|_| closed.as_deref() == Some("play")) else {
            return Ok(());
        };
        self.seen += 1;
        let place = match play.own[0].as_str() {
            "" => msg!("read-place-play-number", number = self.seen),
            id => msg!("read-place-play", id = shortened(id)),
        };
        let draft = draft(&play, self.options, &mut self.found);
        self.found.add(place, draft)?;
        let logged = Logged { id: play.own[0].parse().ok(), is_expansion: play.is_expansion };
        self.logged.resize(self.found.plays().len(), logged);
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        if let Some(play) = &mut self.play
            && self.open.last().is_some_and(|name| name == "comments")
        {
            play.comments.push_str(text);
        }
    }

    fn finish(mut self) -> History {
        let Self { seen, total, .. } = self;
        if seen < total {
            let reason = msg!("read-pages-missing", count = seen, total);
            self.found.warn(msg!("read-place-file"), reason);
        }
        repeats::mark(&self.logged, &mut self.found);
        let mut history = self.found.finish(self.options);
        // Ratings follow the order of entry within a day, and ids are given out as plays are logged.
        let mut plays: Vec<_> = history.plays.into_iter().zip(self.logged).collect();
        plays.sort_by_key(|(play, logged)| (play.played_on, logged.id));
        history.plays = plays.into_iter().map(|(play, _)| play).collect();
        history
    }
}

/// The values of the `wanted` attributes, empty where they are missing.
fn attributes<const N: usize>(
    element: &BytesStart,
    wanted: [&str; N],
    fault: &mut Option<Message>,
) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in element.attributes().with_checks(false) {
        let Ok(attribute) = attribute else {
            *fault = Some(msg!("read-bad-attribute"));
            break;
        };
        let Some(index) = wanted.iter().position(|name| *name == attribute.key.0) else { continue };
        match attribute.normalized_value(XmlVersion::Implicit1_0) {
            Ok(value) => values[index] = trim(&value).to_owned(),
            Err(_) => {
                let (name, value) = (wanted[index], quoted(&attribute.value));
                *fault = Some(msg!("read-entity", attribute = name, value));
            }
        }
    }
    values
}

fn draft<'p>(
    play: &'p Play,
    options: &Options,
    found: &mut Collector,
) -> Result<Draft<'p>, Message> {
    play.fault.clone().map_or(Ok(()), Err)?;
    let [id, date, incomplete, no_win_stats, location] = &play.own;
    let [title, bgg_id] = &play.item;
    let when = certain_date(date, options)?;
    let mut warnings = Vec::new();
    let seats = play.players.iter().map(|player| seat(player, found, &mut warnings));
    Ok(Draft {
        id: (!id.is_empty()).then(|| Id::OfSource(Digest::of_id("bgg play", id))),
        when,
        seats: seats.collect::<Result<_, _>>()?,
        game: found.game(title, bgg_id.parse().ok())?,
        wins: options.wins(),
        marks_winners: true,
        may_be_misread: false,
        counts: !is_set(incomplete) && !is_set(no_win_stats),
        location,
        notes: &play.comments,
        roles: Vec::new(),
        minutes: None,
        warnings,
    })
}

fn seat(
    [username, name, typed, win]: &[String; 4],
    found: &mut Collector,
    warnings: &mut Vec<Message>,
) -> Result<Seat, Message> {
    let is_nameless = name.is_empty() || name.eq_ignore_ascii_case("Anonymous player");
    let id = (!username.is_empty()).then(|| Digest::of_id("bgg player", username));
    let person = match (id, is_nameless) {
        (None, true) => None,
        (_, true) => Some(found.person(id, username)?),
        (_, false) => Some(found.person(id, name)?),
    };
    let score = numbers::score(typed, DecimalMark::Point);
    if score.is_none() && typed.contains(|c: char| c.is_ascii_digit()) && warnings.is_empty() {
        warnings.push(msg!("read-score-left-out", score = shortened(typed)));
    }
    Ok(Seat { person, score, winner: is_set(win), ..Seat::default() })
}

fn is_set(flag: &str) -> bool {
    flag != "0" && yes_or_no(flag) == Some(true)
}
