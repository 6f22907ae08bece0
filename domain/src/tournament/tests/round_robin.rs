use super::*;

fn all_rounds(league: &mut Tournament) -> Vec<RoundState> {
    let mut rounds = Vec::new();
    while league.status() != Status::Finished {
        rounds.push(league.next());
        league.favourites_win();
    }
    rounds
}

#[test]
fn the_rounds_are_the_berger_tables() {
    for (entrants, expected) in schedules()["round_robin"].as_object().unwrap() {
        let size: usize = entrants.parse().unwrap();
        let even = all_rounds(&mut event(Format::RoundRobin, size, |_| {}));
        assert_eq!(even.iter().map(RoundState::written).collect::<Value>(), *expected);

        // One fewer: whoever would meet the highest number, at the first table, rests.
        let odd = all_rounds(&mut event(Format::RoundRobin, size - 1, |_| {}));
        assert_eq!(odd.len(), even.len());
        for (odd, even) in odd.iter().zip(&even) {
            assert_eq!(odd.written(), even.written().split_once(' ').unwrap().1);
            assert_eq!(odd.byes, [*even.tables[0].players.iter().min().unwrap()]);
        }
    }
}

#[test]
fn the_second_leg_swaps_the_seats_and_a_rest_is_worth_nothing() {
    let mut league = event(Format::RoundRobin, 3, |rules| rules.rounds = Some(6));
    assert_eq!(league.progress().planned_rounds, 6);
    let rounds: Vec<_> = all_rounds(&mut league).iter().map(RoundState::written).collect();
    assert_eq!(rounds, ["2-3", "1-2", "3-1", "3-2", "2-1", "1-3"]);
    assert_eq!(league.each(|row| row.points), [4.0, 2.0, 0.0]);
}

#[test]
fn rounds_can_be_paired_before_the_results_are_in() {
    let mut league = event(Format::RoundRobin, 4, |_| {});
    (0..3).for_each(|_| _ = league.next());
    assert!(matches!(league.pair(&Wishes::default()), Err(TournamentError::RoundOpen(_))));
}

#[test]
fn a_forfeit_counts_as_a_played_game_in_the_tie_breaks() {
    // P1 forfeits to P2, who loses to P3. Otherwise the lower number wins.
    let mut league = event(Format::RoundRobin, 4, |_| {});
    league.next();
    league.play(0, 1, &[2, 1]);
    league.favourites_win();
    league.next();
    league.forfeit(1, 1, &[0]).unwrap();
    league.favourites_win();
    league.next();
    league.favourites_win();
    // Three have 2 points, with one each among them. Each beat a player on 2 and one on 0.
    let expected =
        [(1, vec![1.0, 2.0]), (1, vec![1.0, 2.0]), (1, vec![1.0, 2.0]), (4, vec![0.0, 0.0])];
    assert_eq!(league.each(|row| (row.rank, row.tie_breaks.clone())), expected);
}

#[test]
fn whoever_withdraws_gives_the_rest_a_walkover() {
    let mut league = event(Format::RoundRobin, 4, |_| {});
    league.next();
    league.favourites_win();
    league.withdraw(0).unwrap();
    all_rounds(&mut league);
    assert_eq!(league.each(|row| row.points), [1.0, 3.0, 2.0, 0.0]);
}

#[test]
fn a_late_entrant_still_meets_everyone() {
    for starters in [4, 5] {
        let mut league = event(Format::RoundRobin, starters, |_| {});
        league.next();
        league.favourites_win();
        league.enter(Entry::new("Late")).unwrap();
        all_rounds(&mut league);
        let beaten = (0..=starters).rev().map(|count| count as f64);
        assert_eq!(league.each(|row| row.points), Vec::from_iter(beaten));
    }
}
