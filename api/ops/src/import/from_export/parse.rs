//! Reads an export in three passes: its mark, all but the matches, and the matches. Blocking.

use std::ops::ControlFlow;

use duelbook_messages::{Message, msg};
use indicatif::ProgressBar;
use model::AppError;
use model::fields::cut;
use model::validation::Schema;
use model::{AppResult, RememberedReading, StoredSeating};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use store::BATCH_ROWS;
use tokio::sync::mpsc::Sender;

use super::check;
use super::stream;
use super::stream::{Listener, Take};
use crate::export::format;
use crate::export::format::{
    ExportedMatch, ExportedPlayer, ExportedRuleset, ExportedSeason, ExportedTitle,
};
use crate::export::tournaments::ExportedTournament;
use crate::import::Upload;
use crate::import::{invalid, readings};

/// Parsed JSON takes many times its size. A match of 5,000 moves has about 1 MiB.
const ENTRY_BYTES_IN_A_REQUEST: usize = 4 << 20;
/// A match's log may go beyond that, so far that 5,000 turns of 200 purchases fit.
const LOG_BYTES_IN_A_REQUEST: usize = 32 << 20;
const LOG_VALUES_IN_A_REQUEST: usize = 1_200_000;
const BATCH_BYTES: usize = 2 << 20;

/// The spec's schemas of an export's entries, as they are read back in.
pub struct ExportSchemas {
    player: Schema,
    ruleset: Schema,
    title: Schema,
    season: Schema,
    tournament: Schema,
    seating: Schema,
    reading: Schema,
    whole_match: Schema,
}

impl ExportSchemas {
    /// `schema` gives the schema of this name.
    pub fn new(schema: impl Fn(&'static str) -> Schema) -> Self {
        Self {
            player: schema("ExportedPlayer"),
            ruleset: schema("ExportedRuleset"),
            title: schema("ExportedTitle"),
            season: schema("ExportedSeason"),
            tournament: schema("ExportedTournament"),
            seating: schema("ExportedSeating"),
            reading: schema("RememberedReading"),
            whole_match: schema("ExportedMatch"),
        }
    }
}

/// None unless the file says that it is an export. One of a later version is refused.
pub(super) fn version(upload: &Upload) -> AppResult<Option<u32>> {
    let mut mark = Mark::default();
    // A file that is no JSON is for the other readers to speak of.
    let _ = stream::walk(upload.open()?, &mut mark);
    match mark {
        Mark { is_ours: false, .. } => Ok(None),
        Mark { version: Some(1..=format::VERSION), .. } => Ok(mark.version),
        Mark { version: Some(version @ 1..), .. } => {
            Err(invalid(msg!("export-too-new", version, limit = format::VERSION)))
        }
        Mark { .. } => Err(invalid(msg!("export-lacks-version"))),
    }
}

#[derive(Default)]
struct Mark {
    is_ours: bool,
    version: Option<u32>,
}

impl Listener for Mark {
    fn field(&mut self, name: &str) -> Take {
        match name {
            _ if self.is_ours && self.version.is_some() => Take::Stop,
            "format" | "version" => Take::Value,
            _ => Take::Nothing,
        }
    }

    fn take(&mut self, name: &str, _: Option<usize>, json: &RawValue) -> ControlFlow<()> {
        match name {
            "format" => self.is_ours = json.get().trim_matches('"') == format::NAME,
            _ => self.version = json.get().parse().ok(),
        }
        ControlFlow::Continue(())
    }
}

/// What the matches refer to.
#[derive(Default)]
pub(super) struct Head {
    pub players: Vec<ExportedPlayer>,
    pub rulesets: Vec<ExportedRuleset>,
    pub titles: Vec<ExportedTitle>,
    pub seasons: Vec<ExportedSeason>,
    pub tournaments: Vec<ExportedTournament>,
    pub seatings: Vec<StoredSeating>,
    pub readings: Vec<RememberedReading>,
}

pub(super) fn head(upload: &Upload, version: u32, schemas: &ExportSchemas) -> AppResult<Head> {
    let mut head = Head::default();
    let mut lists = vec!["players", "rulesets", "seasons"];
    if version >= 2 {
        lists.extend(["titles", "tournaments", "seatings", "readings"]);
    }
    read_lists(upload, &ProgressBar::hidden(), lists, &mut |entry| {
        match entry.list {
            "players" => head.players.push(entry.parse(&schemas.player, check::player)?),
            "rulesets" => head.rulesets.push(entry.parse(&schemas.ruleset, check::ruleset)?),
            "titles" => head.titles.push(entry.parse(&schemas.title, check::title)?),
            "tournaments" => {
                head.tournaments.push(entry.parse(&schemas.tournament, super::tournaments::check)?)
            }
            "seatings" => {
                head.seatings.push(entry.parse(&schemas.seating, super::seatings::check)?)
            }
            "readings" => head.readings.push(entry.parse(&schemas.reading, check_reading)?),
            _ => head.seasons.push(entry.parse(&schemas.season, check::season)?),
        }
        Ok(())
    })?;
    check::head(&head).map_err(invalid)?;
    Ok(head)
}

fn check_reading(reading: &mut RememberedReading) -> Result<(), Message> {
    reading.reading.sheet = None;
    readings::for_readers(reading.clone()).map(drop).map_err(|refusal| refusal.detail().clone())
}

/// Sends the matches in batches, until they end or nobody listens.
pub(super) fn matches(
    upload: &Upload,
    schemas: &ExportSchemas,
    progress: &ProgressBar,
    batches: &Sender<Vec<ExportedMatch>>,
) -> AppResult<()> {
    let send = |batch| batches.blocking_send(batch).map_err(AppError::internal);
    let (mut batch, mut bytes) = (Vec::new(), 0);
    read_lists(upload, progress, vec!["matches"], &mut |entry| {
        batch.push(entry.parse(&schemas.whole_match, check::whole_match)?);
        bytes += entry.json.len();
        if batch.len() == BATCH_ROWS || bytes >= BATCH_BYTES {
            bytes = 0;
            send(std::mem::take(&mut batch))?;
        }
        Ok(())
    })?;
    send(batch)
}

/// One entry of a top-level list.
struct Entry<'e> {
    list: &'e str,
    index: usize,
    json: &'e str,
    limit: usize,
}

impl Entry<'_> {
    /// Whether it is a match that keeps to the limit but for its moves, which keep to theirs.
    fn is_mostly_log(&self) -> bool {
        #[derive(Deserialize)]
        struct Logged<'j> {
            #[serde(borrow)]
            moves: &'j RawValue,
        }
        serde_json::from_str(self.json).is_ok_and(|Logged { moves }| {
            let values = moves.get().bytes().filter(|byte| b",[{".contains(byte));
            self.json.len() - moves.get().len() <= self.limit
                && moves.get().len() <= LOG_BYTES_IN_A_REQUEST
                && values.count() <= LOG_VALUES_IN_A_REQUEST
        })
    }

    /// Holds the entry to its schema in the spec, and then to `check`.
    fn parse<T: DeserializeOwned>(
        &self,
        schema: &Schema,
        check: fn(&mut T) -> Result<(), Message>,
    ) -> AppResult<T> {
        let parsed = || {
            if self.json.len() > self.limit && !self.is_mostly_log() {
                return Err(msg!("export-entry-too-large"));
            }
            let mut value: Value = serde_json::from_str(self.json).map_err(unparsed)?;
            schema.check(&mut value).map_err(|refusal| refusal.detail().clone())?;
            let mut entry = serde_path_to_error::deserialize(value).map_err(unparsed)?;
            check(&mut entry).map(|()| entry)
        };
        parsed().map_err(|cause: Message| refusal(self.list, self.index, &cause))
    }
}

pub(super) fn refusal(list: &str, index: usize, cause: &Message) -> AppError {
    invalid(msg!("export-invalid-at", list, index, detail = cause))
}

struct Lists<'l> {
    awaited: Vec<&'static str>,
    /// Whether to go on to the end of the file, which shows that none of it is missing.
    reads_on: bool,
    limit: usize,
    take: &'l mut dyn FnMut(Entry) -> AppResult<()>,
    outcome: AppResult<()>,
}

fn read_lists(
    upload: &Upload,
    progress: &ProgressBar,
    awaited: Vec<&'static str>,
    take: &mut dyn FnMut(Entry) -> AppResult<()>,
) -> AppResult<()> {
    let limit = match upload {
        Upload::Body(_) => ENTRY_BYTES_IN_A_REQUEST,
        Upload::File(_) => usize::MAX,
    };
    let reads_on = awaited.contains(&"matches");
    let mut lists = Lists { awaited, reads_on, limit, take, outcome: Ok(()) };
    progress.set_length(upload.size());
    stream::walk(progress.wrap_read(upload.open()?), &mut lists).map_err(|cause| {
        invalid(msg!("export-unreadable", cause = cut(&cause.to_string(), 200)))
    })?;
    lists.outcome?;
    // The exports of 0.2.0 have no readings and no seatings.
    let lacking = lists.awaited.iter().find(|list| !["readings", "seatings"].contains(list));
    lacking.map_or(Ok(()), |list| Err(invalid(msg!("export-lacks-list", list))))
}

impl Listener for Lists<'_> {
    fn field(&mut self, name: &str) -> Take {
        match self.awaited.iter().position(|list| *list == name) {
            Some(place) => {
                self.awaited.remove(place);
                Take::Entries
            }
            None if self.awaited.is_empty() && !self.reads_on => Take::Stop,
            None => Take::Nothing,
        }
    }

    fn take(&mut self, list: &str, index: Option<usize>, json: &RawValue) -> ControlFlow<()> {
        let entry = Entry { list, index: index.unwrap_or(0), json: json.get(), limit: self.limit };
        self.outcome = (self.take)(entry);
        if self.outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

fn unparsed(error: impl ToString) -> Message {
    msg!("export-unparsed", cause = cut(&error.to_string(), 400))
}
