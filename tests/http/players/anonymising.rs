use crate::fixtures::*;
use crate::harness::TestApp;

/// A running game of Magistrar whose log is one `adjust` move.
fn adjusted(note: &str) -> Value {
    let adjust = json!({"type": "adjust", "seat": 0, "steps": 1, "note": note});
    json!({"game": "magistrar", "setup": {"variants": ["mage_cards"]}, "moves": [adjust]})
}

/// The tables in which any row holds this lower-case text.
fn tables_with(app: &TestApp, text: &str) -> Vec<String> {
    let mut sql = app.database.sql();
    let all = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' ORDER BY 1";
    let mut tables: Vec<String> =
        sql.query(all, &[]).unwrap().iter().map(|row| row.get(0)).collect();
    tables.retain(|table| {
        let rows = sql.query(&format!("SELECT whole::text FROM {table} whole"), &[]).unwrap();
        rows.iter().any(|row| row.get::<_, String>(0).to_lowercase().contains(text))
    });
    tables
}

#[test]
fn the_name_is_left_in_no_table() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ben"]);
    let leaver = post_twice(&club, "/players", Some(json!({"name": "Zoë Quill"}))).created();
    let new = json!({
        "played_on": DAY,
        "players": ["Zoë Quill", "Ben"],
        "play": adjusted("zoë quill's card"),
        "notes": "Taught by\nZOE\u{308} QUILL",
    });
    let recorded = post_twice(&club, "/matches", Some(new)).created();
    let path = Club::path_of(&recorded);
    club.patch(&path, json!({"notes": "\"Zoë  Quill\" left", "location": "At Zoë Quill's"})).ok();
    club.put(&format!("{path}/play"), json!({"version": 2, "play": adjusted("For Zoë Quill")}))
        .ok();
    let without_her = club.record_ranks(DAY, &[("Ben", 1)]);
    club.patch(&Club::path_of(&without_her), json!({"notes": "Zoë Quill watched"})).ok();
    club.delete(&Club::path_of(&without_her)).ok();
    club.post("/tokens", json!({"name": "Zoë Quill's phone", "role": "scorer"})).created();
    let cup = season(&club, json!({"name": "The Zoë Quill Cup"})).replace("season=", "");
    club.post("/rulesets", json!({"game": "stupefy", "name": "Zoë Quill", "rules": {}})).created();
    let before =
        ["activity", "history", "matches", "moves", "players", "rulesets", "seasons", "tokens"];
    assert_eq!(tables_with(&app, "quill"), before);

    let anonymise = format!("/players/{}/anonymise", id(&leaver));
    let anonymous = post_twice(&club, &anonymise, None).ok();
    assert_eq!(tables_with(&app, "quill"), [""; 0]);
    assert_eq!(tables_with(&app, "zoë"), [""; 0]);
    assert_eq!((&anonymous["id"], &anonymous["anonymised"]), (&leaver["id"], &json!(true)));
    assert_eq!(act(&club, &anonymise).ok(), anonymous);

    let now = club.get(&path).ok();
    assert_eq!((&now["notes"], &now["location"]), (&json!("\"***\" left"), &json!("At ***'s")));
    assert_eq!(club.list(&format!("{path}/moves"))[0]["move"]["note"], "For ***");
    let history = history(&club, &recorded);
    assert_eq!(history[1]["before"]["notes"], "Taught by\n***");
    assert_eq!(history[2]["removed_moves"][0]["note"], "***'s card");
    assert_eq!(history[3]["action"], "anonymised");
    assert_eq!(feed(&club, &cup), ["season changed"; 2]);
    assert_eq!(feed(&club, id(&leaver)), ["player changed"; 2]);
}

#[test]
fn a_name_that_is_also_a_keyword_costs_no_game_its_data() {
    let keywords = ["Adjust", "Note", "Magistrar", "Null"];
    let club = Club::new().with_players(&keywords);
    let recorded = club.record(DAY, &keywords[..2], adjusted("Note: adjust, noted"));
    let path = Club::path_of(&recorded);
    club.patch(&path, json!({"location": "Null Island"})).ok();
    let elsewhere = Club::new();
    season(&elsewhere, json!({"name": "Note"}));
    for name in keywords {
        act(&club, &format!("{}/anonymise", player(&club, name))).ok();
    }
    let log = club.list(&format!("{path}/moves"));
    assert_eq!(log[0]["move"], adjusted("***: ***, noted")["moves"][0]);
    assert_eq!(history(&club, &recorded)[1]["before"]["play"]["game"], "magistrar");
    let played_on = club.post(&format!("{path}/moves"), magistrar_moves(&[[0, 0]])).ok();
    let replayed =
        club.post(&format!("{path}/undo"), json!({"version": played_on["version"]})).ok();
    assert_eq!(replayed["state"], recorded["state"]);
    assert_eq!(elsewhere.list("/seasons")[0]["name"], "Note");
}

#[test]
fn a_name_that_comes_back_can_be_taken_out_again() {
    let club = club();
    let (ann, twin) = (player(&club, "Ann"), club.add_player("Annie"));
    season(&club, json!({"name": "Anna, Annie and Ben"}));
    act(&club, &format!("{ann}/anonymise")).ok();
    assert_eq!(club.patch(&ann, json!({"name": "Anna"})).ok()["anonymised"], false);
    let anonymous = act(&club, &format!("{ann}/anonymise")).ok();
    club.post(&format!("/players/{twin}/merge"), json!({"into": anonymous["id"]})).ok();
    assert_eq!(club.list("/seasons")[0]["name"], "***, *** and Ben");
}

#[test]
fn the_leaver_is_archived_and_loses_every_name_that_they_have_had() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Rita Skeeter", "Beetle", "Ben"]);
    let rita = player(&club, "Rita Skeeter");
    let path = Club::path_of(&beats(&club, DAY, "Rita Skeeter", "Ben"));
    club.patch(&path, json!({"notes": "Rita Skeeter, or Beetle, or Quill, beat Ben"})).ok();
    // She once had a name that is now another's.
    club.patch(&player(&club, "Ben"), json!({"name": "Benjamin"})).ok();
    for name in ["Ben", "R. S."] {
        club.patch(&rita, json!({"name": name, "public_name": "Quill"})).ok();
    }
    club.add_player("Ben");
    let into = club.get(&rita).ok()["id"].take();
    club.post(&format!("{}/merge", player(&club, "Beetle")), json!({"into": into})).ok();
    // The earlier names move with the club.
    let copy = app.club();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();

    for club in [club, copy] {
        assert_eq!(act(&club, &format!("{rita}/anonymise")).ok()["archived"], true);
        assert_eq!(club.get(&path).ok()["notes"], "***, or ***, or ***, beat Ben");
    }
    for name in ["skeeter", "beetle", "quill", "r. s."] {
        assert_eq!(tables_with(&app, name), [""; 0], "{name}");
    }
}

#[test]
fn near_matches_are_offered_and_go_only_where_the_owner_says() {
    let club = Club::new().with_players(&["Łukasz Nowak", "Anna Nowak"]);
    let [his, street, hers] = ["u Łukasza Nowaka, ul. Długa 5", "ul. Nowaka 1", "u Anny Nowak"]
        .map(|at| {
            let path = Club::path_of(&beats(&club, DAY, "Łukasz Nowak", "Anna Nowak"));
            club.patch(&path, json!({"location": at})).ok()
        });
    club.patch(&Club::path_of(&his), json!({"notes": "Łukasz Nowak gra z Lukaszem"})).ok();
    let anonymise = format!("{}/anonymise", player(&club, "Łukasz Nowak"));

    let preview = act(&club, &format!("{anonymise}?dry_run=true")).ok();
    assert_eq!(each(&preview["mentions"], "/becomes"), json!(["*** gra z Lukaszem"]));
    let offered = json!(["*** gra z ***", "u ***, ul. Długa 5", "ul. *** 1"]);
    assert_eq!(each(&preview["near_matches"], "/becomes"), offered);
    assert_eq!(preview["near_match_count"], 3);
    let everywhere = act(&club, &format!("{anonymise}?dry_run=true&also=all")).ok();
    assert_eq!(each(&everywhere["mentions"], "/becomes"), offered);
    assert_eq!(everywhere["near_match_count"], 0);

    let refusal = act(&club, &format!("{anonymise}?also=attic")).refused(400, "malformed_request");
    assert!(refusal["detail"].as_str().unwrap().starts_with("`also` has"), "{refusal}");
    let place = preview["near_matches"][1]["place"].as_str().unwrap();
    act(&club, &format!("{anonymise}?also={place}")).ok();
    let now = |recorded: &Value, field: &str| club.get(&Club::path_of(recorded)).ok()[field].take();
    assert_eq!(now(&his, "location"), "u ***, ul. Długa 5");
    assert_eq!(now(&his, "notes"), "*** gra z Lukaszem");
    assert_eq!(now(&street, "location"), "ul. Nowaka 1");
    assert_eq!(now(&hers, "location"), "u Anny Nowak");
    assert!(!club.get("/export").text().contains("Łukasza"), "the history has lost it too");
}
