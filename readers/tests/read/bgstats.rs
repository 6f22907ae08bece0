use serde_json::{Value, json};

use crate::*;

fn changed(change: impl FnOnce(&mut Value)) -> History {
    let mut file: Value = serde_json::from_slice(&sample("bgstats.json")).expect("JSON");
    change(&mut file);
    history(file.to_string())
}

#[test]
fn the_sample_has_sums_guests_teams_low_scores_and_a_cooperative_game() {
    let history = history(sample("bgstats.json"));
    let expected = [
        "1 Ann 3, 2 Ben 1",
        "1 Ben 66, 2 Ann 62, 3 Łucja -3",
        "1 Ben 65, 2 Ann 70, 3 guest, 3 guest",
        "1 Ann+Łucja 12, 2 Ben+Ann 9",
        "1 Łucja 18.5, 2 Ann 31",
        "1 Ann+Ben",
        "1 Ben 50, 2 Łucja 20, uncounted",
    ];
    assert_eq!(results(&history), expected);
    let first = &history.plays[0];
    assert_eq!((first.game, first.location.as_deref()), ("dark_arts", Some("Club room")));
    assert_eq!(format!("{} {}", first.played_on, first.time.unwrap()), "2026-03-01 23:30:00");
    assert_eq!(history.people.iter().filter(|person| person.name == "Ann").count(), 2);
}

#[test]
fn uuids_last_in_any_case_and_integer_ids_are_local() {
    let digests = |history: History| (history.plays[0].key, history.plays[0].content);
    let later = changed(|file| {
        file["plays"][0]["uuid"] = json!("01cc4029-7c44-5370-b35a-b701266dccbc");
        file["players"][1] =
            json!({"id": 77, "uuid": "0BD1A01D-44B5-5859-9C79-D5E33A584F0A", "name": "Annie"});
        file["plays"][0]["playerScores"][0]["playerRefId"] = json!(77);
    });
    assert_eq!(digests(later), digests(history(sample("bgstats.json"))));
}

#[test]
fn a_game_is_recognised_by_its_bgg_id_under_any_name() {
    assert_eq!(
        changed(|file| file["games"][0]["name"] = json!("HP duel")).plays[0].game,
        "dark_arts"
    );
}

#[test]
fn ranks_order_the_losers_and_zero_is_none() {
    let history = changed(|file| {
        file["plays"][1]["playerScores"][0]["rank"] = json!(3);
        file["plays"][1]["playerScores"][2]["rank"] = json!(2);
        file["plays"][4]["playerScores"][0]["rank"] = json!(1);
    });
    assert_eq!(results(&history)[1], "1 Ben 66, 2 Łucja -3, 3 Ann 62");
    assert_eq!(results(&history)[4], "1 Łucja 18.5, 2 Ann 31");
}

#[test]
fn a_cooperative_game_with_teams_has_sides() {
    let history = changed(|file| file["plays"][3]["gameRefId"] = json!(4));
    assert_eq!(results(&history)[3], "1 Ann+Łucja 12, 2 Ben+Ann 9");
}

#[test]
fn optional_keys_may_be_missing_null_or_of_another_type() {
    let history = changed(|file| {
        file["plays"] = json!([
            {"playDate": "2026-03-01 20:00:00", "gameRefId": 2, "comments": "Close\u{0}!", "new": [{}]},
            {"playDate": "2026-03-01", "gameRefId": "2", "locationRefId": null, "playerScores": [
                {"playerRefId": 2, "score": 4.5, "winner": 1}, {"playerRefId": 3, "score": "lots"}]},
        ]);
    });
    assert_eq!(results(&history), ["uncounted", "1 Ann 4.5, 2 Ben"]);
    assert_eq!(history.plays[0].notes.as_deref(), Some("Close!"));
    let warnings = [("play number 2", "\"lots\" is left out"), ("play number 1", "no result")];
    assert_remarks(&history.warnings, &warnings);
}

#[test]
fn a_play_that_cannot_be_read_is_skipped_with_its_id() {
    let history = changed(|file| {
        for (index, play) in file["plays"].as_array_mut().unwrap().iter_mut().enumerate() {
            play["uuid"] = json!(format!("u{index}"));
        }
        file["plays"][0]["gameRefId"] = json!(99);
        file["plays"][1]["playerScores"][0]["playerRefId"] = json!(99);
        file["plays"][2]["playDate"] = json!("soon");
        file["plays"][3] = json!(17);
        file["plays"][5]["uuid"] = json!("U4");
    });
    let expected = [
        ("play u0", "no game with the id \"99\""),
        ("play u1", "no player with the id \"99\""),
        ("play u2", "\"soon\" cannot be read"),
        ("play number 4", "cannot be read"),
        ("play U4", "same id as play u4"),
    ];
    assert_remarks(&history.skipped, &expected);
    assert_eq!(history.plays.len(), 2);
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    assert_refused(&sample("bgstats.json")[..5000], "EOF");
}

#[test]
fn a_plays_scoring_setting_overrides_its_games() {
    let expected = ["1 Ines 9, 2 Runa 23, 3 Pavel 75", "1 Pavel 8, 2 Ines 3", "1 Ines+Pavel"];
    assert_eq!(results(&history(of_a_club("bgstats-scoring-setting.json"))), expected);

    let with_setting =
        |setting| changed(|file| file["plays"][1]["scoringSetting"] = json!(setting));
    assert_eq!(results(&with_setting(3))[1], "1 Ben, 2 Ann, 2 Łucja");
    assert_eq!(with_setting(0).warnings, []);
    assert!(
        with_setting(9).warnings[0]
            .reason
            .to_string()
            .contains("`scoringSetting` \"9\" is not known")
    );
}

#[test]
fn a_cooperative_play_without_a_winner_is_lost() {
    let history = changed(|file| {
        for seat in file["plays"][5]["playerScores"].as_array_mut().unwrap() {
            seat["winner"] = json!(false);
        }
    });
    assert_eq!(results(&history)[5], "2 Ann+Ben");
}

#[test]
fn a_traitor_makes_a_cooperative_game_a_contest() {
    let expected = ["1 Ines, 2 Pavel+Runa", "1 Ines+Pavel+Runa", "2 Ines+Pavel+Runa"];
    assert_eq!(results(&history(of_a_club("bgstats-coop-traitor.json"))), expected);

    let in_one_team = changed(|file| {
        let play = &mut file["plays"][5];
        play["usesTeams"] = json!(true);
        play["playerScores"] = json!([
            {"playerRefId": 2, "team": "0"}, {"playerRefId": 3, "team": "0", "winner": true}]);
    });
    assert_eq!(results(&in_one_team)[5], "1 Ben, 2 Ann");
}

#[test]
fn a_non_player_has_no_seat_but_can_beat_a_lone_player() {
    let file = of_a_club("bgstats-non-players.bgsplay");
    assert_eq!(results(&history(&file)), ["1 Mira 71, 2 Tom 64", "1 Mira 71"]);

    let mut file: Value = serde_json::from_slice(&file).expect("JSON");
    file["players"][3]["metaData"] = json!({"isNpc": true});
    file["players"][0]["metaData"] = json!("{\"isNpc\":0}");
    file["players"][1]["metaData"] = json!("isNpc, and no JSON");
    file["plays"][1]["playerScores"][0]["winner"] = json!(false);
    file["plays"][1]["playerScores"][1]["winner"] = json!(true);
    assert_eq!(results(&history(file.to_string())), ["1 Mira 71, 2 Tom 64", "2 Mira 71"]);
}

#[test]
fn a_play_without_a_result_is_warned_of_unless_it_is_ignored() {
    let history = changed(|file| {
        let play = |ignored| {
            json!({"playDate": "2026-03-01", "gameRefId": 2, "ignored": ignored,
                   "playerScores": [{"playerRefId": 2}, {"playerRefId": 3}]})
        };
        file["plays"] = json!([play(true), play(false)]);
    });
    assert_remarks(&history.warnings, &[("play number 2", "has no result")]);
}

#[test]
fn roles_and_durations_are_read_and_change_no_digest() {
    let plain = history(sample("bgstats.json"));
    let noted = changed(|file| {
        file["plays"][0]["playerScores"][1]["role"] = json!(" Slytherin ");
        file["plays"][1]["durationMin"] = json!(0);
    });
    assert_eq!(noted.plays[0].roles, [None, Some("Slytherin".into())]);
    assert_eq!((noted.plays[0].minutes, noted.plays[1].minutes), (Some(30), None));
    assert!(noted.plays[1].roles.is_empty());
    assert_eq!(noted.plays[0].content, plain.plays[0].content);
}
