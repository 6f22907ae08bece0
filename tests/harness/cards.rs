use serde_json::{Value, json};

/// What a client that knows no rules would post next. It never heals, so that the game ends.
pub fn next_card_move(duel: &Value) -> Value {
    let (state, turn_of_dice) = (&duel["state"], duel["move_count"].as_u64().unwrap() as usize);
    let mut moves = state["answers"].as_array().unwrap().iter().map(|answer| &answer["move"]);
    match state["awaiting"]["type"].as_str().unwrap() {
        "chance" => {
            let mut pile = state["awaiting"]["from"].as_array().unwrap().clone();
            let count = state["awaiting"]["count"].as_u64().unwrap();
            let cards = (0..count).map(|_| pile.swap_remove(turn_of_dice * 31 % pile.len()));
            json!({"type": "chance", "cards": cards.collect::<Value>()})
        }
        "choice" => moves.next_back().unwrap().clone(),
        _ => moves.find(|next| next["type"] != "heal").unwrap().clone(),
    }
}
