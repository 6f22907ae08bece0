use super::*;

fn by_rank(places: &[f64]) -> Scoring {
    let places: Vec<Points> = places.iter().copied().map(points).collect();
    Scoring { points_by_rank: [(places.len(), places)].into(), ..breaking_ties_by(&[]) }
}

#[test]
fn a_win_gives_three_a_draw_one_and_second_place_nothing() {
    // A: won, drawn = 4. B: lost, drawn, won (with C) = 4. C: lost, won = 3. D: lost = 0.
    let rows = table("A>B>C A=B BC>D", &breaking_ties_by(&[]));
    assert_eq!(order(&rows), "1A 1B 3C 4D");
    assert_eq!(column(&rows, |row| row.points), [4.0, 4.0, 3.0, 0.0]);
    let records = [record(1, 1, 0), record(1, 1, 1), record(1, 0, 1), record(0, 0, 1)];
    assert_eq!(column(&rows, |row| row.record), records);
}

#[test]
fn joint_winners_all_win_share_the_rank_and_are_listed_by_name() {
    let rows = table("C=B>A", &Scoring::default());
    assert_eq!(order(&rows), "1B 1C 3A");
    assert_eq!(column(&rows, |row| row.record.won), [1, 1, 0]);
    assert_eq!(column(&rows, |row| row.decided_by), [None; 3]);
}

#[test]
fn guests_and_matches_of_one_side_give_no_rows() {
    let rows = table("?>A B CD ?>?", &Scoring::default());
    assert_eq!(order(&rows), "1A");
    assert_eq!(rows[0].record, record(0, 0, 1));
    assert_eq!(table("", &Scoring::default()), []);
}

#[test]
fn tied_sides_share_the_mean_of_their_places() {
    // Places give 5, 3, 1, 0.
    //            A   B   C   D   E
    // A>B=C>D    5   2   2   0         (3 + 1) / 2
    // AE=B>C=D   4   4   ½   ½   4     (5 + 3) / 2 and (1 + 0) / 2
    // D>C                0   3         two sides have no table, so 3 for a win
    let rows = table("A>B=C>D AE=B>C=D D>C", &by_rank(&[5.0, 3.0, 1.0, 0.0]));
    assert_eq!(order(&rows), "1A 2B 3E 4D 5C");
    assert_eq!(column(&rows, |row| row.points), [9.0, 6.0, 4.0, 3.5, 2.5]);
}

#[test]
fn three_thirds_tie_with_one() {
    let rows = table("A=?=? A=?=? A=?=? B>?>?", &by_rank(&[1.0, 0.0, 0.0]));
    assert_eq!(order(&rows), "1A 1B");
    assert_eq!(column(&rows, |row| row.points), [1.0, 1.0]);
}

#[test]
fn decimals_add_up_as_on_paper() {
    // 0.1 + 0.2 is not 0.3 in floating point.
    let points = ResultPoints { win: points(0.3), draw: points(0.2), loss: points(0.1) };
    let rows = table("A>B B=?", &Scoring { points, ..breaking_ties_by(&[]) });
    assert_eq!(order(&rows), "1A 1B");
    assert_eq!(column(&rows, |row| row.points), [0.3, 0.3]);
}

#[test]
fn best_of_keeps_the_best_results_for_points_alone() {
    // Places give 4, 1, -2; the best two count.
    // A: -2, 4, 2½, 1 -> 6½.  B: 1, 1, 2½, 4 -> 6½.  C: 4, -2, -2 -> 2.  D: -2 -> -2.
    let scoring = Scoring { best_of: Some(2), ..by_rank(&[4.0, 1.0, -2.0]) };
    let rows = table("C>B>A A>B>C A=B>C B>A>D", &scoring);
    assert_eq!(order(&rows), "1A 1B 3C 4D");
    assert_eq!(column(&rows, |row| row.points), [6.5, 6.5, 2.0, -2.0]);
    assert_eq!(rows[0].record, record(2, 0, 2));
}

#[test]
fn players_below_the_minimum_come_last_without_a_rank() {
    // Z has 6 points from two matches, Y 3 from one; A has 3 from four and B none from three.
    let scoring = Scoring { min_played: 3, ..Scoring::default() };
    assert_eq!(order(&table("Z>A Z>B Y>A>B A>B ?>A", &scoring)), "1A 2B -Z -Y");
}

#[test]
fn the_largest_points_over_every_size_of_tie_stay_exact() {
    // For each k, A ties for first with k - 1 guests among 64 sides, k times. Only first place
    // gives points, so each k brings A as many as the one outright win that it brings B.
    let mut places = [0.0; 64];
    places[0] = Points::LIMIT;
    let tie_breaks = vec![TieBreak::Buchholz, TieBreak::SonnebornBerger];
    let mut matches = String::new();
    for tied in 1..=64 {
        matches += &format!("A{}{} ", "=?".repeat(tied - 1), ">?".repeat(64 - tied)).repeat(tied);
        matches += &format!("B{} ", ">?".repeat(63));
    }
    matches += "A=B";
    let rows = table(&matches, &Scoring { tie_breaks, ..by_rank(&places) });
    assert_eq!(order(&rows), "1A 1B");
    assert_eq!(column(&rows, |row| row.points), [64_000_001.0; 2]);
    assert_eq!(rows[0].tie_breaks[1], (TieBreak::SonnebornBerger, 32_000_000.5));
}

#[test]
fn points_beyond_the_limit_are_refused() {
    for beyond in [1_000_000.5, -1e300, f64::NAN] {
        assert!(Points::try_from(beyond).is_err());
    }
}
