use std::collections::HashMap;
use std::str::FromStr;

use chrono::NaiveDate;
use clap::Args;
use duelbook_domain::{Wins, names};
use duelbook_messages::msg;
use duelbook_readers::{Options, Reading};
use model::{AppResult, ClubId, SheetReading};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use store::Connection;
use utoipa::IntoParams;

use super::plays::Repeats;
use super::{invalid, readings};

/// What settles a file that does not speak for itself: the route's query, and the command's flags.
#[derive(Debug, Clone, Deserialize, IntoParams, Args)]
pub struct ImportOptions {
    /// The game of rows that name none, by its tag or title.
    #[param(min_length = 1, max_length = 200)]
    #[arg(long)]
    pub game: Option<String>,
    /// The date of all matches in a sheet that has no dates.
    #[arg(long)]
    pub date: Option<NaiveDate>,
    /// The year of dates that have none.
    #[param(minimum = 1900, maximum = 2200)]
    #[arg(long, value_parser = clap::value_parser!(i32).range(1900..=2200))]
    pub year: Option<i32>,
    /// What the numbers are: scores of which the `highest` or the `lowest` wins, `places`, or
    /// `running` totals. If left out they are scores, ranked as each title is won.
    #[param(pattern = "^(highest|lowest|places|running)$")]
    #[arg(long, value_parser = ["highest", "lowest", "places", "running"])]
    pub scores: Option<String>,
    /// The `reading` of a refusal or a report as JSON, changed or not. The club remembers it for
    /// sheets with the same headers.
    #[param(max_length = 30000)]
    #[arg(long)]
    pub reading: Option<String>,
    /// The meaning of single headers, such as `score:total_points,rank:place`. The meanings are
    /// those of a reading's `columns`. It settles just the columns that it names.
    #[param(max_length = 2000)]
    #[arg(long)]
    pub columns: Option<String>,
    /// Who the file's names are, as JSON: `{"Jorg": "Jörg"}`. Each leads to a player's id or name,
    /// or to another name in the file. Later imports remember it.
    #[param(max_length = 30000)]
    #[arg(long)]
    pub players: Option<String>,
    /// How the file's new titles are won, as JSON: `{"Hearts": "lowest"}`. Each is `highest`,
    /// `lowest` or `together`.
    #[param(max_length = 30000)]
    #[arg(long)]
    pub titles: Option<String>,
    /// What a play without an id is, if the club has another result of its date, game and players
    /// that the file lacks: it is to `mend` that match, or to `add` a further one. If left out, it
    /// mends where the file is a later version of that match's sheet, and otherwise is asked about.
    #[param(pattern = "^(mend|add)$")]
    #[arg(long, value_parser = ["mend", "add"])]
    pub repeats: Option<String>,
    /// How to read 03/04/2026 if no date in the file settles it: `dmy` or `mdy`.
    #[param(pattern = "^(dmy|mdy)$")]
    #[arg(long, value_parser = ["dmy", "mdy"])]
    pub date_order: Option<String>,
    /// The decimal mark in scores such as 1.234: `point` or `comma`.
    #[param(pattern = "^(point|comma)$")]
    #[arg(long, value_parser = ["point", "comma"])]
    pub decimal: Option<String>,
    /// The encoding of text that has no byte-order mark, such as `windows-1250`. If left out, it
    /// is guessed.
    #[param(max_length = 40)]
    #[arg(long)]
    pub encoding: Option<String>,
    /// The one sheet of a workbook to read, in place of all that are visible.
    #[param(max_length = 200)]
    #[arg(long)]
    pub sheet: Option<String>,
}

impl ImportOptions {
    /// With what the club's own records say of how to read a file.
    pub(super) async fn for_readers(
        &self,
        conn: &mut Connection,
        club_id: ClubId,
    ) -> AppResult<Options> {
        let mut options = Options::default();
        options.game.clone_from(&self.game);
        (options.date, options.year) = (self.date, self.year);
        options.scores = parsed(&self.scores)?;
        options.wins_of = self.titles()?;
        options.readings = self.readings()?;
        options.columns =
            self.columns.as_deref().unwrap_or_default().parse().map_err(super::refused)?;
        options.date_order = parsed(&self.date_order)?;
        options.decimal = parsed(&self.decimal)?;
        options.encoding.clone_from(&self.encoding);
        options.sheet.clone_from(&self.sheet);
        if self.date.is_some_and(|date| !(1900..=2200).contains(&chrono::Datelike::year(&date))) {
            return Err(invalid(msg!("import-date-out-of-range")));
        }

        options.remembered = readings::remembered(conn, club_id).await?;
        options.time_zone = store::clubs::get(conn, club_id).await?.time_zone.parse().ok();
        let players = store::players::all(conn, club_id).await?;
        options.players = players.iter().map(|player| names::loose_key(&player.name)).collect();
        let titles = store::titles::all(conn, club_id).await?;
        let other_names = store::titles::other_names(conn, club_id, &titles).await?;
        for (title, spellings) in titles.iter().zip(&other_names) {
            let spellings = spellings.iter().chain([&title.name]);
            options.titles.extend(spellings.map(|name| (names::loose_key(name), title.wins)));
        }
        Ok(options)
    }

    /// From names in the file to whom they mean.
    pub(super) fn players(&self) -> AppResult<HashMap<String, String>> {
        self.players.as_deref().map_or(Ok(HashMap::new()), |text| from_json("players", text))
    }

    /// By their loose keys.
    fn titles(&self) -> AppResult<HashMap<String, Wins>> {
        let given: HashMap<String, Wins> =
            self.titles.as_deref().map_or(Ok(HashMap::new()), |text| from_json("titles", text))?;
        Ok(given.into_iter().map(|(name, wins)| (names::loose_key(&name), wins)).collect())
    }

    pub(super) fn repeats(&self) -> AppResult<Option<Repeats>> {
        parsed(&self.repeats)
    }

    fn readings(&self) -> AppResult<Vec<Reading>> {
        let given: Vec<SheetReading> = match self.reading.as_deref().map(str::trim_start) {
            Some(one) if one.starts_with('{') => vec![from_json("reading", one)?],
            Some(list) => from_json("reading", list)?,
            None => Vec::new(),
        };
        given.into_iter().map(readings::parse).collect()
    }
}

fn parsed<T: FromStr<Err: ToString>>(option: &Option<String>) -> AppResult<Option<T>> {
    option.as_deref().map(str::parse).transpose().map_err(super::unparsed)
}

fn from_json<T: DeserializeOwned>(option: &str, text: &str) -> AppResult<T> {
    serde_json::from_str(text).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        invalid(msg!("import-bad-option", option, cause))
    })
}
