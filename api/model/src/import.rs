//! A stored import, and how a spreadsheet is read.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::Queryable;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::pg::{Pg, PgValue};
use diesel::sql_types::Json;
use duelbook_readers::{Reading, Sheet};
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;

use super::{ImportId, text_column};

/// A kind of thing that an import makes or changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = ImportedKind)]
pub enum Imported {
    Match,
    Player,
    Title,
    Season,
    Tournament,
    Ruleset,
    Seating,
}
text_column!(Imported);

/// An import that was stored, with the counts of its report.
#[derive(Debug, Clone, Serialize, ToSchema, Queryable)]
pub struct StoredImport {
    pub id: ImportId,
    pub format: String,
    pub created: i32,
    pub updated: i32,
    pub unchanged: i32,
    pub players_created: i32,
    /// Of the file's earliest play.
    #[schema(required)]
    pub first_day: Option<NaiveDate>,
    /// Of its latest.
    #[schema(required)]
    pub last_day: Option<NaiveDate>,
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub undone_at: Option<DateTime<Utc>>,
    /// Whether there is something to undo. It stays true after an undo that had to keep something.
    pub undoable: bool,
    /// The readings that the club confirmed with it. Undoing it forgets them.
    #[diesel(deserialize_as = ReadingsColumn)]
    pub readings: Vec<RememberedReading>,
}

/// A reading that a club has confirmed. Later sheets with the same headers are read by it unasked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RememberedReading {
    /// A SHA-256 hash of the sheet's headers, in base64url. They may be names, so they are not kept.
    pub headers: String,
    pub reading: SheetReading,
    /// What the club said that the numbers are: `highest`, `lowest`, `places` or `running`.
    #[schema(required)]
    pub scores: Option<String>,
}

/// An import's readings, as their `json` column holds them.
#[derive(FromSqlRow)]
pub struct ReadingsColumn(Vec<RememberedReading>);

impl FromSql<Json, Pg> for ReadingsColumn {
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        Ok(Self(serde_json::from_slice(value.as_bytes())?))
    }
}

impl From<ReadingsColumn> for Vec<RememberedReading> {
    fn from(column: ReadingsColumn) -> Self {
        column.0
    }
}

/// One way to read one sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SheetReading {
    /// The sheet's name, in a workbook that has several.
    #[schema(required)]
    pub sheet: Option<String>,
    /// `row_per_seat`, `row_per_match`, `column_per_player`, `column_per_match` or `crosstable`, or
    /// `ignore` for a sheet that is not read.
    pub layout: String,
    /// The number of the header's row, from 1. It is 0 for a sheet without a header.
    pub header_row: u32,
    /// What each column is, from the first on: `date`, `player_1`, `score_1`, `ignore` and so on.
    /// The manual's page on moving a club lists them. The reading is not applied while a filled
    /// column is `unassigned`, or lies past the end of this list.
    pub columns: Vec<String>,
    /// Whether to `read` or `skip` rows that are hidden or filtered away. Only a sheet that has
    /// such rows needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hidden_rows: Option<String>,
    /// `separate` if an empty row parts two matches of the same date and game, or else `ignore`. Only
    /// a row per seat in which that is in doubt needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub empty_rows: Option<String>,
}

impl From<&Reading> for SheetReading {
    fn from(reading: &Reading) -> Self {
        Self {
            sheet: reading.sheet.clone(),
            layout: reading.layout.to_string(),
            header_row: reading.header_row,
            columns: reading.columns.iter().map(ToString::to_string).collect(),
            hidden_rows: reading.hidden_rows.map(|choice| choice.to_string()),
            empty_rows: reading.empty_rows.map(|choice| choice.to_string()),
        }
    }
}

/// The start of a sheet, for someone who is to judge or choose its reading.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SheetStart {
    /// Its name, in a workbook that has several.
    #[schema(required)]
    pub name: Option<String>,
    /// The filled rows down to a few below the header. Long cells are shortened, and those past
    /// the hundredth left out.
    pub rows: Vec<SheetRow>,
    /// One reading: that which was applied or, where nothing has settled it, the proposal.
    pub readings: Vec<SheetReading>,
    /// Why the reading is sure: by the sheet's `headers`, by the `caller`, or as the club has
    /// confirmed it before and it is `remembered`. Null for a sheet that is asked about.
    #[schema(required)]
    pub settled_by: Option<&'static str>,
    /// The filled columns that nothing has settled, from 0.
    pub open_columns: Vec<usize>,
    /// The filled columns that are hidden, from 0.
    pub hidden_columns: Vec<usize>,
    /// How many filled rows below the header are hidden or filtered away.
    pub hidden_rows: usize,
}

/// A row of a sheet.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SheetRow {
    /// From 1.
    pub number: u32,
    pub cells: Vec<String>,
}

impl From<&Sheet> for SheetStart {
    fn from(sheet: &Sheet) -> Self {
        let rows = sheet.top.iter().cloned().map(|(number, cells)| SheetRow { number, cells });
        Self {
            name: sheet.name.clone(),
            rows: rows.collect(),
            readings: vec![SheetReading::from(&sheet.reading)],
            settled_by: sheet.settled_by.map(Into::into),
            open_columns: sheet.open_columns.clone(),
            hidden_columns: sheet.hidden_columns.clone(),
            hidden_rows: sheet.hidden_rows,
        }
    }
}
