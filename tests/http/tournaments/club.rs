//! What the rest of a club knows of its tournaments.

use super::*;
use crate::harness::TestApp;

/// All that can be read of a tournament.
fn everything(event: &Event) -> [Value; 4] {
    ["", "/rounds", "/standings", "/bracket"].map(|below| event.get(below))
}

#[test]
fn a_merged_player_keeps_their_place_unless_both_have_entered() {
    let cup = Event::new("knockout", 2, json!({}));
    cup.favourites_win();
    let ann = cup.club.add_player("Ann");
    cup.club.post(&format!("/players/{}/merge", cup.player_id("P1")), json!({"into": ann})).ok();
    assert_eq!(names(&cup.get("")["winners"]), ["Ann"]);

    let unplayed = Event::new("swiss", 2, json!({}));
    let path = format!("/players/{}", unplayed.player_id("P1"));
    let into = json!({"into": unplayed.player_id("P2")});
    unplayed.club.post(&format!("{path}/merge"), into).refused(409, "merge_conflict");
    unplayed.club.delete(&path).refused(409, "player_has_matches");
}

#[test]
fn anonymising_leaves_the_name_nowhere() {
    let club = Club::new().with_players(&["Wilhelmina", "Ben"]);
    let entrants = ["Wilhelmina".into(), "Ben".into()];
    let cup = Event::in_club(
        &club,
        request("knockout", &entrants, json!({"name": "The Wilhelmina Cup"})),
    );
    cup.favourites_win();
    club.request("POST", &format!("/players/{}/anonymise", cup.player_id("Wilhelmina")))
        .send()
        .ok();
    assert_eq!(cup.get("")["name"], "The *** Cup");
    assert!(!json!(everything(&cup)).to_string().contains("Wilhelmina"));
}

#[test]
fn a_tournament_follows_its_title_through_a_rename() {
    let swiss = Event::new("swiss", 4, json!({}));
    swiss.favourites_win();
    let title = format!("/titles/{}", id(&swiss.club.list("/titles")[0]));
    swiss.club.patch(&title, json!({"name": "Azul: Summer Pavilion"})).ok();
    assert_eq!(swiss.get("")["title"], "Azul: Summer Pavilion");
    swiss.favourites_win();
    assert_eq!(swiss.get("")["status"], "finished");
}

#[test]
fn the_feed_tells_of_each_change_and_deleting_keeps_the_matches() {
    let cup = Event::new("knockout", 2, json!({}));
    let told = || {
        let feed = cup.club.get("/changes?limit=500").ok()["items"].as_array().unwrap().clone();
        let own = feed.iter().filter(|change| change["kind"] == "tournament");
        own.map(|change| change["action"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let game = Club::path_of(&cup.favourites_win()[0]);
    cup.club.delete(&cup.path).expect(204);
    assert_eq!(told(), ["changed", "changed", "changed", "changed", "removed"]);
    cup.club.get(&cup.path).refused(404, "not_found");
    let kept = cup.club.get(&game).ok();
    assert_eq!((kept.get("table"), &kept["status"]), (None, &json!("finished")));
}

#[test]
fn the_honours_have_each_finished_tournaments_winners() {
    let cup = Event::new("knockout", 4, json!({}));
    cup.favourites_win();
    assert_eq!(cup.club.get("/honours").ok()["tournaments"], json!([]));
    cup.favourites_win();
    let honour = &cup.club.get("/honours").ok()["tournaments"][0];
    assert_eq!((&honour["name"], names(&honour["winners"])), (&json!("Spring Open"), vec!["P1"]));
}

/// It has a bye, a forfeit, a voided game, a withdrawal and a draft.
fn eventful(format: &str) -> Event {
    let event = Event::new(format, if format == "tables" { 9 } else { 5 }, json!({}));
    let game = event.favourites_win().remove(0);
    event.club.delete(&Club::path_of(&game)).ok();
    let table = &event.get("/rounds/1")["tables"][0];
    event
        .club
        .put(&event.forfeit_path(table), json!({"players": names(&table["players"])[1..]}))
        .ok();
    event.club.delete(&event.at(&format!("/entrants/{}", event.player_id("P2")))).ok();
    event.pair(json!({})).created();
    event
}

#[test]
fn an_export_carries_every_format_to_another_club() {
    for format in ["swiss", "round_robin", "knockout", "double_knockout", "tables"] {
        let event = eventful(format);
        let moved = Event { club: Club::new(), path: event.path.clone() };
        for _ in 0..2 {
            import(&moved.club, &event.club.get("/export").ok()).ok();
            assert_eq!(everything(&moved), everything(&event), "{format}");
        }
        // Moved on trial, and again after play has gone on.
        event.club.delete(&event.at("/rounds/2")).expect(204);
        event.next_round();
        import(&moved.club, &event.club.get("/export").ok()).ok();
        assert_eq!(everything(&moved), everything(&event), "{format}");
    }
}

#[test]
fn an_export_with_a_damaged_tournament_is_refused_whole() {
    let export = eventful("swiss").club.get("/export").ok();
    let [first, second] =
        [0, 1].map(|at| export["tournaments"][0]["rounds"][0]["tables"][at].clone());
    for (pointer, damage) in [
        ("/rounds/0/byes", json!([99])),
        ("/rounds/0/tables/0/id", second["id"].clone()),
        ("/rounds/1/tables/0/match_ids", second["match_ids"].clone()),
        ("/rounds/0/tables/1/players", first["players"].clone()),
        ("/entrants/0/player", export["tournaments"][0]["entrants"][1]["player"].clone()),
        ("/best_of", json!(0)),
    ] {
        let (club, mut damaged) = (Club::new(), export.clone());
        *damaged["tournaments"][0].pointer_mut(pointer).unwrap() = damage;
        let problem = import(&club, &damaged).refused(422, "invalid_import");
        assert!(problem["detail"].as_str().unwrap().contains("tournaments"), "{problem}");
        assert_eq!(club.list("/players"), [Value::Null; 0]);
    }
}

#[test]
fn the_demo_club_has_a_finished_knockout_and_a_running_swiss() {
    let app = TestApp::start_with(&["--demo"]);
    let shown = app.server.anonymous().list("/v1/clubs/demo/tournaments");
    let shown: Vec<_> = shown.iter().map(|it| json!([it["format"], it["status"]])).collect();
    assert_eq!(shown, [json!(["swiss", "running"]), json!(["knockout", "finished"])]);
}
