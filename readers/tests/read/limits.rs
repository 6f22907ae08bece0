use duelbook_readers::limits;

use crate::*;

const HEADER: &str = "date,game,player,score\n";

#[test]
fn size_rows_and_columns() {
    assert_refused(vec![0; limits::FILE_BYTES + 1], "more than 67108864 bytes");
    assert_refused(HEADER.to_owned() + &"1\n".repeat(limits::ROWS), "more than 1000000 rows");
    assert_refused(HEADER.to_owned() + &"1,".repeat(1001), "more than 1000 columns");
    assert_refused(HEADER.to_owned() + &",".repeat(2 << 20), "Row 2 is longer than");
}

#[test]
fn nesting() {
    assert_refused(format!("{{\"extra\": {}", "[".repeat(100_000)), "64 levels of nesting");
    assert_refused(format!("<plays>{}", "<a>".repeat(100_000)), "64 levels of nesting");
    let in_text = format!(r#"{{"games": [], "plays": [], "x": "\"{}"}}"#, "[".repeat(100));
    assert_eq!(history(in_text).plays, []);
}

#[test]
fn plays_and_players() {
    let plays = "0,".repeat(limits::PLAYS);
    assert_refused(format!(r#"{{"games": [], "plays": [{plays}0]}}"#), "limit of 250000");
    let rows: String = (0..=limits::PLAYERS).map(|n| format!(",,P{n}\n")).collect();
    assert_refused(format!("{HEADER}2026-03-14,Go,A,1\n{rows}"), "more than 20000 players");
}

#[test]
fn a_play_past_a_limit_is_skipped_and_long_notes_are_cut() {
    let crowd: Vec<String> = (0..65).map(|n| format!("P{n};{n}")).collect();
    let crowd: Vec<&str> = crowd.iter().map(String::as_str).collect();
    assert_eq!(one_match("score", &crowd[..64]).plays[0].seats.len(), 64);
    assert_remarks(&one_match("score", &crowd).skipped, &[("rows 2-66", "more than 64 seats")]);
    let long_name = one_match("score", &[&format!("{};1", "é".repeat(201))]);
    assert_remarks(&long_name.skipped, &[("row 2", "longer than 200")]);

    let sheet = format!("date,game,A,B,notes\n2026-03-14,Go,1,2,{}", "é".repeat(10_001));
    let history = history_with(sheet, &columns("notes:notes"));
    assert_eq!(history.plays[0].notes, Some("é".repeat(10_000)));
    assert_remarks(&history.warnings, &[("row 2", "cut to 10000")]);
}

#[test]
fn sides_and_columns_of_one_meaning() {
    let sheet = |header: &dyn Fn(usize) -> String| {
        let (headers, names): (Vec<String>, Vec<String>) =
            (1..=65).map(|n| (header(n), format!("N{n}"))).unzip();
        format!("date,game,winner,{}\n2026-03-14,Go,N1,{}", headers.join(","), names.join(","))
    };
    assert_refused(sheet(&|n| format!("player{n}")), "at most 64 sides");
    assert_refused(sheet(&|n| format!("loser{n}")), "16 columns of one meaning");
}
