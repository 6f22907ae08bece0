//! Tournaments that follow one another, and what the honours and the pages make of them.

use super::*;
use crate::fixtures::{each, season};

fn stage_after(group: &Event, mut source: Value) -> Event {
    source["tournament"] = group.get("")["id"].take();
    let fields = json!({"name": "Finals", "qualifiers": [source]});
    Event::in_club(&group.club, request("knockout", &[], fields))
}

fn honoured(club: &Club) -> Value {
    each(&club.get("/honours").ok()["tournaments"], "/name")
}

fn page(club: &Club, below: &str) -> String {
    club.under("/clubs/").get(&format!("{}{below}", club.slug)).text()
}

#[test]
fn a_change_to_who_qualified_warns_also_in_a_club_that_has_moved() {
    let group = Event::new("round_robin", 4, json!({}));
    let games = group.play_out(favourite);
    stage_after(&group, json!({"top": 2}));
    let between = |pair: [&str; 2]| games.iter().find(|it| names(&it["players"]) == pair).unwrap();
    let moved = Event { club: Club::new(), path: group.path.clone() };
    import(&moved.club, &group.club.get("/export").ok()).ok();
    for group in [&group, &moved] {
        let overturned = group.overturn(between(["P2", "P3"]));
        assert_eq!(upsets(&overturned), ["qualifiers_changed"]);
        assert_eq!(overturned["warnings"][0]["params"]["names"], json!(["P1", "P3"]));
        assert_eq!(upsets(&group.overturn(between(["P2", "P4"]))), [""; 0]);
    }
}

#[test]
fn the_honours_have_the_last_stages_winner_and_no_qualifiers_leader() {
    let group = Event::new("round_robin", 4, json!({}));
    group.play_out(favourite);
    let play_off = stage_after(&group, json!({"bottom": 2}));
    assert_eq!(each(&play_off.get("")["entrants"], "/player/name"), json!(["P3", "P4"]));
    assert_eq!(honoured(&group.club), json!(["Spring Open"]));
    let finals = stage_after(&group, json!({"top": 2}));
    assert_eq!(honoured(&group.club), json!([]));
    finals.play(&finals.next_round()["tables"][0], &["P2", "P1"]);
    assert_eq!(honoured(&group.club), json!(["Finals"]));
    group.club.delete(&finals.path).expect(204);
    assert_eq!(honoured(&group.club), json!(["Spring Open"]));
}

#[test]
fn the_honours_of_a_year_or_a_season_have_only_what_ended_in_it() {
    let cup = Event::new("knockout", 2, json!({}));
    let club = &cup.club;
    club.patch(&Club::path_of(&cup.favourites_win()[0]), json!({"played_on": "2024-05-01"})).ok();
    club.record("2025-02-01", &["P1", "P2"], scored([3, 70]));
    let winter = season(club, json!({"name": "Winter", "from": "2024-11-01", "to": "2025-03-01"}));
    club.request("POST", &format!("{}/close", crate::fixtures::path_of_season(&winter)))
        .send()
        .ok();
    for (query, cups, seasons, holder) in
        [("year=2024", 1, 0, "P1"), ("year=2025", 0, 1, "P2"), (&*winter, 0, 1, "P2")]
    {
        let honours = club.get(&format!("/honours?{query}")).ok();
        let count = |list: &str| honours[list].as_array().unwrap().len();
        assert_eq!((count("tournaments"), count("seasons")), (cups, seasons), "{query}");
        assert_eq!(
            each(&honours["games"][0]["records"][0]["holders"], "/player/name"),
            json!([holder])
        );
        assert_eq!(page(club, &format!("/honours?{query}")).contains("Spring Open"), cups == 1);
    }
    club.get("/honours?year=99999").refused(400, "malformed_request");
}

#[test]
fn its_page_links_to_its_games_and_its_players_pages_to_it() {
    let cup = Event::new("knockout", 2, json!({}));
    let game = cup.favourites_win().remove(0);
    assert!(page(&cup.club, &cup.path).contains(&format!("{}\"", Club::path_of(&game))));
    for (name, has_won) in [("P1", true), ("P2", false)] {
        let theirs = page(&cup.club, &format!("/players/{}", cup.player_id(name)));
        assert!(theirs.contains(&format!("{}\"", cup.path)));
        assert_eq!(theirs.contains("First place"), has_won);
    }
}
