//! A result that is mended in a sheet whose plays have no ids.

use super::undoing::{undo, undone};
use super::*;

/// Each row is a day of March, and Ann's and Ben's scores in Azul.
fn sheet(rows: &[(u8, u8, u8)]) -> String {
    let rows =
        rows.iter().map(|(day, ann, ben)| format!("\n2026-03-{day},Azul,Ann,{ann},Ben,{ben}"));
    "date,game,player1,score1,player2,score2".to_owned() + &rows.collect::<String>()
}

#[track_caller]
fn assert_asks(club: &Club, file: &str) {
    let before = table(club);
    assert_eq!(upload(club, "", file).refused(422, "invalid_import")["asks_for"], "repeats");
    assert_eq!(table(club), before);
}

#[test]
fn a_mended_score_mends_its_match_and_can_be_mended_back_or_undone() {
    let club = Club::new();
    let (first, mended) = (sheet(&[(14, 9, 5), (15, 7, 1)]), sheet(&[(14, 4, 5), (15, 7, 1)]));
    import(&club, first.clone());
    let report = import(&club, mended.clone());
    assert_eq!((counts(&report), &report["warnings"]), ([0, 1, 1, 0, 0], &json!([])));
    assert_eq!(table(&club), "Ann 1-0-1, Ben 1-0-1");
    assert_eq!(counts(&import(&club, mended.clone())), [0, 0, 2, 0, 0]);

    assert_eq!(undone(&undo(&club, &report, "")), [0, 1, 0, 0]);
    assert_eq!(counts(&import(&club, first.clone())), [0, 0, 2, 0, 0]);
    for file in [mended, first] {
        assert_eq!(counts(&import(&club, file)), [0, 1, 1, 0, 0]);
    }
    assert_eq!(table(&club), "Ann 2-0-0, Ben 0-0-2");
}

#[test]
fn a_row_that_a_later_version_added_is_mended_and_a_rematch_is_added() {
    let club = Club::new();
    import(&club, sheet(&[(14, 9, 5)]));
    import(&club, sheet(&[(14, 9, 5), (15, 7, 1)]));
    let report = import(&club, sheet(&[(14, 9, 5), (15, 0, 1), (15, 2, 3)]));
    assert_eq!(counts(&report), [1, 1, 1, 0, 0]);
    assert_eq!(table(&club), "Ann 1-0-2, Ben 2-0-1");
}

#[test]
fn a_fixture_gets_its_result() {
    let club = Club::new();
    let fixtures = sheet(&[(14, 9, 5)]) + "\n2026-03-15,Azul,Ann,,Ben,";
    let warnings = import(&club, fixtures)["warnings"].take();
    assert_eq!(warnings[0]["where"], "row 3");
    assert!(warnings[0]["reason"].as_str().unwrap().contains("no result"), "{warnings}");
    assert_eq!(counts(&import(&club, sheet(&[(14, 9, 5), (15, 0, 1)]))), [0, 1, 1, 0, 0]);
    assert_eq!(table(&club), "Ann 1-0-1, Ben 1-0-1");
}

#[test]
fn what_may_be_another_files_rematch_is_asked_about_once() {
    for (answer, expected) in [("mend", "Ann 0-0-1, Ben 1-0-0"), ("add", "Ann 1-0-1, Ben 1-0-1")] {
        let (club, second) = (Club::new(), sheet(&[(14, 4, 5)]));
        import(&club, sheet(&[(14, 9, 5)]));
        assert_asks(&club, &second);
        upload(&club, &format!("?repeats={answer}"), second.clone()).ok();
        assert_eq!(counts(&import(&club, second)), [0, 0, 1, 0, 0]);
        assert_eq!(table(&club), expected);
    }
}

#[test]
fn a_sheet_mends_no_other_sheets_match_unasked_nor_one_of_two_that_are_gone() {
    let club = Club::new();
    import(&club, sheet(&[(14, 9, 5), (16, 1, 2), (16, 3, 4)]));
    import(&club, sheet(&[(15, 7, 1)]));
    assert_asks(&club, &sheet(&[(14, 9, 5), (15, 0, 1)]));
    assert_asks(&club, &sheet(&[(14, 9, 5), (16, 5, 2)]));
}

#[test]
fn a_match_that_was_entered_by_hand_or_voided_is_not_mended() {
    let club = Club::new();
    import(&club, sheet(&[(14, 9, 5), (15, 7, 1)]));
    club.delete(&Club::path_of(&club.list("/matches")[0])).ok();
    let placings = json!([{"seats": [0], "rank": 1}, {"seats": [1], "rank": 2}]);
    let play = json!({"game": "other", "title": "Azul", "placings": placings});
    let entry = json!({"played_on": "2026-03-16", "players": ["Ann", "Ben"], "play": play});
    club.post("/matches", entry).created();
    let report = import(&club, sheet(&[(14, 9, 5), (15, 0, 1), (16, 0, 1)]));
    assert_eq!(counts(&report), [2, 0, 1, 0, 0]);
}

#[test]
fn a_sheet_that_an_earlier_release_imported_is_mended_unasked() {
    let app = crate::harness::TestApp::start();
    let club = app.club();
    import(&club, sheet(&[(14, 9, 5), (15, 7, 1)]));
    let migration = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../migrations/2026-12-31-000004_first_import_of_a_file"
    );
    for script in ["down.sql", "up.sql"] {
        let script = std::fs::read_to_string(format!("{migration}/{script}")).unwrap();
        app.database.sql().batch_execute(&script).unwrap();
    }
    assert_eq!(counts(&import(&club, sheet(&[(14, 4, 5), (15, 7, 1)]))), [0, 1, 1, 0, 0]);
}
