//! A match's positions, and the times and labels of its moves.

use serde_json::{Value, json};

use crate::harness::Club;

const HOUSES: [&str; 4] = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];

fn below(recorded: &Value, rest: &str) -> String {
    format!("{}{rest}", Club::path_of(recorded))
}

fn labels(club: &Club, recorded: &Value) -> Vec<String> {
    let log = club.list(&below(recorded, "/moves"));
    log.iter().map(|entry| entry["label"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_positions_are_the_states_that_the_match_went_through_under_its_own_rules() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let play = json!({"game": "dark_arts", "rules": {"stuns_to_win": 2}});
    let duel = club.record("2026-03-14", &["Ann", "Bo"], play);
    let add = |next: Value| {
        club.post(&below(&duel, "/moves"), json!({"game": "dark_arts", "moves": [next]})).ok()
    };
    add(json!({"type": "declare_round", "winner": 1}));
    club.post(&below(&duel, "/undo"), json!({"version": 2})).ok();
    let answers = [
        json!({"type": "turn", "seat": 0, "attack": 2, "health": 1}),
        json!({"type": "declare_round", "winner": 0}),
        json!({"type": "declare_round", "winner": 1}),
        json!({"type": "declare_round", "winner": 0}),
    ]
    .map(add);
    assert_eq!(answers[3]["status"], "finished");

    let position = |it: &Value| json!({"game": "dark_arts", "move_count": it["move_count"], "state": it["state"]});
    for limit in [1, 3, 50] {
        let positions = club.list(&below(&duel, &format!("/positions?limit={limit}")));
        assert_eq!(positions, answers.each_ref().map(position));
    }
    let log = club.list(&below(&duel, "/moves"));
    let times = log.iter().map(|entry| &entry["created_at"]);
    assert!(times.eq(answers.iter().map(|answer| &answer["updated_at"])));
    assert_eq!(
        labels(&club, &duel)[..2],
        ["Ann attacks with 2 and heals with 1", "Ann wins the round"]
    );

    let page = |query: &str| {
        club.under("").get(&format!("/clubs/{}{}", club.slug, below(&duel, query))).text()
    };
    assert!(page("").contains("?move=1#replay"));
    let third = page("?move=3");
    for part in ["Move 3 of 4", "Bo wins the round", "<span>Ann</span><b>1</b>", "?move=2#replay"] {
        assert!(third.contains(part), "{part} is not in {third}");
    }
    assert!(page("?move=99").contains("Move 4 of 4"));
}

#[test]
fn a_match_with_no_log_has_no_positions() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let azul = club.record_ranks("2026-03-14", &[("Ann", 1), ("Bo", 2)]);
    assert_eq!(club.get(&below(&azul, "/positions")).ok(), json!({"items": [], "next": null}));
}

#[test]
fn a_log_that_no_longer_fits_its_match_is_not_replayed_wrongly() {
    let club = Club::new().with_players(&["Ann", "Bo"]);
    let moves = vec![json!({"type": "declare_round", "winner": 0}); 3];
    let duel =
        club.record("2026-03-14", &["Ann", "Bo"], json!({"game": "dark_arts", "moves": moves}));
    let play =
        json!({"game": "dark_arts", "rules": {"stuns_to_win": 1}, "sheet": {"round_winners": [1]}});
    club.put(&below(&duel, "/result"), json!({"version": 1, "play": play})).ok();
    club.get(&below(&duel, "/positions")).refused(422, "illegal_move");
}

#[test]
fn each_game_puts_its_moves_into_words() {
    let club = Club::new().with_players(&["Ann", "Bo", "Cy"]);
    let aims = [1, 2, 3, 0].map(|target| json!({"spell": "misspell", "target": target}));
    let rewards = [&["potion"; 3][..], &["points_10"; 5]].concat();
    let moves = json!([{"type": "reveal", "rewards": rewards}, {"type": "cast", "spells": aims},
        {"type": "take", "seat": 0, "reward": "potion"}]);
    let new = json!({"played_on": "2026-03-14", "players": ["Ann", "Bo", "Cy", null],
        "play": {"game": "stupefy", "setup": {"houses": HOUSES}, "moves": moves}});
    let expected = [
        "The rewards are 5 × 10-point and 3 × potion",
        "Ann casts Misspell at Bo; Bo casts Misspell at Cy; Cy casts Misspell at Guest; \
         Guest casts Misspell at Ann",
        "Ann takes the potion card",
    ];
    assert_eq!(labels(&club, &club.post("/matches", new).created()), expected);

    let moves = json!([{"type": "declare_round", "steps": [2, -1], "marker": 0}]);
    let duel =
        club.record("2026-03-14", &["Ann", "Bo"], json!({"game": "magistrar", "moves": moves}));
    let expected =
        "The round ends: Ann moves 2 towards light; Bo moves 1 towards dark; Ann takes the marker";
    assert_eq!(labels(&club, &duel), [expected]);
}
