//! A sheet is stored only when its reading is sure, and a confirmed reading is remembered.

use super::*;

const SHEET: &str = "date,game,player,score,Did they win?\n\
                     2026-05-01,Hearts,Ines,80,no\n2026-05-01,Hearts,Pavel,12,yes";

fn next_week() -> String {
    SHEET.replace("05-01", "05-08")
}

#[track_caller]
fn assert_asks(club: &Club, file: impl Into<Vec<u8>>) {
    assert_eq!(upload(club, "", file).refused(422, "invalid_import")["asks_for"], "reading");
}

fn undo(club: &Club, report: &Value) {
    club.request("POST", &format!("/imports/{}/undo", report["id"].as_str().unwrap())).send().ok();
}

#[test]
fn a_sheet_that_is_not_sure_stores_nothing_and_gets_one_proposal() {
    let club = Club::new();
    let before = export(&club);
    let problem = upload(&club, "", SHEET).refused(422, "invalid_import");
    let columns = ["date", "game", "player", "score", "winner"];
    let reading =
        json!([{"sheet": null, "layout": "row_per_seat", "header_row": 1, "columns": columns}]);
    assert_eq!((&problem["asks_for"], &problem["reading"]), (&json!("reading"), &reading));
    assert!(problem["detail"].as_str().unwrap().contains("\"Did they win?\""), "{problem}");
    let sheet = &problem["sheets"][0];
    assert_eq!((&sheet["open_columns"], &sheet["settled_by"]), (&json!([4]), &Value::Null));
    assert_eq!((export(&club), club.list("/imports")), (before, vec![]));

    let mut open = reading;
    open[0]["columns"][4] = json!("unassigned");
    let problem = upload(&club, &with("reading", &open), SHEET).refused(422, "invalid_import");
    assert_eq!((&problem["asks_for"], &problem["reading"]), (&json!("reading"), &open));
}

#[test]
fn a_confirmed_reading_is_remembered_shown_and_forgotten_with_its_import() {
    let club = Club::new();
    confirming(&club, "?dry_run=true", SHEET).ok();
    assert_asks(&club, SHEET);

    let first = import(&club, SHEET);
    assert_eq!(first["sheets"][0]["settled_by"], "caller");
    assert_eq!(club.list("/imports")[0]["readings"][0]["reading"], first["reading"][0]);
    let second = upload(&club, "", next_week()).ok();
    assert_eq!(second["sheets"][0]["settled_by"], "remembered");
    assert_eq!(second["reading"], first["reading"]);
    assert_eq!(table(&club), "Ines 0-0-2, Pavel 2-0-0");
    assert_asks(&Club::new(), SHEET);

    undo(&club, &second);
    upload(&club, "?dry_run=true", next_week()).ok();
    undo(&club, &first);
    assert_asks(&club, next_week());
    assert!(club.list("/imports").iter().all(|import| import["readings"] == json!([])));
}

#[test]
fn a_later_answer_replaces_an_earlier_one_until_it_is_undone() {
    let club = Club::new();
    import(&club, SHEET);
    let meaning = || {
        upload(&club, "?dry_run=true&repeats=mend", SHEET).ok()["reading"][0]["columns"][4].take()
    };
    let later = upload(&club, "?columns=ignore:Did%20they%20win%3F", next_week()).ok();
    assert_eq!(meaning(), "ignore");
    undo(&club, &later);
    assert_eq!(meaning(), "winner");
}

#[test]
fn an_export_carries_the_readings_and_none_of_their_headers() {
    let (club, moved) = (Club::new(), Club::new());
    import(&club, SHEET);
    let mut exported = export(&club);
    assert!(!exported.to_string().to_lowercase().contains("they win"));
    let report = import(&moved, exported.to_string());
    assert_eq!(export(&moved)["readings"], exported["readings"]);
    upload(&moved, "?dry_run=true", next_week()).ok();
    undo(&moved, &report);
    assert_asks(&moved, next_week());

    exported["readings"][0]["reading"]["columns"][0] = json!("mood");
    let problem = upload(&moved, "", exported.to_string()).refused(422, "invalid_import");
    assert!(problem["detail"].as_str().unwrap().contains("/readings/0"), "{problem}");
}

#[test]
fn a_column_per_player_is_sure_once_the_club_has_them_and_scores_is_given() {
    let (club, file) = (Club::new().with_players(&["Ann"]), "date,game,Ann,Ben\n2026-03-14,Go,9,5");
    let problem = upload(&club, "?scores=highest", file).refused(422, "invalid_import");
    assert_eq!(problem["sheets"][0]["open_columns"], json!([3]));
    club.post("/players", json!({"name": "Ben"})).created();
    assert_asks(&club, file);
    assert_eq!(upload(&club, "?scores=highest", file).ok()["sheets"][0]["settled_by"], "headers");
}

#[test]
fn a_reading_that_adds_scores_does_not_double_the_matches_that_were_imported_without_them() {
    let file = "date,game,player,winner,Total\n2026-03-14,Go,Ann,x,71\n2026-03-14,Go,Ben,,64";
    let club = Club::new();
    // 0.2.0 read this sheet so, and remembered no reading.
    upload(&club, "", file.replace(",Total", "").replace(",71", "").replace(",64", "")).ok();
    assert_eq!(confirming(&club, "", file).refused(422, "invalid_import")["asks_for"], "repeats");
    assert_eq!(counts(&confirming(&club, "?repeats=mend", file).ok()), [0, 1, 0, 0, 0]);
    assert_eq!(table(&club), "Ann 1-0-0, Ben 0-0-1");
}

#[test]
fn a_winner_with_the_worst_score_is_stored_only_once_that_is_explained_or_confirmed() {
    let sheet = SHEET.replace("Did they win?", "winner");
    let (told, confirmed) = (Club::new(), Club::new());
    assert_asks(&told, &*sheet);
    assert_eq!(table(&told), "");
    upload(&told, &with("titles", &json!({"Hearts": "lowest"})), &*sheet).ok();
    import(&confirmed, &*sheet);
    for club in [told, confirmed] {
        upload(&club, "", sheet.replace("05-01", "05-08")).ok();
        assert_eq!(table(&club), "Ines 0-0-2, Pavel 2-0-0");
    }
}
