//! Why each entry of the feed is there.

use serde_json::{Value, json};

use crate::harness::{Club, TestApp};

/// Reads the feed a stretch at a time.
struct Follower {
    club: Club,
    next: String,
}

impl Follower {
    fn of(club: &Club) -> Self {
        let next = club.get("/changes?limit=500").ok()["next"].as_str().unwrap().into();
        Self { club: club.clone(), next }
    }

    fn entries(&mut self) -> Vec<Value> {
        let page = self.club.get(&format!("/changes?limit=500&after={}", self.next)).ok();
        self.next = page["next"].as_str().unwrap().into();
        page["items"].as_array().unwrap().clone()
    }

    /// The kind and the cause of each new entry, with commas between.
    fn news(&mut self) -> String {
        let told = |entry: &Value| format!("{} {}", entry["kind"], entry["cause"]).replace('"', "");
        self.entries().iter().map(told).collect::<Vec<_>>().join(", ")
    }
}

fn at(collection: &str, thing: &Value, below: &str) -> String {
    format!("/{collection}/{}{below}", thing["id"].as_str().unwrap())
}

#[test]
fn a_result_is_entered_once_whatever_befalls_it_later() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let mut feed = Follower::of(&club);
    let duel = club.record("2026-03-14", &["Ann", "Bo"], json!({"game": "dark_arts"}));
    let path = |below| at("matches", &duel, below);
    let win = |rounds: usize| {
        let moves = vec![json!({"type": "declare_round", "winner": 0}); rounds];
        club.post(&path("/moves"), json!({"game": "dark_arts", "moves": moves})).ok()
    };
    club.delete(&path("")).ok();
    club.request("POST", &path("/restore")).send().ok();
    assert_eq!(feed.news(), "result abandoned, result restored");

    win(3);
    assert_eq!(feed.news(), "result entered");
    club.patch(&path(""), json!({"notes": "Close", "location": "The pub"})).ok();
    assert_eq!(feed.news(), "result edited");
    let mut version = Value::Null;
    for change in [json!({"played_on": "2026-03-15"}), json!({"players": ["Bo", "Ann"]})] {
        version = club.patch(&path(""), change).ok()["version"].clone();
        assert_eq!(feed.news(), "result corrected");
    }
    club.post(&path("/undo"), json!({"version": version})).ok();
    win(1);
    assert_eq!(feed.news(), "result reopened, result corrected");
    club.delete(&path("")).ok();
    club.request("POST", &path("/restore")).send().ok();
    assert_eq!(feed.news(), "result voided, result restored");
}

#[test]
fn work_on_many_matches_is_no_news() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let (annie, cy) = (club.add_player("Annie"), club.add_player("Cy"));
    let sheet = json!({"seats": [{"position": 3, "markers": [1, 3]}, {"position": 1, "markers": [2, 4, 5]}]});
    club.record(
        "2026-03-14",
        &["Ann", "Bo"],
        Club::by_stand_ins(json!({"game": "magistrar", "sheet": sheet})),
    );
    club.record_ranks("2026-03-14", &[("Annie", 1), ("Bo", 2)]);
    let mut feed = Follower::of(&club);

    club.post(&format!("/players/{annie}/merge"), json!({"into": cy})).ok();
    assert_eq!(feed.news(), "result merged, player merged");
    club.request("POST", &format!("/players/{cy}/anonymise")).send().ok();
    assert_eq!(feed.news(), "player anonymised");
    club.patch(&at("titles", &club.list("/titles")[0], ""), json!({"name": "Azul Mini"})).ok();
    assert!(feed.news().contains("result retitled"));

    let rules =
        json!({"game": "magistrar", "name": "Ours", "rules": {"marker_honoris": [9, 9, 9, 9, 9]}});
    let ruleset = club.post("/rulesets", rules).created();
    club.request("POST", &at("rulesets", &ruleset, "/rescore")).send().ok();
    assert_eq!(feed.news(), "ruleset saved, result rescored");
}

#[test]
fn all_that_an_import_or_its_undoing_changes_names_it() {
    let club = Club::new();
    let mut feed = Follower::of(&club);
    let file = "date,game,player1,score1,player2,score2\n2019-02-07,Azul,Ann,58,Bo,61\n";
    let import = club.request("POST", "/imports").body(file).send().ok();
    let imported = feed.entries();
    club.request("POST", &at("imports", &import, "/undo")).send().ok();
    for (entries, cause) in [(imported, "imported"), (feed.entries(), "import_undone")] {
        assert!(entries.len() >= 3);
        assert!(entries.iter().all(|it| it["cause"] == cause && it["import"] == import["id"]));
    }
}

#[test]
fn seasons_close_and_tournaments_publish_and_finish() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let mut feed = Follower::of(&club);
    let season = json!({"name": "Spring", "from": "2025-03-01", "to": "2025-05-31"});
    let season = club.post("/seasons", season).created();
    for step in ["/close", "/close", "/reopen"] {
        club.request("POST", &at("seasons", &season, step)).send().ok();
    }
    club.delete(&at("seasons", &season, "")).expect(204);
    assert_eq!(feed.news(), "season saved, season closed, season reopened, season deleted");

    let cup = json!({"name": "Cup", "game": "dark_arts", "format": "knockout", "entrants": ["Ann", "Bo"]});
    let cup = club.post("/tournaments", cup).created();
    let round = club.post(&at("tournaments", &cup, "/rounds"), json!({})).created();
    assert_eq!(feed.news(), "tournament saved, tournament saved");
    club.request("POST", &at("tournaments", &cup, "/rounds/1/publish")).send().ok();
    let [published] = &feed.entries()[..] else { panic!("one entry is due") };
    assert_eq!((&published["cause"], &published["round"]), (&json!("round_published"), &json!(1)));

    let new = json!({"played_on": "2026-03-14", "players": ["Ann", "Bo"],
        "play": {"game": "dark_arts"}, "table": round["tables"][0]["id"]});
    let last_game = club.post("/matches", new).created();
    assert_eq!(feed.news(), "tournament saved");
    let moves = vec![json!({"type": "declare_round", "winner": 0}); 3];
    club.post(&at("matches", &last_game, "/moves"), json!({"game": "dark_arts", "moves": moves}))
        .ok();
    assert_eq!(feed.news(), "result entered, tournament finished");
    club.patch(&at("tournaments", &cup, ""), json!({"name": "Spring Cup"})).ok();
    assert_eq!(feed.news(), "tournament saved");

    club.delete(&at("matches", &last_game, "")).ok();
    let table = format!("/tables/{}/forfeit", round["tables"][0]["id"].as_str().unwrap());
    club.put(&at("tournaments", &cup, &table), json!({"players": ["Bo"]})).ok();
    let news = "result voided, tournament winner_changed, tournament saved, tournament finished";
    assert_eq!(feed.news(), news);
}

#[test]
fn an_entry_that_was_stored_with_no_cause_gives_none() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann"]);
    app.database.sql().batch_execute("UPDATE changes SET cause = NULL").unwrap();
    assert_eq!(club.get("/changes").ok()["items"][0].get("cause"), None);
}
