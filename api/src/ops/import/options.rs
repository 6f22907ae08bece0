use std::str::FromStr;

use clap::Args;
use duelbook_readers::Options;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::model::AppResult;
use crate::ops::import::invalid;

/// What settles a spreadsheet that does not speak for itself: the route's query, and the
/// command's flags.
#[derive(Debug, Deserialize, IntoParams, Args)]
pub struct ImportOptions {
    /// The game of rows that name none, by its tag or title.
    #[param(min_length = 1, max_length = 200)]
    #[arg(long)]
    game: Option<String>,
    /// The meaning of other headers, such as `score:total_points,rank:place`. The meanings are
    /// match, date, game, player, score, rank, winner, team, house, counts, location, notes and
    /// ignore.
    #[param(max_length = 2000)]
    #[arg(long)]
    columns: Option<String>,
    /// How to read 03/04/2026 if no date in the file settles it: `dmy` or `mdy`.
    #[param(pattern = "^(dmy|mdy)$")]
    #[arg(long, value_parser = ["dmy", "mdy"])]
    date_order: Option<String>,
    /// The decimal mark in scores such as 1.234: `point` or `comma`.
    #[param(pattern = "^(point|comma)$")]
    #[arg(long, value_parser = ["point", "comma"])]
    decimal: Option<String>,
    /// The encoding of text that has no byte-order mark, such as `windows-1250`.
    #[param(max_length = 40)]
    #[arg(long)]
    encoding: Option<String>,
    /// The one sheet of a workbook to read, in place of all that are visible.
    #[param(max_length = 200)]
    #[arg(long)]
    sheet: Option<String>,
}

impl ImportOptions {
    pub(super) fn for_readers(&self) -> AppResult<Options> {
        let mut options = Options::default();
        options.game.clone_from(&self.game);
        options.columns = parsed(&self.columns)?.unwrap_or_default();
        options.date_order = parsed(&self.date_order)?;
        options.decimal = parsed(&self.decimal)?;
        options.encoding.clone_from(&self.encoding);
        options.sheet.clone_from(&self.sheet);
        Ok(options)
    }
}

fn parsed<T: FromStr<Err: ToString>>(option: &Option<String>) -> AppResult<Option<T>> {
    option.as_deref().map(str::parse).transpose().map_err(invalid)
}
