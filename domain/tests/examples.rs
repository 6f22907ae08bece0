//! The shared example cases, whose answers come from two other implementations of the rules.

use duelbook_domain::{Play, PlayError, Record, RuleValues};
use serde_json::{Value, json};

fn check_cases(game: &str) {
    duelbook_catalogue::install();
    let path = format!("{}/../tests/data/examples/{game}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let cases = std::fs::read_to_string(path).expect("the examples are in the repository");
    assert!(cases.lines().count() > 20);
    for (index, line) in cases.lines().enumerate() {
        let mut case: Value = serde_json::from_str(line).expect("a case is JSON");
        let request = case.as_object_mut().and_then(|case| case.remove("request"));
        let play: Play = serde_json::from_value(request.into()).expect("a case has a play");
        // The other implementations used the stand-ins for the numbers that a case leaves out.
        let ruleset = RuleValues::from_iter([("stand_ins".into(), true.into())]);
        let answer = match Record::judge(play, ruleset) {
            Ok(judged) => {
                let sides = judged.record.outcome.into_iter().flat_map(|outcome| outcome.sides);
                let sides =
                    sides.map(|s| json!({"seats": s.seats, "score": s.score, "rank": s.rank}));
                json!({"sides": sides.collect::<Value>()})
            }
            Err(PlayError::IllegalMove { violation, move_index, .. }) => {
                json!({"violation": violation, "move_index": move_index})
            }
            Err(other) => json!(other.to_string()),
        };
        assert_eq!(answer, case, "{game}, line {}", index + 1);
    }
}

#[test]
fn stupefy() {
    check_cases("stupefy");
}

#[test]
fn magistrar() {
    check_cases("magistrar");
}

#[test]
fn dark_arts() {
    check_cases("dark-arts");
}
