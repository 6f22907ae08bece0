//! The readers, through the one public function.

mod bgg;
mod bgstats;
mod checks;
mod corpus;
mod directions;
mod empty_rows;
mod formats;
mod given;
mod histories;
mod identity;
mod layouts;
mod limits;
mod memory;
mod names_in_cells;
mod properties;
mod proposals;
mod results;
mod running;
mod saving;
mod summaries;
mod sure;
mod tables;
mod workbook;
mod workbook_limits;

use duelbook_readers::{History, Options, Play, ReadError, Reading};

/// Reads a file, with the catalogue at hand to word its refusal or its remarks.
fn read(file: &[u8], options: &Options) -> Result<History, ReadError> {
    duelbook_catalogue::install();
    duelbook_readers::read(file, options)
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).expect("a sample")
}

/// One of the files in `clubs/`, each of a kind that real groups keep.
fn of_a_club(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/clubs/{name}", env!("CARGO_MANIFEST_DIR"))).expect("a file")
}

/// With a game and a date for sheets that have none.
fn go() -> Options {
    options(|options| (options.game, options.date) = (Some("Go".into()), "2026-03-14".parse().ok()))
}

/// The options, with the readings that this refusal proposes.
fn as_proposed(question: &ReadError, options: &Options) -> Options {
    let mut options = options.clone();
    options.readings = question.sheets().iter().map(|sheet| sheet.reading.clone()).collect();
    options
}

/// Reads a file as someone does who confirms whatever reading is proposed.
fn confirming(file: &[u8], options: &Options) -> Result<History, ReadError> {
    match read(file, options) {
        Err(question) if question.asks_for() == Some("reading") && options.readings.is_empty() => {
            read(file, &as_proposed(&question, options))
        }
        outcome => outcome,
    }
}

/// The refusal of a sheet that is not read before its reading is confirmed.
#[track_caller]
fn question(file: impl AsRef<[u8]>, options: &Options) -> ReadError {
    let read = read(file.as_ref(), options).map(|history| results(&history));
    let question = read.expect_err("a question");
    assert_eq!(question.asks_for(), Some("reading"), "{question}");
    question
}

fn meanings(reading: &Reading) -> String {
    reading.columns.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The results of a sheet that is read with nothing skipped.
#[track_caller]
fn all_of(file: impl AsRef<[u8]>) -> Vec<String> {
    let history = history_with(file, &go());
    assert_eq!(history.skipped, []);
    results(&history)
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>, options: &Options) -> ReadError {
    confirming(file.as_ref(), options).map(|history| results(&history)).expect_err("a refusal")
}

fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

fn columns(list: &str) -> Options {
    options(|options| options.columns = list.parse().expect("a list of columns"))
}

#[track_caller]
fn history(file: impl AsRef<[u8]>) -> History {
    history_with(file, &Options::default())
}

#[track_caller]
fn history_with(file: impl AsRef<[u8]>, options: &Options) -> History {
    confirming(file.as_ref(), options).expect("a readable file")
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, naming: &str) {
    let refusal = refusal(file, &Options::default()).to_string();
    assert!(refusal.contains(naming), "{refusal}");
}

/// Each play's sides by rank, as in `1 Ann+Ben 12, 2 guest`.
fn results(history: &History) -> Vec<String> {
    history.plays.iter().map(|play| result(history, play)).collect()
}

fn result(history: &History, play: &Play) -> String {
    let mut placings = play.placings.clone();
    placings.sort_by_key(|placing| placing.rank);
    let sides = placings.iter().map(|placing| {
        let name = |seat: &usize| play.seats[*seat].map_or("guest", |p| &history.people[p].name);
        let names: Vec<&str> = placing.seats.iter().map(name).collect();
        let score = placing.score.map_or_else(String::new, |score| format!(" {}", score.0));
        format!("{} {}{score}", placing.rank.expect("a rank"), names.join("+"))
    });
    let uncounted = (!play.counts).then(|| "uncounted".to_owned());
    sides.chain(uncounted).collect::<Vec<_>>().join(", ")
}

fn dates(history: &History) -> Vec<String> {
    history.plays.iter().map(|play| play.played_on.to_string()).collect()
}

#[track_caller]
fn assert_remarks(remarks: &[duelbook_readers::Remark], expected: &[(&str, &str)]) {
    assert_eq!(remarks.len(), expected.len(), "{remarks:?}");
    for (remark, (place, cause)) in remarks.iter().zip(expected) {
        assert!(
            remark.place.to_string() == *place && remark.reason.to_string().contains(cause),
            "{remark:?}"
        );
    }
}

/// One match of Azul in the long layout. Each row gives the player, then the `extra` columns.
fn one_match(extra: &str, rows: &[&str]) -> History {
    let rows: String = rows.iter().map(|row| format!("1;2026-03-14;Azul;{row}\n")).collect();
    history(format!("match;date;game;player;{extra}\n{rows}"))
}
