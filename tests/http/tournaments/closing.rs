//! A closed tournament keeps its results, by whatever way a change comes.

use super::*;
use crate::fixtures::{magistrar, player, stupefy, title};

/// P1 has won it, P2 is second.
fn closed() -> (Event, Vec<Value>) {
    let cup = Event::new("round_robin", 3, json!({}));
    let games = cup.play_out(favourite);
    assert!(cup.act("/close").ok()["closed_at"].is_string());
    (cup, games)
}

#[test]
fn only_a_finished_tournament_is_closed_and_the_feed_tells_of_it_once() {
    let cup = Event::new("knockout", 2, json!({}));
    cup.act("/close").refused(409, "round_open");
    let game = cup.favourites_win().remove(0);
    let closed = cup.act("/close").ok();
    assert_eq!((cup.act("/close").ok(), cup.get("")), (closed.clone(), closed));
    for _ in 0..2 {
        assert_eq!(cup.act("/reopen").ok()["closed_at"], Value::Null);
    }
    assert_eq!(cup.news(), ["finished", "closed", "reopened"]);
    cup.overturn(&game);
    assert_eq!(cup.winners(), "P2");
}

#[test]
fn every_change_to_its_results_is_refused() {
    let (cup, games) = closed();
    let (club, game, before) = (&cup.club, Club::path_of(&games[0]), cup.get("/standings"));
    let mut swapped = names(&games[0]["players"]);
    swapped.reverse();
    let table = json!({"id": games[0]["table"]});
    let replaced = json!({"version": 1, "play": scored([0, 9])});
    for answer in [
        cup.set_result(&games[0], scored([5, 1])),
        club.put(&format!("{game}/play"), replaced),
        club.patch(&game, json!({"players": swapped})),
        club.patch(&game, json!({"table": null})),
        club.delete(&game),
        club.post("/matches", game_at(&table, &swapped)),
        club.delete(&cup.forfeit_path(&table)),
        club.patch(&cup.path, json!({"tie_breaks": ["wins"]})),
        club.post(&cup.at("/adjustments"), json!({"player": "P1", "points": -5, "reason": "Late"})),
        club.post(&cup.at("/entrants"), json!({"player": "P1"})),
        club.delete(&cup.at("/entrants/P1")),
        club.delete(&cup.at("/rounds/3")),
        club.delete(&cup.path),
    ] {
        answer.refused(409, "tournament_closed");
    }
    assert_eq!((cup.get("/standings"), &club.get(&game).ok()["version"]), (before, &json!(1)));
}

#[test]
fn what_changes_no_result_goes_on() {
    let (cup, games) = closed();
    let club = &cup.club;
    club.patch(
        &Club::path_of(&games[0]),
        json!({"notes": "P2 was late", "played_on": "2026-03-15"}),
    )
    .ok();
    club.patch(&cup.path, json!({"name": "Autumn Open"})).ok();
    club.patch(&title(club, "Azul"), json!({"name": "Azul 2"})).ok();
    club.request("POST", &format!("{}/anonymise", player(club, "P2"))).send().ok();
    club.post(&format!("{}/merge", player(club, "P1")), json!({"into": club.add_player("Ann")}))
        .ok();
    assert_eq!(
        (cup.winners(), cup.news()),
        ("Ann".into(), vec!["finished".into(), "closed".into()])
    );
}

#[test]
fn its_last_moves_cannot_be_taken_back_nor_a_voided_game_restored() {
    let cup = Event::new("knockout", 2, json!({"game": "magistrar", "title": null}));
    let mut new = game_at(&cup.next_round()["tables"][0], &["P1", "P2"]);
    new["play"] = magistrar(&[[0, 1]; 5]);
    let voided = Club::path_of(&cup.club.post("/matches", new.clone()).created());
    cup.club.delete(&voided).ok();
    new["play"] = magistrar(&[[1, 0]; 5]);
    let game = Club::path_of(&cup.club.post("/matches", new).created());
    cup.act("/close").ok();
    cup.club.post(&format!("{game}/undo"), json!({"version": 1})).refused(409, "tournament_closed");
    let restoring = cup.club.request("POST", &format!("{voided}/restore"));
    restoring.send().refused(409, "tournament_closed");
}

#[test]
fn a_titles_new_way_of_winning_skips_its_games_and_its_tie_break() {
    // Each wins once, so the scores decide: P1 has 10, P2 has 5 and P3 has 3.
    let cup = Event::new("round_robin", 3, json!({"tie_breaks": ["score"]}));
    cup.play_out(|own, other| match (own, other) {
        ("P1", "P2") => 9,
        ("P2", "P3") => 4,
        ("P3", "P1") => 2,
        _ => 1,
    });
    cup.act("/close").ok();
    let (club, before) = (&cup.club, cup.get("/standings"));
    club.record("2026-03-20", &["P1", "P2"], scored([7, 8]));
    let report = club.patch(&title(club, "Azul"), json!({"wins": "lowest"})).ok()["rescore"].take();
    assert_eq!((&report["changed_count"], &report["skipped_count"]), (&json!(1), &json!(3)));
    assert_eq!(report["skipped"][0]["reason"], "tournament_closed");
    assert_eq!((cup.get("/standings"), cup.winners()), (before.clone(), "P1".into()));

    let moved = Event { club: Club::new(), path: cup.path.clone() };
    import(&moved.club, &club.get("/export").ok()).ok();
    assert_eq!((moved.get(""), moved.get("/standings")), (cup.get(""), before));

    let reopened = cup.act("/reopen").ok();
    assert_eq!(
        (upsets(&reopened), names(&reopened["winners"])),
        (vec!["winner_changed"], vec!["P3"])
    );
}

#[test]
fn a_rescore_warns_of_another_winner_in_its_preview_and_skips_a_closed_tournament() {
    let cup = Event::new("tables", 4, json!({"game": "stupefy", "title": null, "rounds": 1}));
    let mut new = game_at(&cup.next_round()["tables"][0], &["P1", "P2", "P3", "P4"]);
    new["play"] = stupefy(json!({"point_cards": {"gryffindor": 300, "hufflepuff": 100},
        "seats": [{"delay_tokens": 1}, {}, {}, {}]}));
    let club = &cup.club;
    club.post("/matches", new).created();
    assert_eq!(cup.winners(), "P1");
    let harsh = json!({"game": "stupefy", "name": "Harsh", "rules": {"latecomer_penalty": 500}});
    let rescore = format!("/rulesets/{}/rescore", id(&club.post("/rulesets", harsh).created()));
    let preview = club.request("POST", &format!("{rescore}?dry_run=true")).send().ok();
    assert_eq!((upsets(&preview), cup.winners()), (vec!["winner_changed"], "P1".into()));

    cup.act("/close").ok();
    let report = club.request("POST", &rescore).send().ok();
    assert_eq!(report["skipped"][0]["reason"], "tournament_closed");
    assert_eq!((&report["changed_count"], cup.winners()), (&json!(0), "P1".into()));
    cup.act("/reopen").ok();
    let report = club.request("POST", &rescore).send().ok();
    assert_eq!((upsets(&report), cup.winners()), (vec!["winner_changed"], "P2".into()));
}

#[test]
fn an_import_and_its_undoing_skip_its_games_and_say_so() {
    let cup = Event::new("knockout", 2, json!({}));
    let (club, table) = (&cup.club, cup.next_round()["tables"][0].take());
    let send = |scores: &str| {
        let file =
            format!("match,date,game,player1,score1,player2,score2\n7,2026-03-14,Azul,{scores}\n");
        club.request("POST", "/imports").body(file).send().ok()
    };
    send("P1,9,P2,1");
    club.patch(&Club::path_of(&club.list("/matches")[0]), json!({"table": table["id"]})).ok();
    let overturning = send("P1,1,P2,9");
    assert!(overturning["warnings"].to_string().contains("winner_changed"), "{overturning}");
    cup.act("/close").ok();

    let skipped = send("P1,8,P2,2");
    assert!(
        skipped["skipped"][0]["reason"].as_str().unwrap().contains("closed tournament"),
        "{skipped}"
    );
    let undo = || club.request("POST", &format!("/imports/{}/undo", id(&overturning))).send().ok();
    assert!(undo()["kept"][0]["reason"].as_str().unwrap().contains("closed tournament"));
    assert_eq!(cup.winners(), "P2");
    cup.act("/reopen").ok();
    assert_eq!((upsets(&undo()), cup.winners()), (vec!["winner_changed"], "P1".into()));
}

#[test]
fn an_export_brings_it_closed_and_a_later_one_leaves_it_as_it_is() {
    let (cup, games) = closed();
    let moved = Event { club: Club::new(), path: cup.path.clone() };
    let first = import(&moved.club, &cup.club.get("/export").ok()).ok();
    cup.act("/reopen").ok();
    cup.club.delete(&Club::path_of(&games[0])).ok();
    let report = import(&moved.club, &cup.club.get("/export").ok()).ok();
    assert_eq!(report["warnings"][0]["code"], "tournament_closed");
    assert_eq!(report["skipped"][0]["match_id"], games[0]["id"]);
    assert_eq!(moved.winners(), "P1");
    // A closing that came with an import goes with it.
    moved.club.request("POST", &format!("/imports/{}/undo", id(&first))).send().ok();
    moved.club.get(&moved.path).refused(404, "not_found");
}

#[test]
fn closing_names_its_open_disputes_first() {
    let cup = Event::new("knockout", 2, json!({}));
    let game = cup.favourites_win().remove(0);
    let dispute = format!("{}/dispute", Club::path_of(&game));
    cup.club.person("member", "P2").post(&dispute, json!({"reason": "I won"})).ok();
    assert_eq!(cup.act("/close").refused(409, "open_disputes")["match_ids"], json!([game["id"]]));
    assert_eq!(names(&cup.act("/close?despite_disputes=true").ok()["winners"]), ["P1"]);
}
