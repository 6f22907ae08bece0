//! The judging behind `POST /v1/score`, without the schema's ranges in front of it.
#![no_main]

use duelbook_domain::{Play, Record, RuleValues};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};

fuzz_target!(|body: &[u8]| {
    let Ok(play) = serde_json::from_slice::<Play>(body) else { return };
    let is_placed = play.placings.is_some();
    let Ok(mut judgement) = Record::judge(play, RuleValues::new()) else { return };
    let stand_ins = RuleValues::from_iter([("stand_ins".into(), true.into())]);
    if judgement.record.waits() && judgement.record.can_take_numbers(&stand_ins) {
        judgement = judgement.record.take_numbers(&judgement.moves.added, &stand_ins);
        assert!(judgement.record.outcome.is_some());
    }
    let sides = judgement.record.outcome.iter().flat_map(|outcome| &outcome.sides);
    for side in sides.filter(|_| !is_placed) {
        let total: i64 = side.lines.iter().map(|line| line.points).sum();
        assert_eq!(side.score.map(|score| score.0), Some(total as f64));
    }
});

// Changed bytes seldom leave JSON whole, so most changes are made to the parsed value.
fuzz_mutator!(|body: &mut [u8], size: usize, room: usize, seed: u32| {
    match mutated(&body[..size], seed as usize)
        .filter(|json| !seed.is_multiple_of(4) && json.len() <= room)
    {
        Some(json) => {
            body[..json.len()].copy_from_slice(json.as_bytes());
            json.len()
        }
        None => fuzzer_mutate(body, size, room),
    }
});

/// Changes one value: a number to an edge, a list by one entry, a name to another in the play.
fn mutated(body: &[u8], seed: usize) -> Option<String> {
    const EDGES: [i64; 12] = [-1, 0, 1, 2, 3, 4, 7, 64, 255, 1_000_000, u32::MAX as i64, i64::MAX];
    let mut play: Value = serde_json::from_slice(body).ok()?;
    let mut pointers = Vec::new();
    list_pointers(&play, String::new(), &mut pointers);
    let (place, dice) = (&pointers[(seed >> 2) % pointers.len()], seed >> 14);
    let field = place.rsplit('/').next();
    let alike: Vec<_> = pointers.iter().filter(|other| other.rsplit('/').next() == field).collect();
    let namesake = play.pointer(alike[dice % alike.len()])?.clone();
    match play.pointer_mut(place)? {
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(list) if !list.is_empty() => {
            let (index, other) = (dice % list.len(), (dice >> 7) % list.len());
            match dice % 3 {
                0 => drop(list.remove(index)),
                1 => list.insert(other, list[index].clone()),
                _ => list.swap(index, other),
            }
        }
        number @ Value::Number(_) => *number = json!(EDGES[dice % EDGES.len()]),
        other => *other = namesake,
    }
    Some(play.to_string())
}

fn list_pointers(value: &Value, at: String, pointers: &mut Vec<String>) {
    let mut enter = |key: &dyn std::fmt::Display, inner| {
        list_pointers(inner, format!("{at}/{key}"), pointers);
    };
    match value {
        Value::Array(list) => list.iter().enumerate().for_each(|(key, inner)| enter(&key, inner)),
        Value::Object(map) => map.iter().for_each(|(key, inner)| enter(key, inner)),
        _ => {}
    }
    pointers.push(at);
}
