//! Writes of every kind that the spec has, at random and all at once, through two servers.
//!
//! The choices follow from a seed, which `WRITES_SEED` sets. The order in which they meet does not.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use serde_json::{Value, json};

use crate::harness::{Club, Receiver, Response, id, spec};
use crate::load::{duel, idle_turn};
use crate::races::{Pair, at_once};

const WAVES: u64 = 6;
const WRITERS: usize = 6;
const WRITES_A_WAVE: usize = 16;

const PLAYERS: [&str; 8] = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana"];
const TITLES: [&str; 4] = ["Azul", "Go", "Hive", "Catan"];
/// The season that stays closed throughout, and that exports rename. It has all the days.
const SIGNED: &str = "Signed";
/// A witness is a player with a single match, so a table's row shows how that match was counted.
const WITNESS: &str = "Witness";

type Route = (String, &'static str, &'static Value);

/// Every write below a club, but for the one that erases it.
fn routes() -> Vec<Route> {
    let below = spec::operations().filter_map(|(method, path, operation)| {
        Some((method, path.strip_prefix("/v1/clubs/{club}")?, operation))
    });
    below
        .filter(|(method, path, _)| method != "GET" && (&**method, *path) != ("DELETE", ""))
        .collect()
}

fn is_named(thing: &Value, start: &str) -> bool {
    thing["name"].as_str().is_some_and(|name| name.starts_with(start))
}

fn serial() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, SeqCst)
}

#[track_caller]
fn no_fault(answer: Response, what: &str) -> Response {
    assert!(answer.status < 500, "{what}: {}", answer.text());
    answer
}

struct Writer<'a> {
    club: &'a Club,
    chance: RefCell<fastrand::Rng>,
}

impl Writer<'_> {
    fn any<T: Clone>(&self, choices: &[T]) -> Option<T> {
        self.chance.borrow_mut().choice(choices).cloned()
    }

    fn one_of<T: Clone>(&self, choices: &[T]) -> T {
        self.any(choices).unwrap()
    }

    fn day(&self) -> String {
        format!("2026-03-0{}", self.one_of(&[1, 2, 3, 4]))
    }

    /// The items of a list that a write may aim at. Another writer may have deleted the list's owner.
    fn items(&self, list: &str) -> Vec<Value> {
        let query = if list == "/matches" { "voided=any&limit=30" } else { "limit=500" };
        let page = no_fault(self.club.get(&format!("{list}?{query}")), list).json();
        let mut items = page["items"].as_array().cloned().unwrap_or_default();
        items.retain(|it| !is_named(it, WITNESS) && !is_named(it, SIGNED) && it["role"] != "owner");
        items
    }

    fn players(&self, count: usize) -> Vec<Value> {
        let ids = self.items("/players").into_iter().map(|mut player| player["id"].take());
        self.chance.borrow_mut().choose_multiple(ids, count)
    }

    fn table_of(&self, tournament: &str) -> Option<Value> {
        self.any(self.items(&format!("{tournament}/rounds")).pop()?["tables"].as_array()?)
    }

    fn any_table(&self) -> Option<Value> {
        self.table_of(&format!("/tournaments/{}", id(&self.any(&self.items("/tournaments"))?)))
    }

    /// A path that fits the template, and the last thing that it names.
    fn aim(&self, template: &str, target: Value) -> Option<(String, Value)> {
        let Some((list, rest)) = template.split_once("/{") else {
            return Some((template.into(), target));
        };
        let (parameter, rest) = rest.split_once('}')?;
        let target = match parameter {
            "table" => self.table_of(list.strip_suffix("/tables")?)?,
            "player" => self.any(target["entrants"].as_array()?)?["player"].take(),
            "number" => self.items(list).pop()?,
            _ => self.any(&self.items(list))?,
        };
        let key = target["id"].as_str().map_or_else(|| target["number"].to_string(), String::from);
        self.aim(&format!("{list}/{key}{rest}"), target)
    }

    fn play(&self, game: &str, title: &str) -> Value {
        let mut play = Club::azul(&self.one_of(&[[1, 2], [2, 1]]));
        play["game"] = game.into();
        match game {
            "other" => play["title"] = title.into(),
            _ => drop(play.as_object_mut().unwrap().remove("title")),
        }
        play
    }

    /// A witness's result, a game at a tournament's table, a running duel, or a plain result.
    fn new_match(&self) -> Value {
        let mut new = json!({"played_on": self.day(), "players": self.players(2)});
        new["play"] = match (
            self.one_of(&["witness", "witness", "table", "duel", "plain"]),
            self.any_table(),
        ) {
            ("witness", _) => {
                new["players"] =
                    json!([self.club.add_player(&format!("{WITNESS} {}", serial())), null]);
                self.play("dark_arts", "")
            }
            ("table", Some(mut table)) => {
                new["players"] = table["players"].as_array().unwrap().iter().map(id).collect();
                new["table"] = table["id"].take();
                self.play("other", TITLES[0])
            }
            ("duel", _) => json!({"game": "dark_arts"}),
            _ => self.play("other", self.one_of(&TITLES)),
        };
        new
    }

    /// A sheet of results, or the club's own export with a later name for some of what it holds.
    fn file(&self) -> String {
        if self.one_of(&[true, false]) {
            let (day, title, [winner, loser]) =
                (self.day(), self.one_of(&TITLES), self.one_of(&[["Ann", "Ben"], ["Cleo", "Ida"]]));
            return format!("date,game,winner,loser\n{day},{title},{winner},{loser}\n");
        }
        let (mut export, number) = (self.club.get("/export").ok(), serial());
        export["seasons"].as_array_mut().unwrap().retain(|season| is_named(season, SIGNED));
        for list in ["seasons", "tournaments"] {
            if let Some(first) = export[list].get_mut(0) {
                first["name"] =
                    format!("{} {number}", if list == "seasons" { SIGNED } else { "Cup" }).into();
                first["updated_at"] = format!("{}-01-01T00:00:00Z", 3000 + number).into();
            }
        }
        export.to_string()
    }

    fn body(&self, method: &str, template: &str, target: &Value) -> Value {
        let name = format!("Name {}", serial());
        let (game, title) = (target["game"].as_str(), target["title"].as_str());
        let play = || self.play(game.unwrap(), title.unwrap_or_default());
        match (method, template) {
            ("POST", "/tokens") => json!({"name": name, "role": "scorer"}),
            ("POST", "/webhooks") => json!({"url": Receiver::new().url()}),
            ("POST", "/players" | "/titles") => json!({"name": name}),
            ("POST", "/pads") => {
                json!({"title": self.one_of(&TITLES), "wins": "highest", "pad": {"by_round": true}})
            }
            ("POST", "/players/batch") => json!({"names": [name, format!("{name} too")]}),
            ("POST", "/players/{id}/merge") => json!({"into": self.players(1).pop()}),
            ("POST", "/titles/{id}/merge") => {
                json!({"into": self.any(&self.items("/titles")).map(|mut it| it["id"].take())})
            }
            ("POST", "/matches") => self.new_match(),
            ("PATCH", "/matches/{id}") => self.one_of(&[
                json!({"played_on": self.day()}),
                json!({"notes": self.one_of(&PLAYERS)}),
                json!({"table": self.any_table().map(|mut table| table["id"].take())}),
            ]),
            ("POST", "/matches/{id}/moves") => {
                json!({"game": "dark_arts", "moves": [idle_turn(target["move_count"].as_u64().unwrap() as usize)]})
            }
            ("POST", "/matches/{id}/dispute") => json!({"reason": name}),
            ("POST", "/matches/{id}/undo") => json!({"version": target["version"]}),
            ("POST", "/matches/{id}/revert") => {
                json!({"version": target["version"], "to_version": 1})
            }
            ("PUT", "/matches/{id}/play" | "/matches/{id}/result") => {
                json!({"version": target["version"], "play": play()})
            }
            ("POST", "/seasons") => json!({"name": name, "from": "2026-03-01", "to": self.day(),
                "titles": self.one_of(&[None, None, Some([TITLES[0]])])}),
            ("POST", "/seasons/{id}/adjustments") => {
                json!({"player": self.players(1).pop(), "points": 1, "reason": name})
            }
            ("POST", "/tournaments/{id}/adjustments") => {
                json!({"player": target["entrants"][0]["player"]["id"], "points": -1, "reason": name})
            }
            ("POST", "/numbers") => json!({"game": "stupefy", "rules": {"stand_ins": true}}),
            ("POST", "/rulesets") => json!({"game": "dark_arts", "name": name, "rules": {}}),
            ("PATCH", "/titles/{id}") => {
                self.one_of(&[json!({"name": name}), json!({"wins": "lowest"})])
            }
            ("POST", "/tournaments") => json!({"name": name, "game": "other", "title": TITLES[0],
                "format": self.one_of(&["swiss", "round_robin", "knockout"]), "entrants": self.players(4)}),
            ("POST", "/tournaments/{id}/entrants") => json!({"player": self.players(1).pop()}),
            (_, "/tournaments/{id}/rounds" | "/tournaments/{id}/rounds/{number}") => {
                json!({"publish": self.one_of(&[true, true, false])})
            }
            ("PUT", "/tournaments/{id}/tables/{table}/forfeit") => {
                json!({"players": [target["players"][0]["id"]]})
            }
            ("POST", "/seatings" | "/kept-seatings") => json!({"players": self.players(4)}),
            ("POST", "/tournaments/{id}/rounds/{number}/clock") => {
                json!({"action": self.one_of(&["start", "extend"]), "minutes": 5})
            }
            ("POST", "/forecast") => json!({"sides": [self.players(1), [null]]}),
            ("PATCH", _) => json!({"name": name}),
            _ => panic!("give the random writers a body for {method} {template}"),
        }
    }

    /// Whether the write succeeded. A refusal is as good an answer.
    fn write(&self, (method, template, operation): &Route) -> bool {
        let Some((path, target)) = self.aim(template, Value::Null) else { return false };
        // Only somebody at the table can dispute.
        let seated = target["players"][1]["id"].as_str().filter(|_| template.ends_with("/dispute"));
        let token =
            seated.map(|player| json!({"name": "Phone", "role": "member", "player": player}));
        let made = token.map(|token| no_fault(self.club.post("/tokens", token), "a token").json());
        let member = made.and_then(|made| Some(self.club.with_token(made["token"].as_str()?)));
        let mut request = member.as_ref().unwrap_or(self.club).request(method, &path);
        if method == "POST" && self.one_of(&[true, false]) {
            request = request.header("Idempotency-Key", &serial().to_string());
        }
        request = match *template {
            "/imports" => request.body(self.file()),
            _ if operation["requestBody"].is_null() => request,
            _ => request.json(&self.body(method, template, &target)),
        };
        no_fault(request.send(), &format!("{method} {path}")).status < 300
    }
}

/// Asserts that each closed season has every witness's result as it is now, or lists it as late.
/// Gives how many it found counted, and how many late.
fn audit(club: &Club) -> [usize; 2] {
    let mut found = [0, 0];
    let witnessed = |query: &str| {
        let all = club.list(&format!("/matches?limit=500&game=dark_arts&{query}")).into_iter();
        all.filter(|it| is_named(&it["players"][0], WITNESS))
    };
    for season in club.list("/seasons").iter().filter(|season| !season["closed_at"].is_null()) {
        let differences = club.get(&format!("/seasons/{}/differences", id(season))).ok();
        assert_eq!(season["differs"], differences["differs"], "{season}");
        let late = differences["late_matches"].as_array().unwrap();
        let table = club.get(&format!("/standings?season={}", id(season))).ok();
        let rows = table["rows"].as_array().unwrap().iter();
        let wins = BTreeMap::from_iter(rows.map(|row| (id(&row["player"]), row["won"] == 1)));
        let within = Vec::from_iter(witnessed(&format!("season={}", id(season))));
        for result in witnessed("voided=any") {
            let is_late = late.iter().any(|it| it["match_id"] == result["id"]);
            let has_won = result["outcome"]["sides"][0]["seats"] == json!([0]);
            let due = within.contains(&result).then_some(has_won);
            let counted = wins.get(id(&result["players"][0])).copied();
            assert!(is_late || counted == due, "{season} has {counted:?} for {result}");
            found[usize::from(is_late)] += usize::from(due.is_some());
        }
    }
    found
}

#[test]
fn no_mix_of_writes_is_a_fault_or_slips_a_result_past_a_closed_season() {
    let seed = std::env::var("WRITES_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (pair, routes, mut chance) = (Pair::start(), routes(), fastrand::Rng::with_seed(seed));
    let club = pair.clubs[0].clone().with_players(&PLAYERS[2..]);
    let signed = json!({"name": SIGNED, "from": "2026-03-01", "to": "2026-03-31"});
    let close = format!("/seasons/{}/close", id(&club.post("/seasons", signed).created()));
    club.request("POST", &close).send().ok();
    duel(&club);

    // Each wave has every route, and fills up with those that make things or race the most.
    let usual = [
        "/matches",
        "/matches",
        "/matches",
        "/seasons",
        "/seasons/{id}/close",
        "/imports",
        "/tournaments",
        "/tournaments/{id}/rounds",
    ];
    let usual = usual.map(|path| routes.iter().find(|it| it.0 == "POST" && it.1 == path).unwrap());
    let (mut succeeded, mut audited) = (BTreeSet::new(), [0, 0]);
    for _ in 0..WAVES {
        let mut wave = Vec::from_iter(
            routes.iter().chain(usual.into_iter().cycle()).take(WRITERS * WRITES_A_WAVE),
        );
        chance.shuffle(&mut wave);
        let seeds = Vec::from_iter((0..WRITERS).map(|_| chance.u64(..)));
        let done = at_once(WRITERS, |number| {
            let chance = fastrand::Rng::with_seed(seeds[number]).into();
            let writer = Writer { club: &pair.clubs[number % 2], chance };
            let own = wave.iter().skip(number).step_by(WRITERS);
            Vec::from_iter(own.filter(|route| writer.write(route)).map(|it| (&it.0, it.1)))
        });
        succeeded.extend(done.concat());
        let [counted, late] = audit(&club);
        audited = [audited[0] + counted, audited[1] + late];
    }
    assert!(audited[0] > 0 && audited[1] > 0, "results must fall on both sides of a closing");
    assert!(
        succeeded.len() * 3 > routes.len() * 2,
        "too few kinds of write succeed: {succeeded:#?}"
    );
}
