//! Seeded properties of the parsers: what is written by a known rule is read back.

use chrono::{Datelike, Days, NaiveDate};
use duelbook_readers::DateOrder;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::*;

fn score_in_bgstats(typed: &str) -> Option<f64> {
    let file = json!({
        "players": [{"id": 1, "name": "A"}],
        "games": [{"id": 1, "name": "Go"}],
        "plays": [{"playDate": "2026-03-14", "gameRefId": 1,
                   "playerScores": [{"playerRefId": 1, "score": typed}]}],
    });
    history(file.to_string()).plays[0].placings[0].score.map(|score| score.0)
}

/// A term as it is typed, and its value in tenths.
fn term() -> impl Strategy<Value = (String, i64)> {
    let signs = select(vec![("+", 1), ("-", -1), ("--", 1), ("+-", -1), (" + ", 1)]);
    let tails = select(vec![("", 0), (".", 0), (".1", 1), (",7", 7)]);
    (signs, 0..10_000_i64, tails, 1..4_i64).prop_map(
        |((sign, by), whole, (tail, tenths), times)| {
            let product = if times > 1 { format!("*{times}") } else { String::new() };
            (format!("{sign}{whole}{tail}{product}"), by * (10 * whole + tenths) * times)
        },
    )
}

fn date() -> impl Strategy<Value = NaiveDate> {
    (0..36_500_u64).prop_map(|days| NaiveDate::default() + Days::new(days))
}

/// A header in any case, with stray spaces.
fn spelled(names: &'static [&'static str]) -> impl Strategy<Value = String> {
    (select(names), any::<u32>(), " {0,2}").prop_map(|(name, upper, space)| {
        let cased = name.chars().enumerate().map(|(place, letter)| match upper >> place & 1 {
            1 => letter.to_uppercase().to_string(),
            _ => letter.to_string(),
        });
        format!("{space}{}{space}", cased.collect::<String>())
    })
}

/// The columns of one match, each as its header and two cells, in any order.
fn shuffled_columns() -> impl Strategy<Value = Vec<[String; 3]>> {
    let column = |names, one: &'static str, two: &'static str| {
        spelled(names).prop_map(move |name| [name, one.into(), two.into()])
    };
    vec![
        column(&["match", "game_id", "partie", "partita", "partia"], "4", "4"),
        column(&["date", "datum", "data", "played on"], "2026-03-14", "2026-03-14"),
        column(&["game", "spiel", "gioco", "gra"], "Go", "Go"),
        column(&["player", "name", "spieler", "giocatore", "gracz", "imię"], "A", "B"),
        column(&["score", "points", "punkte", "punti", "wynik"], "9", "5"),
        column(&["winner", "sieger", "vincitore", "zwycięzca"], "", "x"),
        column(&["mood", "elo", "table"], "1", "2"),
    ]
    .prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_typed_sum_is_worth_its_terms(
        terms in prop::collection::vec(term(), 1..8),
        dangling in "[-+]?",
    ) {
        let typed: String = terms.iter().map(|(text, _)| text.as_str()).collect();
        let tenths: i64 = terms.iter().map(|(_, tenths)| tenths).sum();
        prop_assert_eq!(score_in_bgstats(&(typed + &dangling)), Some(tenths as f64 / 10.0));
    }

    #[test]
    fn any_typed_score_is_none_or_within_the_limit(typed in "[-+*/.,0-9e ×é]{0,30}") {
        prop_assert!(score_in_bgstats(&typed).is_none_or(|score| score.abs() <= 1e12));
    }

    #[test]
    fn a_grouped_number_with_decimals_is_read_back(
        (millions, thousands, ones, cents) in (1..1000_u32, 0..1000_u32, 0..1000_u32, 0..100_u32),
        (group, mark) in select(vec![(",", "."), (".", ","), (" ", ","), ("'", ".")]),
    ) {
        let typed = format!("-{millions}{group}{thousands:03}{group}{ones:03}{mark}{cents:02}");
        let plain: f64 = format!("-{millions}{thousands:03}{ones:03}.{cents:02}").parse()?;
        let history = one_match("score", &[&format!("A;{typed}")]);
        prop_assert_eq!(history.plays[0].placings[0].score.map(|score| score.0), Some(plain));
    }

    #[test]
    fn a_date_is_read_back_from_any_spelling(
        date in date(),
        pattern in select(vec![
            "%F", "%Y/%-m/%-d", "%Y%m%d", "%d.%m.%Y", "%-d/%-m/%y", "%m/%d/%Y", "%m-%d-%y",
            "%e %b %Y", "%d-%b-%y", "%A, %B %-d, %Y", "%a %d %B %Y 20:15", "%FT23:59:59Z",
        ]),
    ) {
        let order = if pattern.starts_with("%m") { DateOrder::Mdy } else { DateOrder::Dmy };
        let sheet = format!("date|game|A|B\n{}|Go|1|2", date.format(pattern));
        let history = history_with(sheet, &options(|options| options.date_order = Some(order)));
        prop_assert_eq!(dates(&history), [date.to_string()]);
    }

    #[test]
    fn day_and_month_are_never_guessed(date in date()) {
        let sheet = format!("date|game|A|B\n{}|Go|1|2", date.format("%m/%d/%Y"));
        let read = confirming(sheet.as_bytes(), &Options::default());
        let is_certain = date.day() > 12 || date.day() == date.month();
        prop_assert_eq!(read.ok().map(|all| all.plays[0].played_on), is_certain.then_some(date));
    }

    #[test]
    fn headers_are_known_in_any_language_case_and_order(
        columns in shuffled_columns(),
        separator in select(vec![",", ";", "\t", "|"]),
        title in "([A-Z][a-z ;,]{0,20}\n){0,3}",
    ) {
        let line = |row: usize| columns.iter().map(|c| &*c[row]).collect::<Vec<_>>().join(separator);
        let sheet = format!("{title}{}\n{}\n{}", line(0), line(1), line(2));
        prop_assert_eq!(results(&history(sheet)), ["1 B 5, 2 A 9"]);
    }

    #[test]
    fn no_row_of_a_wide_sheet_vanishes(
        rows in prop::collection::vec(("2026-03-14|[0-9][-0-9./: a-zé]{0,12}", "[-0-9.+x]{0,3}"), 0..9),
    ) {
        let lines: String = rows.iter().map(|(date, score)| format!("{date};Go;1;2;{score}\n")).collect();
        let mut sure = options(|options| options.date_order = Some(DateOrder::Dmy));
        (sure.scores, sure.year) = ("highest".parse().ok(), Some(2026));
        sure.players.extend(["a", "b", "c"].map(String::from));
        let history = history_with(format!("date;game;A;B;C\n2026-01-01;Go;1;2;3\n{lines}"), &sure);
        prop_assert_eq!(history.plays.len() + history.skipped.len(), 1 + rows.len());
    }
}
