mod adjustments;
mod career;
mod house_cup;
mod points;
mod ratings;
mod records;
mod tie_breaks;

use super::*;

/// A match written best side first: `>` is "ranked above", `=` is "level with", letters side by
/// side are team-mates, and `?` is a guest. Seats follow the letters.
fn seats(written: &str) -> Vec<Seating<char>> {
    let (mut side, mut rank) = (0, 1);
    let mut seats = Vec::new();
    for symbol in written.chars() {
        match symbol {
            '=' => side += 1,
            '>' => (side, rank) = (side + 1, side + 2),
            _ => seats.push(Seating { player: (symbol != '?').then_some(symbol), side, rank }),
        }
    }
    seats
}

/// The table of matches that are parted by spaces.
fn table(matches: &str, scoring: &Scoring) -> Vec<Row<char>> {
    let mut results = Results::default();
    matches.split_whitespace().for_each(|written| results.push(&seats(written)));
    results.table(scoring, |player| *player)
}

/// Ranks and players, as in `1A 1B 3C -D`.
fn order(rows: &[Row<char>]) -> String {
    let rank = |row: &Row<char>| row.rank.map_or("-".into(), |rank| rank.to_string());
    rows.iter().map(|row| format!("{}{}", rank(row), row.player)).collect::<Vec<_>>().join(" ")
}

fn column<T>(rows: &[Row<char>], cell: impl Fn(&Row<char>) -> T) -> Vec<T> {
    rows.iter().map(cell).collect()
}

fn points(value: f64) -> Points {
    value.try_into().unwrap()
}

fn breaking_ties_by(tie_breaks: &[TieBreak]) -> Scoring {
    Scoring { tie_breaks: tie_breaks.to_vec(), ..Scoring::default() }
}

fn record(won: u32, drawn: u32, lost: u32) -> WinLoss {
    WinLoss { played: won + drawn + lost, won, drawn, lost }
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}
