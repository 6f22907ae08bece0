//! Merging and deleting players.

use crate::fixtures::*;

#[test]
fn a_merge_moves_every_seat_and_removes_the_twin() {
    let club = Club::new().with_players(&["Ben"]);
    let (ann, twin) = (club.add_player("Ann"), club.add_player("Annie"));
    let finished = beats(&club, DAY, "Annie", "Ben");
    let running = club.record(DAY, &["Annie", "Ben"], magistrar(&[]));
    let voided = club.delete(&Club::path_of(&beats(&club, "2026-03-15", "Annie", "Ben"))).ok();
    let merged =
        post_twice(&club, &format!("/players/{twin}/merge"), Some(json!({"into": ann}))).ok();
    assert_eq!(merged["name"], "Ann");
    for recorded in [&finished, &running, &voided] {
        assert_eq!(club.get(&Club::path_of(recorded)).ok()["players"][0]["id"], ann);
    }
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
    assert_eq!(each(&history(&club, &finished), "/action"), json!(["created", "players_merged"]));
    club.get(&format!("/players/{twin}")).refused(404, "not_found");
    assert_eq!(feed(&club, &twin), ["player changed", "player merged"]);
    assert_eq!(feed(&club, id(&finished)), ["result changed"; 2]);
}

#[test]
fn a_merge_needs_two_players_of_the_club() {
    let club = Club::new();
    let (ann, stranger) = (club.add_player("Ann"), Club::new().add_player("Ann"));
    let merge = |from: &str, into: &str| {
        club.post(&format!("/players/{from}/merge"), json!({"into": into}))
    };
    assert_eq!(merge(&ann, &ann).refused(422, "invalid_field")["pointer"], "/into");
    merge(&ann, &stranger).refused(404, "not_found");
    merge(&stranger, &ann).refused(404, "not_found");
    assert_eq!(club.list("/players").len(), 1);
}

#[test]
fn a_match_entered_during_a_merge_is_moved_or_refused() {
    let club = &Club::new().with_players(&["Ben"]);
    let (ann, twin) = (club.add_player("Ann"), club.add_player("Annie"));
    let new = json!({"played_on": DAY, "players": ["Annie", "Ben"], "play": Club::azul(&[1, 2])});
    club.post("/matches", new.clone()).created();
    let enter_until_refused = || {
        let responses = std::iter::repeat_with(|| club.post("/matches", new.clone())).take(50);
        let accepted = responses.take_while(|it| it.json()["code"] != "unknown_player");
        accepted.map(|response| response.created()).collect::<Vec<_>>().len()
    };
    let entered: usize = std::thread::scope(|threads| {
        let scorers = [(); 3].map(|()| threads.spawn(enter_until_refused));
        club.post(&format!("/players/{twin}/merge"), json!({"into": ann})).ok();
        scorers.into_iter().map(|scorer| scorer.join().unwrap()).sum()
    });
    assert_eq!(table(club, ""), format!("1 Ann {}, 2 Ben 0", 3 * (entered + 1)));
}

#[test]
fn only_a_player_without_matches_can_be_deleted() {
    let club = club();
    beats(&club, DAY, "Ann", "Ben");
    club.delete(&player(&club, "Ann")).refused(409, "player_has_matches");
    let mistyped = club.add_player("Anm");
    club.delete(&format!("/players/{mistyped}")).expect(204);
    club.delete(&format!("/players/{mistyped}")).refused(404, "not_found");
    assert_eq!(feed(&club, &mistyped), ["player changed", "player removed"]);
}
