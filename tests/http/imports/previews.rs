//! What a report shows, and what a caller can send back.

use super::*;

const NIGHT: &str = "match,date,game,player1,score1,player2,score2\n\
                     1,2026-03-14,Cattan,Jorg,7,Ben,10\n2,2026-03-21,Ra,Cleo,44,Ben,31";

#[test]
fn a_preview_names_what_is_new_and_shows_the_first_matches() {
    let club = Club::new().with_players(&["Jörg", "Ben"]);
    club.post("/titles", json!({"name": "Catan"})).created();
    let report = upload(&club, "?dry_run=true", NIGHT).ok();
    let jorg = json!({"name": "Jorg", "nearest": {"id": player_id(&club, "Jörg"), "name": "Jörg"}});
    assert_eq!(report["new_players"], json!([jorg, {"name": "Cleo", "nearest": null}]));
    assert_eq!(
        report["new_titles"],
        json!([{"name": "Cattan", "wins": "highest", "nearest": "Catan"}, {"name": "Ra", "wins": "highest", "nearest": null}])
    );
    assert_eq!(
        report["sample"][0],
        json!({"where": "row 2", "played_on": "2026-03-14", "title": "Cattan", "counts": true, "sides": [
            {"rank": 1, "players": ["Ben"], "score": 10}, {"rank": 2, "players": ["Jorg"], "score": 7}]})
    );
    let facts = ["id", "first_day", "last_day", "encoding"].map(|field| report[field].clone());
    assert_eq!(json!(facts), json!([null, "2026-03-14", "2026-03-21", "UTF-8"]));
    assert_eq!((club.list("/imports").len(), club.list("/titles").len()), (0, 1));
}

#[test]
fn a_preview_names_the_matches_that_would_be_overwritten() {
    let club = Club::new();
    import(&club, NIGHT);
    let report = upload(&club, "?dry_run=true", NIGHT.replace("44", "4")).ok();
    assert_eq!(
        report["overwritten"],
        json!([{"where": "row 3", "match_id": club.list("/matches")[0]["id"]}])
    );
}

#[test]
fn a_name_is_mapped_to_a_player_and_later_files_remember() {
    let club = Club::new().with_players(&["Jörg"]);
    let meant = json!({"jorg": player_id(&club, "Jörg"), "Cleo": "Jörg"});
    assert_eq!(counts(&upload(&club, &with("players", &meant), NIGHT).ok()), [2, 0, 0, 0, 1]);
    import(&club, "date,game,winner,loser\n2026-04-01,Go,Jorg,Ben");
    assert_eq!(table(&club), "Ben 1-0-2, Jörg 2-0-1");

    let club = Club::new();
    upload(&club, &with("players", &json!({"Jorg": "Cleo"})), NIGHT).ok();
    assert_eq!(table(&club), "Ben 1-0-1, Cleo 1-0-1");
    for wrong in [json!({"Zed": "Ben"}), json!({"Jorg": "Zed"}), json!(["Jorg"])] {
        let problem = upload(&club, &with("players", &wrong), NIGHT).refused(422, "invalid_import");
        assert!(problem["detail"].as_str().unwrap().starts_with("`players`"), "{problem}");
    }
}

#[test]
fn the_reading_can_be_sent_back_changed() {
    let club = Club::new();
    let mut reading = upload(&club, "?dry_run=true", NIGHT).ok()["reading"].take();
    let columns = ["match", "date", "game", "player_1", "score_1", "player_2", "score_2"];
    assert_eq!(
        reading,
        json!([{"sheet": null, "layout": "row_per_match", "header_row": 1, "columns": columns}])
    );
    reading[0]["columns"].as_array_mut().unwrap().swap(4, 6);
    assert_eq!(upload(&club, &with("reading", &reading), NIGHT).ok()["reading"], reading);
    assert_eq!(table(&club), "Ben 1-0-1, Cleo 0-0-1, Jorg 1-0-0");

    for (field, wrong) in
        [("layout", json!("round")), ("columns", json!(["mood"])), ("header_row", json!(9))]
    {
        let mut reading = reading[0].clone();
        reading[field] = wrong;
        upload(&club, &with("reading", &reading), NIGHT).refused(422, "invalid_import");
    }
}

#[test]
fn a_refusal_has_the_top_of_the_sheet_and_its_reading() {
    let (club, file) = (Club::new(), "date,game,Vintage,Ann,Ben\n2026-03-14,Azul,2017,9,5");
    let problem = upload(&club, "", file).refused(422, "invalid_import");
    assert_eq!(problem["asks_for"], "reading");
    let sheet = &problem["sheets"][0];
    assert_eq!(
        sheet["rows"][1],
        json!({"number": 2, "cells": ["2026-03-14", "Azul", "2017", "9", "5"]})
    );
    upload(&club, &with("reading", &sheet["readings"][0]), file).ok();
    assert_eq!(table(&club), "Ann 1-0-0, Ben 0-0-1");
}
