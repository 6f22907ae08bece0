//! Defence Against the Dark Arts: its card list, and logs that are kept card by card.

use serde_json::{Value, json};

use crate::harness::{Club, Response, TestApp, next_card_move};

fn club() -> Club {
    Club::new().with_players(&["Ann", "Ben"])
}

fn add(club: &Club, duel: &Value, moves: Value) -> Response {
    let path = format!("{}/moves", Club::path_of(duel));
    club.post(&path, json!({"game": "dark_arts", "moves": moves}))
}

#[test]
fn anyone_can_page_through_the_card_list() {
    let (client, path) = (TestApp::shared().anonymous(), "/v1/games/dark_arts/cards");
    assert_eq!(client.get(path).ok()["items"].as_array().unwrap().len(), 50);
    client.get(&format!("{path}?after=nonsense")).refused(400, "malformed_request");

    let cards = client.list(&format!("{path}?limit=40"));
    assert_eq!(cards.len(), 92);
    assert!(cards.windows(2).all(|pair| pair[0]["id"].as_str() < pair[1]["id"].as_str()));
    let card = |id: &str| cards.iter().find(|card| card["id"] == id).unwrap();
    let mandrake = json!({
        "id": "mandrake", "name": "Mandrake", "group": "hogwarts", "type": "item", "cost": 4,
        "house": "hufflepuff", "copies": 2, "effect": "Gain 1 attack. Gain 1 health.",
        "house_effect": "Gain 2 influence.", "on_discard": null});
    assert_eq!(*card("mandrake"), mandrake);
    assert_eq!(card("wand")["cost"], Value::Null);
}

/// Takes back the last `count` moves, finds the match as it was then, and makes them again.
fn undo_and_redo(club: &Club, seen: &[Value], made: &[Value], count: usize) -> Value {
    let (now, then) = (&seen[made.len()], &seen[made.len() - count]);
    let undo = json!({"version": now["version"], "count": count});
    let undone = club.post(&format!("{}/undo", Club::path_of(now)), undo).ok();
    let stored_rounds = club.list(&format!("{}/rounds", Club::path_of(now)));
    assert_eq!(stored_rounds.len(), then["rounds"].as_array().unwrap().len());
    let redone = add(club, now, json!(made[made.len() - count..])).ok();
    for field in ["state", "rounds", "move_count", "status"] {
        assert_eq!((&undone[field], &redone[field]), (&then[field], &now[field]), "{field}");
    }
    redone
}

#[test]
fn a_whole_game_is_recorded_from_the_offered_answers_with_undos_on_the_way() {
    let club = club();
    let seats = json!([{"house": "ravenclaw", "pet": "owl"}, {"house": "slytherin", "pet": "cat"}]);
    let setup = json!({"seats": seats, "detail": "cards"});
    let play = json!({"game": "dark_arts", "setup": setup});
    let mut seen = vec![club.record("2026-03-14", &["Ann", "Ben"], play)];
    let mut made: Vec<Value> = Vec::new();
    let mut undo_across = vec!["choose", "open_round"];
    while seen[made.len()]["status"] == "in_progress" {
        assert!(made.len() < 1_000, "the game does not end");
        let next = next_card_move(&seen[made.len()]);
        seen.push(add(&club, &seen[0], json!([next])).ok());
        made.push(next.clone());
        if let Some(at) = undo_across.iter().position(|kind| next["type"] == *kind) {
            // Back to before the card that asked, or to before the turn of the stun was ended.
            let is_before = |earlier: &Value| earlier["state"]["awaiting"]["type"] == "action";
            let count = 1 + seen[..made.len()].iter().rev().position(is_before).unwrap();
            let rounds_then = &seen[made.len() - count]["rounds"];
            let crosses_a_round = *rounds_then != seen[made.len()]["rounds"];
            assert!(count > 1 && crosses_a_round == (undo_across.remove(at) == "open_round"));
            seen[made.len()] = undo_and_redo(&club, &seen, &made, count);
        }
    }
    assert_eq!(undo_across, [""; 0]);

    let finished = club.get(&Club::path_of(&seen[0])).ok();
    // The only warnings are for turns that ended while an attack or a heal was on offer.
    let passed_over = made.iter().enumerate().filter(|(_, it)| it["type"] == "end_turn");
    let expected = passed_over.flat_map(|(at, _)| {
        let offered = seen[at]["state"]["answers"].as_array().unwrap().iter();
        let spends =
            offered.filter(|it| it["move"]["type"] == "attack" || it["move"]["type"] == "heal");
        spends.map(move |_| json!(["unspent_tokens", at]))
    });
    let warned = finished["warnings"].as_array().unwrap().iter();
    let warned = warned.map(|warning| json!([warning["code"], warning["move_index"]]));
    assert_eq!(Value::from_iter(warned), Value::from_iter(expected));
    let rounds = finished["rounds"].as_array().unwrap();
    let winners: Vec<_> = rounds.iter().map(|round| &round["winner"]).collect();
    let score = |play: Value| TestApp::shared().anonymous().post("/v1/score", play).ok();
    let sheet = json!({"round_winners": winners});
    let by_sheet = score(json!({"game": "dark_arts", "setup": setup, "sheet": sheet}));
    assert_eq!(finished["outcome"], by_sheet["outcome"]);
    assert_eq!(finished["outcome"]["sides"][0]["score"], 3);
    let in_one_go = score(json!({"game": "dark_arts", "setup": setup, "moves": made}));
    assert_eq!(finished["state"], in_one_go["state"]);
    assert_eq!(finished["rounds"], in_one_go["rounds"]);
}

/// The JSON of each code block of the game's page that has this mark.
fn blocks(mark: &str) -> Vec<Value> {
    let fenced = include_str!("../../../docs/dark-arts.md").split("```").skip(1).step_by(2);
    let marked = fenced.filter_map(|block| block.strip_prefix("json ")?.strip_prefix(mark));
    marked.map(|text| serde_json::from_str(text).unwrap()).collect()
}

/// `whole`, less the fields that `shown` leaves out.
fn excerpt(whole: &Value, shown: &Value) -> Value {
    match (whole, shown) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().map(|(name, part)| (name.clone(), excerpt(&whole[name], part))).collect()
        }
        (Value::Array(items), _) => {
            items.iter().enumerate().map(|(at, item)| excerpt(item, &shown[at])).collect()
        }
        _ => whole.clone(),
    }
}

#[test]
fn the_walk_through_in_the_docs_is_true() {
    let (club, sent, shown) = (club(), blocks("send"), blocks("answer"));
    assert_eq!((sent.len(), shown.len()), (5, 5));
    let duel = club.record("2026-03-14", &["Ann", "Ben"], sent[0].clone());
    assert_eq!(excerpt(&duel, &shown[0]), shown[0]);
    for (moves, shown) in sent.into_iter().zip(shown).skip(1) {
        assert_eq!(excerpt(&add(&club, &duel, moves).json(), &shown), shown);
    }
}
