//! A reading that a club has confirmed holds for later sheets with the same headers.

use duelbook_domain::Wins;
use duelbook_readers::{HiddenRows, Layout, Scores, SettledBy};

use crate::sure::filtered;
use crate::workbook::{sheet, workbook};
use crate::*;

/// The options of a club that has imported this file with these options.
fn after(file: impl AsRef<[u8]>, options: &Options) -> Options {
    let mut club = go();
    club.remembered.clone_from(&options.remembered);
    club.remembered.extend(history_with(file, options).confirmed);
    club
}

#[track_caller]
fn recalled(file: impl AsRef<[u8]>, club: &Options) -> Vec<String> {
    let history = read(file.as_ref(), club).expect("a remembered sheet");
    assert_eq!(history.sheets[0].settled_by, Some(SettledBy::Remembered));
    assert_eq!(history.confirmed, []);
    results(&history)
}

fn scores(kind: Scores) -> Options {
    let mut options = go();
    options.scores = Some(kind);
    options
}

#[test]
fn the_same_headers_are_known_however_the_file_is_saved() {
    let club = after("Ann,Ben,Length\n71,64,45", &go());
    assert_eq!(recalled("Spring\n\nANN;ben;Length\n30;40;90", &club), ["1 ben 40, 2 ANN 30"]);
    for other in ["Ann,Ben,Length,Cy\n1,2,3,4", "Ann,Cy,Length\n1,2,3", "Ann,Ben,Length,\n1,2,3,4"]
    {
        question(other, &club);
    }
}

#[test]
fn the_clubs_answer_holds_where_the_proposal_differs() {
    let sheet = "Ann,Ben,Cy\n71,64,80";
    let mut answer = as_proposed(&question(sheet, &go()), &go());
    answer.readings[0].columns[2] = "ignore".parse().unwrap();
    assert_eq!(recalled(sheet, &after(sheet, &answer)), ["1 Ann 71, 2 Ben 64"]);
}

#[test]
fn an_ignored_column_that_was_empty_is_asked_about_once_it_is_filled() {
    let club = after("player,Punkte,Remark\nAnn,9,\nBen,5,", &go());
    let question = question("player,Punkte,Remark\nAnn,9,lost\nBen,5,won", &club);
    assert_eq!(question.sheets()[0].open_columns, [2]);
}

#[test]
fn a_column_per_match_is_asked_about_again_once_it_has_another_date_or_row() {
    let sheet = "Name,2026-03-01,2026-03-08\nAnn,50,30\nBen,40,60";
    let club = after(sheet, &go());
    assert_eq!(recalled(sheet, &club), ["1 Ann 50, 2 Ben 40", "1 Ben 60, 2 Ann 30"]);
    question("Name,2026-03-01,2026-03-08,2026-03-15\nAnn,50,30,9\nBen,40,60,7", &club);
    question(format!("{sheet}\nSnacks,70,80"), &club);
}

#[test]
fn a_sheet_without_a_header_is_known_by_its_first_row() {
    let file = String::from_utf8(of_a_club("no-header.csv")).unwrap();
    let club = after(&file, &go());
    assert_eq!(recalled(format!("{}\n2026-02-24,Ines,Runa,0", file.trim()), &club).len(), 5);
}

#[test]
fn places_and_totals_are_remembered_while_the_numbers_bear_them_out() {
    let club = after("Ann,Ben,Cy\n1,2,3\n2,3,1", &scores(Scores::Places));
    assert_eq!(recalled("Ann,Ben,Cy\n3,1,2", &club), ["1 Ben, 2 Cy, 3 Ann"]);
    assert_eq!(refusal("Ann,Ben,Cy\n71,64,50", &club).asks_for(), Some("scores"));
    let totals = of_a_club("running-totals.csv");
    let club = after(&totals, &scores(Scores::Running));
    assert_eq!(recalled(&totals, &club)[3], "1 Pavel 1, 2 Ines 0");
}

#[test]
fn scores_that_look_like_places_are_asked_about_once() {
    let sheet = "Ann,Ben,Cy\n1,2,3\n2,3,1";
    let club = after(sheet, &scores(Scores::Highest));
    assert_eq!(recalled(sheet, &club)[0], "1 Cy 3, 2 Ben 2, 3 Ann 1");
}

#[test]
fn a_column_of_numbers_that_was_empty_is_no_player_unasked() {
    question("Ann,Ben,Kesto\n71,64,\n50,66,90", &after("Ann,Ben,Kesto\n71,64,", &go()));
}

#[test]
fn lowest_holds_only_for_titles_that_are_won_so() {
    let sheet = "Ann,Ben\n71,64";
    let mut club = after(sheet, &scores(Scores::Lowest));
    assert_eq!(refusal(sheet, &club).asks_for(), Some("scores"));
    club.titles.insert("go".into(), Wins::Lowest);
    assert_eq!(recalled(sheet, &club), ["1 Ben 64, 2 Ann 71"]);
}

#[test]
fn leaving_hidden_rows_out_holds_for_just_those_rows() {
    let file = filtered(&[3]);
    let mut answer = as_proposed(&question(&file, &go()), &go());
    answer.readings[0].hidden_rows = Some(HiddenRows::Skip);
    let club = after(&file, &answer);
    assert_eq!(recalled(&file, &club).len(), 2);
    question(filtered(&[3, 4]), &club);

    answer.readings[0].hidden_rows = Some(HiddenRows::Read);
    answer.remembered = club.remembered;
    let club = after(&file, &answer);
    assert_eq!(recalled(&file, &club).len(), 3);
    assert_eq!(recalled(filtered(&[3, 4]), &club).len(), 3);
}

#[test]
fn a_sheet_that_was_left_out_stays_out_by_its_name() {
    let rows = "date,Ann,Ben\n2026-03-14,71,64";
    let file = workbook([sheet("Results", rows), sheet("Copy", rows)]);
    let mut answer = as_proposed(&question(&file, &go()), &go());
    answer.readings[1].layout = Layout::Ignore;
    assert_eq!(recalled(&file, &after(&file, &answer)), ["1 Ann 71, 2 Ben 64"]);
}

/// Clubs have these in their databases. The value was computed with Python's hashlib.
#[test]
fn the_digest_of_headers_never_changes() {
    let (digest, _) = &history_with("Ann,,Ben\n71,,64", &go()).confirmed[0];
    let hex: String = digest.0[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "3a7761141c309f16");
}
