//! The language of an answer. Most tests ask for the pseudo-language, so that they hold whatever
//! the translations say.

use serde_json::{Value, json};

use crate::harness::{Client, Club, Response, TestApp};

pub const PSEUDO: &str = "en-XA";
const SIX: [&str; 6] = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Finn"];

fn get_in(language: &str, client: &Client, path: &str) -> Response {
    client.request("GET", path).header("Accept-Language", language).send()
}

fn post_in(language: &str, client: &Client, path: &str, body: &Value) -> Response {
    client.request("POST", path).header("Accept-Language", language).json(body).send()
}

/// A first round of Stupefy! in which seat 2 casts a Stupefy at `target`.
fn cast_at(target: usize) -> Value {
    let mut spells = vec![json!({"spell": "misspell"}); 6];
    spells[2] = json!({"spell": "stupefy", "target": target});
    json!({
        "game": "stupefy",
        "setup": {"houses": ["gryffindor", "slytherin", "gryffindor", "slytherin", "ravenclaw", "ravenclaw"]},
        "moves": [
            {"type": "reveal", "rewards": vec!["points_10"; 8]},
            {"type": "cast", "spells": spells},
        ],
    })
}

#[test]
fn a_refusal_is_worded_in_the_language_asked_for_and_its_params_are_the_same_in_all() {
    let server = Client::new(&TestApp::shared().url);
    let english = server.post("/v1/score", cast_at(2));
    let pseudo = post_in(PSEUDO, &server, "/v1/score", &cast_at(2));
    for (answer, tag) in [(&english, "en"), (&pseudo, PSEUDO)] {
        assert_eq!(answer.header("content-language"), Some(tag));
        assert!(answer.header("vary").unwrap().contains("Accept-Language"));
        let problem = answer.refused(422, "illegal_move");
        assert_eq!(problem["params"], json!({"round": 1, "seat": 2}));
        assert_eq!(problem["pointer"], "/moves/1/spells/2/target");
    }
    let detail = "Round 1: seat 2 cannot aim at themselves. Name another seat, or no target.";
    assert_eq!([&english.json()["title"], &english.json()["detail"]], ["Illegal move", detail]);
    assert_eq!(pseudo.json()["title"], "Íļļéĝáļ ɱóṽé");
    assert!(pseudo.json()["detail"].as_str().unwrap().starts_with("Ŕóúñđ 1: šéáţ 2 çáññóţ"));
}

#[test]
fn the_most_wanted_language_that_there_is_answers_and_else_english() {
    let server = Client::new(&TestApp::shared().url);
    for (wanted, spoken) in [
        ("tlh", "en"),
        ("*", "en"),
        (";;q=x, !", "en"),
        ("EN-xa", PSEUDO),
        ("en-XA-x-private", PSEUDO),
        ("tlh, en-XA;q=0.5, en;q=0.4", PSEUDO),
        ("en-XA;q=0.5, en-GB", "en"),
        ("en-XA, en", PSEUDO),
        ("en-XA;q=0", "en"),
    ] {
        let answer = get_in(wanted, &server, "/v1/games");
        assert_eq!(answer.header("content-language"), Some(spoken), "{wanted}");
    }
}

#[test]
fn a_stored_match_is_read_in_any_language_and_no_tag_stands_for_two() {
    let app = TestApp::start();
    let club = app.club().with_players(&SIX);
    let enter = |players: Value, play| {
        let entry = json!({"played_on": "2026-03-14", "players": players, "play": play});
        Club::path_of(&post_in(PSEUDO, &club, "/matches", &entry).created())
    };
    let warned = enter(json!(SIX), cast_at(0));
    let moves = json!([{"type": "declare_round", "winner": 0}]);
    let duel = enter(json!([null, null]), json!({"game": "dark_arts", "moves": moves}));

    let warning = &club.get(&warned).ok()["warnings"][0];
    assert_eq!(warning["message"], "Round 1: seat 2 cast Stupefy at seat 0, a house-mate.");
    assert_eq!(warning["params"], json!({"round": 1, "seat": 2, "target": 0}));
    let english = club.get(&duel);
    let prompt = "Seat 1 was stunned, and says who opens the next round.";
    assert_eq!(english.ok()["state"]["prompt"], prompt);

    let asked = club.request("GET", &duel).header("If-None-Match", english.header("etag").unwrap());
    let pseudo = asked.header("Accept-Language", PSEUDO).send().ok();
    assert_eq!(pseudo["state"]["answers"][0]["label"], "Šéáţ 0 óƥéñš");
    let log = get_in(PSEUDO, &club, &format!("{duel}/moves")).ok();
    assert_eq!(log["items"][0]["label"], "Ĝúéšţ 1 ŵíñš ţĥé ŕóúñđ");

    let won = vec![json!({"type": "declare_round", "winner": 0}); 3];
    enter(json!([null, null]), json!({"game": "dark_arts", "moves": won}));
    let rows = "SELECT string_agg(concat(warnings, position, state), '') FROM matches";
    let stored: String = app.database.sql().query_one(rows, &[]).unwrap().get(0);
    assert!(stored.contains("stupefy-friendly-fire") && !stored.contains(' '), "{stored}");
    assert_eq!(
        stored.matches("awaiting").count(),
        1,
        "only a game that is over has its state stored"
    );
}

#[test]
fn the_sentences_of_an_earlier_release_are_worked_out_again_or_else_shown_as_they_are() {
    let mut app = TestApp::start();
    let club = app.club().with_players(&SIX);
    let path = Club::path_of(&club.record("1926-03-14", &SIX, cast_at(0)));
    let earlier = json!([
        {"code": "friendly_fire", "move_index": 1, "message": "Round 1: as 0.2.0 said it."},
        {"code": "unusual_date", "move_index": null, "message": "The date, as 0.2.0 said it."},
        {"code": "unusual_hand", "move_index": 0, "message": "No rule says this now."},
    ]);
    let check = |club: &Club| {
        let warnings = get_in(PSEUDO, club, &path).ok()["warnings"].clone();
        let said = |index: usize| warnings[index]["message"].as_str().unwrap();
        assert!(said(0).starts_with("Ŕóúñđ 1: šéáţ 2 çášţ"), "{warnings}");
        assert!(said(1).starts_with("Ţĥé đáţé, 1926-03-14, íš ƀéƒóŕé 1950."), "{warnings}");
        assert_eq!((&warnings[2], &warnings[3]), (&earlier[2], &Value::Null));
    };

    let (copy, mut export) = (app.club(), get_in(PSEUDO, &club, "/export").ok());
    let exported = &export["matches"][0]["warnings"][0]["message"];
    assert_eq!(exported, "Round 1: seat 2 cast Stupefy at seat 0, a house-mate.");
    export["matches"][0]["warnings"] = earlier.clone();
    copy.request("POST", "/imports").body(export.to_string()).send().ok();
    check(&copy);

    let overwrite = "UPDATE matches SET warnings = $1::text::json";
    app.database.sql().execute(overwrite, &[&earlier.to_string()]).unwrap();
    app.restart();
    check(&club.through(&app.server));
}

#[test]
fn a_page_keeps_to_the_language_that_was_chosen_and_the_api_to_its_header() {
    let server = Client::new(&TestApp::shared().url);
    let chosen = server.request("PUT", "/language/en-XA").send();
    let cookie = chosen.header("set-cookie").unwrap().split(';').next().unwrap();
    let ask = |path: &str| {
        let request = server.request("GET", path).header("Accept-Language", "en");
        request.header("Cookie", &format!("other=1; {cookie}")).send()
    };
    let page = ask("/sign-in");
    assert!(page.text().contains(r#"<html lang="en-XA""#) && page.text().contains("Šíĝñ óúţ"));
    assert!(page.header("vary").unwrap().contains("Accept-Language, Cookie"));
    assert_eq!(ask("/v1/games").header("content-language"), Some("en"));
    assert_eq!(server.request("PUT", "/language/tlh").send().status, 404);
}

#[test]
fn a_club_has_a_language_for_its_television_and_its_export_names_it() {
    let club = Club::new().made_public();
    assert_eq!(club.get("").ok()["language"], "en");
    let unknown = club.patch("", json!({"language": "tlh"})).refused(422, "invalid_field");
    assert_eq!(unknown["pointer"], "/language");
    assert_eq!(club.patch("", json!({"language": "EN-xa"})).ok()["language"], PSEUDO);
    assert_eq!(club.get("/export").ok()["club"]["language"], PSEUDO);

    let wall = club.under(&format!("/clubs/{}", club.get("").ok()["slug"].as_str().unwrap()));
    let television = get_in("en", &wall, "/tv");
    assert_eq!(television.header("content-language"), Some(PSEUDO));
    assert!(television.text().contains("Šíĝñ óúţ"));
    assert!(get_in("en", &wall, "/honours").text().contains("Sign out"));
    let chosen = wall.request("GET", "/tv").header("Cookie", "language=en").send();
    assert!(chosen.text().contains("Sign out"));
}

#[test]
fn names_follow_the_alphabet_through_every_page_of_a_list() {
    let names = ["adam", "Ćwiek", "Dora", "Łukasz", "Marek", "Team 9", "Team 10", "Zofia"];
    let club = Club::new();
    for name in [7, 3, 6, 0, 4, 1, 5, 2].map(|index| names[index]) {
        club.add_player(name);
        club.post("/titles", json!({"name": name})).created();
    }
    for list in ["/players", "/titles"] {
        let (mut listed, mut after) = (Vec::new(), String::new());
        for _ in 0..3 {
            let page = club.get(&format!("{list}?limit=3{after}")).ok();
            listed.extend(page["items"].as_array().unwrap().iter().map(|it| it["name"].clone()));
            after = page["next"].as_str().map_or_else(String::new, |it| format!("&after={it}"));
        }
        assert_eq!((json!(listed), after.as_str()), (json!(names), ""), "{list}");
    }
}

#[test]
fn players_who_share_a_rank_are_listed_by_the_alphabet() {
    let club = Club::new().with_players(&["Zofia", "Łukasz"]);
    club.record_ranks("2026-03-14", &[("Zofia", 1), ("Łukasz", 1)]);
    assert_eq!(club.get("/standings").ok()["rows"][0]["player"]["name"], "Łukasz");
}

#[test]
fn a_repeated_request_gets_its_report_in_the_language_that_it_asks_for() {
    let club = Club::new();
    let file = "date,game,winner,loser\n2026-03-14,Azul,Ann,Ben\n";
    let imported = club.request("POST", "/imports").body(file).send().ok();
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-03-31"});
    let season = club.post("/seasons", season).created();
    let close = format!("/seasons/{}/close", season["id"].as_str().unwrap());
    club.request("POST", &close).send().ok();

    let undo = format!("/imports/{}/undo", imported["id"].as_str().unwrap());
    let warning = |language| {
        let request = club.request("POST", &undo).header("Idempotency-Key", "once");
        let report = request.header("Accept-Language", language).send().ok();
        report["warnings"][0]["message"].as_str().unwrap().to_owned()
    };
    assert!(warning(PSEUDO).starts_with("Šóɱé óƒ ţĥéšé ŕéšúļţš"));
    assert!(warning("en").starts_with("Some of these results are in a closed season."));
}

#[test]
fn a_bad_sheet_points_at_its_figure() {
    let server = Client::new(&TestApp::shared().url);
    let stupefy = |point_cards: Value, seats: usize| {
        json!({"game": "stupefy",
               "setup": {"houses": ["gryffindor", "hufflepuff", "gryffindor", "hufflepuff"]},
               "sheet": {"point_cards": point_cards, "seats": vec![json!({}); seats]}})
    };
    let magistrar = |white: Value, black: Value| {
        let seats = [white, black].map(|markers| json!({"position": 1, "markers": markers}));
        json!({"game": "magistrar", "sheet": {"seats": seats}})
    };
    let dark_arts =
        |winners: Value| json!({"game": "dark_arts", "sheet": {"round_winners": winners}});
    for (play, pointer, (name, value)) in [
        (stupefy(json!({"gryffindor": 15}), 4), "/point_cards/gryffindor", ("points", json!(15))),
        (
            stupefy(json!({"slytherin": 10}), 4),
            "/point_cards/slytherin",
            ("house", json!("slytherin")),
        ),
        (stupefy(json!({}), 5), "/seats", ("limit", json!(4))),
        (magistrar(json!([1, 2]), json!([3, 2])), "/seats/1/markers/1", ("round", json!(2))),
        (magistrar(json!([6]), json!([])), "/seats/0/markers/0", ("limit", json!(5))),
        (dark_arts(json!([0, 0, 0, 1])), "/round_winners/3", ("round", json!(3))),
        (dark_arts(json!([0, 1])), "/round_winners", ("limit", json!(3))),
    ] {
        let problem = server.post("/v1/score", play).refused(422, "invalid_sheet");
        assert_eq!(problem["pointer"], format!("/sheet{pointer}"));
        assert_eq!(problem["params"][name], value, "{problem}");
    }
}

/// The words of plain letters in a text of the pseudo-language, but for those in backticks or
/// quotation marks, and those that the request has itself.
fn untranslated<'t>(text: &'t str, request: &str) -> Vec<&'t str> {
    let prose = text.split(['`', '"']).step_by(2);
    let words = prose.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| word.len() > 1 && word.is_ascii() && !request.contains(word)).collect()
}

#[test]
fn no_refusal_or_warning_has_a_word_from_outside_the_catalogue() {
    let club = Club::new().with_players(&SIX);
    let entry = |day: &str, players: Value, play: Value| {
        ("/matches", json!({"played_on": day, "players": players, "play": play}))
    };
    let duel = |play| entry("2026-03-14", json!(["Ann", "Ben"]), play);
    let four = json!({"houses": ["gryffindor", "gryffindor", "slytherin", "slytherin"]});
    let sheet = |sheet| json!({"game": "stupefy", "setup": four, "sheet": sheet});
    let guests = |play| entry("2026-03-14", json!([null, null, null, null]), play);
    let requests = [
        ("/players", json!({"name": "Ann"})),
        ("/players", json!({"name": ""})),
        ("/players", json!({"nick": 1})),
        ("/seasons", json!({"name": "Spring", "from": "2026-03-14", "to": "2026-03-01"})),
        ("/tournaments", json!({"name": "Cup", "format": "swiss", "game": "magistrar"})),
        ("/matches/00000000-0000-4000-8000-000000000000/undo", json!({"version": 1})),
        entry("2026-03-14", json!(["Ann", "Anne"]), Club::azul(&[1, 2])),
        entry("2026-03-14", json!(["Ann", "Ann"]), Club::azul(&[1, 2])),
        entry("1926-03-14", json!(["Ann", "Ben"]), Club::azul(&[1, 2])),
        entry("2026-03-14", json!(SIX), cast_at(0)),
        entry("2026-03-14", json!(SIX), cast_at(9)),
        duel(Club::azul(&[1, 2, 3])),
        duel(json!({"game": "dark_arts", "sheet": {"round_winners": [0]}})),
        duel(json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 1, "attack": 1}]})),
        duel(json!({"game": "magistrar", "moves": [{"type": "draw", "seat": 0, "chips": []}]})),
        guests(sheet(json!({"seats": [{}, {}, {}, {}]}))),
        guests(sheet(json!({"point_cards": {"slytherin": 15}, "seats": [{}, {}, {}, {}]}))),
    ];
    let mut faults = Vec::new();
    for (path, body) in requests {
        let answer = post_in(PSEUDO, &club, path, &body).json();
        let warnings = answer["warnings"].as_array().into_iter().flatten().map(|it| &it["message"]);
        let texts = warnings.chain([&answer["title"], &answer["detail"]]).filter_map(Value::as_str);
        let (texts, request) = (Vec::from_iter(texts), body.to_string());
        assert!(
            texts.iter().any(|text| !text.is_ascii()),
            "nothing is said of {request}: {answer}"
        );
        let has_fault = |text: &&str| !untranslated(text, &request).is_empty();
        faults.extend(texts.into_iter().filter(has_fault).map(String::from));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn polish_has_its_own_sentences_and_its_own_alphabet() {
    let club = Club::new().with_players(&["Ćwiek", "Czarek", "Dorota"]);
    let listed = get_in("pl-PL,en;q=0.5", &club, "/players");
    assert_eq!(listed.header("content-language"), Some("pl"));
    let names = [0, 1, 2].map(|index| listed.ok()["items"][index]["name"].clone());
    assert_eq!(names, ["Czarek", "Ćwiek", "Dorota"]);

    let warned = post_in("pl", &club.under(""), "/v1/score", &cast_at(0)).ok();
    let message = warned["warnings"][0]["message"].as_str().unwrap();
    assert!(message.contains("Drętwot"), "{message}");
}
