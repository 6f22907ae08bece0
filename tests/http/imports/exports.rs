//! A whole club, out and in again.

use super::*;
use crate::harness::TestApp;

/// The worked examples that end a game, by log or by sheet.
fn finished_examples(club: &Club) -> Vec<(Value, usize)> {
    let scorer = club.under("/v1");
    let mut plays = Vec::new();
    for game in ["stupefy", "magistrar", "dark-arts"] {
        let path = format!("{}/../tests/data/examples/{game}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let lines = std::fs::read_to_string(path).unwrap();
        let requests = lines
            .lines()
            .map(|line| Club::by_stand_ins(line.parse::<Value>().unwrap()["request"].take()));
        let finished = requests.filter_map(|play| {
            let assessment = scorer.post("/score", play.clone()).json();
            let sides = assessment["outcome"]["sides"].as_array()?.iter();
            Some((play, sides.map(|side| side["seats"].as_array().unwrap().len()).sum()))
        });
        let (logs, others): (Vec<_>, Vec<_>) =
            finished.partition(|(play, _)| play["moves"].is_array());
        plays.extend(logs.into_iter().take(2).chain(others.into_iter().take(1)));
    }
    plays
}

/// All three games, with every kind of correction and of record.
pub fn fill(club: &Club) {
    let names = ["Ann", "Ben", "Łucja", "=SUM(A1)", "-", "Eva, \"the Owl\"", "'+1", "Gus"];
    let club = &club.clone().with_players(&names).with_players(&["Twin"]);
    let rules = json!({"potion_master_points": 100});
    club.post(
        "/rulesets",
        json!({"game": "stupefy", "name": "Box", "rules": rules, "default": true}),
    )
    .created();
    let season = json!({
        "name": "Spring", "from": "2026-03-01", "to": "2026-03-05", "games": ["stupefy", "other"],
        "points": {"win": 1, "draw": 0.5, "loss": 0}, "points_by_rank": {"4": [5, 3, 1, 0]},
        "best_of": 3, "min_played": 1, "tie_breaks": ["buchholz", "rating"],
    });
    club.post("/seasons", season).created();
    import(club, sample("bgstats.json"));
    import(club, sample("bgg-plays.xml"));
    let mut paths = Vec::new();
    for (day, (play, seats)) in (1..).zip(finished_examples(club)) {
        paths.push(Club::path_of(&club.record(&format!("2026-03-0{day}"), &names[..seats], play)));
    }

    let taken_back = club.list(&format!("{}/moves", paths[0])).pop().unwrap();
    club.post(&format!("{}/undo", paths[0]), json!({"version": 1})).ok();
    let moves = json!({"game": "stupefy", "moves": [taken_back["move"]]});
    club.post(&format!("{}/moves", paths[0]), moves).ok();
    club.post(&format!("{}/undo", paths[3]), json!({"version": 1, "count": 2})).ok();
    club.patch(&paths[1], json!({"notes": "Gus dealt", "played_at": "2026-03-02T19:00:00.5Z"}))
        .ok();
    club.delete(&paths[2]).ok();
    let houses = [(0, 1.234), (1, -0.5)]
        .map(|(seat, score)| json!({"seats": [seat], "score": score, "house": "ravenclaw"}));
    let turn = json!({"type": "turn", "seat": 0, "attack": 1});
    let duel =
        club.record("2026-03-01", &["Twin", "Ben"], json!({"game": "dark_arts", "moves": [turn]}));
    let by_hand = json!({"version": 1, "play": {"game": "dark_arts", "placings": houses}});
    club.put(&format!("{}/result", Club::path_of(&duel)), by_hand).ok();
    club.record("2026-03-09", &["Ann", "Ben"], json!({"game": "dark_arts", "moves": [turn]}));

    let rules = json!({"game": "stupefy", "name": "Errata", "rules": {"potion_master_points": 10}});
    let errata = club.post("/rulesets", rules).created();
    club.post(&format!("/rulesets/{}/rescore", errata["id"].as_str().unwrap()), json!({})).ok();
    club.post(
        &format!("{}/merge", player_path(club, "Twin")),
        json!({"into": player_id(club, "Ann")}),
    )
    .ok();
    club.patch(&player_path(club, "Gus"), json!({"archived": true})).ok();
    club.post(&format!("{}/anonymise", player_path(club, "ben77")), json!({})).ok();
}

/// What the club's routes answer, less the names of tokens, which stay behind.
pub fn answers(club: &Club) -> Vec<(String, Value)> {
    let mut paths: Vec<String> = ["/standings", "/house-cup"].map(String::from).into();
    let id = |item: Value| item["id"].as_str().unwrap().to_owned();
    for list in ["/players", "/rulesets", "/seasons", "/matches?voided=any"] {
        paths.push(list.into());
    }
    paths.extend(
        club.list("/seasons").into_iter().map(|it| format!("/standings?season={}", id(it))),
    );
    paths.push(format!("{}/statistics", player_path(club, "Ann")));
    for stored in club.list("/matches?voided=any") {
        let parts = ["moves", "rounds", "history"];
        paths.extend(parts.map(|part| format!("{}/{part}?limit=500", Club::path_of(&stored))));
    }
    let answer = |path: String| {
        let mut body = club.get(&path).ok();
        for item in body.get_mut("items").and_then(Value::as_array_mut).into_iter().flatten() {
            item.as_object_mut().unwrap().remove("token_name");
        }
        (path, body)
    };
    paths.into_iter().map(answer).collect()
}

#[test]
fn a_whole_club_answers_the_same_on_an_empty_server() {
    let club = Club::new();
    fill(&club);
    let file = club.get("/export");
    assert!(!file.text().contains(club.token.as_ref().unwrap()));
    let matches = club.list("/matches?voided=any").len() as u64;
    let players = club.list("/players").len() as u64;

    let elsewhere = TestApp::start();
    let moved = elsewhere.club();
    let report = import(&moved, file.bytes.clone());
    assert_eq!(
        (counts(&report), &report["format"]),
        ([matches, 0, 0, 0, players], &json!("duelbook"))
    );
    let (expected, found) = (answers(&club), answers(&moved));
    assert_eq!(expected.len(), found.len());
    expected.iter().zip(&found).for_each(|(expected, found)| assert_eq!(found, expected));
    let without_club =
        |mut export: Value| export.as_object_mut().unwrap().remove("club").map(|_| export);
    assert!(without_club(export(&moved)) == without_club(file.json()));

    assert_eq!(counts(&import(&moved, file.bytes)), [0, 0, matches, 0, 0]);
    assert_eq!(counts(&import(&moved, sample("bgstats.json"))), [0, 0, 7, 0, 0]);
    let later = sample_text("bgg-plays.xml").replace("id=\"11\"", "id=\"99\"");
    assert_eq!(counts(&import(&moved, later)), [1, 0, 3, 1, 0]);
    let running = Club::path_of(&moved.list("/matches?game=dark_arts&status=in_progress")[0]);
    let next = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 1, "attack": 1}]});
    assert_eq!(moved.post(&format!("{running}/moves"), next).ok()["move_count"], 2);
}

/// The file must import for ever, so never write it again.
#[test]
fn an_export_of_version_1_still_imports() {
    let file = include_str!("../../data/export-v1.json");
    let club = Club::new();
    import(&club, file);
    let expected: Value = include_str!("../../data/export-v1-standings.json").parse().unwrap();
    let rows = |standings: &Value| -> Vec<Value> {
        let fields = ["rank", "player", "won", "drawn", "lost", "points"];
        let rows = standings["rows"].as_array().unwrap().iter();
        rows.map(|row| fields.iter().map(|field| row[field].clone()).collect()).collect()
    };
    assert_eq!(rows(&club.get("/standings").ok()), rows(&expected));
}

#[test]
fn the_csv_imports_to_the_same_standings_and_holds_no_formula() {
    let club = Club::new();
    fill(&club);
    let response = club.get("/export?format=csv");
    assert_eq!(response.header("content-type"), Some("text/csv; charset=utf-8"));
    let sheet = response.text();
    assert!(sheet.contains("match,date,game,player,team,house,score,rank,counts"), "{sheet}");
    assert!(sheet.contains(",\"'=SUM(A1)\",") && !sheet.contains("\"=SUM"), "{sheet}");

    let copy = Club::new();
    assert_eq!(import(&copy, sheet.clone())["skipped"], json!([]));
    for path in ["/standings", "/standings?game=stupefy", "/standings?title=azul", "/house-cup"] {
        let without_ids = |club: &Club| {
            let mut body = club.get(path).ok();
            for player in
                body["rows"].as_array_mut().unwrap().iter_mut().filter_map(|r| r.get_mut("player"))
            {
                player["id"].take();
            }
            body["rows"].take()
        };
        assert_eq!(without_ids(&copy), without_ids(&club), "{path}");
    }

    let finished = club.list("/matches?status=finished").len() as u64;
    assert_eq!(counts(&import(&club, sheet.clone())), [0, 0, finished, 0, 0]);
    assert_eq!(counts(&import(&club, sheet.replace("1.234", "7"))), [0, 0, finished - 1, 1, 0]);
}

#[test]
fn a_later_export_brings_later_changes_into_a_club_that_is_not_empty() {
    let (club, moved) = (Club::new(), Club::new().with_players(&["ANN"]));
    import(&club, sample("wide.csv"));
    assert_eq!(counts(&import(&moved, club.get("/export").bytes)), [3, 0, 0, 0, 2]);

    let paths: Vec<String> = club.list("/matches").iter().map(Club::path_of).collect();
    moved.delete(&paths[2]).ok();
    for path in &paths[1..] {
        club.patch(path, json!({"players": ["Ben", "Ann"]})).ok();
    }
    club.record_ranks("2026-04-01", &[("Łucja", 1), ("Ann", 2)]);
    let mut sorted = export(&club);
    sorted.sort_all_objects();
    assert_eq!(counts(&import(&moved, format!("\u{feff}{sorted:#}"))), [1, 1, 2, 0, 0]);
    assert_eq!(table(&moved), "ANN 0-0-3, Ben 2-0-0, Łucja 2-0-0");
    assert_eq!(counts(&import(&moved, sorted.to_string())), [0, 0, 4, 0, 0]);
}

#[test]
fn an_empty_club_exports_and_imports() {
    let club = Club::new();
    for query in ["", "?format=csv"] {
        assert_eq!(counts(&import(&club, club.get(&format!("/export{query}")).bytes)), [0; 5]);
    }
}

#[test]
fn an_export_is_of_one_instant() {
    let app = TestApp::start();
    let club = app.club();
    import(&club, many_plays(1));
    let mut sql = app.database.sql();
    sql.batch_execute("BEGIN; LOCK imported_players").unwrap();
    let exported = std::thread::scope(|scope| {
        let exporter = scope.spawn(|| export(&club));
        crate::harness::eventually("the export has begun", || {
            let waits = "SELECT FROM pg_locks l JOIN pg_database d ON d.oid = l.database
                         WHERE NOT granted AND datname = current_database()";
            sql.query(waits, &[]).unwrap().pop()
        });
        club.add_player("Cy");
        club.patch(&Club::path_of(&club.list("/matches")[0]), json!({"players": ["Cy", "Ben"]}))
            .ok();
        sql.batch_execute("COMMIT").unwrap();
        exporter.join().unwrap()
    });
    assert_eq!(exported["players"].as_array().unwrap().len(), 2);
    assert_eq!(exported["matches"][0]["version"], 1);
}
