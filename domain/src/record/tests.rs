//! What is written once for all games, shown mostly on declared rounds of Magistrar.

use serde_json::{Value, json};

use super::*;
use crate::MAX_MOVES;
use crate::testing::Table;

const GAME: &str = "magistrar";

/// White's pawn goes two steps, and white takes the marker.
fn round() -> Value {
    json!({"type": "declare_round", "steps": [2, 0], "marker": 0})
}

fn rounds(count: usize) -> Table {
    Table::of(GAME).then(vec![round(); count])
}

/// A finished round whose last move warns.
fn equal_rows() -> Vec<Value> {
    let draw = |seat| json!({"type": "draw", "seat": seat, "chips": vec!["dark"; 6]});
    let place = |seat, rest| json!({"type": "place", "seat": seat, "spells": ["weak", rest, rest, rest, rest, rest]});
    vec![draw(0), draw(1), place(0, "weak"), place(1, "medium")]
}

/// White has 3 steps and a marker.
fn sheet() -> Table {
    Table::of(GAME).with("sheet", json!({"seats": [{"position": 3, "markers": [1]}, {}]}))
}

fn black_wins() -> Table {
    Table::of(GAME).with("placings", json!([{"seats": [1], "rank": 1}, {"seats": [0], "rank": 2}]))
}

fn values(rules: Value) -> RuleValues {
    serde_json::from_value(rules).unwrap()
}

fn markers_worth(honoris: u32) -> Value {
    json!({"marker_honoris": vec![honoris; 5]})
}

fn top_score(record: &Record) -> f64 {
    record.outcome.as_ref().unwrap().sides[0].score.unwrap().0
}

fn violation(refused: Result<Judgement, PlayError>) -> (&'static str, usize) {
    match refused {
        Err(PlayError::IllegalMove { violation, move_index, .. }) => (violation, move_index),
        other => panic!("expected an illegal move, but got {other:?}"),
    }
}

#[test]
fn a_play_with_no_account_is_an_empty_log() {
    let record = Table::of(GAME).record();
    assert_eq!((record.seat_count, record.move_count, record.outcome), (2, 0, None));
    assert_eq!(record.basis.setup, Some(json!({"first": 0, "variants": []})));
}

#[test]
fn a_field_that_does_not_belong_is_pointed_at() {
    let azul =
        black_wins().without_numbers().with("game", json!("other")).with("title", json!("Azul"));
    for (table, expected) in [
        (Table::of("chess"), "/game"),
        (rounds(1).with("title", json!("Magistrar")), "/title"),
        (sheet().then([round()]), "/sheet"),
        (black_wins().with("sheet", json!({"seats": []})), "/placings"),
        (rounds(1).then([json!({"type": "pass"})]), "/moves/1/type"),
        (rounds(0).with("setup", json!({"variants": ["solo"]})), "/setup/variants/0"),
        (rounds(0).with("rules", json!({"a/b": 1})), "/rules/a~1b"),
        (rounds(0).with("rules", json!({"stand_ins": "yes"})), "/rules/stand_ins"),
        (azul.with("title", json!("  ")), "/title"),
        (azul.with("setup", json!({})), "/setup"),
        (azul.with("rules", markers_worth(1)), "/rules/marker_honoris"),
    ] {
        match table.error() {
            PlayError::InvalidField { pointer, .. } => assert_eq!(pointer, expected),
            other => panic!("expected {expected}, but got {other:?}"),
        }
    }
}

#[test]
fn a_play_s_own_rules_win_over_the_ruleset_and_both_are_the_club_s() {
    let ruleset = values(json!({"marker_honoris": vec![10; 5], "track_honoris": [0, 0, 0, 100]}));
    let play = sheet().with("rules", markers_worth(7)).play();
    let record = Record::judge(play, ruleset).unwrap().record;
    assert_eq!(top_score(&record), 107.0);
    assert_eq!(record.outcome.unwrap().assumed, [""; 0]);
}

#[test]
fn a_match_keeps_the_defaults_of_its_day() {
    let mut record = rounds(4).record();
    record.basis.settings.defaults.extend(values(markers_worth(1)));
    assert_eq!(top_score(&record.extend(GAME, vec![round()]).unwrap().record), 10.0 + 5.0);
}

#[test]
fn a_refusal_counts_within_its_batch_and_a_warning_within_the_log() {
    let record = rounds(3).record();
    assert_eq!(violation(record.extend(GAME, vec![round(); 3])), ("game_over", 2));

    let mut moves = equal_rows();
    let last = moves.split_off(3);
    let begun = Table::of(GAME).then(moves).record();
    assert_eq!(begun.extend(GAME, last).unwrap().record.warnings[0].move_index, Some(3));
}

#[test]
fn a_log_has_a_limit() {
    let adjust = json!({"type": "adjust", "seat": 0});
    let cards = Table::of(GAME).with("setup", json!({"variants": ["mage_cards"]}));
    let almost = cards.then(vec![adjust.clone(); MAX_MOVES - 1]).record();
    assert_eq!(violation(almost.extend(GAME, vec![adjust; 2])), ("too_many_moves", 1));
}

#[test]
fn a_change_names_the_match_s_game() {
    let (record, other) = (rounds(1).record(), black_wins().with("game", json!("dark_arts")));
    for refused in [
        record.extend("dark_arts", Vec::new()),
        record.replace(other.play()),
        record.set_result(other.play()),
    ] {
        assert!(matches!(refused, Err(PlayError::WrongGame(_))));
    }
}

#[test]
fn undo_takes_back_rounds_and_warnings_but_no_more_than_there_is() {
    let record = Table::of(GAME).then(equal_rows()).record();
    assert_eq!((record.round_count, record.warnings.len()), (1, 1));
    let undone = record.undo(equal_rows(), 1).unwrap();
    assert_eq!((undone.moves, undone.rounds), (Tail::keeping(3), Tail::keeping(0)));
    assert_eq!(undone.record.warnings, []);
    assert!(matches!(record.undo(equal_rows(), 5), Err(PlayError::NothingToUndo(_))));
}

#[test]
fn a_result_by_hand_keeps_the_log_and_closes_it_until_the_play_is_replaced() {
    let log = Table::of(GAME).then(equal_rows());
    let set = log.record().set_result(black_wins().play()).unwrap();
    assert_eq!((set.moves, set.rounds), (Tail::keeping(4), Tail::keeping(1)));
    let record = set.record;
    assert_eq!(record.outcome.as_ref().unwrap().sides[0].name, "black");
    assert_eq!(record.warnings, log.record().warnings);
    assert_eq!(violation(record.extend(GAME, vec![round()])), ("game_over", 0));
    assert_eq!(violation(record.undo(equal_rows(), 1)), ("game_over", 0));
    assert!(matches!(record.set_result(log.play()), Err(PlayError::InvalidField { .. })));
    assert_eq!(record.replace(rounds(2).play()), rounds(2).judge());
}

#[test]
fn a_result_keeps_the_set_up_and_rules_that_it_leaves_out() {
    let log = rounds(1).with("setup", json!({"first": 1})).with("rules", markers_worth(7)).record();
    let kept = log.set_result(sheet().play()).unwrap().record;
    assert_eq!((&kept.basis, top_score(&kept)), (&log.basis, 3.0 + 7.0));
    let given = log.set_result(sheet().with("rules", json!({})).play()).unwrap().record;
    assert_eq!(top_score(&given), 3.0 + 2.0);
}

#[test]
fn a_replaced_play_keeps_the_ruleset_but_not_the_earlier_play_s_rules() {
    let play = rounds(1).with("rules", json!({"track_honoris": [0]})).play();
    let ruleset = values(json!({"marker_honoris": vec![7; 5], "stand_ins": true}));
    let record = Record::judge(play, ruleset).unwrap().record;
    assert_eq!(top_score(&record.replace(sheet().play()).unwrap().record), 3.0 + 7.0);
}

#[test]
fn a_rescore_plays_a_log_again_with_only_the_settings_that_score() {
    let log = Table::of(GAME).then(equal_rows()).then(vec![round(); 4]);
    let rules = values(json!({"track_honoris": [0, 50, 60], "equal_spells": "forbidden"}));
    let rescored = log.record().rescore(log.moves(), &rules, &[]).unwrap().unwrap();
    assert_eq!(top_score(&rescored.record), 60.0 + 8.0);
    assert_eq!(rescored.record.outcome.as_ref().unwrap().assumed, ["marker_honoris"]);
    assert_eq!((rescored.moves, rescored.rounds.kept), (Tail::keeping(8), 0));
    assert_eq!(rescored.rounds.added[4]["pawns"][0]["to"], 2);

    let record = rescored.record;
    assert_eq!(record.rescore(log.moves(), &rules, &[]), Ok(None));
    let later = record.rescore(log.moves(), &values(markers_worth(0)), &[]).unwrap().unwrap();
    assert_eq!(top_score(&later.record), 60.0);
}

#[test]
fn a_rescore_yields_to_the_play_s_rules_and_passes_over_what_has_no_score_of_ours() {
    let rules = values(markers_worth(9));
    let rescore = |table: Table| table.record().rescore(table.moves(), &rules, &[]).unwrap();
    assert_eq!(top_score(&rescore(sheet()).unwrap().record), 3.0 + 9.0);
    let own = sheet().with("rules", markers_worth(1));
    assert_eq!(top_score(&rescore(own).unwrap().record), 3.0 + 1.0);
    assert_eq!((rescore(rounds(4)), rescore(black_wins())), (None, None));

    let too_short =
        sheet().record().rescore(Vec::new(), &values(json!({"track_honoris": [0, 1]})), &[]);
    assert!(matches!(too_short, Err(PlayError::InvalidSheet(_))));
}

#[test]
fn a_rescore_takes_a_setting_back_to_its_placeholder() {
    let rules = values(markers_worth(9));
    let rescored = sheet().record().rescore(Vec::new(), &rules, &[]).unwrap().unwrap().record;
    let reset = rescored.rescore(Vec::new(), &rules, &["marker_honoris".into()]);
    assert_eq!(reset.unwrap().unwrap().record, sheet().record());
}

#[test]
fn a_stored_position_that_does_not_fit_is_unreadable() {
    let seated = |houses: &[&str]| Table::of("stupefy").with("setup", json!({"houses": houses}));
    let four = seated(&["ravenclaw", "slytherin"].repeat(2)).record();
    let six = seated(&["ravenclaw", "slytherin"].repeat(3)).record();
    for position in [four.position, Some(Packed::of(&"mislaid"))] {
        let mixed = Record { position, ..six.clone() };
        assert!(matches!(mixed.extend("stupefy", Vec::new()), Err(PlayError::Unreadable(_))));
    }
}

fn our_box() -> RuleValues {
    values(json!({"track_honoris": [0, 1, 4, 9], "marker_honoris": [10, 20, 30, 40, 50]}))
}

#[test]
fn a_play_takes_only_the_numbers_that_it_lacks() {
    let waiting = sheet().without_numbers().with("rules", markers_worth(7)).record();
    assert_eq!(json!([&waiting.needs, &waiting.outcome]), json!([["track_honoris"], null]));
    assert_eq!(
        json!(waiting.rules()),
        json!({"marker_honoris": vec![7; 5], "equal_spells": "warn"})
    );
    assert!(!waiting.can_take_numbers(&values(markers_worth(1))));

    let scored = waiting.take_numbers(&[], &our_box()).record;
    assert_eq!((top_score(&scored), scored.waits(), &scored.state), (9.0 + 7.0, false, &None));
    assert_eq!(scored.outcome.unwrap().assumed, [""; 0]);
}

#[test]
fn a_ruleset_s_stand_ins_finish_a_play_unless_it_has_declined_them() {
    let choice = values(json!({"stand_ins": true}));
    let scored = sheet().without_numbers().record().take_numbers(&[], &choice).record;
    assert_eq!(top_score(&scored), 3.0 + 2.0);
    assert_eq!(scored.outcome.unwrap().assumed, ["marker_honoris", "track_honoris"]);

    let declined = sheet().with("rules", json!({"stand_ins": false})).record();
    assert!(declined.waits() && !declined.can_take_numbers(&choice));
}

#[test]
fn a_sheet_off_the_track_takes_the_other_numbers_and_goes_on_waiting() {
    let short = json!({"track_honoris": [0, 1], "marker_honoris": vec![7; 5], "stand_ins": true});
    let take = |record: &Record, rules| record.take_numbers(&[], &rules).record;
    let unfit = take(&sheet().without_numbers().record(), values(short.clone()));
    assert_eq!(json!([&unfit.needs, &unfit.outcome]), json!([["track_honoris"], null]));
    assert_eq!(Vec::from_iter(unfit.warnings.iter().map(|it| &it.code)), ["does_not_fit"]);
    assert_eq!(take(&unfit, values(short)), unfit);

    let scored = take(&unfit, our_box());
    assert_eq!((top_score(&scored), scored.warnings), (9.0 + 7.0, Vec::new()));
}

#[test]
fn a_log_that_waits_is_over_and_can_be_undone() {
    let log = rounds(5).without_numbers();
    assert_eq!(violation(log.record().extend(GAME, vec![round()])), ("game_over", 0));
    let undone = log.record().undo(log.moves(), 1).unwrap().record;
    assert_eq!((undone.is_over(), undone), (false, rounds(4).without_numbers().record()));
}

#[test]
fn a_match_from_before_the_choice_keeps_its_numbers_through_every_change() {
    let log = rounds(4).without_numbers();
    let mut stored = log.record();
    stored.basis.settings.defaults.shift_remove("stand_ins");
    assert!(!stored.can_take_numbers(&our_box()));

    let undone = stored.undo(log.moves(), 1).unwrap().record;
    assert_eq!(top_score(&undone.extend(GAME, vec![round(); 2]).unwrap().record), 10.0 + 10.0);
    for corrected in [stored.replace(sheet().play()), stored.set_result(sheet().play())] {
        assert_eq!(top_score(&corrected.unwrap().record), 3.0 + 2.0);
    }
}

#[test]
fn a_rescore_finishes_a_waiting_play_and_a_reset_makes_it_wait_again() {
    let waiting = sheet().without_numbers().record();
    let scored = waiting.rescore(Vec::new(), &our_box(), &[]).unwrap().unwrap().record;
    assert_eq!(top_score(&scored), 9.0 + 10.0);
    let reset = scored.rescore(Vec::new(), &our_box(), &["marker_honoris".into()]);
    assert_eq!(reset.unwrap().unwrap().record.needs, ["marker_honoris"]);
}
