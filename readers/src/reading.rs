//! How a sheet is read: its layout, and what each of its columns is.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::ReadError;
use crate::text::quoted;

/// One way to read one sheet. The reader proposes it, and a caller may give another.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The name of the sheet, in a workbook that has several.
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The number of the header's row, from 1.
    pub header_row: u32,
    /// From the first column on. Those past the end are ignored.
    pub columns: Vec<Meaning>,
}

impl Reading {
    pub fn new(
        sheet: Option<String>,
        layout: Layout,
        header_row: u32,
        columns: Vec<Meaning>,
    ) -> Self {
        Self { sheet, layout, header_row, columns }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    RowPerSeat,
    /// The players' names are in the cells.
    RowPerMatch,
    /// The players' names are in the header, over their scores.
    ColumnPerPlayer,
    /// The dates are in the header, and each row is a player's.
    ColumnPerMatch,
}

/// What a column is, written `date`, or `score_2` for that of a match's second side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Meaning {
    pub role: Role,
    /// In a row per match, the side that it is about, or for [`Role::Place`] the place.
    pub side: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[non_exhaustive]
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
    /// Who won, or the scores of all sides: `B+R`, `1-0`, `10:7`.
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
            ReadError::new(format!(
                "{} is no meaning of a column. The meanings are {}, and some take a side's \
                 number, as in score_2.",
                quoted(text),
                Role::VARIANTS.join(", ")
            ))
        })
    }
}

/// The start of a sheet, for someone who is to judge or choose its reading.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// Its name, in a workbook that has several.
    pub name: Option<String>,
    /// The first filled rows, each with its number. Long cells are shortened, and those past
    /// the hundredth left out.
    pub top: Vec<(u32, Vec<String>)>,
    /// The reading that was applied or, in a refusal, those that may be meant, likeliest first.
    pub readings: Vec<Reading>,
}
