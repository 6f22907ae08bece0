use super::*;

fn swiss(entrants: usize, rounds: usize) -> Tournament {
    event(Format::Swiss, entrants, |rules| rules.rounds = Some(rounds))
}

fn by_hand(tables: &[[Entrant; 2]]) -> Wishes {
    Wishes { tables: tables.iter().map(|table| table.to_vec()).collect(), ..Wishes::default() }
}

#[test]
fn round_one_pairs_the_top_half_against_the_bottom_half() {
    assert_eq!(swiss(8, 3).next().written(), "1-5 6-2 3-7 8-4");
    let odd = swiss(7, 3).next();
    assert_eq!((odd.written().as_str(), seeds(&odd.byes)), ("1-4 5-2 3-6", vec![7]));
}

#[test]
fn a_small_field_plays_as_many_rounds_as_it_has_opponents_without_a_rematch() {
    let mut dice = fastrand::Rng::with_seed(1);
    for (entrants, rounds, events) in [(8, 7, 40), (6, 5, 20), (7, 7, 20), (10, 9, 5), (16, 15, 1)]
    {
        for _ in 0..events {
            let mut swiss = swiss(entrants, rounds);
            for _ in 0..rounds {
                assert_eq!(swiss.next().concerns, [], "{entrants} entrants");
                swiss.play_all(|_| random_duel(&mut dice));
            }
            assert_eq!(swiss.status(), Status::Finished);
        }
    }
}

#[test]
fn the_bye_goes_to_the_lowest_of_those_who_have_had_none() {
    let mut swiss = swiss(5, 5);
    let mut had = Vec::new();
    for _ in 0..5 {
        let points = swiss.each(|row| row.points);
        let bye = swiss.next().byes[0];
        if had.len() < 2 {
            let others = (0..5).filter(|entrant| !had.contains(entrant));
            assert!(others.map(|entrant| points[entrant]).all(|other| points[bye] <= other));
        }
        had.push(bye);
        swiss.favourites_win();
    }
    had.sort_unstable();
    assert_eq!(had, [0, 1, 2, 3, 4]);
}

#[test]
fn leaving_and_coming_back_earns_nothing() {
    let mut swiss = swiss(7, 4);
    assert_eq!(seeds(&swiss.next().byes), [7]);
    swiss.favourites_win();
    swiss.withdraw(6).unwrap();
    for _ in 0..2 {
        assert_eq!(seeds(&swiss.next().absent), [7]);
        swiss.favourites_win();
    }
    swiss.bring_back(6).unwrap();
    assert_ne!(seeds(&swiss.next().byes), [7]);
    assert_eq!(swiss.each(|row| row.points)[6], 1.0);
}

#[test]
fn a_late_entrant_has_nothing_for_the_rounds_before() {
    let mut swiss = swiss(4, 2);
    swiss.next();
    swiss.favourites_win();
    swiss.enter(Entry::new("P5")).unwrap();
    assert_eq!(swiss.each(|row| (row.points, row.rounds[0].result))[4], (0.0, RoundResult::Absent));
}

#[test]
fn avoiding_a_rematch_outweighs_the_seats() {
    // P1 and P2 have had seat 0 twice, and each has met P3 and P4.
    let mut swiss = swiss(4, 3);
    for tables in [[[0, 2], [1, 3]], [[0, 3], [1, 2]]] {
        swiss.next_with(&by_hand(&tables));
        swiss.play_all(|_| vec![1, 1]);
    }
    assert_eq!(swiss.next().written(), "2-1 3-4");
}

#[test]
fn a_third_time_in_one_seat_outweighs_the_gap_in_score() {
    // P1 and P2 lead, and have both had seat 0 twice.
    let mut swiss = swiss(8, 3);
    for tables in [[[0, 4], [1, 5], [6, 2], [7, 3]], [[0, 6], [1, 7], [2, 4], [3, 5]]] {
        swiss.next_with(&by_hand(&tables));
        swiss.play_all(|players| if players[0] < 2 { vec![1, 2] } else { vec![1, 1] });
    }
    assert!(swiss.next().tables.iter().all(|table| table.players[0] >= 2));
}

#[test]
fn a_rematch_is_the_last_resort_and_is_warned_of() {
    let mut swiss = swiss(4, 2);
    swiss.next();
    swiss.favourites_win();
    [1, 3].into_iter().for_each(|entrant| swiss.withdraw(entrant).unwrap());
    let round = swiss.next();
    assert_eq!(round.written(), "3-1");
    assert_eq!(round.concerns[0].message(&swiss).to_string(), "P3 and P1 have been paired before.");
}

#[test]
fn the_event_stays_open_while_a_game_paired_by_hand_is_on() {
    let mut swiss = swiss(4, 1);
    assert_eq!(swiss.next_with(&by_hand(&[[3, 0]])).written(), "4-1 3-2");
    swiss.play(0, 1, &[1, 2]);
    swiss.rounds[0].tables[0].games.push(TableGame::new(vec![3, 0], None));
    assert_eq!(swiss.status(), Status::Running);
    assert!(matches!(swiss.pair(&Wishes::default()), Err(TournamentError::RoundOpen(_))));
    swiss.correct(0, 0, &[1, 2]);
    assert!(matches!(swiss.pair(&Wishes::default()), Err(TournamentError::Over(_))));
}

#[test]
fn a_published_round_stands_and_the_standings_follow_a_correction() {
    let mut swiss = swiss(4, 2);
    swiss.next();
    swiss.favourites_win();
    let second = swiss.next().written();
    swiss.correct(0, 0, &[2, 1]);
    assert_eq!(swiss.last().written(), second);
    assert_eq!(swiss.each(|row| row.points), [0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn a_series_ends_when_one_cannot_be_caught_and_may_be_drawn() {
    let mut swiss = event(Format::Swiss, 4, |rules| rules.best_of = 3);
    swiss.next();
    for ranks in [[1, 2], [1, 1], [2, 1]] {
        swiss.play(0, 0, &ranks);
    }
    swiss.play(0, 1, &[1, 2]);
    swiss.play(0, 1, &[1, 2]);
    assert_eq!(swiss.each(|row| row.points), [0.5, 0.0, 0.5, 1.0]);
}
