use TieBreak::{Buchholz, FewestPlayed, HeadToHead, SonnebornBerger, Wins};

use super::*;

const CHESS_REFERENCE: &str = "A>B A>C A>C A>D B>A B>C B>D B>D C>B C>D C>D D>A";

fn chess(tie_break: TieBreak) -> Scoring {
    let points = ResultPoints { win: points(1.0), draw: points(0.5), loss: points(0.0) };
    Scoring { points, ..breaking_ties_by(&[tie_break]) }
}

/// The values of the last tie-break.
fn values(rows: &[Row<char>]) -> Vec<f64> {
    column(rows, |row| row.tie_breaks.last().unwrap().1)
}

#[test]
fn wins_part_a_win_from_three_draws() {
    let rows = table("A=? A=? A=? B>?", &Scoring::default());
    assert_eq!(order(&rows), "1B 2A");
    assert_eq!(rows[0].tie_breaks, [(Wins, 1.0), (HeadToHead, 0.0)]);
    assert_eq!(column(&rows, |row| row.decided_by), [None, Some(Wins)]);
}

#[test]
fn head_to_head_counts_places_between_those_level_so_far() {
    // A and B have 3 points and one win. B was above A twice, and below once; as team-mates they
    // were neither. That A was above C is nothing to B.
    let rows = table("?>B>A B>A A>B>C ?>AB", &Scoring::default());
    assert_eq!(order(&rows), "1B 2A 3C");
    assert_eq!(values(&rows), [1.0, -1.0, 0.0]);
    assert_eq!(column(&rows, |row| row.decided_by), [None, Some(HeadToHead), None]);
}

#[test]
fn head_to_head_is_applied_once() {
    // Nobody has a point. A +2, B -1 + 1 = 0, C -1 + 1 = 0, D -2. That B was above C would part
    // them only in a second pass over those two.
    let rows = table("?>A>B ?>B>C ?>C>D ?>A>D", &Scoring::default());
    assert_eq!(order(&rows), "1A 2B 2C 4D");
    assert_eq!(values(&rows), [2.0, 0.0, 0.0, -2.0]);
    let decided = [None, Some(HeadToHead), None, Some(HeadToHead)];
    assert_eq!(column(&rows, |row| row.decided_by), decided);
}

#[test]
fn the_order_of_tie_breaks_decides_who_is_level_so_far() {
    // All have 3 points: A and B by a win, C by three draws. C was twice above B, and B above A.
    let matches = "A>? B>? C=? C=? C=? ?>C>B ?>C>B ?>B>A";
    assert_eq!(order(&table(matches, &breaking_ties_by(&[Wins, HeadToHead]))), "1B 2A 3C");
    assert_eq!(order(&table(matches, &breaking_ties_by(&[HeadToHead, Wins]))), "1C 2A 2B");
}

#[test]
fn sonneborn_berger_gives_the_reference_values() {
    let rows = table(CHESS_REFERENCE, &chess(SonnebornBerger));
    assert_eq!(order(&rows), "1A 2B 3C 4D");
    assert_eq!(column(&rows, |row| row.points), [4.0, 4.0, 3.0, 1.0]);
    assert_eq!(values(&rows), [11.0, 9.0, 6.0, 4.0]);
    assert_eq!(column(&rows, |row| row.decided_by), [None, Some(SonnebornBerger), None, None]);
}

#[test]
fn buchholz_for_two_sides_is_the_chess_rule() {
    // Everyone met everyone twice: 2 × (12 - own points).
    let rows = table(CHESS_REFERENCE, &chess(Buchholz));
    assert_eq!(order(&rows), "1A 1B 3C 4D");
    assert_eq!(values(&rows), [16.0, 16.0, 18.0, 22.0]);
}

/// Final points: A 6, B 3, C 3, D 0.
const TEAMS_AND_GUESTS: &str = "AB>C=D>? C=A>D ?>D";

#[test]
fn buchholz_takes_the_mean_of_opponents_without_team_mates_or_guests() {
    // A: (3 + 0) / 2 + (3 + 0) / 2 = 3       B: (3 + 0) / 2 = 1½
    // C: (6 + 3 + 0) / 3 + (6 + 0) / 2 = 6   D: (6 + 3 + 3) / 3 + (3 + 6) / 2 + nothing = 8½
    let rows = table(TEAMS_AND_GUESTS, &breaking_ties_by(&[Buchholz]));
    assert_eq!(order(&rows), "1A 2C 3B 4D");
    assert_eq!(values(&rows), [3.0, 6.0, 1.5, 8.5]);
    assert_eq!(rows[2].decided_by, Some(Buchholz));
}

#[test]
fn sonneborn_berger_halves_level_opponents_and_drops_those_above() {
    // A: (3 + 0) / 2 + (3 × ½ + 0) / 2 = 2¼        B: (3 + 0) / 2 = 1½
    // C: (0 + 0 + 0 × ½) / 3 + (6 × ½ + 0) / 2 = 1½   D: (0 + 0 + 3 × ½) / 3 = ½
    let rows = table(TEAMS_AND_GUESTS, &breaking_ties_by(&[SonnebornBerger]));
    assert_eq!(order(&rows), "1A 2B 2C 4D");
    assert_eq!(values(&rows), [2.25, 1.5, 1.5, 0.5]);
}

#[test]
fn fewest_played_prefers_the_same_points_from_fewer_matches() {
    let rows = table("A>? B>A", &breaking_ties_by(&[FewestPlayed]));
    assert_eq!(order(&rows), "1B 2A");
    assert_eq!(values(&rows), [1.0, 2.0]);
    assert_eq!(rows[1].decided_by, Some(FewestPlayed));
}

#[test]
fn rating_compares_ordinals() {
    // One win each. B and C: 32.905694 - 3 × 7.501219. A: 27.635231 - 3 × 8.065506.
    let rows = table("A>? C>?>?>? B>?=?=?", &breaking_ties_by(&[TieBreak::Rating]));
    assert_eq!(order(&rows), "1B 1C 3A");
    for (found, expected) in values(&rows).into_iter().zip([10.402037, 10.402037, 3.438713]) {
        assert!((found - expected).abs() < 1e-5, "{found} is not {expected}");
    }
    assert_eq!(rows[2].decided_by, Some(TieBreak::Rating));
}
