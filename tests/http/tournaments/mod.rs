//! Tournaments and seatings over HTTP. The formats' own rules are tested in `domain`.

mod clocks;
mod closing;
mod club;
mod corrections;
mod games;
mod kept_seatings;
mod round_on;
mod rounds;
mod scoring;
mod seatings;
mod setting_up;
mod stages;
pub mod staging;
mod upsets;

use serde_json::{Value, json};

use crate::harness::{Club, Response};

/// A tournament of Azul among players called P1, P2 and so on, in that order of seeds.
pub struct Event {
    pub club: Club,
    pub path: String,
}

fn club_of(players: usize) -> (Club, Vec<String>) {
    let (club, names) = (Club::new(), Vec::from_iter((1..=players).map(|seed| format!("P{seed}"))));
    names.iter().for_each(|name| drop(club.add_player(name)));
    (club, names)
}

/// A request for a tournament of Azul, with `fields` added or put in place of the usual ones.
fn request(format: &str, entrants: &[String], fields: Value) -> Value {
    let mut body = json!({
        "name": "Spring Open", "game": "other", "title": "Azul", "format": format, "entrants": entrants,
    });
    body.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    body
}

fn names(players: &Value) -> Vec<&str> {
    players.as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap()).collect()
}

/// "P1-P4 P2-P3".
fn written(round: &Value) -> String {
    let tables = round["tables"].as_array().unwrap().iter();
    tables.map(|table| names(&table["players"]).join("-")).collect::<Vec<_>>().join(" ")
}

fn id(thing: &Value) -> &str {
    thing["id"].as_str().unwrap()
}

/// A game of Azul at a table, which the players finish in this order.
fn game_at(table: &Value, order: &[&str]) -> Value {
    let ranks: Vec<u32> = (1..=order.len() as u32).collect();
    json!({"played_on": "2026-03-14", "players": order, "play": Club::azul(&ranks), "table": table["id"]})
}

/// A duel of Azul with scores and no ranks.
fn scored([first, second]: [i32; 2]) -> Value {
    let placings = json!([{"seats": [0], "score": first}, {"seats": [1], "score": second}]);
    json!({"game": "other", "title": "Azul", "placings": placings})
}

/// For [`Event::play_out`]: the lower number wins, by 2 to 1.
fn favourite(own: &str, other: &str) -> i32 {
    1 + i32::from(own < other)
}

/// The codes of an answer's warnings about a tournament.
fn upsets(answer: &Value) -> Vec<&str> {
    let warnings = answer["warnings"].as_array().into_iter().flatten();
    let own = warnings.filter(|warning| warning["tournament_id"].is_string());
    own.map(|warning| warning["code"].as_str().unwrap()).collect()
}

fn import(club: &Club, export: &Value) -> Response {
    club.request("POST", "/imports").json(export).send()
}

impl Event {
    pub fn new(format: &str, entrants: usize, fields: Value) -> Self {
        let (club, names) = club_of(entrants);
        Self::in_club(&club, request(format, &names, fields))
    }

    #[track_caller]
    pub fn in_club(club: &Club, request: Value) -> Self {
        let created = club.post("/tournaments", request).created();
        Self { club: club.clone(), path: format!("/tournaments/{}", id(&created)) }
    }

    fn at(&self, below: &str) -> String {
        format!("{}{below}", self.path)
    }

    #[track_caller]
    fn get(&self, below: &str) -> Value {
        self.club.get(&self.at(below)).ok()
    }

    fn pair(&self, wishes: Value) -> Response {
        self.club.post(&self.at("/rounds"), wishes)
    }

    #[track_caller]
    fn next_round(&self) -> Value {
        self.pair(json!({"publish": true})).created()
    }

    /// Gives the match.
    #[track_caller]
    fn play(&self, table: &Value, order: &[&str]) -> Value {
        self.club.post("/matches", game_at(table, order)).created()
    }

    /// Pairs the next round, in which the lower number wins at every table. Gives the matches.
    #[track_caller]
    fn favourites_win(&self) -> Vec<Value> {
        let round = self.next_round();
        let play = |table: &Value| {
            let mut order = names(&table["players"]);
            order.sort_by_key(|name| (name.len(), *name));
            self.play(table, &order)
        };
        round["tables"].as_array().unwrap().iter().map(play).collect()
    }

    /// Makes seat 1 the winner of a duel.
    #[track_caller]
    fn overturn(&self, game: &Value) -> Value {
        self.set_result(game, Club::azul(&[2, 1])).ok()
    }

    fn set_result(&self, game: &Value, play: Value) -> Response {
        let result = json!({"version": game["version"], "play": play});
        self.club.put(&format!("{}/result", Club::path_of(game)), result)
    }

    /// Plays a round robin, in which each player scores what `score` gives against each other.
    fn play_out(&self, score: impl Fn(&str, &str) -> i32) -> Vec<Value> {
        let mut games = Vec::new();
        for _ in 0..self.get("")["rounds"].as_u64().unwrap() {
            for table in self.next_round()["tables"].as_array().unwrap() {
                let mut players = names(&table["players"]);
                players.sort_unstable();
                let mut game = game_at(table, &players);
                game["play"] =
                    scored([score(players[0], players[1]), score(players[1], players[0])]);
                games.push(self.club.post("/matches", game).created());
            }
        }
        games
    }

    fn act(&self, below: &str) -> Response {
        self.club.request("POST", &self.at(below)).send()
    }

    fn winners(&self) -> String {
        names(&self.get("")["winners"]).join(" ")
    }

    /// The cause of each of its entries in the feed, but for plain changes.
    fn news(&self) -> Vec<String> {
        let feed = self.club.get("/changes?limit=500").ok()["items"].take();
        let own = feed.as_array().unwrap().iter().filter(|it| self.path.ends_with(id(it)));
        let causes = own.map(|change| change["cause"].as_str().unwrap().to_owned());
        causes.filter(|cause| !["saved", "round_published"].contains(&cause.as_str())).collect()
    }

    fn forfeit_path(&self, table: &Value) -> String {
        self.at(&format!("/tables/{}/forfeit", id(table)))
    }

    /// "1 P1 2", for the rank, the name and the points.
    fn standings(&self) -> Vec<String> {
        let line = |row: &Value| {
            format!("{} {} {}", row["rank"], row["player"]["name"].as_str().unwrap(), row["points"])
        };
        self.get("/standings")["rows"].as_array().unwrap().iter().map(line).collect()
    }

    fn player_id(&self, name: &str) -> String {
        id(self.club.list("/players").iter().find(|player| player["name"] == name).unwrap()).into()
    }
}
