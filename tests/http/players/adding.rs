use serde_json::json;

use crate::harness::Club;

#[test]
fn a_name_is_unique_whatever_its_case_spaces_or_composition() {
    let club = Club::new().with_players(&["Jörg"]);
    for name in ["JÖRG", " jörg ", "Jo\u{308}rg"] {
        club.post("/players", json!({"name": name})).refused(409, "name_taken");
    }
    club.add_player("Jorg");
    Club::new().add_player("Jörg");
}

#[test]
fn a_name_is_not_blank_too_long_or_shaped_like_an_id() {
    let club = Club::new();
    for name in [" ", "Ann\nBen", &"n".repeat(201), "0D9C4F5E-3B1A-4C57-9D0E-6A7B8C9D0E1F"] {
        let problem = club.post("/players", json!({"name": name})).refused(422, "invalid_field");
        assert_eq!(problem["pointer"], "/name");
    }
    club.add_player(&"ż".repeat(200));
}

#[test]
fn text_that_looks_like_code_stays_a_name() {
    let (club, name) = (Club::new(), "'); DROP TABLE players; -- <b>%_\\");
    club.add_player(name);
    assert_eq!(club.record_ranks("2026-03-14", &[(name, 1)])["players"][0]["name"], name);
}

#[test]
fn players_are_listed_by_name_and_can_be_renamed_and_archived() {
    let club = Club::new().with_players(&["carl", "Ben"]);
    let path = format!("/players/{}", club.add_player("Ann"));
    let recorded = Club::path_of(&club.record_ranks("2026-03-14", &[("Ann", 1), ("Ben", 2)]));
    let names = |query: &str| -> Vec<String> {
        let listed = club.list(&format!("/players?limit=2{query}"));
        listed.iter().map(|player| player["name"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(names(""), ["Ann", "Ben", "carl"]);

    club.patch(&path, json!({"name": "BEN", "archived": true})).refused(409, "name_taken");
    assert_eq!(club.get(&path).ok()["archived"], false);
    club.patch(&path, json!({"name": "Dora", "archived": true})).ok();
    assert_eq!(names("&archived=false"), ["Ben", "carl"]);
    assert_eq!(names("&archived=true"), ["Dora"]);
    assert_eq!(club.get(&recorded).ok()["players"][0]["name"], "Dora");
}

#[test]
fn a_name_that_is_twice_in_a_list_is_not_said_to_be_in_the_club() {
    let club = Club::new().with_players(&["Ann"]);
    let refusal = |names: &[&str]| {
        let problem =
            club.post("/players/batch", json!({"names": names})).refused(409, "name_taken");
        json!([problem["pointer"], problem["detail"]])
    };
    let twice = |name| format!("{name} is in the list twice. Take one out, or tell the two apart.");
    assert_eq!(refusal(&["Jörg", "Ben", " JÖRG"]), json!(["/names/2", twice("JÖRG")]));
    assert_eq!(refusal(&["D'Arcy", "D’Arcy"]), json!(["/names/1", twice("D’Arcy")]));
    let taken = "The club already has a player named Ann.";
    assert_eq!(refusal(&["Ben", "Ann", "Ann"]), json!(["/names/1", taken]));
    assert_eq!(club.list("/players").len(), 1);
}
