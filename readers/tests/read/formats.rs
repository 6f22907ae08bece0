//! What a file's format leaves out or adds.

use duelbook_domain::Wins;
use rust_xlsxwriter::Formula;

use crate::*;

#[test]
fn a_formulas_zero_is_no_value_in_a_workbook_that_asks_to_be_calculated() {
    let cached = history(of_a_club("formula-cached-as-zero.xlsx"));
    assert_remarks(&cached.skipped, &[("row 2", "never computed"), ("row 3", "never computed")]);

    let rows = "\n2026-03-14,Go,Ann,0,Ben,5".repeat(3);
    let mut sheet =
        workbook::sheet("Go", &format!("date,game,player1,score1,player2,score2{rows}"));
    sheet.write_formula(1, 3, "=40+31").expect("a cell");
    sheet.write_formula(2, 3, Formula::new("=40+31").set_result("71")).expect("a cell");
    let history = history(workbook::workbook([sheet]));
    assert_remarks(&history.skipped, &[("row 2", "never computed")]);
    assert_eq!(results(&history), ["1 Ann 71, 2 Ben 5", "1 Ben 5, 2 Ann 0"]);
}

/// xlwt 1.3.0 wrote the file. Row 2 has two sums, and row 3 a typed 0.
#[test]
fn an_xls_formula_that_was_never_computed_skips_its_play() {
    let history = history(sample("xlwt-formulas.xls"));
    assert_remarks(&history.skipped, &[("row 2", "never computed")]);
    assert_eq!(results(&history), ["1 Pavel 5, 2 Ines 0"]);
}

#[test]
fn a_picture_or_other_binary_data_is_refused_for_what_it_is() {
    let noise: Vec<u8> = (0..5_000_u32).map(|n| (n * n / 7 + 65) as u8).collect();
    for magic in [&b"\x89PNG\r\n\x1A\n"[..], b"\xFF\xD8\xFF\xE0", b"GIF89a", b"RIFF1234WEBP"] {
        assert_refused([magic, &noise].concat(), "is a picture");
    }
    assert_refused(&noise, "neither text nor a workbook");
    let stray = "date,game,winner,loser\n2026-03-14,Go,Ann,Ben\n\u{1a}";
    assert_eq!(results(&history(stray)), ["1 Ann, 2 Ben"]);
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name() {
    let history = one_match("score", &["Ann;3", "\u{2060}\u{3164};2"]);
    assert_eq!(results(&history), ["1 Ann 3, 2 guest 2"]);
}

#[test]
fn the_caller_says_how_each_game_is_won() {
    let file = "date,game,player1,score1,player2,score2\n\
        2026-03-14,Hearts,Ann,104,Ben,35\n2026-03-14,Azul,Ann,70,Ben,35";
    let told = options(|options| options.wins_of = [("hearts".into(), Wins::Lowest)].into());
    assert_eq!(results(&history_with(file, &told)), ["1 Ben 35, 2 Ann 104", "1 Ann 70, 2 Ben 35"]);
}
