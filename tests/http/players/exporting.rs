//! A player's own export.

use std::collections::BTreeSet;

use crate::fixtures::*;

#[test]
fn the_export_has_all_that_is_about_the_player_and_nothing_else() {
    let club = Club::new().with_players(&["Annie", "Ben", "Cleo"]);
    let ann = player(&club, "Annie");
    club.patch(&ann, json!({"name": "Ann", "public_name": "Acorn"})).ok();
    let spring = path_of_season(&season(&club, json!({"name": "Spring"})));
    season(&club, json!({"name": "Long ago", "from": "2020-01-01", "to": "2020-12-31"}));
    let won = beats(&club, DAY, "Ann", "Ben");
    club.patch(&Club::path_of(&won), json!({"notes": "A close game"})).ok();
    let voided = club.record(DAY, &["Cleo", "Ann"], magistrar(&[[1, 0]]));
    club.delete(&Club::path_of(&voided)).ok();
    for (player, reason) in [("Ann", "Late"), ("Ben", "Rude")] {
        let penalty = json!({"player": player, "points": -1, "reason": reason});
        club.post(&format!("{spring}/adjustments"), penalty).created();
    }
    for (name, entrants) in [("Hers", ["Ann", "Ben"]), ("Theirs", ["Ben", "Cleo"])] {
        let cup =
            json!({"name": name, "format": "knockout", "game": "magistrar", "entrants": entrants});
        club.post("/tournaments", cup).created();
    }
    let others = beats(&club, DAY, "Ben", "Cleo");
    let token =
        club.post("/tokens", json!({"name": "Phone", "role": "scorer", "player": "Ann"})).created();
    let scorer = club.with_token(token["token"].as_str().unwrap());
    let texts = json!({"notes": "Annie watched", "location": "The attic"});
    scorer.patch(&Club::path_of(&others), texts).ok();
    club.delete(&format!("/tokens/{}", id(&token))).expect(204);
    act(&club, &format!("{spring}/close")).ok();

    let answer = club.get(&format!("{ann}/export"));
    assert!(answer.header("content-disposition").unwrap().starts_with("attachment"));
    let export = answer.ok();
    let names = ["name", "public_name", "earlier_names"].map(|field| &export["player"][field]);
    assert_eq!(json!(names), json!(["Ann", "Acorn", ["Annie"]]));
    assert_eq!(each(&export["matches"], "/id"), json!([won["id"], voided["id"]]));
    assert_eq!(export["matches"][0]["notes"], "A close game");
    assert_eq!(export["matches"][1]["moves"], magistrar(&[[1, 0]])["moves"]);
    assert_eq!(each(&export["seasons"], "/adjustments/0/reason"), json!(["Late"]));
    // Three for the win, less the penalty.
    assert_eq!(each(&export["seasons"][0]["final_rows"], "/points"), json!([2]));
    assert_eq!(each(&export["tournaments"], "/name"), json!(["Hers"]));
    assert_eq!(each(&export["tokens"], "/id"), json!([token["id"]]));
    assert_eq!(each(&export["changes"], "/match_id"), json!([others["id"]]));
    let place = format!("notes:{}", id(&others));
    assert_eq!(export["mentions"], json!([{"place": place, "text": "Annie watched"}]));
    assert_eq!(export["statistics"], club.get(&format!("{ann}/statistics")).ok());
    for foreign in ["Rude", "attic", token["token"].as_str().unwrap()] {
        assert!(!answer.text().contains(foreign), "{foreign}");
    }

    let member = club.person("member", "Ann");
    assert_eq!(member.get(&format!("{ann}/export")).ok()["matches"], export["matches"]);
    member.post(&format!("{}/dispute", Club::path_of(&won)), json!({"reason": "A draw"})).ok();
    let own = member.get(&format!("{ann}/export")).ok();
    assert_eq!(own["matches"][0]["disputes"][0]["reason"], "A draw");
    assert_eq!(own["changes"][1]["action"], "disputed");
    assert_eq!(own["mentions"], json!([{"place": place}]));
}

#[test]
fn only_an_owner_and_the_player_may_export() {
    let club = club().made_public();
    let export = format!("{}/export", player(&club, "Ann"));
    assert_eq!(club.person("scorer", "Ann").get(&export).ok()["matches"], json!([]));
    for other in [club.person("member", "Ben"), club.member("scorer"), club.member("reader")] {
        other.get(&export).refused(403, "forbidden");
    }
    club.without_token().get(&export).refused(401, "unauthorized");
    Club::new().get(&export).refused(404, "not_found");
}

/// A new table with players' ids fails this, until the export has it and it is listed here.
#[test]
fn the_export_knows_every_table_that_holds_players() {
    let exported = [
        "activity",
        "adjustments",
        "final_rows",
        "imported_players",
        "players",
        "results",
        "seasons",
        "seating_places",
        "seats",
        "tokens",
        "tournament_entrants",
        "tournaments",
    ];
    let columns =
        include_str!("../../faults/columns.txt").lines().filter(|it| !it.starts_with('#'));
    let holding = columns.filter(|line| line.split_whitespace().nth(2) == Some("cleared"));
    let tables = holding.filter_map(|line| line.split('.').next());
    assert_eq!(BTreeSet::from_iter(tables), BTreeSet::from(exported));
}
