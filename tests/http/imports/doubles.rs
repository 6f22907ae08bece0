//! Files that look like one that the club has, and moving for good after a trial.

use super::*;

fn sheet(rows: &[&str]) -> String {
    let rows = rows.iter().map(|row| format!("\n1,2026-03-14,Azul,{row}"));
    "match,date,game,p1,s1,p2,s2".to_owned() + &rows.collect::<String>()
}

fn warnings(report: &Value) -> String {
    report["warnings"].as_array().unwrap().iter().map(|it| it["reason"].as_str().unwrap()).collect()
}

#[test]
fn another_tables_match_with_the_same_number_is_another_match() {
    let club = Club::new();
    let first = import(&club, sheet(&["Ann,9,Ben,5"]));
    assert_eq!(counts(&import(&club, sheet(&["Cleo,3,Dirk,8"])))[..3], [1, 0, 0]);
    assert_eq!(counts(&import(&club, sheet(&["Cleo,3,Dirk,8", "Ann,9,Ben,5"])))[..3], [0, 0, 2]);
    assert_eq!(counts(&import(&club, sheet(&["Cleo,30,Dirk,8"])))[..3], [0, 1, 0]);
    assert_eq!(table(&club), "Ann 1-0-0, Ben 0-0-1, Cleo 1-0-0, Dirk 0-0-1");

    club.post(&format!("/imports/{}/undo", first["id"].as_str().unwrap()), json!({})).ok();
    assert_eq!(counts(&import(&club, sheet(&["Cleo,30,Dirk,8"])))[..3], [0, 0, 1]);
}

#[test]
fn a_mended_name_is_the_same_match_and_another_opponent_is_warned_of() {
    let club = Club::new();
    import(&club, sheet(&["Ann,9,Benjamn,5"]));
    assert_eq!(counts(&import(&club, sheet(&["Ann,9,Benjamin,5"])))[..3], [0, 1, 0]);
    let report = import(&club, sheet(&["Ann,9,Cleo,5"]));
    assert_eq!(counts(&report)[..3], [1, 0, 0]);
    assert!(warnings(&report).contains("partly other players"), "{report}");
}

#[test]
fn a_file_under_the_other_date_order_is_warned_of() {
    let (club, file) = (Club::new(), sample_text("ambiguous-dates.csv"));
    upload(&club, "?date_order=dmy", file.clone()).ok();
    let same = upload(&club, "?date_order=mdy&dry_run=true", file.clone()).ok();
    assert!(warnings(&same).contains("this very file"), "{same}");
    let grown = upload(&club, "?date_order=mdy", file + "06/04/2026,Azul,7,9\n").ok();
    assert_eq!(warnings(&grown).matches("day and month swapped").count(), 2, "{grown}");
}

#[test]
fn a_csv_export_with_a_mended_title_or_player_is_not_unchanged() {
    let club = Club::new();
    import(&club, sheet(&["Ann,9,Ben,5"]));
    club.add_player("Cleo");
    let exported = club.get("/export?format=csv").text();
    assert_eq!(counts(&import(&club, exported.clone())), [0, 0, 1, 0, 0]);
    for (old, new) in [("Azul", "Ra"), ("Ben", "Cleo"), ("true", "false")] {
        assert_eq!(counts(&import(&club, exported.replace(old, new))), [0, 0, 0, 1, 0], "{new}");
    }
}

fn names(club: &Club) -> Vec<Value> {
    club.list("/players")
        .iter()
        .map(|player| json!([player["name"], player["anonymised"]]))
        .collect()
}

#[test]
fn moving_for_good_takes_the_later_names_but_for_those_changed_here() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, "date,game,Ann,Ben,Cleo\n2026-03-14,Azul,9,5,7");
    let path = Club::path_of(&old.list("/matches")[0]);
    old.patch(&path, json!({"notes": "Ben was late"})).ok();
    let trial = export(&old).to_string();
    import(&new, trial.clone());

    old.patch(&player_path(&old, "Ann"), json!({"name": "Anna"})).ok();
    old.post(&format!("{}/anonymise", player_path(&old, "Ben")), json!({})).ok();
    import(&new, export(&old).to_string());
    assert_eq!(names(&new), names(&old));
    assert!(!export(&new).to_string().contains("Ben"));
    import(&new, trial);
    assert_eq!(names(&new), names(&old));

    old.patch(&player_path(&old, "Anna"), json!({"name": "Annabel"})).ok();
    new.patch(&player_path(&new, "Cleo"), json!({"name": "Cleopatra"})).ok();
    import(&new, export(&old).to_string());
    assert_eq!(
        table(&new)
            .split(", ")
            .filter(|row| row.starts_with("Annabel") || row.starts_with("Cleopatra"))
            .count(),
        2
    );
}

#[test]
fn a_correction_made_between_an_export_and_its_import_arrives_with_the_next() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, sheet(&["Ann,9,Ben,5"]));
    let path = Club::path_of(&old.list("/matches")[0]);
    let note = |club: &Club, notes: &str| club.patch(&path, json!({"notes": notes})).ok();
    import(&new, export(&old).to_string());
    note(&old, "first");
    let second = export(&old).to_string();
    note(&old, "second");
    assert_eq!(counts(&import(&new, second))[1], 1);
    // A merge gives the match a new version here, but is no correction.
    new.post(
        &format!("{}/merge", player_path(&new, "Ben")),
        json!({"into": new.add_player("Benny")}),
    )
    .ok();
    assert_eq!(counts(&import(&new, export(&old).to_string()))[1], 1);
    assert_eq!(new.get(&path).ok()["notes"], "second");

    note(&old, "third");
    note(&new, "ours");
    let report = import(&new, export(&old).to_string());
    assert!(warnings(&report).contains("was changed here later"), "{report}");
    assert_eq!(new.get(&path).ok()["notes"], "ours");
}

#[test]
fn names_that_were_swapped_or_passed_on_since_the_trial_follow_their_players() {
    let (old, new) = (Club::new().with_players(&["Ann", "Ben", "Cleo", "Dev"]), Club::new());
    import(&new, export(&old).to_string());
    let renames =
        [("Ann", "Spare"), ("Ben", "Ann"), ("Spare", "Ben"), ("Dev", "Eva"), ("Cleo", "Dev")];
    for (from, to) in renames {
        old.patch(&player_path(&old, from), json!({"name": to})).ok();
    }
    let on_trial = new.list("/players");
    let for_good = import(&new, export(&old).to_string());
    assert_eq!(new.list("/players"), old.list("/players"));
    assert_eq!(super::undoing::undo(&new, &for_good, "")["kept"], json!([]));
    assert_eq!(new.list("/players"), on_trial);
}
