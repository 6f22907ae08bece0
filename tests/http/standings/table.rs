//! The table and the house cup.

use crate::fixtures::*;
use crate::harness::TestApp;

fn accepting(club: &Club, path: &str, media_types: &str) -> Response {
    club.request("GET", path).header("Accept", media_types).send()
}

#[test]
fn a_row_has_the_record_the_rating_and_the_tie_breaks() {
    let club = club();
    club.record(DAY, &FOUR, worked_sheet());
    let standings = club.get("/standings").ok();
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Cleo 0, 3 Ben 0, 4 Dev 0");
    let rows = &standings["rows"];
    assert_eq!(
        (each(rows, "/won"), each(rows, "/lost")),
        (json!([1, 0, 0, 0]), json!([0, 1, 1, 1]))
    );
    assert_eq!(rows[1]["tie_breaks"], json!({"wins": 0, "head_to_head": 2}));
    assert_eq!(each(rows, "/decided_by"), json!([null, null, "head_to_head", "head_to_head"]));
    for (place, mu) in [32.905694, 27.635231, 22.364769, 17.094306].into_iter().enumerate() {
        assert_near(&rows[place]["rating"]["mu"], mu);
        assert_near(&rows[place]["rating"]["sigma"], 7.501219);
    }
    let assumed = [
        "delay_token_penalty",
        "favour_table",
        "latecomer_penalty",
        "potion_master_points",
        "potion_master_tie",
        "time_turner_tokens",
    ];
    assert_eq!(standings["assumed"], json!(assumed));
}

#[test]
fn only_finished_contests_that_count_are_in_the_table() {
    let club = club();
    club.record(DAY, &["Ann", "Ben"], magistrar(&[[1, 0]]));
    club.record_ranks(DAY, &[("Ann", 1)]);
    let enter = |players: Value, counts: bool| {
        let play = Club::azul(&[1, 2]);
        let new = json!({"played_on": DAY, "players": players, "play": play, "counts": counts});
        club.post("/matches", new).created();
    };
    enter(json!(["Ann", "Ben"]), false);
    assert_eq!(table(&club, ""), "");
    enter(json!(["Cleo", null]), true);
    assert_eq!(table(&club, ""), "1 Cleo 3");
    assert_eq!(club.list("/matches").len(), 4);
}

#[test]
fn every_filter_applies_and_both_days_are_included() {
    let club = club();
    beats(&club, "2026-03-01", "Ann", "Ben");
    beats(&club, "2026-03-31", "Cleo", "Dev");
    club.record("2026-03-15", &["Ben", "Cleo"], duel(&[0, 0, 0]));
    club.record("2026-04-01", &["Dev", "Ann"], duel(&[0, 0, 0]));
    let march = season(&club, json!({"from": "2026-03-01", "to": "2026-03-31"}));
    let duels = season(&club, json!({"games": ["dark_arts"]}));
    for (query, matches, duels) in [
        (String::new(), 4, 2),
        ("game=dark_arts".into(), 2, 2),
        ("title=AZUL".into(), 2, 0),
        ("from=2026-03-31".into(), 2, 1),
        ("to=2026-03-15".into(), 2, 1),
        ("from=2026-04-01&to=2026-03-01".into(), 0, 0),
        (march.clone(), 3, 1),
        (format!("{march}&from=2026-03-02&to=2026-12-31"), 2, 1),
        (format!("{march}&game=other"), 2, 0),
        (duels.clone(), 2, 2),
        (format!("{duels}&game=other"), 0, 0),
    ] {
        let sum = |column: Value| column.as_array().unwrap().iter().flat_map(Value::as_u64).sum();
        let cup = club.get(&format!("/house-cup?{query}")).ok();
        let found =
            (sum(each(&rows(&club, &query), "/won")), sum(each(&cup["rows"], "/duels/won")));
        assert_eq!(found, (matches, duels), "{query}");
    }
    Club::new().get(&format!("/standings?{march}")).refused(404, "not_found");
    club.get("/standings?game=chess").refused(400, "malformed_request");
}

#[test]
fn the_house_cup_adds_up_house_points_with_duels_beside() {
    let club = club();
    club.record(DAY, &FOUR, worked_sheet());
    let placings = json!([
        {"seats": [0, 1], "house": "hufflepuff", "score": 101},
        {"seats": [2, 3], "house": "gryffindor", "score": 0},
    ]);
    club.record(DAY, &FOUR, json!({"game": "stupefy", "placings": placings}));
    club.record(DAY, &["Ann", "Ben"], duel(&[1, 0, 1, 1]));
    // Hufflepuff has 240 + 101 and Gryffindor 330 + 0, from two matches each.
    let csv = accepting(&club, "/house-cup", "text/csv").text();
    let lines: Vec<_> = csv.lines().map(|line| line.rsplit_once(',').unwrap().0).collect();
    let expected = [
        "rank,house,played,won,total_points,mean_points,duels_won,duels_lost",
        "1,hufflepuff,2,1,341,170.5,0,0",
        "2,gryffindor,2,1,330,165,0,0",
        "3,ravenclaw,1,0,270,270,0,1",
        "4,slytherin,1,0,-50,-50,1,0",
    ];
    assert_eq!(lines, expected);
    let cup = club.get("/house-cup").ok();
    assert_eq!(each(&cup["rows"], "/total_points"), json!([341, 330, 270, -50]));
    assert!(cup["assumed"].as_array().unwrap().contains(&json!("favour_table")));
}

#[test]
fn csv_keeps_names_as_text_and_numbers_as_numbers() {
    let names = ["=1+1", "@home", "Lee, \"Jörg\""];
    let club = Club::new().with_players(&names);
    club.record(DAY, &names, Club::azul(&[1, 2, 3]));
    let query = season(&club, json!({"points": {"win": 0.5, "draw": 0, "loss": -1}}));
    let response = accepting(&club, &format!("/standings?{query}"), "text/csv");
    assert_eq!(response.header("content-type"), Some("text/csv; charset=utf-8"));
    let mut reader = csv::Reader::from_reader(&response.bytes[..]);
    let lines = reader.deserialize::<std::collections::HashMap<String, String>>().map(|line| {
        let line = line.unwrap();
        ["rank", "player", "points", "head_to_head", "decided_by"]
            .map(|name| &*line[name])
            .join("|")
    });
    let expected = ["1|'=1+1|0.5|0|", "2|'@home|-1|1|", "3|Lee, \"Jörg\"|-1|-1|head_to_head"];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
}

#[test]
fn accept_chooses_the_format_by_preference() {
    let club = Club::new();
    for (accept, is_csv) in [
        ("*/*", false),
        ("text/html", false),
        ("text/csv;q=0", false),
        ("text/csv;q=0.5, application/json", false),
        ("application/json;q=0.5, text/csv", true),
        ("*/*, text/csv", true),
    ] {
        let text = accepting(&club, "/standings", accept).text();
        assert_eq!(text.starts_with("rank,"), is_csv, "{accept}");
    }
}

#[test]
fn an_etag_holds_until_the_table_changes() {
    let club = club();
    let path = Club::path_of(&club.record(DAY, &FOUR, worked_sheet()));
    let asks = [("/standings", "*/*"), ("/standings", "text/csv"), ("/house-cup", "*/*")];
    let tags = asks
        .map(|(path, accept)| accepting(&club, path, accept).header("etag").unwrap().to_owned());
    let statuses = || {
        let again = asks.iter().zip(&tags).map(|((path, accept), tag)| {
            club.request("GET", path).header("Accept", accept).header("If-None-Match", tag).send()
        });
        again.map(|response| response.status).collect::<Vec<_>>()
    };
    assert_ne!(tags[0], tags[1]);
    club.patch(&path, json!({"notes": "Close"})).ok();
    assert_eq!(statuses(), [304, 304, 304]);
    club.patch(&player(&club, "Ann"), json!({"name": "Anna"})).ok();
    assert_eq!(statuses(), [200, 200, 304]);
    club.delete(&path).ok();
    assert_eq!(statuses(), [200, 200, 200]);
}

#[test]
fn one_process_never_serves_a_table_that_another_has_outdated() {
    let app = TestApp::start();
    let second = app.database.serve(&[]);
    let writer = app.club().with_players(&FOUR);
    let (reader, query) = (writer.through(&second), season(&writer, json!({})));
    assert_eq!(table(&reader, &query), "");
    let first = beats(&writer, DAY, "Ann", "Ben");
    assert_eq!(table(&reader, &query), "1 Ann 3, 2 Ben 0");
    let path = query.replace("season=", "/seasons/");
    writer.patch(&path, json!({"points": {"win": 2, "draw": 1, "loss": 0}})).ok();
    assert_eq!(table(&reader, &query), "1 Ann 2, 2 Ben 0");
    writer.patch(&player(&writer, "Ben"), json!({"name": "Bo"})).ok();
    assert_eq!(table(&reader, &query), "1 Ann 2, 2 Bo 0");
    writer.delete(&Club::path_of(&first)).ok();
    assert_eq!(table(&reader, &query), "");
    writer.delete(&path).expect(204);
    reader.get(&format!("/standings?{query}")).refused(404, "not_found");
}

#[test]
fn each_of_many_writers_at_once_reads_its_own_write() {
    let names = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Finn"];
    let club = &Club::new().with_players(&names).with_players(&["Zed"]);
    std::thread::scope(|threads| {
        for name in names {
            threads.spawn(move || {
                for wins in 1..=5 {
                    beats(club, DAY, name, "Zed");
                    let rows = rows(club, "");
                    let own =
                        rows.as_array().unwrap().iter().find(|row| row["player"]["name"] == name);
                    assert_eq!(own.unwrap()["won"], wins);
                }
            });
        }
    });
}

#[test]
fn the_table_for_a_spreadsheet_program_has_its_mark_and_its_separators() {
    let club = Club::new().with_players(&["Jörg; 1.5", "1.5"]);
    let query = season(&club, json!({"points": {"win": 2.5, "draw": 1, "loss": 0}}));
    let penalty = json!({"player": "1.5", "points": -0.25, "reason": "Late"});
    club.post(&format!("{}/adjustments", path_of_season(&query)), penalty).created();
    beats(&club, DAY, "Jörg; 1.5", "1.5");
    let lines = |mark: &str| -> Vec<String> {
        let response = club.get(&format!("/standings?{query}&spreadsheet={mark}"));
        assert_eq!(response.header("content-type"), Some("text/csv; charset=utf-8"));
        response.text().lines().map(String::from).collect()
    };
    let (point, comma) = (lines("decimal_point"), lines("decimal_comma"));
    assert!(
        point[0].starts_with("\u{feff}rank,player,")
            && comma[0].starts_with("\u{feff}rank;player;")
    );
    assert!(point[1].starts_with("1,\"Jörg; 1.5\",1,1,0,0,2.5,27.6"), "{}", point[1]);
    assert!(comma[1].starts_with("1;\"Jörg; 1.5\";1;1;0;0;2,5;27,6"), "{}", comma[1]);
    assert!(comma[2].starts_with("2;\"1.5\";1;0;0;1;-0,25;22,3"), "{}", comma[2]);
    assert!(comma[0].ends_with(";adjustment") && comma[2].ends_with(";-0,25"));
}
