//! Made-up sheets of the size and untidiness of real ones, in many languages. `expected.json` has
//! the games and wins of the history that each was written from. A file that ends in `.sheets` is
//! a workbook, in which `== ` starts each sheet.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::workbook::{sheet, workbook};
use crate::*;

/// Each player's games and wins.
type Table = BTreeMap<String, [usize; 2]>;

#[derive(Deserialize)]
struct Expected {
    query: String,
    counted: usize,
    players: Table,
}

pub fn file(path: &str) -> Vec<u8> {
    let bytes = std::fs::read(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path);
    if !path.ends_with(".sheets") {
        return bytes;
    }
    let text = String::from_utf8(bytes).expect("UTF-8");
    let sheets = text.split("== ").filter_map(|part| part.split_once('\n'));
    workbook(sheets.map(|(name, rows)| sheet(name, rows)))
}

pub fn of_query(query: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        match name {
            "game" => options.game = Some(value.into()),
            "date" => options.date = value.parse().ok(),
            "year" => options.year = value.parse().ok(),
            "scores" => options.scores = value.parse().ok(),
            _ => panic!("{name} is no option"),
        }
    }
    options
}

fn outcome(history: &History) -> (usize, Table) {
    let counted = || history.plays.iter().filter(|play| play.counts);
    let mut table = Table::new();
    for (play, side) in
        counted().flat_map(|play| play.placings.iter().map(move |side| (play, side)))
    {
        for person in side.seats.iter().filter_map(|seat| play.seats[*seat]) {
            let [games, wins] = table.entry(history.people[person].name.clone()).or_default();
            (*games, *wins) = (*games + 1, *wins + usize::from(side.rank == Some(1)));
        }
    }
    (counted().count(), table)
}

#[test]
fn none_is_read_unasked_and_each_proposal_is_right_as_it_stands() {
    let all: BTreeMap<String, Expected> =
        serde_json::from_slice(&file("corpus/expected.json")).unwrap();
    assert!(all.len() >= 30);
    let mut wrong = Vec::new();
    for (name, Expected { query, counted, players }) in all {
        let (file, mut options) = (file(&format!("corpus/{name}")), of_query(&query));
        let answer = as_proposed(&question(&file, &options), &options);
        match read(&file, &answer) {
            Ok(history) if outcome(&history) == (counted, players) => {
                options.remembered.extend(history.confirmed);
                let again = read(&file, &options).map_err(|refusal| refusal.to_string());
                assert!(again.expect(&name).plays == history.plays, "{name}");
            }
            other => {
                let readings: Vec<String> = answer.readings.iter().map(meanings).collect();
                wrong.push(format!(
                    "{name}: {readings:?} {:?}",
                    other.map(|it| outcome(&it)).map_err(|it| it.to_string())
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
