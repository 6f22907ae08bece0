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
    let second = event.next_with(&Wishes { tables: vec![vec![19, 0, 5]], ..Wishes::default() });
    assert!(second.written().starts_with("20-1-6 "));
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
