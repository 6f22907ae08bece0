//! A game's result does not depend on when its box's numbers are given.

use duelbook_domain::{Judgement, Play, Record, RuleValues};
use fastrand::Rng;

use crate::run::{Conformant, Run, for_games, json, rule_values};

/// Each number is given at a moment of its own: before the first move, between two, or at the end.
pub fn before_during_or_after_a_game_they_give_one_result<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, rng| {
        let (moves, (play, numbers)) = (run.moves(), split(run));
        let expected = run.judged_at(moves.len());
        let mut gifts = Vec::from_iter(numbers.into_iter().map(|number| {
            let moments = [0, rng.usize(..moves.len()), moves.len()];
            (moments[rng.usize(..3)], RuleValues::from_iter([number]))
        }));
        gifts.push((moves.len(), RuleValues::new()));
        gifts.sort_by_key(|(moment, _)| *moment);

        let mut record = judged(play).record;
        for (moment, number) in gifts {
            let since = moves[record.move_count..moment].to_vec();
            record = record.extend(G::PROFILE.id, since).unwrap().record;
            if record.can_take_numbers(&number) {
                record = record.take_numbers(&moves[..moment], &number).record;
            }
        }
        assert!(record.outcome.is_some(), "it still needs {:?}", record.needs);
        assert_eq!(result(&record), result(&expected.record));
    });
}

pub fn what_a_game_needs_is_enough_for_its_result<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, _| {
        let (moves, (play, numbers)) = (run.moves(), split(run));
        let expected = run.judged_at(moves.len()).record;
        let sheet = Play { sheet: Some(json(&run.final_sheet())), ..play.clone() };
        let sheet = G::has_sheet(&run.terms).then_some(sheet);
        for play in sheet.into_iter().chain([Play { moves: Some(moves.clone()), ..play }]) {
            let mut record = judged(play).record;
            assert_eq!(record.waits(), record.outcome.is_none());
            if record.waits() {
                assert_eq!(
                    record.state.as_ref().unwrap().to_value()["awaiting"]["type"],
                    "numbers"
                );
                let needed = record.needs.iter().map(|name| (name.clone(), numbers[name].clone()));
                record = record.take_numbers(&moves, &needed.collect()).record;
            }
            assert_eq!(record.outcome, expected.outcome);
        }
    });
}

/// With some numbers given, a game is judged alike whatever the defaults of the others are.
pub fn no_stand_in_shows_unless_it_is_chosen<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, rng| {
        let (mut play, numbers) = split(run);
        play.rules.get_or_insert_default().extend(numbers.into_iter().filter(|_| rng.bool()));
        let ours = judged(play).record;
        let mut others = ours.clone();
        others.basis.settings.defaults.extend(random_numbers::<G>(rng));

        let moves = run.moves();
        for count in [rng.usize(..moves.len()), moves.len()] {
            let [ours, others] = [&ours, &others].map(|record| {
                let Judgement { record, rounds, .. } =
                    record.extend(G::PROFILE.id, moves[..count].to_vec()).unwrap();
                (result(&record), record.rules(), record.shown_state(), record.needs, rounds)
            });
            assert_eq!(ours, others);
        }
    });
}

/// The run's play without its box's numbers, and those numbers.
fn split<G: Conformant>(run: &Run<G>) -> (Play, RuleValues) {
    let mut play = run.blank_play();
    let rules = play.rules.get_or_insert_default();
    let numbers = G::PROFILE.box_numbers().filter_map(|name| rules.shift_remove_entry(name));
    let numbers = numbers.collect();
    (play, numbers)
}

fn random_numbers<G: Conformant>(rng: &mut Rng) -> RuleValues {
    let mut rules = rule_values(&G::rules(rng));
    rules.retain(|name, _| G::PROFILE.box_numbers().any(|number| number == name));
    rules
}

fn judged(play: Play) -> Judgement {
    Record::judge(play, RuleValues::new()).unwrap()
}

fn result(record: &Record) -> serde_json::Value {
    json(&(&record.outcome, &record.figures, &record.warnings))
}
