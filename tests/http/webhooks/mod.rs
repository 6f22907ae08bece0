//! Webhooks: what they announce, how chat lines read, and looking after them. Crashes and the guard
//! are in `tests/faults`.

mod announcing;
mod chat;
mod managing;
mod receivers;

use serde_json::{Value, json};

use crate::harness::{Club, Receiver};

/// A webhook, and the receiver that it posts to.
struct Hook {
    club: Club,
    receiver: Receiver,
    path: String,
    secret: String,
}

impl Hook {
    fn new(club: &Club, mut fields: Value) -> Self {
        let receiver = Receiver::new();
        fields["url"] = receiver.url().into();
        let made = club.post("/webhooks", fields).created();
        let secret = made["secret"].as_str().unwrap().into();
        Self { club: club.clone(), receiver, path: at("webhooks", &made, ""), secret }
    }

    #[track_caller]
    fn act(&self, action: &str) -> Value {
        self.club.request("POST", &format!("{}/{action}", self.path)).send().ok()
    }

    #[track_caller]
    fn bodies(&self, count: usize) -> Vec<Value> {
        self.receiver.wait_for(count).iter().map(|post| post.json()).collect()
    }

    /// Makes the receiver answer the next message with 410, enters one, and waits for the pause.
    fn pause(&self) -> Value {
        self.receiver.will_reply(&["410 Gone"]);
        let recorded = ann_beats_bo(&self.club);
        crate::harness::eventually("it is paused", || {
            self.club.get(&self.path).ok()["paused_at"].is_string().then_some(())
        });
        recorded
    }
}

fn at(collection: &str, thing: &Value, below: &str) -> String {
    format!("/{collection}/{}{below}", thing["id"].as_str().unwrap())
}

fn club() -> Club {
    Club::new().with_players(&["Ann", "Bo"])
}

fn azul(scores: [f64; 2]) -> Value {
    let placings = [0, 1].map(|seat| json!({"seats": [seat], "score": scores[seat]}));
    json!({"game": "other", "title": "Azul", "placings": placings})
}

fn ann_beats_bo(club: &Club) -> Value {
    club.record("2026-03-14", &["Ann", "Bo"], azul([61.0, 58.0]))
}

fn types(bodies: &[Value]) -> Vec<&str> {
    bodies.iter().map(|body| body["type"].as_str().unwrap()).collect()
}

/// Has Ann and Bo play a cup and close its season, and imports a file.
fn hold_a_cup_and_import(club: &Club, wait_for: impl Fn(usize)) {
    let cup = json!({"name": "Cup", "game": "other", "title": "Azul", "format": "knockout", "entrants": ["Ann", "Bo"]});
    let cup = club.post("/tournaments", cup).created();
    let round = club.post(&at("tournaments", &cup, "/rounds"), json!({"publish": true})).created();
    let last_game = json!({"played_on": "2026-03-14", "players": ["Ann", "Bo"],
        "play": azul([61.0, 58.0]), "table": round["tables"][0]["id"]});
    club.post("/matches", last_game).created();
    let season = json!({"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"});
    club.request("POST", &at("seasons", &club.post("/seasons", season).created(), "/close"))
        .send()
        .ok();
    // The import has earlier games, which would change the ratings that the last game is told with.
    wait_for(4);
    let file = "date,game,player1,score1,player2,score2\n2019-02-07,Azul,Ann,58,Cy,61\n2019-02-14,Azul,Ann,70,Cy,61\n";
    for _ in 0..2 {
        club.request("POST", "/imports").body(file).send().ok();
    }
}
