use std::collections::{HashMap, HashSet};

use super::*;
use crate::standings::Points;

fn tables(game: &str, entrants: usize, size: usize, rounds: usize) -> Tournament {
    let change = |rules: &mut Rules| (rules.table_size, rules.rounds) = (size, Some(rounds));
    try_event(game, Format::Tables, entrants, change).unwrap()
}

/// How often each pair has shared a table, or with `by_house` a house.
fn meetings(event: &Tournament, by_house: bool) -> HashMap<[Entrant; 2], usize> {
    let mut counts = HashMap::new();
    for table in event.rounds.iter().flat_map(|round| &round.tables) {
        for (seat, &one) in table.players.iter().enumerate() {
            for (other_seat, &other) in table.players.iter().enumerate() {
                if one < other && (!by_house || table.houses[seat] == table.houses[other_seat]) {
                    *counts.entry([one, other]).or_default() += 1;
                }
            }
        }
    }
    counts
}

fn repeats(event: &Tournament) -> usize {
    meetings(event, false).values().map(|count| count - 1).sum()
}

#[test]
fn tables_are_as_few_and_as_even_as_can_be_and_never_too_small() {
    for (game, entrants, size, expected, out) in [
        ("other", 14, 4, &[4, 4, 3, 3][..], 0),
        ("other", 13, 5, &[5, 4, 4], 0),
        ("other", 5, 4, &[4], 1),
        ("stupefy", 18, 8, &[6, 6, 6], 0),
        ("stupefy", 11, 5, &[5, 5], 1),
        ("stupefy", 7, 4, &[4], 3),
    ] {
        let round = tables(game, entrants, size, 1).next();
        let sizes: Vec<usize> = round.tables.iter().map(|table| table.players.len()).collect();
        assert_eq!((sizes.as_slice(), round.byes.len()), (expected, out), "{entrants} at {size}");
    }
}

#[test]
fn sixteen_meet_everyone_exactly_once_in_five_rounds_of_four() {
    let mut event = tables("other", 16, 4, 5);
    for round in 0..5 {
        event.pair(&Wishes::default()).unwrap();
        event.publish(round).unwrap();
    }
    assert_eq!((meetings(&event, false).len(), repeats(&event)), (16 * 15 / 2, 0));
}

#[test]
fn the_rounds_are_planned_again_when_the_field_changes() {
    let mut event = tables("other", 19, 4, 3);
    event.next();
    event.enter(Entry::new("P20")).unwrap();
    let second = event.next_with(&Wishes { tables: vec![vec![19, 0, 5, 7]], ..Wishes::default() });
    assert!(second.written().starts_with("20-1-6-8 "));
    let so_far = repeats(&event);
    event.withdraw(3).unwrap();
    let third = event.next();
    assert_eq!(third.tables.iter().map(|table| table.players.len()).sum::<usize>(), 19);
    assert_eq!((seeds(&third.absent), repeats(&event)), (vec![4], so_far));
}

#[test]
fn those_who_sit_out_rotate() {
    for pairing in [Pairing::Mix, Pairing::ByPoints] {
        let mut event = tables("stupefy", 6, 4, 3);
        event.rules.pairing = Some(pairing);
        let mut sat_out = HashSet::new();
        for _ in 0..3 {
            sat_out.extend(event.next().byes);
            event.favourites_win();
        }
        assert_eq!(sat_out.len(), 6);
    }
}

#[test]
fn by_points_seats_neighbours_in_the_standings_together() {
    let mut event = tables("other", 9, 3, 2);
    event.rules.pairing = Some(Pairing::ByPoints);
    assert_eq!(event.next().written(), "1-2-3 4-5-6 7-8-9");
    assert!(matches!(event.pair(&Wishes::default()), Err(TournamentError::RoundOpen(_))));
    event.favourites_win();
    assert_eq!(event.next().written(), "1-4-7 2-5-8 3-6-9");
}

fn seven_at_two_tables(change: impl FnOnce(&mut Rules)) -> Tournament {
    let mut event = event(Format::Tables, 7, change);
    event.next_with(&Wishes { tables: vec![vec![0, 1, 2, 3], vec![4, 5, 6]], ..Wishes::default() });
    event
}

#[test]
fn a_table_of_any_size_gives_half_a_point_a_head() {
    let mut event = seven_at_two_tables(|_| {});
    event.favourites_win();
    assert_eq!(event.each(|row| row.points), [1.0, 2.0 / 3.0, 1.0 / 3.0, 0.0, 1.0, 0.5, 0.0]);
    // Second and third shared is (⅔ + ⅓) / 2, and exactly level with the second of three.
    event.correct(0, 0, &[1, 2, 2, 4]);
    event.rules.tie_breaks.clear();
    assert_eq!(event.each(|row| row.rank), [1, 3, 3, 6, 1, 3, 6]);
}

#[test]
fn a_size_without_its_own_points_gets_the_longest_list_stretched() {
    let list = [5, 3, 1, 0].map(Points::whole).to_vec();
    let mut event = seven_at_two_tables(|rules| rules.points_by_rank = [(4, list)].into());
    event.favourites_win();
    assert_eq!(event.each(|row| row.points), [5.0, 3.0, 1.0, 0.0, 5.0, 2.0, 0.0]);
}

#[test]
fn the_others_play_on_after_a_forfeit_unless_too_few_are_left() {
    let mut event = tables("stupefy", 5, 5, 1);
    let players = event.next().tables[0].players.clone();
    event.forfeit(0, 0, &players[..1]).unwrap();
    assert_eq!(
        (event.table(0, 0).status, event.rounds[0].tables[0].houses.len()),
        (TableStatus::Open, 4)
    );
    assert!(event.admit(0, 0, &players, None).is_err());
    event.forfeit(0, 0, &players[..2]).unwrap();
    assert_eq!(event.table(0, 0).winners(), players[2..]);
}

#[test]
fn houses_team_mates_and_lone_seats_are_spread_over_the_rounds() {
    let mut eight = tables("stupefy", 8, 8, 4);
    (0..4).for_each(|_| _ = eight.next());
    assert_eq!(meetings(&eight, true).into_values().collect::<Vec<_>>(), [1; 16]);

    // With 2-1-1-1, five rounds have ten seats with a team-mate: two for each.
    let mut five = tables("stupefy", 5, 5, 5);
    (0..5).for_each(|_| _ = five.next());
    let pairs = meetings(&five, true);
    assert_eq!(pairs.len(), 5);
    assert!((0..5).all(|player| pairs.keys().filter(|pair| pair.contains(&player)).count() == 2));

    let mut four = tables("stupefy", 4, 4, 4);
    (0..4).for_each(|_| _ = four.next());
    let tables = four.rounds.iter().map(|round| &round.tables[0]);
    let held: HashSet<_> = tables.flat_map(|it| it.players.iter().zip(&it.houses)).collect();
    assert_eq!(held.len(), 16);
}

#[test]
fn exact_tables_are_all_full_and_the_rest_sit_out_in_turn() {
    let change = |rules: &mut Rules| (rules.exact, rules.rounds) = (true, Some(15));
    let (mut event, mut sat_out) = (event(Format::Tables, 30, change), HashSet::new());
    for _ in 0..15 {
        let round = event.next();
        assert_eq!(Vec::from_iter(round.tables.iter().map(|it| it.players.len())), [4; 7]);
        sat_out.extend(round.byes);
    }
    assert_eq!(sat_out.len(), 30);
    assert!(try_event("other", Format::Swiss, 30, |rules| rules.exact = true).is_err());
    assert!(try_event("other", Format::Tables, 3, |rules| rules.exact = true).is_err());
}

/// The fewest and the most times that an entrant has sat at a table of this size.
fn times_at(event: &Tournament, size: usize) -> (usize, usize) {
    let tables = || event.rounds.iter().flat_map(|round| &round.tables);
    let times = (0..event.entrants.len()).map(|entrant| {
        tables().filter(|it| it.players.len() == size && it.players.contains(&entrant)).count()
    });
    (times.clone().min().unwrap(), times.max().unwrap())
}

#[test]
fn short_tables_are_shared_out() {
    // Ten at 4-3-3 have 30 seats at tables of three in five rounds, and thirteen at 5-4-4 have 32
    // at tables of four in four.
    for (entrants, size, rounds, expected) in [(10, 4, 5, (3, 3)), (13, 5, 4, (2, 3))] {
        for seed in 0..3 {
            let mut event = tables("other", entrants, size, rounds);
            event.seed = seed;
            (0..rounds).for_each(|_| _ = event.next());
            assert_eq!(times_at(&event, size - 1), expected, "{entrants}, seed {seed}");
        }
    }
}

#[test]
fn by_points_moves_the_short_table_on() {
    let mut event = tables("other", 11, 4, 3);
    (event.rules.pairing, event.rules.tie_breaks) = (Some(Pairing::ByPoints), Vec::new());
    let mut written = Vec::new();
    for _ in 0..3 {
        written.push(event.next().written());
        event.play_all(|players| vec![1; players.len()]);
    }
    let expected =
        ["1-2-3-4 5-6-7-8 9-10-11", "1-2-3-4 5-6-7 8-9-10-11", "1-2-3 4-5-6-7 8-9-10-11"];
    assert_eq!(written, expected);
}

#[test]
fn a_no_show_moves_at_most_one_other_to_a_new_house_until_it_is_taken_back() {
    for size in 5..=8 {
        let mut event = tables("stupefy", size, size, 3);
        (0..3).for_each(|_| _ = event.next());
        let printed = event.rounds[2].tables[0].clone();
        for (seat, &absent) in printed.players.iter().enumerate() {
            event.forfeit(2, 0, &[absent]).unwrap();
            let mut others = printed.houses.clone();
            others.remove(seat);
            let now = &event.rounds[2].tables[0].houses;
            let moved = others.iter().zip(now).filter(|(was, is)| was != is).count();
            assert!(now.len() == size - 1 && moved <= 1, "{others:?} became {now:?}");
            event.forfeit(2, 0, &[]).unwrap();
            assert_eq!(event.rounds[2].tables[0].houses, printed.houses);
        }
    }
}

#[test]
fn a_third_time_in_one_seat_at_a_table_made_by_hand_warns() {
    let mut swiss = event(Format::Swiss, 8, |rules| rules.rounds = Some(4));
    let mut concerns = Vec::new();
    for tables in [[[0, 1], [2, 7]], [[0, 2], [3, 7]], [[0, 3], [4, 7]]] {
        let tables = tables.map(Vec::from).to_vec();
        let round = swiss.next_with(&Wishes { tables, ..Wishes::default() });
        concerns
            .push(Vec::from_iter(round.concerns.into_iter().filter(|it| it.code() == "same_seat")));
        swiss.favourites_win();
    }
    assert_eq!(
        concerns,
        [vec![], vec![], vec![Concern::ThirdFirstSeat(0), Concern::ThirdSecondSeat(7)]]
    );
}
