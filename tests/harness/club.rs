use std::ops::Deref;

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Client, Server, TestApp};

/// A new private club. As a [`Client`] it is its owner, and paths start below `/v1/clubs/{club}`.
#[derive(Clone)]
pub struct Club {
    pub slug: String,
    owner: Client,
}

impl Club {
    /// A club on the shared server.
    pub fn new() -> Self {
        Self::on(TestApp::shared())
    }

    pub fn on(server: &Server) -> Self {
        let slug = format!("club-{}", Uuid::new_v4().simple());
        let created =
            server.admin().post("/v1/clubs", json!({"slug": slug, "name": "Owls"})).created();
        let owner = server.anonymous().with_token(created["owner_token"].as_str().unwrap());
        Self { owner: owner.under(&format!("/v1/clubs/{slug}")), slug }
    }

    /// The same club, reached through another server on its database.
    pub fn through(&self, server: &Server) -> Self {
        Self { owner: Client { url: server.url.clone(), ..self.owner.clone() }, ..self.clone() }
    }

    pub fn made_public(self) -> Self {
        self.patch("", json!({"public": true})).ok();
        self
    }

    pub fn with_players(self, names: &[&str]) -> Self {
        names.iter().for_each(|name| drop(self.add_player(name)));
        self
    }

    /// A client with a new token of this role.
    pub fn member(&self, role: &str) -> Client {
        let created = self.post("/tokens", json!({"name": role, "role": role})).created();
        self.with_token(created["token"].as_str().unwrap())
    }

    /// A client with a new token of this role that is this player's.
    pub fn person(&self, role: &str, player: &str) -> Client {
        let new = json!({"name": format!("Phone of a {role}"), "role": role, "player": player});
        self.with_token(self.post("/tokens", new).created()["token"].as_str().unwrap())
    }

    /// Gives the player's id.
    pub fn add_player(&self, name: &str) -> String {
        self.post("/players", json!({"name": name})).created()["id"].as_str().unwrap().to_owned()
    }

    /// Gives the match.
    #[track_caller]
    pub fn record(&self, played_on: &str, players: &[&str], play: Value) -> Value {
        self.post("/matches", json!({"played_on": played_on, "players": players, "play": play}))
            .created()
    }

    /// Records a game of Azul in which each player has this rank, and gives the match.
    #[track_caller]
    pub fn record_ranks(&self, played_on: &str, ranks: &[(&str, u32)]) -> Value {
        let (players, ranks): (Vec<&str>, Vec<u32>) = ranks.iter().copied().unzip();
        self.record(played_on, &players, Self::azul(&ranks))
    }

    /// A play in which each seat is a side with this rank.
    pub fn azul(ranks: &[u32]) -> Value {
        let placings =
            ranks.iter().enumerate().map(|(seat, rank)| json!({"seats": [seat], "rank": rank}));
        json!({"game": "other", "title": "Azul", "placings": placings.collect::<Vec<_>>()})
    }

    /// The same play, scored by the stand-ins wherever its own `rules` give no number.
    pub fn by_stand_ins(mut play: Value) -> Value {
        play["rules"]["stand_ins"] = true.into();
        play
    }

    /// The path of a match, below the club's.
    pub fn path_of(recorded: &Value) -> String {
        format!("/matches/{}", recorded["id"].as_str().unwrap())
    }
}

impl Deref for Club {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.owner
    }
}

pub fn id(made: &Value) -> &str {
    made["id"].as_str().unwrap()
}
