//! Prints the plays in a file as an import would see them:
//! `cargo run --example read FILE [game=Go] [date=2026-05-02] [year=2026] [scores=lowest]`.
//! With `reading=proposed`, a proposed reading is confirmed as it stands.

use std::error::Error;

use duelbook_readers::{Options, read};

fn main() -> Result<(), Box<dyn Error>> {
    duelbook_catalogue::install();
    let path = std::env::args_os().nth(1).ok_or("Name the file to read.")?;
    let (file, mut options, mut confirms) = (std::fs::read(path)?, Options::default(), false);
    for argument in std::env::args().skip(2) {
        match argument.split_once('=') {
            Some(("game", title)) => options.game = Some(title.into()),
            Some(("date", date)) => options.date = Some(date.parse()?),
            Some(("year", year)) => options.year = Some(year.parse()?),
            Some(("scores", kind)) => options.scores = Some(kind.parse()?),
            Some(("columns", list)) => options.columns = list.parse()?,
            Some(("reading", "proposed")) => confirms = true,
            _ => return Err(format!("{argument} is no option.").into()),
        }
    }
    let mut outcome = read(&file, &options);
    if let Some(question) = outcome.as_ref().err().filter(|it| it.asks_for() == Some("reading")) {
        options.readings = question.sheets().iter().map(|sheet| sheet.reading.clone()).collect();
        for reading in &options.readings {
            let columns: Vec<String> = reading.columns.iter().map(ToString::to_string).collect();
            eprintln!("{}, row {}: {}", reading.layout, reading.header_row, columns.join(" "));
        }
        if confirms {
            outcome = read(&file, &options);
        }
    }
    let history = outcome.map_err(|error| error.to_string())?;
    for play in &history.plays {
        let counts = if play.counts { "" } else { " (does not count)" };
        println!("{} {}{counts}", play.played_on, play.title);
        for placing in &play.placings {
            let name =
                |seat: &usize| play.seats[*seat].map_or("a guest", |p| &history.people[p].name);
            let names: Vec<&str> = placing.seats.iter().map(name).collect();
            let score = placing.score.map_or_else(String::new, |score| format!(": {}", score.0));
            println!("  {}. {}{score}", placing.rank.unwrap_or(1), names.join(" and "));
        }
    }
    for (kind, remarks) in [("skipped", &history.skipped), ("warning", &history.warnings)] {
        for remark in remarks {
            println!("{kind}, {}: {}", remark.place, remark.reason);
        }
    }
    Ok(())
}
