use std::collections::HashSet;

use super::*;

fn play_out(cup: &mut Tournament) {
    cup.favourites_win();
    while cup.status() != Status::Finished {
        if cup.last().is_finished() {
            cup.next();
        }
        cup.favourites_win();
    }
}

fn started(format: Format, entrants: usize, change: impl FnOnce(&mut Rules)) -> Tournament {
    let mut cup = event(format, entrants, change);
    cup.next();
    cup
}

fn ranks(cup: &Tournament) -> Vec<usize> {
    cup.each(|row| row.rank)
}

fn winners(cup: &Tournament) -> Vec<usize> {
    seeds(&cup.winners(&cup.progress()))
}

#[test]
fn the_first_round_follows_the_reference_seeding() {
    for (entrants, expected) in schedules()["seeding"].as_object().unwrap() {
        let cup = started(Format::Knockout, entrants.parse().unwrap(), |_| {});
        assert_eq!(cup.last().written(), *expected);
    }
}

#[test]
fn byes_go_to_the_top_seeds_and_places_follow_how_far_each_got() {
    let mut cup = started(Format::Knockout, 6, |_| {});
    assert_eq!((cup.last().written().as_str(), seeds(&cup.last().byes)), ("4-5 3-6", vec![1, 2]));
    play_out(&mut cup);
    assert_eq!((ranks(&cup), winners(&cup)), (vec![1, 2, 3, 3, 5, 5], vec![1]));

    let mut cup = started(Format::Knockout, 6, |rules| rules.third_place = true);
    play_out(&mut cup);
    assert_eq!((ranks(&cup), winners(&cup)), (vec![1, 2, 3, 4, 5, 5], vec![1]));

    let mut cup = started(Format::DoubleKnockout, 8, |_| {});
    play_out(&mut cup);
    assert_eq!((ranks(&cup), winners(&cup)), (vec![1, 2, 3, 4, 5, 5, 7, 7], vec![1]));
}

#[test]
fn a_double_knockout_has_the_reference_numbers_of_games() {
    let games = |cup: &Tournament| cup.rounds.iter().map(|round| round.tables.len()).sum::<usize>();
    for (entrants, expected) in schedules()["double_elimination"].as_object().unwrap() {
        for (has_reset, name) in [(false, "no_reset"), (true, "with_reset")] {
            let reset = |rules: &mut Rules| rules.grand_final_reset = Some(has_reset);
            let mut cup = started(Format::DoubleKnockout, entrants.parse().unwrap(), reset);
            play_out(&mut cup);
            assert_eq!(games(&cup), expected["no_reset"]);

            // The grand final goes the other way.
            cup.correct(cup.rounds.len() - 1, 0, &[2, 1]);
            play_out(&mut cup);
            assert_eq!(games(&cup), expected[name]);
            assert_eq!(winners(&cup), [if has_reset { 1 } else { 2 }]);
            let losers = cup.progress().bracket.into_iter().filter(|it| it.part == Part::Losers);
            let rounds: HashSet<_> = losers.map(|fixture| fixture.round).collect();
            assert_eq!(rounds.len(), expected["losers_rounds"]);
        }
    }
}

#[test]
fn losers_drop_crosswise_so_that_sixteen_have_no_rematch_in_four_rounds() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let (mut cup, mut met) = (event(Format::DoubleKnockout, 16, |_| {}), HashSet::new());
        for _ in 0..4 {
            for mut table in cup.next().tables {
                table.players.sort_unstable();
                assert!(met.insert(table.players));
            }
            cup.play_all(|_| if dice.bool() { vec![1, 2] } else { vec![2, 1] });
        }
    }
}

#[test]
fn a_drawn_game_is_played_again() {
    let mut cup = started(Format::Knockout, 2, |rules| rules.best_of = 3);
    for ranks in [[1, 1], [2, 1], [1, 1], [1, 2], [2, 1]] {
        assert_eq!(cup.status(), Status::Running);
        cup.play(0, 0, &ranks);
    }
    assert_eq!((cup.table(0, 0).games_won, winners(&cup)), (vec![1, 2], vec![2]));
}

#[test]
fn a_withdrawal_gives_walkovers_through_both_brackets_also_in_a_series() {
    let mut cup = started(Format::DoubleKnockout, 4, |rules| rules.best_of = 3);
    cup.play(0, 0, &[1, 2]);
    cup.withdraw(0).unwrap();
    assert_eq!(seeds(&cup.table(0, 0).winners()), [4]);
    cup.favourites_win();
    cup.favourites_win();
    assert_eq!(cup.next().written(), "4-2 1-3");
    assert_eq!(seeds(&cup.table(1, 1).winners()), [3]);
    play_out(&mut cup);
    assert_eq!(ranks(&cup), [4, 1, 2, 3]);
}

#[test]
fn a_withdrawal_by_mistake_can_be_undone() {
    let mut cup = started(Format::Knockout, 4, |_| {});
    let before = cup.progress();
    cup.withdraw(0).unwrap();
    assert_ne!(cup.progress(), before);
    cup.bring_back(0).unwrap();
    assert_eq!(cup.progress(), before);
}

#[test]
fn finalists_who_both_stay_away_keep_their_places_and_nobody_wins() {
    let mut cup = started(Format::Knockout, 4, |_| {});
    cup.favourites_win();
    cup.next();
    cup.forfeit(1, 0, &[0, 1]).unwrap();
    assert_eq!(
        (cup.status(), ranks(&cup), winners(&cup)),
        (Status::Finished, vec![1, 1, 3, 3], vec![])
    );
}

#[test]
fn a_changed_winner_refills_a_table_that_is_not_yet_played() {
    let mut cup = started(Format::DoubleKnockout, 4, |_| {});
    cup.favourites_win();
    assert_eq!(cup.next().written(), "1-2 4-3");
    cup.correct(0, 0, &[2, 1]);
    assert_eq!(cup.last().written(), "4-2 1-3");
    cup.rounds[0].tables[0].games.clear();
    assert_eq!(cup.table(1, 0).status, TableStatus::Waiting);
}

/// P1 has won the winners' final, and then turns out to have lost to P4 in round 1.
fn in_conflict() -> Tournament {
    let mut cup = started(Format::DoubleKnockout, 4, |_| {});
    cup.favourites_win();
    cup.next();
    cup.play(1, 0, &[1, 2]);
    cup.correct(0, 0, &[2, 1]);
    cup
}

#[test]
fn a_later_game_by_someone_who_no_longer_gets_there_is_a_conflict_until_it_is_detached() {
    let mut cup = in_conflict();
    let table = cup.table(1, 0);
    assert_eq!((table.status, seeds(&table.displaced)), (TableStatus::Conflict, vec![4]));
    assert_eq!(
        (cup.last().written().as_str(), cup.table(1, 1).status),
        ("1-2 3", TableStatus::Waiting)
    );
    assert!(matches!(cup.pair(&Wishes::default()), Err(TournamentError::RoundOpen(_))));
    cup.rounds[1].tables[0].games.clear();
    assert_eq!(cup.last().written(), "4-2 1-3");
}

#[test]
fn a_game_that_is_let_stand_makes_the_two_change_places() {
    let mut cup = in_conflict();
    cup.let_stand(1, 0).unwrap();
    assert_eq!(cup.last().written(), "1-2 4-3");
    play_out(&mut cup);
    assert_eq!(ranks(&cup), [1, 2, 3, 4]);
}

#[test]
fn a_reset_that_a_correction_makes_needless_is_cancelled() {
    let mut cup = started(Format::DoubleKnockout, 2, |_| {});
    cup.favourites_win();
    cup.next();
    cup.play(1, 0, &[2, 1]);
    assert_eq!(cup.next().written(), "2-1");
    cup.correct(1, 0, &[1, 2]);
    assert_eq!((cup.table(2, 0).status, winners(&cup)), (TableStatus::Cancelled, vec![1]));
}

#[test]
fn a_late_entrant_takes_a_bye_while_there_is_one() {
    let mut cup = started(Format::Knockout, 3, |_| {});
    cup.favourites_win();
    cup.enter(Entry::new("P4")).unwrap();
    assert_eq!(cup.last().written(), "2-3 1-4");
    assert!(matches!(cup.enter(Entry::new("P5")), Err(TournamentError::TooLate(_))));
}
