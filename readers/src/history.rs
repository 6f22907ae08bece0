//! What every reader gives.

use chrono::{NaiveDate, NaiveTime};
use duelbook_domain::{Placing, Wins};
use duelbook_messages::Message;
use strum::IntoStaticStr;

use crate::{Confirmed, Digest, Sheet};

/// All that a file holds.
#[derive(Debug, Clone, PartialEq)]
pub struct History {
    pub format: Format,
    /// Everyone the file names, whether or not they sit in one of `plays`.
    pub people: Vec<Person>,
    /// In the order in which they should be entered.
    pub plays: Vec<Play>,
    /// One for each play that could not be read.
    pub skipped: Vec<Remark>,
    pub warnings: Vec<Remark>,
    /// The name of the encoding, for a file of text.
    pub encoding: Option<&'static str>,
    /// The sheets that were read, each with its reading.
    pub sheets: Vec<Sheet>,
    /// The readings that the caller has settled, each by a digest of its sheet's headers. They are
    /// for [`Options::remembered`](crate::Options::remembered).
    pub confirmed: Vec<(Digest, Confirmed)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// With commas, semicolons or bars between the cells.
    Csv,
    Tsv,
    Xlsx,
    BgStats,
    Bgg,
    Ods,
    Xls,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    /// As it is first spelled in the file. People with different ids may share it.
    pub name: String,
    pub name_digest: Digest,
    /// Stands for the source's id, where it has one.
    pub id: Option<Digest>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Play {
    /// Its rows or id in the file, for a report.
    pub place: Message,
    /// The same in any later file that holds this play, and unique in this one.
    pub key: Digest,
    /// Changes when the source changes anything below.
    pub content: Digest,
    /// A sheet's `match` value, in lower case.
    pub label: Option<String>,
    /// Whether the source gives it an id or a label. Otherwise `key` follows from its result.
    pub has_id: bool,
    pub played_on: NaiveDate,
    /// The local time of day.
    pub time: Option<NaiveTime>,
    /// The id of one of [`duelbook_domain::games`].
    pub game: &'static str,
    /// The game as the file names it.
    pub title: String,
    /// For each seat an index into [`History::people`], or none for a guest.
    pub seats: Vec<Option<usize>>,
    /// Each has a rank.
    pub placings: Vec<Placing>,
    pub counts: bool,
    pub location: Option<String>,
    pub notes: Option<String>,
    /// By seat, and empty if no seat has one. Like `minutes`, it is no part of `content`.
    pub roles: Vec<Option<String>>,
    pub minutes: Option<u32>,
    /// For a play with a `label`, the key that it shares with other tables' plays of that label,
    /// date and game. The first of them in a file has it as its `key`, the next [`Digest::nth`].
    pub label_key: Option<Digest>,
    /// The key that it would have with day and month swapped, or without the time zone.
    pub key_on_other_date: Option<Digest>,
    /// How the source, or the `scores` option, says that it is won.
    pub wins: Option<Wins>,
    /// The direction in which its ranks follow from its scores, if nothing else decided them.
    pub ranked_by: Option<Wins>,
    /// The `content` that it had before its title was set to be won in another way.
    pub(crate) content_by_highest: Option<Digest>,
}

impl Play {
    /// What an earlier import may have stored as the `content` of this very play. A change to a
    /// club's title is no change of the source.
    pub fn contents(&self) -> impl Iterator<Item = Digest> {
        [self.content].into_iter().chain(self.content_by_highest)
    }
}

/// Something to tell about a place in the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub place: Message,
    pub reason: Message,
}
