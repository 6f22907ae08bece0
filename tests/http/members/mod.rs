//! Tokens that are persons: what a member reads and writes, confirming, and disputing. Every route
//! and page is tried in every role in `protocol`.

mod confirming;
mod disputing;
mod reading;
mod tokens;
mod writing;

use crate::fixtures::*;

fn members<const N: usize>(club: &Club, names: [&str; N]) -> [Client; N] {
    names.map(|name| club.person("member", name))
}

fn new_match(players: &[&str], play: Value) -> Value {
    json!({"played_on": DAY, "players": players, "play": play})
}

/// Enters a game of Azul that the players finish in this order, and gives its path.
#[track_caller]
fn enters(client: &Client, order: &[&str]) -> String {
    let play = Club::azul(&Vec::from_iter(1..=order.len() as u32));
    Club::path_of(&client.post("/matches", new_match(order, play)).created())
}

/// Sends a change to the match at `path`, with its present version.
fn change(client: &Client, method: &str, path: &str, below: &str, mut body: Value) -> Response {
    body["version"] = client.get(path).ok()["version"].take();
    client.request(method, &format!("{path}{below}")).json(&body).send()
}

fn reranks(client: &Client, path: &str, ranks: &[u32]) -> Response {
    change(client, "PUT", path, "/result", json!({"play": Club::azul(ranks)}))
}

fn confirms(client: &Client, path: &str) -> Response {
    act(client, &format!("{path}/confirm"))
}

fn disputes(client: &Client, path: &str, reason: &str) -> Response {
    client.post(&format!("{path}/dispute"), json!({"reason": reason}))
}

#[track_caller]
fn forbidden(answer: Response) -> Value {
    answer.refused(403, "forbidden")
}

/// The paths of the matches that a query finds.
fn found(client: &Client, query: &str) -> Vec<String> {
    client.list(&format!("/matches?{query}")).iter().map(Club::path_of).collect()
}

/// A duel that seat 0 wins with one more move.
fn nearly_won() -> Value {
    json!({"game": "dark_arts", "moves": [round_won(), round_won()]})
}

fn round_won() -> Value {
    json!({"type": "declare_round", "winner": 0})
}

fn wins_round(client: &Client, path: &str) -> Response {
    client.post(&format!("{path}/moves"), json!({"game": "dark_arts", "moves": [round_won()]}))
}
