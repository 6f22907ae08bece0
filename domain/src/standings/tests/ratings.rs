use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::*;

/// In the order of the players' letters.
fn ratings(matches: &str) -> Vec<Rating> {
    let mut rows = table(matches, &Scoring::default());
    rows.sort_by_key(|row| row.player);
    column(&rows, |row| row.rating)
}

#[track_caller]
fn assert_ratings(matches: &str, mus: &[f64], sigma: f64) {
    let found = ratings(matches);
    assert_eq!(found.len(), mus.len());
    for (rating, mu) in found.iter().zip(mus) {
        assert_near(rating.mu, *mu);
        assert_near(rating.sigma, sigma);
        assert_eq!(rating.ordinal, rating.mu - 3.0 * rating.sigma);
    }
}

#[test]
fn new_players_get_the_values_of_openskill_py() {
    assert_ratings("A>B", &[27.635231, 22.364769], 8.065506);
    assert_ratings("A=B", &[25.0, 25.0], 8.065506);
    assert_ratings("A>B>C>D", &[32.905694, 27.635231, 22.364769, 17.094306], 7.501219);
    assert_ratings("A=B>C>D", &[30.270463, 30.270463, 22.364769, 17.094306], 7.501219);
    assert_ratings("A=B>C>D>E", &[32.905694, 32.905694, 25.0, 19.729537, 14.459074], 7.202516);
}

#[test]
fn the_size_of_a_side_is_no_advantage() {
    assert_ratings("A>BCD", &[27.635231, 22.364769, 22.364769, 22.364769], 8.065506);
    let mus = [30.270463, 30.270463, 30.270463, 22.364769, 17.094306, 17.094306];
    assert_ratings("AB=C>D??>EF", &mus, 7.501219);
}

#[test]
fn a_guest_is_a_new_player_every_time() {
    assert_eq!(ratings("A>? A>?")[0], ratings("A>X A>Y")[0]);
    assert_ne!(ratings("A>? A>?")[0], ratings("A>X A>X")[0]);
}

#[test]
fn team_mates_of_unequal_rating_move_by_their_own_variance() {
    // After a first win A has mu 27.635231 and variance 65.052392; B and C have 25 and 69.444444.
    // The side AB enters with mu 26.317616 and variance 67.248418.
    //   c = sqrt(67.248418 + 69.444444 + 2 × 17.361111) = 13.092558
    //   p = 1 / (1 + exp(-1.317616 / c)) = 0.525138
    //   change = 67.248418 / c × (1 - p) = 2.439072
    //   factor = sqrt(1 - (sqrt(67.248418) / c)³ × p × (1 - p)) = 0.968878
    // A: 27.635231 + change × 65.052392 / 67.248418; B: 25 + change × 69.444444 / 67.248418.
    let found = ratings("A>? AB>C");
    assert_near(found[0].mu, 29.994654);
    assert_near(found[1].mu, 27.518721);
    assert_near(found[0].sigma, 7.814489);
    assert_near(found[1].sigma, 8.073981);
}

#[test]
fn a_crowded_match_at_most_halves_sigma() {
    assert_near(ratings(&format!("A{}", ">?".repeat(16)))[0].sigma, 25.0 / 6.0);
}

#[test]
fn lone_players_are_rated_as_by_the_librarys_own_full_pairing() {
    let mut dice = fastrand::Rng::with_seed(5);
    let mut expected = [[WengLinRating::new()]; 8];
    let mut results = Results::default();
    for _ in 0..300 {
        let seated = dice.usize(2..=6);
        let players = dice.choose_multiple(0..8_u8, seated);
        let seats: Vec<_> = (players.iter())
            .map(|&side| Seating { player: Some(usize::from(side)), side, rank: dice.u8(1..=4) })
            .collect();
        results.push(&seats);
        let outcome = |seat: &Seating<usize>| MultiTeamOutcome::new(seat.rank.into());
        let teams: Vec<_> =
            seats.iter().map(|seat| (&expected[seat.side as usize][..], outcome(seat))).collect();
        let after = weng_lin_multi_team(&teams, &WengLinConfig::new());
        for (player, team) in players.into_iter().zip(after) {
            expected[usize::from(player)] = [team[0]];
        }
    }
    let rows = results.table(&Scoring::default(), |player| *player);
    assert_eq!(rows.len(), 8);
    for row in rows {
        assert_near(row.rating.mu, expected[row.player][0].rating);
        assert_near(row.rating.sigma, expected[row.player][0].uncertainty);
    }
}

fn rated(mu: f64, sigma: f64) -> Rating {
    WengLinRating { rating: mu, uncertainty: sigma }.into()
}

#[test]
fn a_ladder_has_the_values_of_openskill_py_after_each_match() {
    let mut ladder = Ladder::default();
    assert!(!ladder.add(&seats("AB")));
    assert_eq!(ladder.rating(&'A'), rated(25.0, 25.0 / 3.0));
    assert!(ladder.add(&seats("A>B")));
    assert_near(ladder.rating(&'A').mu, 27.635231);
    assert_near(ladder.rating(&'B').mu, 22.364769);
}

#[test]
fn a_duel_is_forecast_as_by_the_library() {
    let [one, two] = [(31.0, 2.0), (24.0, 7.5)];
    let [first, second] =
        [one, two].map(|(rating, uncertainty)| WengLinRating { rating, uncertainty });
    let expected = skillratings::weng_lin::expected_score(&first, &second, &WengLinConfig::new());
    let found = win_probabilities(&[vec![rated(one.0, one.1)], vec![rated(two.0, two.1)]]);
    assert_near(found[0], expected.0);
    assert_near(found[1], expected.1);
}

#[test]
fn a_forecast_favours_no_size_of_side_and_survives_any_gap() {
    let new = Rating::default();
    for chance in win_probabilities(&[vec![new], vec![new; 3], vec![new; 2], vec![new]]) {
        assert_near(chance, 0.25);
    }
    assert_eq!(win_probabilities(&[vec![rated(1e6, 1.0)], vec![new]]), [1.0, 0.0]);
}
