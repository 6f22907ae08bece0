use std::collections::{HashMap, HashSet};
use std::str::FromStr;

use chrono::NaiveDate;
use chrono_tz::Tz;
use duelbook_domain::{Wins, names};
use duelbook_messages::msg;
use strum::{Display, EnumString, VariantNames};

use crate::text::shortened;
use crate::{Confirmed, Digest, Meaning, ReadError, Reading, Role};

/// What settles a spreadsheet that does not speak for itself.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The game of rows that name none.
    pub game: Option<String>,
    pub columns: Columns,
    pub date_order: Option<DateOrder>,
    pub decimal: Option<DecimalMark>,
    /// A WHATWG label such as `windows-1250`, for text without a byte-order mark.
    pub encoding: Option<String>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// How to read the sheets that these name. One that names no sheet is for all of them.
    pub readings: Vec<Reading>,
    /// The date of a sheet that has none.
    pub date: Option<NaiveDate>,
    /// The year of dates that have none.
    pub year: Option<i32>,
    pub scores: Option<Scores>,
    /// The club's. Without it, a time with an offset keeps the date that it is written with.
    pub time_zone: Option<Tz>,
    /// How the club's titles are won, by their `names::loose_key`.
    pub titles: HashMap<String, Wins>,
    /// How the caller says that games are won, by the same key. It goes before `scores`.
    pub wins_of: HashMap<String, Wins>,
    /// The `names::loose_key` of each of the club's players.
    pub players: HashSet<String>,
    /// The readings that the club has confirmed, as earlier histories gave them.
    pub remembered: HashMap<Digest, Confirmed>,
}

/// What the numbers in a sheet's columns of scores are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Scores {
    /// Scores, of which the highest wins.
    Highest,
    /// Scores, of which the lowest wins.
    Lowest,
    /// Places, from 1 for the winner.
    Places,
    /// Each player's total so far. A match's score is what it added.
    Running,
}

impl Options {
    pub(crate) fn has_player(&self, name: &str) -> bool {
        self.players.contains(&names::loose_key(name))
    }

    pub(crate) fn has_title(&self, title: &str) -> bool {
        self.titles.contains_key(&names::loose_key(title))
    }

    pub(crate) fn wins(&self) -> Option<Wins> {
        match self.scores? {
            Scores::Highest => Some(Wins::Highest),
            Scores::Lowest => Some(Wins::Lowest),
            Scores::Places | Scores::Running => None,
        }
    }
}

/// How to read `03/04/2026`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum DateOrder {
    Dmy,
    Mdy,
}

/// How to read `1.234` and `1,234`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum DecimalMark {
    Point,
    Comma,
}

/// The meanings of single columns by their headers, written `score:total_points,rank:place`.
#[derive(Debug, Clone, Default)]
pub struct Columns(Vec<NamedColumn>);

#[derive(Debug, Clone)]
struct NamedColumn {
    meaning: Meaning,
    header: String,
    spelling: String,
}

impl Columns {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What the caller says of this header.
    pub(crate) fn meaning_of(&self, header: &str) -> Option<Meaning> {
        let own = (!self.is_empty()).then(|| spelling(header))?;
        self.0.iter().find(|named| named.spelling == own).map(|named| named.meaning)
    }

    /// The first header that the caller names and that is none of these.
    pub(crate) fn not_among<'h>(&self, headers: impl Iterator<Item = &'h str>) -> Option<&str> {
        let known: HashSet<String> = headers.map(spelling).collect();
        self.0.iter().find(|named| !known.contains(&named.spelling)).map(|named| &*named.header)
    }
}

/// A header less its case, spaces and punctuation. A `#` or a `%` stays, as it tells `Game` from
/// `Game #`, and so does a header that has no letters.
fn spelling(header: &str) -> String {
    let key = names::key(&header[..header.floor_char_boundary(1_000)]);
    let letters = key.replace(|c: char| !c.is_alphanumeric() && c != '#' && c != '%', "");
    if letters.is_empty() { key } else { letters }
}

impl FromStr for Columns {
    type Err = ReadError;

    fn from_str(list: &str) -> Result<Self, ReadError> {
        let pairs = list.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let parsed = pair.split_once(':').and_then(|(role, header)| {
                let (meaning, header) = (role.trim().parse().ok()?, header.trim().to_owned());
                Some(NamedColumn { meaning, spelling: spelling(&header), header })
            });
            parsed.filter(|named| !named.header.is_empty()).ok_or_else(|| {
                ReadError::new(msg!(
                    "read-bad-columns",
                    given = shortened(pair),
                    meanings = Role::VARIANTS.join(", ")
                ))
            })
        });
        pairs.collect::<Result<_, _>>().map(Self)
    }
}
