//! A stored import, and how a spreadsheet is read.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::Queryable;
use diesel::deserialize::FromSqlRow;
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
}

/// One way to read one sheet.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SheetReading {
    /// The sheet's name, in a workbook that has several.
    #[schema(required)]
    pub sheet: Option<String>,
    /// `row_per_seat`, `row_per_match`, `column_per_player` or `column_per_match`.
    pub layout: String,
    /// The number of the header's row, from 1.
    pub header_row: u32,
    /// What each column is, from the first on: `date`, `player_1`, `score_1`, `ignore` and so on.
    /// The manual's page on moving a club lists them.
    pub columns: Vec<String>,
}

impl From<&Reading> for SheetReading {
    fn from(reading: &Reading) -> Self {
        Self {
            sheet: reading.sheet.clone(),
            layout: reading.layout.to_string(),
            header_row: reading.header_row,
            columns: reading.columns.iter().map(ToString::to_string).collect(),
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
    /// The reading that was applied or, in a refusal, those that may be meant, likeliest first.
    pub readings: Vec<SheetReading>,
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
        let readings = sheet.readings.iter().map(SheetReading::from);
        Self { name: sheet.name.clone(), rows: rows.collect(), readings: readings.collect() }
    }
}
