use serde_json::json;

use super::judge;
use crate::{House, PlayError, games};

#[test]
fn a_sheet_gives_stuns_houses_and_figures() {
    let setup = json!({"seats": [{"house": "ravenclaw"}, {}]});
    let play = json!({"setup": setup, "sheet": {"round_winners": [1, 0, 0, 0]}});
    let record = judge(play).unwrap().record;
    let outcome = record.outcome.unwrap();
    assert_eq!(outcome.assumed, [""; 0]);
    assert_eq!([outcome.sides[0].house, outcome.sides[1].house], [Some(House::Ravenclaw), None]);
    assert_eq!(json!(outcome.sides[1].lines), json!([{"kind": "stuns", "count": 1, "points": 1}]));
    let figures: Vec<_> = record.figures.iter().map(|f| (f.seat, &*f.name, f.value)).collect();
    let winner = [(0, "stuns_dealt", 3), (0, "stuns_taken", 1), (0, "clean_wins", 0)];
    assert_eq!(figures[..3], winner);
    assert_eq!(figures[3..5], [(0, "comeback_wins", 1), (1, "stuns_dealt", 1)]);

    let clean = judge(json!({"sheet": {"round_winners": [0, 0, 0]}})).unwrap().record.figures;
    assert_eq!(clean.iter().map(|f| f.value).collect::<Vec<_>>(), [3, 0, 1, 0, 0, 3, 0, 0]);
}

#[test]
fn only_the_last_entry_of_a_sheet_may_win() {
    for winners in [json!([]), json!([0, 1, 0]), json!([0, 0, 0, 1]), json!([0, 2, 0, 0])] {
        let refusal = judge(json!({"sheet": {"round_winners": winners}})).unwrap_err();
        assert!(matches!(refusal, PlayError::InvalidSheet(_)), "{winners}: {refusal:?}");
    }
    let short = json!({"rules": {"stuns_to_win": 2}, "sheet": {"round_winners": [0, 1, 0]}});
    assert!(judge(short).is_ok());
}

#[test]
fn impossible_set_ups_and_settings_are_refused() {
    let no_pet = json!({"house": "slytherin"});
    for setup in [
        json!({"seats": [{}]}),
        json!({"seats": [{}, {}, {}]}),
        json!({"first": 2}),
        json!({"seats": [no_pet, no_pet], "detail": "cards"}),
    ] {
        let refusal = judge(json!({"setup": setup})).unwrap_err();
        assert!(matches!(refusal, PlayError::InvalidSetup(_)), "{setup}: {refusal:?}");
    }
    for rules in [json!({"stuns_to_win": 0}), json!({"spaces_to_stun": 0})] {
        assert!(matches!(judge(json!({"rules": rules})), Err(PlayError::InvalidRules(_))));
    }
}

#[test]
fn other_trackers_titles_are_recognised() {
    let german = "Kampf um Hogwarts – Verteidigung gegen die Dunklen Künste";
    assert_eq!(games::recognise(german, None).profile().id, "dark_arts");
    assert_eq!(games::recognise("HB duel", Some(254_192)).profile().id, "dark_arts");
    assert_eq!(games::recognise("Hogwarts Battle", None).profile().id, "other");
}
