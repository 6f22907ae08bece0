//! Names and titles on their way out of a club and into another.

use super::*;

fn duel(club: &Club, title: &str, winner: &str, loser: &str) -> Response {
    let placings = json!([{"seats": [0], "rank": 1}, {"seats": [1], "rank": 2}]);
    let play = json!({"game": "other", "title": title, "placings": placings});
    club.post(
        "/matches",
        json!({"played_on": "2026-03-14", "players": [winner, loser], "play": play}),
    )
}

fn plays(club: &Club) -> Vec<Value> {
    let names = |it: &Value| json!([it["players"][0]["name"], it["players"][1]["name"]]);
    club.list("/matches").iter().map(|it| json!([it["game"], it["title"], names(it)])).collect()
}

#[test]
fn the_csv_comes_back_whatever_its_names_and_titles() {
    let names =
        ["🦉", "#N/A", "Total", "12", "x;=1+1;", "＝1", "-", "'=a", "A \"B\", C", "Ann & Ben"];
    let titles = ["Magistrar Junior", "#N/A", "Stupefy!", "'Stupefy!", "Total", "a,@b", "1830"];
    let (club, copy) = (Club::new().with_players(&names), Club::new());
    for (index, winner) in names.iter().enumerate() {
        duel(&club, titles[index % titles.len()], winner, names[(index + 1) % names.len()])
            .created();
    }
    let sheet = club.get("/export?format=csv").text();
    let report = import(&copy, sheet.clone());
    assert_eq!((&report["skipped"], &report["warnings"]), (&json!([]), &json!([])));
    assert_eq!(plays(&copy), plays(&club));
    assert_eq!(counts(&import(&club, sheet)), [0, 0, 10, 0, 0]);
}

#[test]
fn a_name_in_csv_is_quoted_and_no_part_of_it_is_a_formula() {
    let club = Club::new().with_players(&["x;=1+1;", "＠A.B", "Ann"]);
    duel(&club, "Go", "x;=1+1;", "＠A.B").created();
    duel(&club, "Go", "Ann", "＠A.B").created();
    for path in ["/export?format=csv", "/standings?spreadsheet=decimal_comma"] {
        let sheet = club.get(path).text();
        for cell in ["\"x;'=1+1;\"", "\"'＠A.B\"", "\"Ann\""] {
            assert!(sheet.contains(cell), "{sheet}");
        }
    }
}

#[test]
fn a_name_that_cannot_be_seen_is_refused() {
    let club = Club::new().with_players(&["Ann", "Ben"]);
    for name in ["\u{200b}", "\u{2060}\u{3164}"] {
        for path in ["/players", "/titles"] {
            club.post(path, json!({"name": name})).refused(422, "invalid_field");
        }
        let season = json!({"name": name, "from": "2026-01-01", "to": "2026-12-31"});
        club.post("/seasons", season).refused(422, "invalid_field");
        club.patch(&player_path(&club, "Ann"), json!({"name": name})).refused(422, "invalid_field");
        duel(&club, name, "Ann", "Ben").refused(422, "invalid_field");
    }
}

#[test]
fn one_that_an_earlier_release_stored_still_moves_and_plays() {
    let (old, new) = (Club::new().with_players(&["Unseen", "Ben"]), Club::new());
    duel(&old, "Unseen", "Unseen", "Ben").created();
    old.post("/seasons", json!({"name": "Unseen", "from": "2026-01-01", "to": "2026-12-31"}))
        .created();
    let report = import(&new, export(&old).to_string().replace("Unseen", "\u{200b}"));
    assert_eq!(counts(&report), [1, 0, 0, 0, 2]);
    duel(&new, "\u{200b}", "Ben", "\u{200b}").created();
    assert_eq!(table(&new), "Ben 1-0-1, \u{200b} 1-0-1");
    assert_eq!(new.list("/seasons")[0]["name"], "\u{200b}");
}

#[test]
fn namesakes_of_two_clubs_are_warned_of() {
    for format in ["json", "csv"] {
        let joint = Club::new();
        let [first, second] = ["Ben", "Cleo"].map(|other| {
            let club = Club::new().with_players(&["Anna Wójcik", other]);
            duel(&club, "Go", "Anna Wójcik", other).created();
            club.get(&format!("/export?format={format}")).text()
        });
        assert_eq!(import(&joint, first)["warnings"], json!([]));
        let warnings = import(&joint, second.clone())["warnings"].take();
        let [warning] = &warnings.as_array().unwrap()[..] else { panic!("{warnings}") };
        assert!(warning["reason"].as_str().unwrap().contains("Anna Wójcik"), "{warning}");
        assert_eq!(import(&joint, second)["warnings"], json!([]));
    }
}

const HEARTS: &str = "date,game,player1,score1,player2,score2\n2026-03-14,Hearts,Bne,10,Ann,50\n\
    2026-03-15,Hearts,Benn,20,Ann,60\n2026-03-16,Hearts,Ben,30,Ann,30\n2026-03-16,Azul,Ben,9,Cy,7";

fn preview(club: &Club, option: &str, value: Value) -> Response {
    upload(club, &(with(option, &value) + "&dry_run=true"), HEARTS)
}

fn rows(report: &Value) -> Value {
    let rows = report["table"].as_array().unwrap().iter();
    rows.map(|row| json!([row["player"], row["played"], row["won"]])).collect()
}

#[test]
fn the_table_and_the_sample_follow_names_that_are_mapped_in_the_club_or_in_the_file() {
    let club = Club::new().with_players(&["Anna"]);
    let report =
        preview(&club, "players", json!({"Bne": "Benn", "Benn": "Ben", "Ann": "Anna"})).ok();
    assert_eq!(rows(&report), json!([["Anna", 3, 2], ["Ben", 4, 1], ["Cy", 1, 0]]));
    let sides = &report["sample"][0]["sides"];
    assert_eq!([&sides[0]["players"][0], &sides[1]["players"][0]], ["Anna", "Ben"]);
    assert_eq!(report["names"], json!(["Bne", "Ann", "Benn", "Ben", "Cy"]));
    preview(&club, "players", json!({"Bne": "Benn", "Benn": "Bne"})).refused(422, "invalid_import");
}

#[test]
fn the_caller_says_how_each_new_title_is_won() {
    let club = Club::new();
    let report = preview(&club, "titles", json!({"hearts": "lowest"})).ok();
    let expected =
        json!([["Ben", 2, 1], ["Benn", 1, 1], ["Bne", 1, 1], ["Ann", 3, 0], ["Cy", 1, 0]]);
    assert_eq!(rows(&report), expected);
    let ways =
        report["new_titles"].as_array().unwrap().iter().map(|it| json!([it["name"], it["wins"]]));
    assert_eq!(Value::from_iter(ways), json!([["Hearts", "lowest"], ["Azul", "highest"]]));
    for wrong in [json!({"Haerts": "lowest"}), json!({"Hearts": "least"})] {
        preview(&club, "titles", wrong).refused(422, "invalid_import");
    }
}
