use std::str::FromStr;

use strum::{EnumString, VariantNames};

use crate::ReadError;
use crate::sheet::Role;
use crate::text::quoted;

/// What settles a spreadsheet that does not speak for itself.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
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

/// The meaning of headers that are not known, written `score:total_points,rank:place`.
#[derive(Debug, Clone, Default)]
pub struct Columns(pub(crate) Vec<(Role, String)>);

impl FromStr for Columns {
    type Err = ReadError;

    fn from_str(list: &str) -> Result<Self, ReadError> {
        let pairs = list.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let parsed = pair.split_once(':').and_then(|(role, header)| {
                Some((role.trim().parse().ok()?, header.trim().to_owned()))
            });
            parsed.filter(|(_, header)| !header.is_empty()).ok_or_else(|| {
                ReadError::new(format!(
                    "`columns` has {}. Write meaning:header, where the meaning is one of {}.",
                    quoted(pair),
                    Role::VARIANTS.join(", ")
                ))
            })
        });
        pairs.collect::<Result<_, _>>().map(Self)
    }
}
