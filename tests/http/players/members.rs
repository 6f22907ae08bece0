use crate::fixtures::*;

fn names(club: &Club) -> Value {
    each(&club.list("/players").into(), "/name")
}

#[test]
fn a_batch_adds_all_its_names_or_none() {
    let club = Club::new().with_players(&["Ann"]);
    for (batch, status, code) in [
        (json!(["Ben", "ANN"]), 409, "name_taken"),
        (json!(["O'Neil", "o’neil"]), 409, "name_taken"),
        (json!(["Ben", " "]), 422, "invalid_field"),
    ] {
        let refusal = club.post("/players/batch", json!({"names": batch})).refused(status, code);
        assert_eq!((&refusal["pointer"], names(&club)), (&json!("/names/1"), json!(["Ann"])));
    }
    let too_many: Vec<_> = (0..501).map(|number| format!("Player {number}")).collect();
    club.post("/players/batch", json!({"names": too_many})).refused(422, "invalid_field");
    let added =
        post_twice(&club, "/players/batch", Some(json!({"names": ["Dev", " Ben "]}))).created();
    assert_eq!(each(&added["items"], "/name"), json!(["Dev", "Ben"]));
    assert_eq!(names(&club), json!(["Ann", "Ben", "Dev"]));
    assert_eq!(feed(&club, id(&added["items"][0])), ["player changed"]);
}

#[test]
fn any_apostrophe_finds_the_same_player() {
    let club = Club::new().with_players(&["D'Arcy", "Ann"]);
    for typed in ["D’Arcy", "d`arcy", "D´Arcy"] {
        assert_eq!(beats(&club, DAY, typed, "Ann")["players"][0]["name"], "D'Arcy");
        club.post("/players", json!({"name": typed})).refused(409, "name_taken");
        club.patch(&player(&club, "Ann"), json!({"name": typed})).refused(409, "name_taken");
    }
    let twice =
        json!({"played_on": DAY, "players": ["D'Arcy", "D’Arcy"], "play": Club::azul(&[1, 2])});
    club.post("/matches", twice).refused(422, "duplicate_player");
    assert_eq!(
        club.patch(&player(&club, "D'Arcy"), json!({"name": "D’Arcy"})).ok()["name"],
        "D’Arcy"
    );
}

#[test]
fn two_players_who_are_stored_apart_stay_apart_and_reachable() {
    let export = Club::new().with_players(&["D'Arcy", "D#Arcy"]).get("/export").text();
    let club = Club::new();
    club.request("POST", "/imports").body(export.replace("D#Arcy", "D’Arcy")).send().ok();
    assert_eq!(
        each(&beats(&club, DAY, "d’arcy", "d'arcy")["players"], "/name"),
        json!(["D’Arcy", "D'Arcy"])
    );
    club.patch(&player(&club, "D’Arcy"), json!({"name": "D’ARCY", "archived": true})).ok();
    let unclear =
        json!({"played_on": DAY, "players": ["D`Arcy", null], "play": Club::azul(&[1, 2])});
    club.post("/matches", unclear).refused(422, "unknown_player");
}

#[test]
fn a_player_who_sits_only_in_voided_matches_is_deleted_and_leaves_guests() {
    let club = club();
    let [first, second] = ["Ann", "Cleo"].map(|other| beats(&club, DAY, "Ben", other));
    let ben = player(&club, "Ben");
    club.delete(&Club::path_of(&first)).ok();
    club.delete(&ben).refused(409, "player_has_matches");
    club.delete(&Club::path_of(&second)).ok();
    club.delete(&ben).expect(204);

    let restored = act(&club, &format!("{}/restore", Club::path_of(&first))).ok();
    assert_eq!(
        (&restored["players"][0], &restored["players"][1]["name"]),
        (&Value::Null, &json!("Ann"))
    );
    assert_eq!(history(&club, &first)[2]["action"], "player_deleted");
    assert_eq!(table(&club, ""), "1 Ann 0");
}

#[test]
fn anonymising_shows_what_it_will_rewrite_and_leaves_out_what_the_caller_keeps() {
    let club = Club::new().with_players(&["May", "Ann"]);
    let [month, cup] = ["May 2026", "May's cup"].map(|name| season(&club, json!({"name": name})));
    let path = Club::path_of(&beats(&club, DAY, "May", "Ann"));
    club.patch(&path, json!({"notes": "May was late", "location": "12 May Street"})).ok();
    club.patch(&path, json!({"notes": "May won"})).ok();
    let anonymise = format!("{}/anonymise", player(&club, "May"));

    let stored = club.get("/export").text();
    let preview = act(&club, &format!("{anonymise}?dry_run=true")).ok();
    assert_eq!((&preview["name"], club.get("/export").text()), (&json!("May"), stored));
    let mentions = preview["mentions"].as_array().unwrap();
    let mut found: Vec<_> = mentions
        .iter()
        .map(|it| format!("{} → {}", it["text"], it["becomes"]).replace('"', ""))
        .collect();
    found.sort();
    let expected = [
        "12 May Street → 12 *** Street",
        "May 2026 → *** 2026",
        "May was late → *** was late",
        "May won → *** won",
        "May's cup → ***'s cup",
    ];
    assert_eq!(found, expected);

    let place = |text: &str| {
        mentions.iter().find(|it| it["text"] == text).unwrap()["place"].as_str().unwrap()
    };
    act(&club, &format!("{anonymise}?keep=season:nonsense")).refused(400, "malformed_request");
    let done = act(&club, &format!("{anonymise}?keep={},location", place("May 2026"))).ok();
    assert_eq!(done["anonymised"], true);
    assert!(!done.to_string().contains("May"), "{done}");
    assert_eq!(club.get(&path_of_season(&month)).ok()["name"], "May 2026");
    assert_eq!(club.get(&path_of_season(&cup)).ok()["name"], "***'s cup");
    let now = club.get(&path).ok();
    assert_eq!((&now["notes"], &now["location"]), (&json!("*** won"), &json!("12 May Street")));
    let earlier = &history(&club, &now)[2]["before"];
    assert_eq!(
        (&earlier["notes"], &earlier["location"]),
        (&json!("*** was late"), &now["location"])
    );
}
