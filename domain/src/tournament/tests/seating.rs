use std::collections::HashSet;

use super::*;

fn night(game: &str, ratings: &[f64], table_size: usize, aim: Aim) -> GameNight {
    let night = GameNight::new(games::find(game).unwrap(), ratings.to_vec());
    GameNight { table_size: Some(table_size), aim, ..night }
}

#[test]
fn mixing_parts_those_who_have_just_played_together() {
    let mut night = night("other", &[25.0; 9], 3, Aim::Mix);
    night.recent =
        (0..3).map(|at| RecentGame::new(0, (3 * at..3 * at + 3).collect(), vec![])).collect();
    for seed in 0..10 {
        for (players, _) in night.seat(seed).unwrap().tables {
            assert_eq!(players.iter().map(|player| player / 3).collect::<HashSet<_>>().len(), 3);
        }
    }
}

#[test]
fn nobody_sits_out_twice_before_everyone_has_once() {
    let mut night = night("magistrar", &[25.0; 5], 2, Aim::Mix);
    let mut sat_out = HashSet::new();
    for _ in 0..5 {
        let seats = night.seat(1).unwrap();
        sat_out.extend(seats.sitting_out);
        night
            .recent
            .extend(seats.tables.into_iter().map(|(it, houses)| RecentGame::new(0, it, houses)));
    }
    assert_eq!(sat_out.len(), 5);
}

#[test]
fn balancing_evens_out_the_tables() {
    // 40 + 11 + 9 and 30 + 20 + 10. Dealing there and back alone gives 61 and 59.
    let ratings = [40.0, 30.0, 20.0, 11.0, 10.0, 9.0];
    let seats = night("other", &ratings, 3, Aim::Balance).seat(1).unwrap();
    let sum = |(players, _): &(Vec<Entrant>, _)| players.iter().map(|&it| ratings[it]).sum::<f64>();
    assert_eq!(seats.tables.iter().map(sum).collect::<Vec<_>>(), [60.0, 60.0]);
}

#[test]
fn balancing_gives_the_strongest_the_weakest_team_mate() {
    let night = night("stupefy", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], 6, Aim::Balance);
    let (players, houses) = night.seat(1).unwrap().tables.remove(0);
    let house_of = |player| houses[players.iter().position(|it| *it == player).unwrap()];
    assert!((0..3).all(|player| house_of(player) == house_of(5 - player)));
    assert_eq!(houses.iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn too_few_for_the_game_or_a_size_that_it_lacks_is_refused() {
    duelbook_catalogue::install();
    let refusal = |players, size| night("stupefy", &vec![0.0; players], size, Aim::Mix).seat(1);
    assert_eq!(
        refusal(3, 4).unwrap_err().to_string(),
        "A seating for this game takes 4 to 512 players."
    );
    let detail = "A table of this game seats 4 to 8 players, not 9.";
    assert_eq!(refusal(9, 9).unwrap_err().to_string(), detail);
}
