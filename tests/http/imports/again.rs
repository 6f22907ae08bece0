//! Importing again, after the file or the club has changed.

use super::*;
use crate::harness::TestApp;

const NIGHT: &str = "match,date,game,Ann,Ben\n1,2026-03-14,Azul,9,5\n";

fn only_match(club: &Club) -> String {
    Club::path_of(&club.list("/matches")[0])
}

#[test]
fn a_changed_source_overwrites_its_match_and_the_history_keeps_the_old() {
    let club = Club::new();
    import(&club, NIGHT);
    let path = only_match(&club);
    club.patch(&path, json!({"notes": "a close one"})).ok();
    assert_eq!(counts(&import(&club, NIGHT.replace("9,5", "4,5"))), [0, 1, 0, 0, 0]);
    assert_eq!(table(&club), "Ann 0-0-1, Ben 1-0-0");
    assert_eq!(club.get(&path).ok()["notes"], "a close one");
    let last = club.list(&format!("{path}/history")).pop().unwrap();
    assert_eq!(last["action"], "imported");
    assert_eq!(last["before"]["outcome"]["sides"][0]["score"], 9);
    assert_eq!(counts(&import(&club, NIGHT.replace("9,5", "4,5"))), [0, 0, 1, 0, 0]);
}

#[test]
fn a_correction_stands_until_the_source_changes() {
    let club = Club::new();
    let duel = NIGHT.replace("Azul", "dark_arts");
    import(&club, duel.clone());
    let path = only_match(&club);
    let log = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0, "attack": 1}]});
    club.put(&format!("{path}/play"), json!({"version": 1, "play": log})).ok();
    assert_eq!(counts(&import(&club, duel.clone())), [0, 0, 1, 0, 0]);
    assert_eq!(club.get(&path).ok()["status"], "in_progress");

    assert_eq!(counts(&import(&club, duel.replace("9,5", "3,1"))), [0, 1, 0, 0, 0]);
    assert_eq!(club.list(&format!("{path}/moves")).len(), 0);
    assert_eq!(club.list(&format!("{path}/history"))[2]["removed_moves"], log["moves"]);
}

#[test]
fn a_voided_match_never_comes_back() {
    let club = Club::new();
    import(&club, NIGHT);
    club.delete(&only_match(&club)).ok();
    assert_eq!(counts(&import(&club, NIGHT)), [0, 0, 1, 0, 0]);
    let report = import(&club, NIGHT.replace("9,5", "4,5"));
    assert_eq!(counts(&report), [0, 0, 1, 0, 0]);
    assert!(report["warnings"][0]["reason"].as_str().unwrap().contains("voided"));
    assert_eq!(table(&club), "");
}

#[test]
fn a_third_equal_game_is_new_and_named_in_the_warnings() {
    let club = Club::new();
    import(&club, many_plays(2));
    let first = club.list("/matches").pop().unwrap();
    let report = import(&club, many_plays(3) + "2026-03-14,Go,Ann,2,Ben,1\n");
    assert_eq!(counts(&report), [2, 0, 2, 0, 0]);
    let warnings = report["warnings"].as_array().unwrap().iter();
    let of_stored: Vec<_> = warnings.filter(|it| it["match_id"].is_string()).collect();
    let [warning] = of_stored[..] else { panic!("{report}") };
    assert_eq!((&warning["where"], &warning["match_id"]), (&json!("row 4"), &first["id"]));
}

#[test]
fn players_are_matched_by_source_id_and_then_by_name() {
    let club = Club::new().with_players(&["ben", "Ann (2)"]);
    assert_eq!(counts(&import(&club, sample("bgstats.json")))[4], 3);
    assert_eq!(table(&club), "Ann (3) 0-0-1, Ann 2-0-3, ben 2-0-2, Łucja 2-0-1");

    let mut later: Value = serde_json::from_slice(&sample("bgstats.json")).unwrap();
    later["players"].as_array_mut().unwrap().reverse();
    later["players"][2]["name"] = json!("Benjamin");
    later["plays"][3]["uuid"] = json!("a-new-play");
    assert_eq!(counts(&import(&club, later.to_string())), [1, 0, 6, 0, 0]);
    assert_eq!(table(&club), "Ann (3) 0-0-2, Ann 3-0-3, ben 2-0-3, Łucja 3-0-1");
}

#[test]
fn old_names_follow_renames_and_merges() {
    let club = Club::new().with_players(&["Benjamin", "Benny"]);
    import(&club, NIGHT);
    club.patch(&player_path(&club, "Ann"), json!({"name": "Anna"})).ok();
    let into = json!({"into": player_id(&club, "Benjamin")});
    for name in ["Ben", "Benny"] {
        club.post(&format!("{}/merge", player_path(&club, name)), into.clone()).ok();
    }
    let later = "match,date,game,Ann,Ben,Benny,Cy\n1,2026-03-14,Azul,9,5,,\n\
                 2,2026-03-15,Azul,1,2,,\n3,2026-03-16,Azul,1,,2,\n4,2026-03-17,Azul,,1,2,3";
    let report = import(&club, later);
    assert_eq!(counts(&report), [2, 0, 1, 1, 0]);
    assert_eq!(report["skipped"][0]["where"], "row 5");
    assert_eq!(table(&club), "Anna 1-0-2, Benjamin 2-0-1");
}

/// The tables in which some row holds the text, in any case.
pub fn tables_holding(app: &TestApp, text: &str) -> Vec<String> {
    let mut sql = app.database.sql();
    let all = sql.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'", &[]);
    let hex: String = text.bytes().map(|byte| format!("{byte:02x}")).collect();
    let tables = all.unwrap().into_iter().map(|row| row.get(0));
    let holds = |table: &String| {
        let query = format!("SELECT FROM {table} t WHERE t::text ~* $1");
        !sql.query(&query, &[&format!("{text}|{hex}")]).unwrap().is_empty()
    };
    tables.filter(holds).collect()
}

#[test]
fn an_anonymised_name_is_in_no_table_also_after_importing_again() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Quirinus"]);
    let text = sample_text("bgstats.json").replace("\"Ben\"", "\"Zacharias\"");
    let mut file: Value = serde_json::from_str(&text).unwrap();
    file["plays"][0]["comments"] = json!("Zacharias was unlucky");
    let with_key = club.request("POST", "/imports").header("Idempotency-Key", "first");
    with_key.body(file.to_string()).send().ok();
    let earlier_export = export(&club);
    assert!(tables_holding(&app, "zacharias").contains(&"players".to_owned()));

    for name in ["Zacharias", "Quirinus"] {
        club.post(&format!("{}/anonymise", player_path(&club, name)), json!({})).ok();
    }
    assert_eq!(counts(&import(&club, file.to_string())), [0, 0, 7, 0, 0]);
    assert_eq!(counts(&import(&club, earlier_export.to_string())), [0, 0, 7, 0, 0]);
    file["plays"][0]["comments"] = json!("ZACHARIAS was very unlucky");
    file["plays"][1]["uuid"] = json!("a-new-play");
    assert_eq!(counts(&import(&club, file.to_string())), [1, 1, 5, 0, 0]);
    let sheet = "date,game,zacharias,Quirinus\n2026-04-01,Go,1,2";
    assert_eq!(counts(&import(&club, sheet)), [1, 0, 0, 0, 0]);
    assert_eq!(tables_holding(&app, "zacharias"), [""; 0]);
    assert_eq!(tables_holding(&app, "quirinus"), [""; 0]);
}

#[test]
fn changing_how_a_title_is_won_is_no_change_of_the_source() {
    let club = Club::new();
    let two_tables = "match,date,game,p1,s1,p2,s2\n\
        1,2026-03-14,Hearts,Ann,12,Ben,101\n1,2026-03-14,Hearts,Cy,5,Di,80";
    import(&club, two_tables);
    club.patch(&only_match(&club), json!({"counts": false})).ok();
    let hearts = format!("/titles/{}", club.list("/titles")[0]["id"].as_str().unwrap());
    club.patch(&hearts, json!({"wins": "lowest"})).ok();

    let second_alone = two_tables.replace("1,2026-03-14,Hearts,Ann,12,Ben,101\n", "");
    assert_eq!(counts(&import(&club, two_tables)), [0, 0, 2, 0, 0]);
    assert_eq!(counts(&import(&club, second_alone)), [0, 0, 1, 0, 0]);
    assert_eq!(table(&club), "Ann 1-0-0, Ben 0-0-1");
    assert_eq!(counts(&upload(&club, "?scores=lowest", two_tables).ok()), [0, 2, 0, 0, 0]);
    assert_eq!(counts(&import(&club, two_tables)), [0, 0, 2, 0, 0]);
}

#[test]
fn a_title_that_is_mended_in_the_sheet_names_the_match_that_it_doubles() {
    let club = Club::new();
    import(&club, NIGHT.replace("Azul", "Cattan"));
    let first = club.list("/matches")[0]["id"].take();
    assert_eq!(import(&club, NIGHT)["warnings"], json!([]));
    assert_eq!(import(&club, NIGHT.replace("Azul", "Catan"))["warnings"][0]["match_id"], first);
}

#[test]
fn a_name_that_is_mapped_too_late_and_an_unusual_date_are_warned_of() {
    let club = Club::new().with_players(&["Anna"]);
    let report = import(&club, format!("{NIGHT}2,2162-03-14,Azul,1,2\n3,1926-03-14,Azul,1,2"));
    assert_eq!(report["warnings"][0]["code"], "unusual_date");
    assert!(report["warnings"][0]["reason"].as_str().unwrap().contains(": 2."), "{report}");

    let report = upload(&club, "?players=%7B%22Ann%22:%22Anna%22%7D", NIGHT).ok();
    assert!(report["warnings"][0]["reason"].as_str().unwrap().contains("stay theirs"), "{report}");
}
