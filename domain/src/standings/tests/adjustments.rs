use super::*;

fn adjusted(matches: &str, adjustments: &[(char, f64)]) -> Results<char> {
    let mut results = Results::default();
    matches.split_whitespace().for_each(|written| results.push(&seats(written)));
    adjustments.iter().for_each(|(player, value)| results.adjust(*player, points(*value)));
    results
}

#[test]
fn an_adjustment_is_added_after_the_best_results_are_chosen() {
    // The best two: A 3 + 3 - 4 + 0.5 = 2.5, and B 3 + 0 = 3.
    let results = adjusted("A>B A>B A>B B>A", &[('A', -4.0), ('A', 0.5)]);
    let scoring = Scoring { best_of: Some(2), ..Scoring::default() };
    let rows = results.table(&scoring, |player| *player);
    assert_eq!(order(&rows), "1B 2A");
    assert_eq!(column(&rows, |row| row.points), [3.0, 2.5]);
    assert_eq!((results.adjustment(&'A'), results.adjustment(&'B')), (-3.5, 0.0));
    let plain = table("A>B A>B A>B B>A", &scoring);
    assert_eq!((rows[1].record, rows[1].rating), (record(3, 0, 1), plain[0].rating));
}

#[test]
fn a_penalty_costs_the_opponents_no_tie_break() {
    // A and C have each beaten someone who earned 3 points, whatever was taken from B since.
    let results = adjusted("A>B C>D B>E D>E", &[('B', -3.0)]);
    let rows = results.table(&breaking_ties_by(&[TieBreak::SonnebornBerger]), |player| *player);
    assert_eq!(order(&rows), "1A 1C 3D 4B 4E");
}

#[test]
fn a_player_with_only_an_adjustment_has_a_row() {
    let results = adjusted("A>B", &[('C', 1.0)]);
    let rows = results.table(&breaking_ties_by(&[TieBreak::Buchholz]), |player| *player);
    assert_eq!((order(&rows), rows[1].record), ("1A 2C 3B".into(), record(0, 0, 0)));
    let scoring = Scoring { min_played: 1, ..Scoring::default() };
    assert_eq!(order(&results.table(&scoring, |player| *player)), "1A 2B -C");
}
