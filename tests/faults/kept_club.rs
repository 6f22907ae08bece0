//! A club with every kind of record, and the questions that show them all.

use serde_json::{Value, json};

use crate::harness::{Client, Club, Receiver, TestApp, id, next_card_move};
use crate::kept_dump::Exchange;
use crate::load::{duel, idle_turn, result};
use crate::outcome::Outcome;

const PLAYERS: [&str; 8] = ["Ann", "Ben", "Jörg", "Żaneta", "Eva", "Finn", "Gus", "Hana"];
const EXAMPLES: [&str; 3] = [
    include_str!("../data/examples/stupefy.jsonl"),
    include_str!("../data/examples/magistrar.jsonl"),
    include_str!("../data/examples/dark-arts.jsonl"),
];

pub struct Stocked {
    pub club: Club,
    /// Clients, each with the status that reading the tokens gives it.
    members: Vec<(Client, u16)>,
    /// The running matches' paths, each with a request that takes it further.
    sequels: Vec<(String, Value)>,
    /// Requests that were made with a key, which is their number here: each one's path and body.
    keyed: Vec<(String, Value)>,
}

pub fn stock(app: &TestApp) -> Stocked {
    app.database.command(&["reset-admin-token"]).succeeds();
    let club = app.club().with_players(&PLAYERS).made_public();
    club.patch("", json!({"time_zone": "Europe/Warsaw"})).ok();
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31", "best_of": 5,
        "min_played": 2, "games": ["stupefy", "magistrar"], "points_by_rank": {"4": [5, 3, 1, 0]}});
    club.post("/seasons", season).created();

    let mut sequels: Vec<_> = EXAMPLES.iter().map(|examples| add_games(&club, examples)).collect();
    sequels.extend([add_duel_card_by_card(&club), add_pads(&club)]);
    add_corrections(&club);
    let rules = json!({"game": "stupefy", "name": "Our box", "default": true, "rules": {"latecomer_penalty": 5}});
    let ruleset = club.post("/rulesets", rules).created();
    club.request("POST", &format!("/rulesets/{}/rescore", id(&ruleset))).send().ok();
    add_imports(&club);
    add_tournaments(&club);
    add_stages(&club);
    add_seating(&club);
    add_closed_season(&club);
    add_members_results(&club);
    replace_season(&club);
    change_players(&club);
    let turn = json!({"game": "dark_arts", "moves": [idle_turn(0)]});
    let keyed = vec![("/matches".into(), result()), (duel(&club) + "/moves", turn)];

    // No kept request closes a season, so a restored server has nothing to post.
    let webhook = json!({"url": Receiver::new().url(), "events": ["season.closed"]});
    let webhook = club.post("/webhooks", webhook).created();
    club.request("POST", &format!("/webhooks/{}/test", id(&webhook))).send().ok();

    let revoked = club.post("/tokens", json!({"name": "Lost phone", "role": "owner"})).created();
    assert!(club.delete(&format!("/tokens/{}", id(&revoked))).status < 300);
    club.post(
        "/tokens",
        json!({"name": "Wall", "role": "reader", "expires_at": "2999-01-01T00:00:00Z"}),
    )
    .created();
    let revoked = club.with_token(revoked["token"].as_str().unwrap());
    let members = vec![(club.member("scorer"), 403), (revoked, 401)];
    let stocked = Stocked { members, club, sequels, keyed };
    stocked.keyed_requests();
    stocked
}

/// One game as a log, as a sheet, as one that may wait for numbers, and left half-way after an undo.
fn add_games(club: &Club, examples: &str) -> (String, Value) {
    let mut examples = examples.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let (log, sheet) = (examples.next().unwrap(), examples.next().unwrap());
    let sides = log["sides"].as_array().unwrap();
    let players =
        &PLAYERS[..sides.iter().map(|side| side["seats"].as_array().unwrap().len()).sum()];
    club.record("2026-03-07", players, Club::by_stand_ins(log["request"].clone()));
    club.record("2026-03-14", players, Club::by_stand_ins(sheet["request"].clone()));
    let without_numbers = json!({"game": sheet["request"]["game"], "setup": sheet["request"]["setup"],
        "sheet": sheet["request"]["sheet"]});
    club.record("2026-03-15", players, without_numbers);

    let (play, moves) = (&log["request"], log["request"]["moves"].as_array().unwrap());
    let path = Club::path_of(&club.record("2026-03-21", players, play.clone()));
    let count = moves.len() / 2;
    club.post(&format!("{path}/undo"), json!({"version": 1, "count": count})).ok();
    (path, json!({"game": play["game"], "moves": moves[moves.len() - count..]}))
}

fn add_duel_card_by_card(club: &Club) -> (String, Value) {
    let seats = json!([{"house": "ravenclaw", "pet": "owl"}, {"house": "slytherin", "pet": "cat"}]);
    let play = json!({"game": "dark_arts", "setup": {"seats": seats, "detail": "cards"}});
    let mut duel = club.record("2026-03-28", &["Ann", "Ben"], play);
    let path = Club::path_of(&duel);
    let sequel = |duel: &Value| json!({"game": "dark_arts", "moves": [next_card_move(duel)]});
    for _ in 0..40 {
        duel = club.post(&format!("{path}/moves"), sequel(&duel)).ok();
    }
    (path, sequel(&duel))
}

/// A sheet with every kind of row, and a game by rounds that is left running.
fn add_pads(club: &Club) -> (String, Value) {
    let rows = json!([{"name": "Birds"}, {"name": "Debts", "each": -2}, {"name": "Sets", "table": [1, 4, 9]},
        {"name": "Road", "most": 10, "tie": "shared"}, {"name": "Food", "tie_break": true}]);
    club.post("/titles", json!({"name": "Aviary", "pad": {"rows": rows}})).created();
    let sides = json!([{"seats": [0], "values": [38, 1, 3, 5, 2]}, {"seats": [1], "values": [41, 0, 0, 5, 4]}]);
    let new = json!({"played_on": "2026-03-28", "players": ["Ann", null], "minutes": 45,
        "roles": ["Owls", "Wrens"], "guests": [null, "Otto"],
        "play": {"game": "other", "title": "Aviary", "sheet": {"sides": sides}}});
    club.post("/matches", new).created();

    let pad = json!({"by_round": true, "ends_at": 50});
    club.post("/titles", json!({"name": "Hearts", "wins": "lowest", "pad": pad})).created();
    let rounds = json!([{"type": "round", "values": [[25], [1]]}]);
    let play = json!({"game": "other", "title": "Hearts", "moves": rounds});
    let running = club.record("2026-03-28", &["Ann", "Ben"], play);
    (Club::path_of(&running), json!({"game": "other", "moves": rounds}))
}

fn add_corrections(club: &Club) {
    let mut new = result();
    new["played_at"] = "2026-03-14T19:30:00.25+01:00".into();
    new["location"] = "The \"Three Owls\"".into();
    new["notes"] = "Two lines,\nand an owl: 🦉".into();
    let keyed = club.request("POST", "/matches").header("Idempotency-Key", "kept").json(&new);
    let path = Club::path_of(&keyed.send().created());
    let placings = json!([{"seats": [0], "score": 61.5}, {"seats": [1], "score": 70}]);
    let play = json!({"game": "other", "title": "Azul", "placings": placings});
    club.put(&format!("{path}/play"), json!({"version": 1, "play": play})).ok();
    club.patch(&path, json!({"played_on": "2026-03-15", "players": ["Gus", null]})).ok();
    club.delete(&path).ok();
    club.request("POST", &format!("{path}/restore")).send().ok();
    let revert = json!({"version": 5, "to_version": 3, "reason": "As on the slip"});
    club.post(&format!("{path}/revert"), revert).ok();

    let unfinished = duel(club);
    let placings = json!([{"seats": [1], "rank": 1}, {"seats": [0], "rank": 2}]);
    let by_hand = json!({"version": 1, "play": {"game": "dark_arts", "placings": placings}});
    club.put(&format!("{unfinished}/result"), by_hand).ok();

    club.delete(&Club::path_of(&club.post("/matches", result()).created())).ok();
    club.patch(
        &Club::path_of(&club.post("/matches", result()).created()),
        json!({"counts": false}),
    )
    .ok();
}

/// One of each format, each with a game, a forfeit and a withdrawal, and then a draft.
fn add_tournaments(club: &Club) {
    for format in ["swiss", "round_robin", "knockout", "double_knockout", "tables"] {
        let new = json!({"name": format, "game": "other", "title": "Azul", "format": format,
            "entrants": PLAYERS[..7], "seed": 1});
        let cup = club.post("/tournaments", new).created();
        let path = format!("/tournaments/{}", id(&cup));
        let round = club.post(&format!("{path}/rounds"), json!({"publish": true})).created();
        club.post(&format!("{path}/rounds/1/clock"), json!({"action": "start", "minutes": 45}))
            .ok();
        for table in round["tables"].as_array().unwrap() {
            let players: Vec<_> = table["players"].as_array().unwrap().iter().map(id).collect();
            if table["number"] == 2 {
                let forfeit = format!("{path}/tables/{}/forfeit", id(table));
                club.put(&forfeit, json!({"players": players[1..]})).ok();
                continue;
            }
            let play = Club::azul(&Vec::from_iter(1..=players.len() as u32));
            let game = json!({"played_on": "2026-04-04", "players": players, "play": play, "table": id(table)});
            club.post("/matches", game).created();
        }
        club.delete(&format!("{path}/entrants/{}", id(&cup["entrants"][1]["player"]))).ok();
        club.post(&format!("{path}/rounds"), json!({})).created();
    }
}

/// A closed tournament with a penalty, the stage that follows it, and a season of its players.
fn add_stages(club: &Club) {
    let group = json!({"name": "Group", "game": "other", "title": "Azul", "format": "round_robin",
        "entrants": ["Ann", "Ben"], "tie_breaks": ["score_difference"], "seed": 1});
    let group = club.post("/tournaments", group).created();
    let path = format!("/tournaments/{}", id(&group));
    let round = club.post(&format!("{path}/rounds"), json!({"publish": true})).created();
    let game = json!({"played_on": "2026-04-05", "players": ["Ann", "Ben"],
        "play": Club::azul(&[1, 2]), "table": id(&round["tables"][0])});
    club.post("/matches", game).created();
    let penalty = json!({"player": "Ann", "points": -0.5, "reason": "Late"});
    club.post(&format!("{path}/adjustments"), penalty).created();
    club.request("POST", &format!("{path}/close")).send().ok();
    let last = json!({"name": "Final", "game": "other", "format": "knockout", "final_best_of": 3,
        "qualifiers": [{"tournament": id(&group), "top": 2}], "seed": 1});
    club.post("/tournaments", last).created();
    let division = json!({"name": "Division", "from": "2026-04-01", "to": "2026-04-30", "players": ["Ann", "Ben"]});
    club.post("/seasons", division).created();
}

/// With houses, a running match, and a player who sits out.
fn add_seating(club: &Club) {
    let asked = json!({"players": PLAYERS[..5], "game": "stupefy", "table_size": 4, "seed": 1});
    let seating = club.post("/kept-seatings", asked).created();
    let table = &seating["tables"][0];
    let players: Vec<_> = table["players"].as_array().unwrap().iter().map(id).collect();
    let game = json!({"played_on": "2026-04-11", "players": players,
        "play": {"game": "stupefy", "setup": table["setup"]}, "seating": {"id": id(&seating), "table": 1}});
    club.post("/matches", game).created();
}

/// With a penalty, and a result that came late.
fn add_closed_season(club: &Club) {
    let season =
        json!({"name": "Azul", "from": "2026-03-01", "to": "2026-03-31", "titles": ["Azul"]});
    let path = format!("/seasons/{}", id(&club.post("/seasons", season).created()));
    let penalty = json!({"player": "Ann", "points": -0.5, "reason": "Late"});
    club.post(&format!("{path}/adjustments"), penalty).created();
    club.request("POST", &format!("{path}/close")).send().ok();
    club.record_ranks("2026-03-30", &[("Ben", 1), ("Ann", 2)]);
}

/// One that is confirmed, and one that is disputed.
fn add_members_results(club: &Club) {
    let [eva, gus] = ["Eva", "Gus"].map(|name| club.person("member", name));
    let new =
        json!({"played_on": "2026-04-11", "players": ["Eva", "Gus"], "play": Club::azul(&[1, 2])});
    let [confirmed, disputed] =
        [(); 2].map(|()| Club::path_of(&eva.post("/matches", new.clone()).created()));
    gus.request("POST", &format!("{confirmed}/confirm")).send().ok();
    gus.post(&format!("{disputed}/dispute"), json!({"reason": "Entered twice"})).ok();
}

/// By an export, so that its earlier state is kept for an undo.
fn replace_season(club: &Club) {
    let mut export = club.get("/export").ok();
    export["seasons"][0]["best_of"] = 6.into();
    export["seasons"][0]["updated_at"] = "2999-01-01T00:00:00Z".into();
    club.request("POST", "/imports").body(export.to_string()).send().ok();
}

fn add_imports(club: &Club) {
    let sheet = "date,game,player,Points\n2025-11-01,Wingspan,Ann,80\n,,Ida,92\n";
    let bg_stats = json!({
        "players": [{"id": 1, "uuid": "p-1", "name": "Ben"}, {"id": 2, "uuid": "p-2", "name": "Jan"}],
        "games": [{"id": 1, "name": "Cascadia", "highestWins": true}],
        "locations": [],
        "plays": [{"uuid": "g-1", "playDate": "2025-12-06 20:00:00", "gameRefId": 1, "playerScores": [
            {"playerRefId": 1, "score": "90+4", "winner": true}, {"playerRefId": 2, "score": "88", "winner": false}]}],
    });
    // Naming a column has the club remember the sheet's reading.
    for (query, file) in [("?columns=score:Points", sheet.to_owned()), ("", bg_stats.to_string())] {
        assert_eq!(
            club.request("POST", &format!("/imports{query}")).body(file).send().ok()["created"],
            1
        );
    }
}

/// Merges one player, anonymises one, archives one and hides the name of one.
fn change_players(club: &Club) {
    let players = club.list("/players");
    let named = |name: &str| id(players.iter().find(|player| player["name"] == name).unwrap());
    club.post(&format!("/players/{}/merge", named("Ida")), json!({"into": named("Hana")})).ok();
    club.request("POST", &format!("/players/{}/anonymise", named("Jan"))).send().ok();
    club.patch(&format!("/players/{}", named("Finn")), json!({"archived": true})).ok();
    club.patch(&format!("/players/{}", named("Gus")), json!({"public_name": "G."})).ok();
    club.request("PUT", "/embed-link").send().ok();
}

impl Stocked {
    pub fn export(&self) -> String {
        self.club.get("/export").ok().to_string()
    }

    /// Only the first call writes.
    pub fn keyed_requests(&self) -> Vec<Exchange> {
        let send = |(number, (path, body)): (usize, &(String, Value))| {
            let sent =
                Exchange::under_key(&self.club, path, Some(body.clone()), Some(number.to_string()));
            sent.expect(if path == "/matches" { 201 } else { 200 })
        };
        self.keyed.iter().enumerate().map(send).collect()
    }

    /// Reads everything, then plays the running matches on, and reads the standings again.
    pub fn interview(self) -> Vec<Exchange> {
        let club = &self.club;
        let tables = ["", "/standings", "/house-cup", "/honours", "/changes?limit=500"];
        let lists = [
            "/tokens",
            "/players",
            "/rulesets",
            "/seasons",
            "/titles",
            "/numbers",
            "/imports",
            "/webhooks",
            "/embed-link",
            "/kept-seatings",
            "/activity?limit=500",
        ];
        let mut paths: Vec<String> = tables.iter().chain(&lists).map(|&it| it.into()).collect();
        for found in club.list("/matches?voided=any") {
            let parts = ["", "/moves?limit=500", "/rounds", "/history"];
            paths.extend(parts.map(|part| Club::path_of(&found) + part));
        }
        for found in club.list("/tournaments") {
            let parts = ["", "/rounds", "/standings", "/bracket", "/adjustments"];
            paths.extend(parts.map(|part| format!("/tournaments/{}{part}", id(&found))));
        }
        paths.extend(
            club.list("/players").iter().map(|it| format!("/players/{}/statistics", id(it))),
        );
        for season in club.list("/seasons").iter().map(id) {
            paths.push(format!("/standings?season={season}"));
            paths.push(format!("/seasons/{season}/adjustments"));
        }

        let read = |path: &String| Exchange::with(club, path, None).expect(200);
        let mut exchanges: Vec<Exchange> = paths.iter().map(read).collect();
        for (member, status) in &self.members {
            exchanges.push(Exchange::with(member, "/tokens", None).expect(*status));
        }
        for (path, moves) in self.sequels {
            exchanges.push(Exchange::with(club, &format!("{path}/moves"), Some(moves)).expect(200));
        }
        exchanges.push(Exchange::with(club, "/standings", None).expect(200));
        exchanges
    }
}

/// Otherwise a fault here would show only on the day of a release.
#[test]
fn the_club_can_be_stocked_and_answers_every_question() {
    let app = TestApp::start();
    assert!(!stock(&app).interview().is_empty());
}
