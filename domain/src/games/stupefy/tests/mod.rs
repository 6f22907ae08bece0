mod declarations;
mod doubts;
mod draft;
mod numbers;
mod scores;
mod setups;
mod spells;

use serde_json::{Value, json};

use crate::testing::Table;

const FOUR: [&str; 4] = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];
/// Seats 0 and 4 are house-mates.
const FIVE: [&str; 5] = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin", "gryffindor"];

fn seated(setup: Value) -> Table {
    Table::of("stupefy").with("setup", setup)
}

fn four() -> Table {
    seated(json!({"houses": FOUR}))
}

fn reveal(rewards: &[&str]) -> Value {
    json!({"type": "reveal", "rewards": rewards})
}

/// A word a seat: `s`, `m` or `p` for the spell, then any target. `ps` and `pm` name the card.
fn cast(words: &str) -> Value {
    let name = |letter| match letter {
        's' => "stupefy",
        'm' => "misspell",
        _ => "protego",
    };
    let spell = |word: &str| {
        let mut letters = word.chars().filter(char::is_ascii_alphabetic).map(name);
        let target = word.chars().find_map(|digit| digit.to_digit(10));
        json!({"spell": letters.next(), "card": letters.next(), "target": target})
    };
    json!({"type": "cast", "spells": words.split(' ').map(spell).collect::<Value>()})
}

fn take(seat: usize, reward: &str) -> Value {
    json!({"type": "take", "seat": seat, "reward": reward})
}

fn declare(point_cards: Value, seats: Value) -> Value {
    json!({"type": "declare_round", "point_cards": point_cards, "seats": seats})
}

/// A declared round of four players, with one card gained so that none is left over.
fn quiet_round() -> Value {
    declare(json!({"slytherin": 10}), json!([{}, {}, {}, {}]))
}

/// A round up to its draft, with eight potions on the table.
fn potions_and(spells: &str) -> [Value; 2] {
    [reveal(&["potion"; 8]), cast(spells)]
}

/// A whole round in which only `seat` stands, and takes `card`, seven potions and the prefect.
fn lone_round(spells: &str, seat: usize, card: &str) -> Vec<Value> {
    let cards = [[card].as_slice(), &["potion"; 7]].concat();
    let takes = cards.iter().chain(&["prefect"]).map(|card| take(seat, card));
    [reveal(&cards), cast(spells)].into_iter().chain(takes).collect()
}

/// `count` such rounds of potions alone, and the next reveal.
fn after_rounds(table: &Table, count: usize, spells: &str, seat: usize) -> Table {
    let rounds = (0..count).flat_map(|_| lone_round(spells, seat, "potion"));
    table.then(rounds).then([reveal(&["potion"; 8])])
}
