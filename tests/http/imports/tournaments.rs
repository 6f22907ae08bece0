//! Imports, and undoing them, in a club whose tournaments and seasons use what they touch.

use super::undoing::{kept, undo, undone};
use super::*;

pub const DUEL: &str = "match,date,game,p1,s1,p2,s2\n1,2026-03-14,Azul,Ann,9,Ben,5";

pub fn path(kind: &str, thing: &Value) -> String {
    format!("/{kind}/{}", thing["id"].as_str().unwrap())
}

/// Gives the path of a knockout of Azul.
pub fn cup(club: &Club, entrants: [&str; 2]) -> String {
    let new = json!({
        "name": "Cup", "game": "other", "title": "Azul", "format": "knockout", "entrants": entrants,
    });
    path("tournaments", &club.post("/tournaments", new).created())
}

/// A [`cup`] whose final is the club's latest match.
pub fn finished_cup(club: &Club, entrants: [&str; 2]) -> String {
    let cup = cup(club, entrants);
    let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
    let game = Club::path_of(&club.list("/matches")[0]);
    club.patch(&game, json!({"table": round["tables"][0]["id"]})).ok();
    cup
}

pub fn winner(club: &Club, cup: &str) -> Value {
    club.get(cup).ok()["winners"][0]["name"].take()
}

/// Gives the path of a season of all 2026.
pub fn season(club: &Club) -> String {
    let new = json!({"name": "2026", "from": "2026-01-01", "to": "2026-12-31"});
    path("seasons", &club.post("/seasons", new).created())
}

#[test]
fn undoing_keeps_the_matches_players_and_titles_of_a_tournament() {
    let played = Club::new();
    let report = import(&played, DUEL);
    let cup = finished_cup(&played, ["Ann", "Ben"]);
    assert_eq!(kept(&undo(&played, &report, "")), ["Azul on 2026-03-14", "Ann", "Ben", "Azul"]);
    assert_eq!(winner(&played, &cup), "Ann");

    let unplayed = Club::new();
    let report = import(&unplayed, DUEL);
    self::cup(&unplayed, ["Ann", "Ben"]);
    let undoing = undo(&unplayed, &report, "");
    assert_eq!((undone(&undoing), kept(&undoing)), ([1, 0, 0, 0], vec!["Ann", "Ben", "Azul"]));
}

#[test]
fn an_import_mends_the_result_at_a_table_but_not_its_players() {
    let club = Club::new();
    import(&club, DUEL.replace("Ann", "Anna"));
    let renaming = import(&club, DUEL);
    let cup = finished_cup(&club, ["Ann", "Ben"]);
    let report = import(&club, DUEL.replace("Ann", "Anna"));
    assert_eq!(counts(&report), [0, 0, 0, 1, 0]);
    assert!(report["skipped"][0]["reason"].as_str().unwrap().contains("tournament"));

    let mending = import(&club, DUEL.replace('9', "3"));
    assert_eq!(winner(&club, &cup), "Ben");
    assert_eq!(undone(&undo(&club, &mending, "")), [0, 1, 0, 0]);
    assert_eq!(kept(&undo(&club, &renaming, "")), ["Azul on 2026-03-14", "Ann"]);
    assert_eq!(winner(&club, &cup), "Ann");
}

#[test]
fn a_tournament_keeps_its_title_from_being_deleted_and_follows_a_merge() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    let (cup, azul) = (cup(&club, ["Ann", "Ben"]), path("titles", &club.list("/titles")[0]));
    club.delete(&azul).refused(409, "title_in_use");
    let staying = club.post("/titles", json!({"name": "Azulejo"})).created();
    club.post(&format!("{azul}/merge"), json!({"into": staying["id"]})).ok();
    club.patch(&path("titles", &staying), json!({"name": "Tiles", "other_names": []})).ok();
    assert_eq!(club.get(&cup).ok()["title"], "Tiles");
    club.delete(&path("titles", &staying)).refused(409, "title_in_use");
}

#[test]
fn undoing_an_export_removes_its_tournaments_seasons_and_rulesets() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, DUEL);
    let (cup, season) = (finished_cup(&old, ["Ann", "Ben"]), season(&old));
    old.post(&format!("{season}/close"), json!({})).ok();
    old.post("/rulesets", json!({"game": "stupefy", "name": "Box", "rules": {}})).created();

    let (empty, file) = (export(&new), export(&old).to_string());
    let undoing = undo(&new, &import(&new, file.clone()), "");
    let removed = ["seasons_removed", "tournaments_removed", "rulesets_removed"];
    assert_eq!(json!(removed.map(|it| &undoing[it])), json!([1, 1, 1]));
    assert_eq!((export(&new), &undoing["warnings"]), (empty, &json!([])));

    let report = import(&new, file);
    new.patch(&season, json!({"name": "Ann's year"})).ok();
    assert_eq!(winner(&new, &cup), "Ann");
    let undoing = undo(&new, &report, "");
    assert_eq!(kept(&undoing), ["Ann's year", "Ann", "Ben"]);
    assert_eq!(undoing["warnings"][0]["code"], "season_closed");
}

#[test]
fn an_export_whose_tournament_would_lose_a_game_is_refused() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, DUEL);
    let (cup, same_sheet) = (finished_cup(&old, ["Ann", "Ben"]), import(&new, DUEL));
    let problem = upload(&new, "", export(&old).to_string()).refused(422, "invalid_import");
    assert!(problem["detail"].as_str().unwrap().contains("undo that import"), "{problem}");
    undo(&new, &same_sheet, "");
    import(&new, export(&old).to_string());
    assert_eq!(winner(&new, &cup), "Ann");
}

#[test]
fn moving_for_good_merges_what_was_merged_after_the_trial() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, format!("{DUEL}\n2,2026-03-15,Azool,Annie,1,Ben,2"));
    import(&new, export(&old).to_string());
    let into = json!({"into": player_id(&old, "Ann")});
    old.post(&format!("{}/merge", player_path(&old, "Annie")), into).ok();
    let [azool, azul] = &old.list("/titles")[..] else { panic!("two titles") };
    old.post(&format!("{}/merge", path("titles", azool)), json!({"into": azul["id"]})).ok();

    import(&new, export(&old).to_string());
    for list in ["/players", "/titles"] {
        assert_eq!(new.list(list), old.list(list));
    }
    assert_eq!(table(&new), "Ann 1-0-1, Ben 1-0-1");
}
