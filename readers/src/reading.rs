//! How a sheet is read: its layout, and what each of its columns is.

use std::fmt;
use std::str::FromStr;

use duelbook_messages::msg;
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::text::shortened;
use crate::{ReadError, Scores};

/// One way to read one sheet. The reader proposes it, and a caller confirms it or gives another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The name of the sheet, in a workbook that has several.
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The number of the header's row, from 1. It is 0 for a sheet without a header.
    pub header_row: u32,
    /// From the first column on. Those past the end are [`Role::Unassigned`].
    pub columns: Vec<Meaning>,
    /// A sheet that has filled hidden rows is not read without it.
    pub hidden_rows: Option<HiddenRows>,
    /// A sheet in which only an empty row may part two matches is not read without it.
    pub empty_rows: Option<EmptyRows>,
}

impl Reading {
    pub fn new(
        sheet: Option<String>,
        layout: Layout,
        header_row: u32,
        columns: Vec<Meaning>,
    ) -> Self {
        Self { sheet, layout, header_row, columns, hidden_rows: None, empty_rows: None }
    }

    pub(crate) fn role_of(&self, column: usize) -> Role {
        self.columns.get(column).map_or(Role::Unassigned, |meaning| meaning.role)
    }

    pub(crate) fn set(&mut self, column: usize, meaning: impl Into<Meaning>) {
        self.columns.resize(self.columns.len().max(column + 1), Role::Unassigned.into());
        self.columns[column] = meaning.into();
    }
}

/// What becomes of rows that are hidden or filtered away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum HiddenRows {
    Read,
    Skip,
}

/// What an empty row means where the seats above and below it could be one match, or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum EmptyRows {
    Separate,
    Ignore,
}

/// A reading that a club has confirmed, as it is kept for later sheets with the same headers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confirmed {
    /// It names no sheet, and holds no text of the file's.
    pub reading: Reading,
    /// What the club said that the sheet's numbers are.
    pub scores: Option<Scores>,
}

/// Why a sheet needs no question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SettledBy {
    /// Every filled column has one of the few headers that have one meaning.
    Headers,
    /// The caller gave a reading, or named the columns that were in doubt.
    Caller,
    /// The club has confirmed a reading of these headers before.
    Remembered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Layout {
    RowPerSeat,
    /// The players' names are in the cells.
    RowPerMatch,
    /// The players' names are in the header, over their scores.
    ColumnPerPlayer,
    /// The dates are in the header, and each row is a player's.
    ColumnPerMatch,
    /// Each player has a row and a column, and a cell has the result of the row's player.
    Crosstable,
    /// The sheet is not read.
    Ignore,
}

/// What a column is, written `date`, or `score_2` for that of a match's second side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meaning {
    pub role: Role,
    /// In a row per match, the side that it is about, or for [`Role::Place`] the place.
    pub side: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Role {
    /// An id by which a later file can mend the match.
    Match,
    /// Tells one day's matches apart, but is no id: a table, a round, a running number.
    Table,
    Date,
    Game,
    Player,
    /// Several names in a cell.
    Players,
    Score,
    /// The scores of [`Role::Players`] in one cell.
    Scores,
    Rank,
    /// A yes or no for a seat or side, or else who won.
    Winner,
    Loser,
    WinnerScore,
    LoserScore,
    /// Who finished in that place.
    Place,
    /// Who won, or the scores of all sides: `B+R`, `1-0`, `10:7`. A lone 1, ½ or 0 is the first
    /// side's result. Sets stand in one cell, as in `6:4 3:6 7:5`, or in a column each.
    Result,
    /// A yes makes the match a draw.
    Draw,
    Opponent,
    OpponentScore,
    Team,
    House,
    /// The scores of the player whom the header names.
    PlayerInHeader,
    /// The scores of a match on the date in the header.
    DateInHeader,
    Counts,
    Location,
    Notes,
    Ignore,
    /// Nobody has said what the column is. No sheet is read while a filled column is so.
    Unassigned,
}

impl Role {
    pub(crate) fn of_side(self, side: u8) -> Meaning {
        Meaning { role: self, side: Some(side) }
    }
}

impl From<Role> for Meaning {
    fn from(role: Role) -> Self {
        Self { role, side: None }
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.side {
            Some(side) => write!(f, "{}_{side}", self.role),
            None => write!(f, "{}", self.role),
        }
    }
}

impl FromStr for Meaning {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let numbered = text.rsplit_once('_').and_then(|(role, side)| {
            let side = side.parse().ok().filter(|side| *side >= 1)?;
            Some(role.parse::<Role>().ok()?.of_side(side))
        });
        numbered.or_else(|| text.parse::<Role>().ok().map(Self::from)).ok_or_else(|| {
            ReadError::new(msg!(
                "read-unknown-meaning",
                given = shortened(text),
                meanings = Role::VARIANTS.join(", ")
            ))
        })
    }
}

/// The start of a sheet, for someone who is to judge or choose its reading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// Its name, in a workbook that has several.
    pub name: Option<String>,
    /// The first filled rows, each with its number. Long cells are shortened, and those past
    /// the hundredth left out.
    pub top: Vec<(u32, Vec<String>)>,
    /// The reading that was applied or, where nothing has settled one, the best proposal.
    pub reading: Reading,
    /// None if the caller is asked about this sheet.
    pub settled_by: Option<SettledBy>,
    /// The filled columns that nothing has settled, from 0.
    pub open_columns: Vec<usize>,
    /// The filled columns that are hidden, from 0.
    pub hidden_columns: Vec<usize>,
    /// How many filled rows below the header are hidden or filtered away.
    pub hidden_rows: usize,
}
