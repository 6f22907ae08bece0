use super::*;
use crate::Figure;

/// A's statistics. Matches are marked by their place in the list; every other one is of the game
/// `odd`, in which each seat has the figure `favours`: ten times the match's place, plus the seat.
fn statistics(matches: &str) -> Statistics<char, &'static str, usize> {
    let mut career = Career::new('A');
    for (mark, written) in matches.split_whitespace().enumerate() {
        let seats = seats(written);
        let favours = |seat| Figure::new(seat, "favours", (10 * mark + seat) as i64);
        career.add(&seats, || match mark % 2 {
            0 => Occasion { game: "even", mark, figures: Vec::new() },
            _ => Occasion { game: "odd", mark, figures: (0..seats.len()).map(favours).collect() },
        });
    }
    career.statistics()
}

//                     0   1     2    3     4   5     6   7 8
const MATCHES: &str = "A>B A=C>B AB>? C=B=A B>C B>C>A ?>A A C>A";

#[test]
fn the_record_is_kept_by_game() {
    // Even: won 0 and 2, lost 6 and 8. Odd: won 1, drew 3, lost 5; 7 had one side.
    let found = statistics(MATCHES);
    assert_eq!(found.record, record(3, 1, 3));
    assert_eq!(found.games["even"].record, record(2, 0, 2));
    assert_eq!(found.games["odd"].record, record(1, 1, 1));
}

#[test]
fn figures_are_those_of_the_players_own_seat() {
    // Seat 0 of match 1, seat 2 of match 3 and seat 2 of match 5: 10 + 32 + 52.
    let found = statistics(MATCHES);
    let favours = found.games["odd"].figures["favours"];
    assert_eq!(favours, FigureSum { matches: 3, total: 94, highest: 52 });
    assert_near(favours.mean(), 31.333333);
    assert!(found.games["even"].figures.is_empty());
}

#[test]
fn a_streak_is_ended_by_any_other_result() {
    // Won, won, drawn, won, lost, lost, lost, won.
    let streaks = statistics("A>B A>B A=B A>B B>A B>A B>C B>A A>B").streaks;
    let current = Some(Streak { result: Finish::Won, length: 1 });
    assert_eq!(streaks, Streaks { current, longest_winning: 2, longest_losing: 3 });
    assert_eq!(statistics("B>C").streaks, Streaks::default());
}

#[test]
fn head_to_head_leaves_out_team_mates_and_guests() {
    // B: above in 0 and 1, level in 3, below in 5. C: level in 1 and 3, below in 5 and 8.
    let expected = [
        ('B', Meetings { above: 2, level: 1, below: 1 }),
        ('C', Meetings { above: 0, level: 2, below: 2 }),
    ];
    assert_eq!(statistics(MATCHES).opponents, expected);
}

#[test]
fn the_rating_over_time_ends_at_the_tables() {
    let ratings = statistics(MATCHES).ratings;
    assert_eq!(ratings.iter().map(|(mark, _)| *mark).collect::<Vec<_>>(), [0, 1, 2, 3, 5, 6, 8]);
    assert_near(ratings[0].1.mu, 27.635231);
    let rows = table(MATCHES, &Scoring::default());
    assert_eq!(ratings[6].1, rows.iter().find(|row| row.player == 'A').unwrap().rating);
}
