//! For the tests that try every route: a tournament in which a route can succeed.

use super::*;

const PLAYERS: [&str; 3] = ["Kit", "Lou", "Max"];

/// A body that a route below `/tournaments`, or one that makes a seating, accepts.
pub fn body(method: &str, route: &str, club: &Club) -> Value {
    // They are there from the second time on.
    club.post("/players/batch", json!({"names": PLAYERS}));
    match (method, route.rsplit('/').next().unwrap()) {
        ("POST", "tournaments") => request("knockout", &PLAYERS.map(String::from), json!({})),
        ("POST", "adjustments") => json!({"player": "Kit", "points": -1, "reason": "Late"}),
        ("POST", "seatings" | "kept-seatings") => json!({"players": PLAYERS}),
        ("POST", "clock") => json!({"action": "start", "minutes": 45}),
        ("POST", "entrants") => json!({"player": "Kit"}),
        ("POST", "rounds") | ("PUT", "{number}") => json!({}),
        ("PUT", "forfeit") => json!({"players": ["Lou"]}),
        ("PATCH", _) => json!({"name": "Autumn Open"}),
        _ => Value::Null,
    }
}

/// Plays a new tournament as far as the route needs, and fills in the path's other parameters. In
/// another club's tournament nothing can be played, and any value will do.
pub fn prepare(path: String, club: &Club) -> String {
    let Some(below) = path.split_once("/tournaments/").map(|(_, rest)| rest) else { return path };
    let cup = Event { club: club.clone(), path: format!("/tournaments/{}", &below[..36]) };
    let mut other = uuid::Uuid::nil().to_string();
    if let Some((_, rest)) = below.split_once("/adjustments")
        && club.get(&cup.path).status == 200
    {
        return with_points(club, !rest.is_empty());
    }
    if path.ends_with("/close") && club.get(&cup.path).json()["status"] == "planned" {
        cup.favourites_win();
        cup.favourites_win();
    }
    if path.contains('{') && club.get(&cup.path).status == 200 {
        other = if path.ends_with("{player}") {
            cup.player_id("Kit")
        } else if path.ends_with("let-stand") {
            let games = [cup.favourites_win(), cup.favourites_win()].concat();
            cup.overturn(&games[0]);
            games[1]["table"].as_str().unwrap().into()
        } else {
            id(&cup.next_round()["tables"][0]).into()
        };
    }
    path.replace("{number}", "1").replace("{table}", &other).replace("{player}", &other)
}

/// The path of the adjustments of a new Swiss, since a knockout takes none; or of one of them.
fn with_points(club: &Club, names_one: bool) -> String {
    let swiss = Event::in_club(club, request("swiss", &PLAYERS.map(String::from), json!({})));
    let list = swiss.at("/adjustments");
    let made = club.post(&list, body("POST", &list, club)).created();
    let one = if names_one { format!("/{}", id(&made)) } else { String::new() };
    format!("/v1/clubs/{}{list}{one}", club.slug)
}
