//! Plays that wait for the numbers on a club's box.

use serde_json::{Value, json};

use crate::harness::{Client, Club, Receiver, Response};

const DAY: &str = "2026-03-14";
const FOUR: [&str; 4] = ["Ann", "Ben", "Cleo", "Dev"];
const TWO: [&str; 2] = ["Ann", "Ben"];

fn club() -> Club {
    Club::new().with_players(&FOUR)
}

/// Ann has 100 and is potion master, Ben has 200, and Cleo has two favours.
fn stupefy() -> Value {
    json!({"game": "stupefy",
        "setup": {"houses": ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"]},
        "sheet": {"point_cards": {"gryffindor": 100, "hufflepuff": 200},
                  "seats": [{"potions": 3}, {}, {"favours": 2}, {}]}})
}

/// By these Cleo wins with 250. By the stand-ins Ann would, with 220.
fn stupefy_box() -> Value {
    json!({"favour_table": [5, 250], "potion_master_points": 70})
}

/// White's pawn is at `position`, and black has the first marker.
fn magistrar(position: i32) -> Value {
    json!({"game": "magistrar", "sheet": {"seats": [{"position": position}, {"markers": [1]}]}})
}

fn magistrar_box() -> Value {
    json!({"track_honoris": [0, 1, 4, 9], "marker_honoris": [7, 1, 1, 1, 1]})
}

/// White's pawn goes two steps, and black takes the marker.
fn rounds(count: usize) -> Value {
    let round = json!({"type": "declare_round", "steps": [2, 0], "marker": 1});
    json!({"game": "magistrar", "moves": vec![round; count]})
}

fn with_rules(mut play: Value, rules: Value) -> Value {
    play["rules"] = rules;
    play
}

fn give(club: &Client, game: &str, rules: Value) -> Response {
    club.post("/numbers", json!({"game": game, "rules": rules}))
}

fn ruleset(club: &Club, game: &str, rules: Value, default: bool) -> Value {
    let new = json!({"game": game, "name": "Box", "rules": rules, "default": default});
    club.post("/rulesets", new).created()
}

fn path(collection: &str, thing: &Value, below: &str) -> String {
    format!("/{collection}/{}{below}", thing["id"].as_str().unwrap())
}

fn read(club: &Club, recorded: &Value) -> Value {
    club.get(&Club::path_of(recorded)).ok()
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// The winner's first.
#[track_caller]
fn scores(finished: &Value) -> Value {
    column(&finished["outcome"]["sides"], "score")
}

fn waiting(club: &Club, query: &str) -> Value {
    club.get(&format!("/standings?{query}")).ok()["waiting"].take()
}

fn causes(club: &Club, recorded: &Value) -> Value {
    let feed = club.get("/changes?limit=500").ok();
    let entries = feed["items"].as_array().unwrap().iter();
    entries.filter(|entry| entry["id"] == recorded["id"]).map(|it| it["cause"].clone()).collect()
}

#[test]
fn the_calculator_names_what_a_score_needs() {
    let visitor = crate::harness::TestApp::shared().anonymous();
    let scored = visitor.post("/v1/score", stupefy()).ok();
    assert_eq!(
        json!([scored["status"], scored["outcome"], scored["needs"]]),
        json!(["in_progress", null, ["favour_table", "potion_master_points"]])
    );
    assert_eq!(scored["state"]["awaiting"]["type"], "numbers");
    let prompt = scored["state"]["prompt"].as_str().unwrap();
    assert!(
        prompt.contains("`favour_table` and `potion_master_points`") && prompt.contains("/numbers")
    );

    let tried = visitor.post("/v1/score", with_rules(stupefy(), json!({"stand_ins": true}))).ok();
    assert_eq!((scores(&tried), &tried["needs"]), (json!([220, 200, 20, 0]), &json!([])));
    assert_eq!(tried["outcome"]["assumed"].as_array().unwrap().len(), 6);
}

#[test]
fn a_scorer_s_numbers_finish_a_waiting_match_as_any_result() {
    let (club, receiver) = (club(), Receiver::new());
    club.post("/webhooks", json!({"url": receiver.url()})).created();
    let recorded = club.record(DAY, &FOUR, stupefy());
    assert_eq!(recorded["needs"], json!(["favour_table", "potion_master_points"]));
    assert_eq!(recorded["rules"], json!({"reward_deck": null}));
    assert_eq!(club.get("/standings").ok()["rows"], json!([]));
    assert_eq!(causes(&club, &recorded), json!([]));

    let report = give(&club.member("scorer"), "stupefy", stupefy_box()).ok();
    assert_eq!(json!([report["finished"], report["waiting"], report["unfit"]]), json!([1, 0, []]));
    let finished = read(&club, &recorded);
    assert_eq!(scores(&finished), json!([250, 200, 170, 0]));
    assert_eq!(
        json!([finished["played_on"], finished["needs"], finished["state"], finished["ruleset"]]),
        json!([DAY, [], null, report["ruleset"]])
    );
    assert_eq!(finished["outcome"]["assumed"], json!([]));
    assert_eq!(club.get("/standings").ok()["rows"][0]["player"]["name"], "Cleo");
    assert_eq!(causes(&club, &recorded), json!(["entered"]));
    let history = club.list(&path("matches", &recorded, "/history"));
    assert_eq!(column(&history.into(), "action"), json!(["created", "numbers_given"]));
    let news = receiver.wait_for(1)[0].json();
    assert_eq!(
        json!([news["type"], news["data"]["id"]]),
        json!(["result.entered", recorded["id"]])
    );

    assert_eq!(scores(&club.record(DAY, &FOUR, stupefy())), scores(&finished));
}

#[test]
fn numbers_come_in_parts_and_one_that_was_given_stays() {
    let club = club();
    let recorded = club.record(DAY, &TWO, magistrar(3));
    let first = give(&club, "magistrar", json!({"marker_honoris": [7, 1, 1, 1, 1]})).ok();
    assert_eq!(first["missing"], json!(["gold_steps", "track_honoris"]));
    assert_eq!(read(&club, &recorded)["needs"], json!(["track_honoris"]));
    let listed = &club.list("/numbers")[1];
    assert_eq!(json!([listed["game"], listed["waiting"]]), json!(["magistrar", 1]));
    assert_eq!((&listed["missing"], &listed["ruleset"]), (&first["missing"], &first["ruleset"]));

    let changed = json!({"track_honoris": [0, 1, 4, 9], "marker_honoris": [9, 9, 9, 9, 9]});
    let refusal = give(&club, "magistrar", changed).refused(409, "already_given");
    assert_eq!(refusal["pointer"], "/rules/marker_honoris");
    give(&club, "magistrar", json!({"track_honoris": []})).refused(422, "invalid_rules");
    give(&club, "magistrar", json!({})).refused(422, "invalid_field");
    assert_eq!((club.list("/rulesets").len(), waiting(&club, "")), (1, json!(1)));

    let second = give(&club, "magistrar", magistrar_box()).ok();
    assert_eq!(scores(&read(&club, &recorded)), json!([9, 7]));
    assert_eq!(give(&club, "magistrar", magistrar_box()).ok()["ruleset"], second["ruleset"]);
}

#[test]
fn a_dry_run_stores_nothing_and_a_keyed_repeat_answers_alike() {
    let club = club();
    let recorded = club.record(DAY, &FOUR, stupefy());
    let numbers = json!({"game": "stupefy", "rules": stupefy_box()});
    assert_eq!(club.post("/numbers?dry_run=true", numbers.clone()).ok()["finished"], 1);
    assert_eq!((read(&club, &recorded), club.list("/rulesets")), (recorded.clone(), Vec::new()));

    let send = || club.request("POST", "/numbers").header("Idempotency-Key", "k").json(&numbers);
    let (first, repeat) = (send().send().ok(), send().send().ok());
    assert_eq!((&first["finished"], &first), (&json!(1), &repeat));
    assert_eq!(read(&club, &recorded)["version"], 2);
}

#[test]
fn a_new_default_ruleset_finishes_waiting_matches() {
    let club = club();
    let [sheet, log] = [club.record(DAY, &FOUR, stupefy()), club.record(DAY, &TWO, rounds(5))];
    let later_default = ruleset(&club, "magistrar", magistrar_box(), false);
    ruleset(&club, "stupefy", json!({"stand_ins": true, "favour_table": [1]}), true);
    assert_eq!(scores(&read(&club, &sheet)), json!([220, 200, 1, 0]));
    assert_eq!(read(&club, &sheet)["outcome"]["assumed"].as_array().unwrap().len(), 5);
    assert_eq!(read(&club, &log), log);

    club.patch(&path("rulesets", &later_default, ""), json!({"default": true})).ok();
    assert_eq!(scores(&read(&club, &log)), json!([11, 9]));
}

#[test]
fn a_game_comes_to_the_same_whenever_its_numbers_are_given() {
    let played = [0, 3, 5].map(|before| {
        let club = club();
        let recorded = club.record(DAY, &TWO, rounds(before));
        give(&club, "magistrar", magistrar_box()).ok();
        if before < 5 {
            assert_eq!(read(&club, &recorded)["state"]["track_end"], 3);
            club.post(&path("matches", &recorded, "/moves"), rounds(5 - before)).ok();
        }
        let finished = read(&club, &recorded);
        assert_eq!(
            (scores(&finished), causes(&club, &recorded)),
            (json!([11, 9]), json!(["entered"]))
        );
        json!([finished["outcome"], finished["rounds"], finished["state"], finished["rules"]])
    });
    assert_eq!([&played[1], &played[2]], [&played[0]; 2]);
}

#[test]
fn the_standings_and_the_list_follow_every_change_to_a_waiting_match() {
    let club = club();
    let running = club.record(DAY, &TWO, rounds(4));
    let listed = |query: &str| column(&club.list(&format!("/matches?{query}")).into(), "id");
    assert_eq!((waiting(&club, ""), listed("waiting=true")), (json!(0), json!([])));
    assert_eq!(listed("waiting=false"), json!([running["id"]]));

    let ended = club.post(&path("matches", &running, "/moves"), rounds(1)).ok();
    assert_eq!(ended["needs"], json!(["marker_honoris", "track_honoris"]));
    assert_eq!(read(&club, &running), ended);
    assert_eq!((waiting(&club, ""), listed("waiting=true")), (json!(1), json!([running["id"]])));
    assert_eq!((listed("waiting=false"), listed("status=finished")), (json!([]), json!([])));
    assert_eq!([waiting(&club, "game=stupefy"), waiting(&club, "from=2026-04-01")], [0, 0]);

    let at = Club::path_of(&running);
    club.patch(&at, json!({"played_on": "2026-04-04"})).ok();
    assert_eq!(waiting(&club, "from=2026-04-01"), 1);
    club.post(&format!("{at}/undo"), json!({"version": 3})).ok();
    assert_eq!(waiting(&club, ""), 0);
    let sheet = club.record(DAY, &FOUR, stupefy());
    assert_eq!(waiting(&club, ""), 1);
    club.delete(&Club::path_of(&sheet)).ok();
    assert_eq!(waiting(&club, ""), 0);
}

#[test]
fn a_sheet_that_does_not_fit_waits_and_says_why_until_it_or_the_track_is_mended() {
    let club = club();
    let [mistyped, far, near] = [30, 4, 3].map(|at| club.record(DAY, &TWO, magistrar(at)));
    let report = give(&club, "magistrar", magistrar_box()).ok();
    assert_eq!(json!([report["finished"], report["waiting"]]), json!([1, 2]));
    assert_eq!(report["unfit"], json!([mistyped["id"], far["id"]]));
    let unfit = read(&club, &far);
    assert_eq!(unfit["needs"], json!(["track_honoris"]));
    assert_eq!(column(&unfit["warnings"], "code"), json!(["does_not_fit"]));
    assert!(unfit["warnings"][0]["message"].as_str().unwrap().contains("at 4"));
    give(&club, "magistrar", magistrar_box()).ok();
    assert_eq!(read(&club, &far), unfit);

    let mended = json!({"version": 2, "play": magistrar(2)});
    let mended = club.put(&path("matches", &mistyped, "/result"), mended).ok();
    assert_eq!((scores(&mended), &mended["warnings"]), (json!([7, 4]), &json!([])));
    ruleset(&club, "magistrar", json!({"track_honoris": [0, 2, 5, 10, 20]}), true);
    assert_eq!(scores(&read(&club, &far)), json!([20, 7]));
    assert_eq!(scores(&read(&club, &near)), json!([9, 7]));
}

#[test]
fn no_match_waits_for_a_number_that_the_club_has() {
    let club = club();
    let placings = Club::azul(&[1, 2])["placings"].take();
    let placed = || club.record(DAY, &TWO, json!({"game": "magistrar", "placings": placings}));
    let (by_hand, replaced, voided) = (placed(), placed(), club.record(DAY, &TWO, rounds(5)));
    club.delete(&Club::path_of(&voided)).ok();
    give(&club, "magistrar", magistrar_box()).ok();
    assert_eq!(read(&club, &by_hand)["version"], 1);

    let correct = |recorded, part, play| {
        club.put(&path("matches", recorded, part), json!({"version": 1, "play": play})).ok()
    };
    assert_eq!(scores(&correct(&by_hand, "/result", magistrar(3))), json!([9, 7]));
    assert_eq!(scores(&correct(&replaced, "/play", rounds(5))), json!([11, 9]));
    let restored = club.request("POST", &path("matches", &voided, "/restore")).send().ok();
    assert_eq!(scores(&restored), json!([11, 9]));
    assert_eq!(causes(&club, &voided), json!(["abandoned", "entered"]));

    let named = ruleset(&club, "magistrar", json!({"marker_honoris": [20, 0, 0, 0, 0]}), false);
    let new = json!({"played_on": DAY, "players": TWO, "play": rounds(5), "ruleset": named["id"]});
    let entered = club.post("/matches", new).created();
    assert_eq!((scores(&entered), &entered["ruleset"]), (json!([20, 9]), &named["id"]));
    assert_eq!(read(&club, &entered)["rounds"][4]["pawns"][0]["to"], 3);
}

#[test]
fn a_match_that_waited_is_late_for_a_season_that_was_closed_meanwhile() {
    let club = club();
    let recorded = club.record(DAY, &FOUR, stupefy());
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"});
    let season = club.post("/seasons", season).created();
    club.request("POST", &path("seasons", &season, "/close")).send().ok();
    let report = give(&club, "stupefy", stupefy_box()).ok();
    for answer in [report, read(&club, &recorded)] {
        assert_eq!(column(&answer["warnings"], "code"), json!(["season_closed"]));
    }
    assert_eq!(club.get(&path("seasons", &season, "")).ok()["differs"], true);
}

#[test]
fn a_tournament_waits_for_its_game_and_names_the_stand_ins_behind_it() {
    let cases = [
        (magistrar_box(), "Ben", json!([])),
        (json!({"stand_ins": true}), "Ann", json!(["marker_honoris", "track_honoris"])),
    ];
    for (rules, winner, assumed) in cases {
        let club = club();
        let cup =
            json!({"name": "Cup", "game": "magistrar", "format": "knockout", "entrants": TWO});
        let cup = club.post("/tournaments", cup).created();
        let at = |below| path("tournaments", &cup, below);
        let round = club.post(&at("/rounds"), json!({"publish": true})).created();
        // The club's track ends at 3, for 9 against 11. The stand-ins give 14 against 10.
        let mut play = rounds(5);
        play["moves"][0]["steps"][0] = 6.into();
        let game = json!({"played_on": DAY, "players": TWO, "play": play, "table": round["tables"][0]["id"]});
        club.post("/matches", game).created();
        assert_eq!(club.get(&at("/rounds/1")).ok()["tables"][0]["status"], "playing");
        assert_eq!(club.get(&at("")).ok()["winners"], json!([]));

        give(&club, "magistrar", rules).ok();
        let finished = club.get(&at("")).ok();
        assert_eq!(column(&finished["winners"], "name"), json!([winner]));
        assert_eq!(
            [&finished["assumed"], &club.get(&at("/standings")).ok()["assumed"]],
            [&assumed; 2]
        );
        assert_eq!(causes(&club, &cup).as_array().unwrap().last().unwrap(), "finished");
    }
}

#[test]
fn a_rescore_finishes_a_waiting_match_and_a_reset_makes_it_wait_again() {
    let club = club();
    let recorded = club.record(DAY, &FOUR, stupefy());
    let rescore = path("rulesets", &ruleset(&club, "stupefy", stupefy_box(), false), "/rescore");
    let counts = |query: &str| {
        let report = club.request("POST", &format!("{rescore}?{query}")).send().ok();
        ["finished", "waiting", "changed", "unchanged"]
            .map(|it| report[format!("{it}_count")].clone())
    };
    assert_eq!(counts(""), [1, 0, 0, 0]);
    assert_eq!(scores(&read(&club, &recorded)), json!([250, 200, 170, 0]));
    assert_eq!(counts("reset=favour_table"), [0, 1, 0, 0]);
    assert_eq!(read(&club, &recorded)["needs"], json!(["favour_table"]));
    assert_eq!(club.get("/standings").ok()["rows"], json!([]));
    give(&club, "stupefy", json!({"favour_table": [1]})).ok();
    assert_eq!(causes(&club, &recorded), json!(["entered", "reopened", "corrected"]));
}

#[test]
fn a_waiting_match_moves_to_another_club_and_takes_that_club_s_numbers() {
    let old = club();
    let [sheet, log] = [old.record(DAY, &FOUR, stupefy()), old.record(DAY, &TWO, rounds(5))];
    let new = Club::new();
    give(&new, "magistrar", magistrar_box()).ok();
    let export = old.get("/export").ok().to_string();
    let import = new.request("POST", "/imports").body(export).send().ok();
    assert_eq!((read(&new, &sheet), waiting(&new, "")), (sheet.clone(), json!(1)));
    assert_eq!(scores(&read(&new, &log)), json!([11, 9]));

    give(&new, "stupefy", stupefy_box()).ok();
    assert_eq!(scores(&read(&new, &sheet)), json!([250, 200, 170, 0]));
    assert_eq!(new.request("POST", &path("imports", &import, "/undo")).send().ok()["removed"], 2);
}

#[test]
fn an_export_cannot_make_a_match_wait_for_what_it_has() {
    let old = club();
    old.record(DAY, &FOUR, stupefy());
    for needs in [json!([]), json!(["reward_deck"])] {
        let mut export = old.get("/export").ok();
        export["matches"][0]["needs"] = needs;
        let import = Club::new().request("POST", "/imports").body(export.to_string()).send();
        import.refused(422, "invalid_import");
    }
}

#[test]
fn matches_of_earlier_releases_keep_their_numbers() {
    let exports =
        [include_str!("../data/export-v1.json"), include_str!("../data/kept/0.2.0/export.json")];
    for export in exports {
        let club = Club::new();
        club.request("POST", "/imports").body(export).send().ok();
        let before = club.list("/matches");
        give(&club, "magistrar", magistrar_box()).ok();
        give(&club, "stupefy", json!({"favour_table": [1]})).ok();
        assert_eq!(club.list("/matches"), before);

        let is_scored_log = |it: &&Value| it["state"].is_object() && it["outcome"].is_object();
        let log = before.iter().filter(is_scored_log).find(|it| it["game"] == "magistrar").unwrap();
        let at = Club::path_of(log);
        let last = club.list(&format!("{at}/moves")).pop().unwrap();
        club.post(&format!("{at}/undo"), json!({"version": log["version"]})).ok();
        let again = json!({"game": log["game"], "moves": [last["move"]]});
        assert_eq!(club.post(&format!("{at}/moves"), again).ok()["outcome"], log["outcome"]);
    }
}

#[test]
fn the_wall_and_the_match_s_page_say_what_waits() {
    let club = club().made_public();
    let [recorded, _] = [(); 2].map(|()| club.record(DAY, &FOUR, stupefy()));
    let page = |below: &str| {
        let visitor = crate::harness::TestApp::shared().anonymous();
        visitor.get(&format!("/clubs/{}{below}", club.slug)).text().to_owned()
    };
    let of_match = Club::path_of(&recorded);
    assert!(page("").contains("2 matches wait") && page("").contains("/numbers?game=stupefy"));
    assert!(page("/tv").contains("2 matches wait"));
    assert!(
        page(&of_match).contains("Waits for numbers") && !page(&of_match).contains("Keep score")
    );

    give(&club, "stupefy", stupefy_box()).ok();
    assert!(!page("").contains("/numbers") && !page(&of_match).contains("/numbers"));
}
