use super::*;
use crate::{Figure, Wins};

/// Each record as `Feat figure value holders`, where a holder has the place of their match.
fn records(wins: Wins, matches: &[(&str, &[f64], &[i64])]) -> Vec<String> {
    let mut records = Records::new(wins);
    for (mark, (written, scores, potions)) in matches.iter().enumerate() {
        let scores: Vec<_> = scores.iter().copied().map(Some).collect();
        let potions = potions.iter().enumerate().map(|(seat, n)| Figure::new(seat, "potions", *n));
        records.add(mark, &seats(written), &scores, &potions.collect::<Vec<_>>());
    }
    let line = |best: Best<char, usize>| {
        let holders = best.holders.iter().map(|(player, mark)| format!(" {player}{mark}"));
        let figure = best.figure.map(|name| format!(" {name}")).unwrap_or_default();
        format!("{:?}{figure} {}{}", best.feat, best.value, holders.collect::<String>())
    };
    records.bests().into_iter().map(line).collect()
}

#[test]
fn ties_are_shared_and_dated_by_the_first_time() {
    // 90: B in 1, A and C as a team in 3, and B again in 4. The guest's 99 is no member's.
    // Wins: A 0, 3; B 1, 4; C 3. Nobody wins twice in a row: A lost 1, and B lost 3.
    let matches: &[(&str, &[f64], &[i64])] = &[
        ("A>B", &[80.0, 70.0], &[]),
        ("B>A", &[90.0, 60.0], &[]),
        ("?>C", &[99.0, 10.0], &[]),
        ("AC>B", &[90.0, 20.0], &[]),
        ("B>C", &[90.0, 20.0], &[]),
    ];
    assert_eq!(records(Wins::Highest, matches), ["BestScore 90 B1 A3 C3", "MostWins 2 A3 B4"]);
    assert_eq!(records(Wins::Lowest, matches)[0], "BestScore 10 C2");
}

#[test]
fn a_draw_ends_a_run_and_sitting_out_does_not() {
    // A wins 0, 2 and 3, draws 4, and wins 5.
    let matches = ["A>B", "B>C", "A>C", "A>B", "A=B", "A>B"].map(|it| (it, &[][..], &[][..]));
    assert_eq!(records(Wins::Highest, &matches), ["MostWins 4 A5", "LongestWinningRun 3 A3"]);
}

#[test]
fn a_figure_has_a_record_for_one_match_and_one_in_total() {
    // A has 3 + 0, and B 2 + 2.
    let found = records(Wins::Highest, &[("A=B", &[], &[3, 2]), ("B=A", &[], &[2, 0])]);
    assert_eq!(found, ["MostInAMatch potions 3 A0", "MostInTotal potions 4 B1"]);
    assert_eq!(records(Wins::Highest, &[("A=B", &[], &[1, 0])]), ["MostInTotal potions 1 A0"]);
}

#[test]
fn a_lone_side_sets_records_only_where_the_players_win_together() {
    let matches: &[(&str, &[f64], &[i64])] = &[("AB", &[25.0], &[]), (">A", &[12.0], &[])];
    assert_eq!(records(Wins::Highest, matches), [""; 0]);
    assert_eq!(records(Wins::Together, &matches[..1]), ["BestScore 25 A0 B0", "MostWins 1 A0 B0"]);
    assert_eq!(records(Wins::Together, matches)[1], "MostWins 1 A0 B0");
}

#[test]
fn co_operative_matches_are_counted_apart() {
    // A's lone sides: won, lost, won. The others are a contest, and a match without A.
    let mut tally = Cooperative::default();
    ["AB", ">AB", "A", "A>B", "BC"].iter().for_each(|written| tally.add(&'A', &seats(written)));
    assert_eq!((tally.played, tally.won), (3, 2));
    assert!(table("AB >AB A", &Scoring::default()).is_empty());
}

#[test]
fn scores_add_up_as_on_paper() {
    let sum = ScoreSum::of(0.1).and(0.2).and(-3.0);
    assert_eq!((sum.matches, sum.total(), sum.mean()), (3, -2.7, -0.9));
    assert_eq!((sum.lowest, sum.highest), (-3.0, 0.2));
}
