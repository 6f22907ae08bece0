//! Undoing a move for good, which has overwritten more than matches.

use super::again::tables_holding;
use super::tournaments::{DUEL, cup, finished_cup, path, season, winner};
use super::undoing::{kept, undo};
use super::*;
use crate::harness::TestApp;

/// The club's export, less the versions that undoing adds to a match.
fn state(club: &Club) -> Value {
    let mut state = export(club);
    for stored in state["matches"].as_array_mut().unwrap() {
        for field in ["version", "history", "updated_at"] {
            stored[field].take();
        }
    }
    state
}

/// Players, titles, seasons and tournaments put back.
fn restored(report: &Value) -> [u64; 4] {
    ["players", "titles", "seasons", "tournaments"]
        .map(|kind| report[format!("{kind}_restored")].as_u64().unwrap())
}

fn move_into(new: &Club, old: &Club) -> Value {
    import(new, export(old).to_string())
}

fn rename(club: &Club, path: &str, name: &str) {
    club.patch(path, json!({"name": name})).ok();
}

fn merge_players(club: &Club, leaving: &str, staying: &str) {
    let into = json!({"into": player_id(club, staying)});
    club.post(&format!("{}/merge", player_path(club, leaving)), into).ok();
}

fn anonymise(club: &Club, name: &str, query: &str) -> Value {
    club.post(&format!("{}/anonymise{query}", player_path(club, name)), json!({})).ok()
}

fn title(club: &Club, name: &str) -> String {
    path("titles", club.list("/titles").iter().find(|title| title["name"] == name).unwrap())
}

fn penalise(club: &Club, season: &str, player: &str, reason: &str) -> String {
    let penalty = json!({"player": player, "points": -1, "reason": reason});
    path("adjustments", &club.post(&format!("{season}/adjustments"), penalty).created())
}

fn act(club: &Club, path: &str, action: &str) {
    club.post(&format!("{path}/{action}"), json!({})).ok();
}

fn late_days(club: &Club, season: &str) -> Vec<Value> {
    let differences = club.get(&format!("{season}/differences")).ok();
    differences["late_matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["played_on"].clone())
        .collect()
}

#[test]
fn undoing_puts_back_players_titles_seasons_and_tournaments() {
    let (old, new) = (Club::new(), Club::new());
    let empty = state(&new);
    import(&old, DUEL);
    let (cup, season) = (finished_cup(&old, ["Ann", "Ben"]), season(&old));
    let final_game = Club::path_of(&old.list("/matches")[0]);
    old.patch(&season, json!({"titles": ["Azul"]})).ok();
    let penalty = penalise(&old, &season, "Ben", "Came late");
    act(&old, &season, "close");
    old.record_ranks("2026-03-01", &[("Ben", 1), ("Ann", 2)]);
    let trial = move_into(&new, &old);

    rename(&old, &player_path(&old, "Ann"), "Abby");
    old.patch(&player_path(&old, "Ben"), json!({"name": "Ann", "archived": true})).ok();
    let changes = json!({"name": "Tiles", "wins": "lowest", "other_names": ["Azulejo"]});
    old.patch(&title(&old, "Azul"), changes).ok();
    act(&old, &season, "reopen");
    old.delete(&format!("{season}{penalty}")).expect(204);
    old.patch(&season, json!({"name": "The year", "best_of": 3})).ok();
    rename(&old, &cup, "The cup");
    old.delete(&final_game).ok();
    old.record_ranks("2026-03-20", &[("Ann", 1), ("Abby", 2)]);

    let before = state(&new);
    let for_good = move_into(&new, &old);
    let after = state(&new);
    let foreseen = undo(&new, &for_good, "?dry_run=true");
    assert_eq!(state(&new), after);
    let undoing = undo(&new, &for_good, "");
    assert_eq!((restored(&undoing), kept(&undoing)), ([2, 1, 1, 1], vec![]));
    assert_eq!((&undoing, &undoing["warnings"]), (&foreseen, &json!([])));
    assert_eq!(state(&new), before);
    assert_eq!(
        (winner(&new, &cup), late_days(&new, &season)),
        (json!("Ann"), vec![json!("2026-03-01")])
    );

    let again = move_into(&new, &old);
    assert_eq!(state(&new), after);
    for report in [again, trial] {
        assert_eq!(undo(&new, &report, "")["kept"], json!([]));
    }
    assert_eq!(state(&new), empty);
}

#[test]
fn undoing_parts_the_players_and_titles_that_an_export_merged() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, format!("{DUEL}\n2,2026-03-15,Azool,Annie,1,Ben,2"));
    old.patch(&title(&old, "Azool"), json!({"other_names": ["Azol"]})).ok();
    old.patch(&season(&old), json!({"titles": ["Azool"]})).ok();
    let unplayed = json!({"name": "Cup", "game": "other", "title": "Azool", "format": "knockout",
        "entrants": ["Ann", "Ben"]});
    old.post("/tournaments", unplayed).created();
    move_into(&new, &old);
    merge_players(&old, "Annie", "Ann");
    let into = json!({"into": old.get(&title(&old, "Azul")).ok()["id"]});
    old.post(&format!("{}/merge", title(&old, "Azool")), into).ok();

    let before = state(&new);
    let for_good = move_into(&new, &old);
    let after = state(&new);
    assert_eq!(table(&new), "Ann 1-0-1, Ben 1-0-1");
    let undoing = undo(&new, &for_good, "");
    assert_eq!((restored(&undoing), kept(&undoing)), ([1, 2, 1, 1], vec![]));
    assert_eq!(state(&new), before);
    assert_eq!(table(&new), "Ann 1-0-0, Annie 0-0-1, Ben 1-0-1");
    move_into(&new, &old);
    assert_eq!(state(&new), after);
}

#[test]
fn what_has_been_changed_since_an_export_replaced_it_is_kept_and_named() {
    let (old, new) = (Club::new().with_players(&["Ann", "Ben"]), Club::new());
    let (cup, season) = (cup(&old, ["Ann", "Ben"]), season(&old));
    let [ann, ben] = ["Ann", "Ben"].map(|name| player_path(&old, name));
    let paths = [&ann, &season, &cup, &title(&old, "Azul")];
    move_into(&new, &old);
    paths.iter().for_each(|path| rename(&old, path, "There"));
    rename(&old, &ben, "Benny");
    let for_good = move_into(&new, &old);
    for (path, name) in paths.iter().zip(["Anna", "Year", "Trophy", "Tiles"]) {
        rename(&new, path, name);
    }
    new.add_player("ben");

    let undoing = undo(&new, &for_good, "");
    assert_eq!(kept(&undoing), ["Anna", "Benny", "Year", "Trophy", "Tiles"]);
    assert_eq!(restored(&undoing), [0; 4]);
    assert_eq!(
        paths.map(|path| new.get(path).ok()["name"].take()),
        ["Anna", "Year", "Trophy", "Tiles"]
    );
}

#[test]
fn a_tournament_is_kept_if_its_earlier_game_has_changed_or_is_at_another_table() {
    for is_seated_elsewhere in [false, true] {
        let (old, new) = (Club::new(), Club::new());
        import(&old, DUEL);
        let cup = finished_cup(&old, ["Ann", "Ben"]);
        let game = Club::path_of(&old.list("/matches")[0]);
        move_into(&new, &old);
        old.patch(&game, json!({"table": null})).ok();
        let for_good = move_into(&new, &old);
        if is_seated_elsewhere {
            finished_cup(&new, ["Ann", "Ben"]);
        } else {
            new.patch(&game, json!({"players": ["Ann", null]})).ok();
        }
        assert_eq!(kept(&undo(&new, &for_good, ""))[0], "Cup");
        assert_eq!(new.get(&cup).ok()["winners"], json!([]));
    }
}

#[test]
fn what_is_put_back_follows_a_merge_but_needs_its_players() {
    let (old, new) = (Club::new().with_players(&["Ann", "Ben", "Cy", "Di", "Eva"]), Club::new());
    let (cup, seasons) = (cup(&old, ["Ann", "Ben"]), [season(&old), season(&old)]);
    let penalties = [(&seasons[0], "Cy"), (&seasons[1], "Di")]
        .map(|(season, player)| season.clone() + &penalise(&old, season, player, "Late"));
    move_into(&new, &old);
    penalties.iter().for_each(|penalty| drop(old.delete(penalty).expect(204)));
    old.patch(&cup, json!({"entrants": ["Ann", "Eva"]})).ok();
    let for_good = move_into(&new, &old);
    merge_players(&new, "Ben", "Ann");
    merge_players(&new, "Cy", "Ann");
    new.delete(&player_path(&new, "Di")).expect(204);

    assert_eq!(kept(&undo(&new, &for_good, "")), ["2026", "Cup"]);
    assert_eq!(new.get(&penalties[0]).ok()["player"]["name"], "Ann");
}

#[test]
fn a_season_that_is_closed_again_lists_the_results_that_changed_meanwhile() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, format!("{DUEL}\n2,2026-03-15,Azul,Ann,1,Ben,2"));
    let season = season(&old);
    act(&old, &season, "close");
    move_into(&new, &old);
    let standings = season.replace("/seasons/", "/standings?season=");
    let final_rows = new.get(&standings).ok()["rows"].take();
    act(&old, &season, "reopen");
    let exported = Club::path_of(&old.record_ranks("2026-04-01", &[("Ann", 1), ("Ben", 2)]));
    let for_good = move_into(&new, &old);

    new.patch(&exported, json!({"notes": "So it stays"})).ok();
    new.patch(&Club::path_of(&new.list("/matches")[1]), json!({"played_on": "2025-03-15"})).ok();
    new.record_ranks("2026-05-01", &[("Ann", 1), ("Ben", 2)]);
    new.record_ranks("2025-05-01", &[("Ann", 1), ("Ben", 2)]);
    assert_eq!(restored(&undo(&new, &for_good, "")), [0, 0, 1, 0]);
    assert_eq!(new.get(&standings).ok()["rows"], final_rows);
    assert_eq!(late_days(&new, &season), ["2025-03-15", "2026-04-01", "2026-05-01"]);
}

/// Two clubs, of which the new one has Zacharias in all the text that the old one has since lost.
fn after_a_trial_with_zacharias(app: &TestApp) -> (Club, Club) {
    let (old, new) = (Club::new(), app.club());
    import(&old, DUEL.replace("Ann", "Zacharias"));
    let (cup, season) = (cup(&old, ["Zacharias", "Ben"]), season(&old));
    let game = Club::path_of(&old.list("/matches")[0]);
    old.patch(&game, json!({"notes": "Zacharias dealt"})).ok();
    rename(&old, &cup, "Zacharias Cup");
    rename(&old, &season, "Year of Zacharias");
    let penalty = penalise(&old, &season, "Ben", "Rude to Zacharias");
    move_into(&new, &old);
    old.patch(&game, json!({"notes": null})).ok();
    rename(&old, &cup, "Cup");
    rename(&old, &season, "Year");
    old.delete(&format!("{season}{penalty}")).expect(204);
    (old, new)
}

#[test]
fn anonymising_leaves_no_earlier_name_for_an_undo_to_bring_back() {
    let app = TestApp::start();
    for way in ["here", "by the import", "by a later import", "after a merge", "by a merge"] {
        let (old, new) = after_a_trial_with_zacharias(&app);
        rename(&old, &player_path(&old, "Zacharias"), "Zed");
        if way == "by the import" {
            anonymise(&old, "Zed", "");
        }
        let for_good = move_into(&new, &old);
        let heir = new.add_player("Heir");
        match way {
            "here" => drop(anonymise(&new, "Zed", "")),
            "by a later import" => {
                anonymise(&old, "Zed", "");
                move_into(&new, &old);
            }
            "after a merge" => {
                merge_players(&new, "Zed", "Heir");
                anonymise(&new, "Heir", "");
            }
            "by a merge" => {
                anonymise(&new, "Heir", "");
                new.post(&format!("{}/merge", player_path(&new, "Zed")), json!({"into": heir}))
                    .ok();
            }
            _ => {}
        }
        assert_eq!(tables_holding(&app, "zacharias"), [""; 0], "{way}");
        let undoing = undo(&new, &for_good, "");
        assert_eq!(restored(&undoing), [0, 0, 1, 1], "{way}");
        let is_named = kept(&undoing).iter().any(|name| name.starts_with("Anonymous"));
        assert_eq!(is_named, !way.contains("merge"), "{way}");
        assert_eq!(new.list("/seasons")[0]["name"], "Year of ***");
        assert_eq!(tables_holding(&app, "zacharias"), [""; 0], "{way}");
    }
}

#[test]
fn a_dry_run_of_anonymising_shows_what_is_kept_for_an_undo() {
    let app = TestApp::start();
    let (old, new) = after_a_trial_with_zacharias(&app);
    rename(&old, &player_path(&old, "Zacharias"), "Zed");
    let for_good = move_into(&new, &old);
    let mentions = anonymise(&new, "Zed", "?dry_run=true")["mentions"].take();
    let texts = Vec::from_iter(mentions.as_array().unwrap().iter().map(|it| it["becomes"].clone()));
    assert_eq!(texts, ["Year of ***", "Rude to ***", "*** Cup", "*** dealt"]);
    assert_eq!(restored(&undo(&new, &for_good, "")), [1, 0, 1, 1]);
    assert_eq!(table(&new), "Ben 0-0-1, Zacharias 1-0-0");
}

#[test]
fn a_player_who_was_merged_into_someone_anonymised_since_stays_merged() {
    let app = TestApp::start();
    let (old, new) = (Club::new(), app.club());
    import(&old, format!("{DUEL}\n2,2026-03-15,Azul,Zacharias,1,Ben,2"));
    move_into(&new, &old);
    merge_players(&old, "Zacharias", "Ann");
    let for_good = move_into(&new, &old);
    let anonymous = anonymise(&new, "Ann", "")["name"].take();
    assert_eq!(tables_holding(&app, "zacharias"), [""; 0]);
    assert_eq!(kept(&undo(&new, &for_good, "")), [anonymous.as_str().unwrap()]);
    assert_eq!(new.list("/players").len(), 2);
}

#[test]
fn deleting_a_player_forgets_their_earlier_name_and_frees_anothers() {
    let app = TestApp::start();
    let (old, new) = (Club::new().with_players(&["Ann", "Zacharias"]), app.club());
    move_into(&new, &old);
    rename(&old, &player_path(&old, "Ann"), "Anna");
    rename(&old, &player_path(&old, "Zacharias"), "Zed");
    let for_good = move_into(&new, &old);
    new.add_player("Ann");
    for name in ["Ann", "Zed"] {
        new.delete(&player_path(&new, name)).expect(204);
    }
    assert_eq!(tables_holding(&app, "zacharias"), [""; 0]);
    assert_eq!(restored(&undo(&new, &for_good, "")), [1, 0, 0, 0]);
    assert_eq!(new.list("/players")[0]["name"], "Ann");
}
