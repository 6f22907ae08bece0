//! Each format, from the file to the standings.

use rust_xlsxwriter::Workbook;

use super::*;

const LONG: &str = "Ann 1-1-0, Ben 0-1-1, Eva 1-0-0, Jörg 0-0-1, Niccolò 0-0-1";
const WIDE: &str = "Ann 2-0-1, Ben 1-0-2, Łucja 1-0-0";
const BGSTATS: &str = "Ann (2) 0-0-1, Ann 2-0-3, Ben 2-0-2, Łucja 2-0-1";
const BGG: &str = "Ann 2-0-0, ben77 1-0-1";

#[test]
fn each_sample_gives_its_standings_and_again_changes_nothing() {
    for (name, query, format, [matches, skipped, players], expected) in [
        ("bgstats.json", "", "bgstats", [7, 0, 4], BGSTATS),
        ("bgg-plays.xml", "", "bgg", [4, 1, 2], BGG),
        ("long.csv", "", "csv", [2, 0, 5], LONG),
        ("long-german-excel.csv", "", "csv", [2, 0, 3], "ANN 1-0-0, Ben 1-0-1, Jörg 1-0-1"),
        ("wide.csv", "", "csv", [3, 0, 3], WIDE),
        ("ambiguous-dates.csv", "?date_order=dmy", "csv", [2, 0, 2], "Ann 1-0-1, Ben 1-0-1"),
    ] {
        let club = Club::new();
        let report = confirming(&club, query, sample(name)).ok();
        assert_eq!(counts(&report), [matches, 0, 0, skipped, players], "{name}");
        let warned: Value =
            report["warnings"].as_array().unwrap().iter().map(|it| it["where"].clone()).collect();
        // One play has no result, and one row is there twice.
        let doubtful = match name {
            "bgg-plays.xml" => json!(["play 13"]),
            "wide.csv" => json!(["row 3"]),
            _ => json!([]),
        };
        assert_eq!((&report["format"], warned), (&json!(format), doubtful));
        assert_eq!(table(&club), expected);
        assert_eq!(club.list("/matches").len() as u64, matches);

        let stored = || (export(&club), club.get("/changes").ok());
        let before = stored();
        let again = upload(&club, query, sample(name)).ok();
        assert_eq!(counts(&again), [0, 0, matches, skipped, 0], "{name}");
        assert_eq!(stored(), before, "{name}");
    }
}

#[test]
fn an_ambiguous_file_is_refused_with_the_option_that_settles_it() {
    let club = Club::new();
    let problem = upload(&club, "", sample("ambiguous-dates.csv")).refused(422, "invalid_import");
    assert!(problem["detail"].as_str().unwrap().contains("`date_order`"), "{problem}");
    upload(&club, "?date_order=ymd", sample("wide.csv")).refused(400, "malformed_request");
    upload(&club, "?columns=nonsense", sample("wide.csv")).refused(422, "invalid_import");
    upload(&club, "", "").refused(422, "invalid_import");
    assert_eq!(club.list("/players").len(), 0);
}

#[test]
fn options_reach_the_reader() {
    let club = Club::new();
    let sheet = b"when;who;total\n03/04/2026;\xA3ucja;1.234\n03/04/2026;Ben;999".to_vec();
    let query = "?game=magistrar&columns=date:when,player:who,score:total\
                 &date_order=mdy&decimal=comma&encoding=windows-1250";
    upload(&club, query, sheet).ok();
    assert_eq!(table(&club), "Ben 0-0-1, Łucja 1-0-0");
    let stored = &club.list("/matches?game=magistrar")[0];
    assert_eq!(stored["played_on"], "2026-03-04");
}

fn as_xlsx(csv: &str) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, line) in (0..).zip(csv.lines()) {
        for (column, cell) in (0..).zip(line.split(',')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn each_format_saved_in_other_ways_gives_the_same_standings() {
    for (name, expected) in
        [("long.csv", LONG), ("wide.csv", WIDE), ("bgstats.json", BGSTATS), ("bgg-plays.xml", BGG)]
    {
        let text = sample_text(name);
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut ways: Vec<Vec<u8>> = vec![marked.into(), utf16];
        if name.ends_with("csv") {
            let untidy = format!("Our club\n\n{}", text.replace(',', " , ").replace('\n', "\n\n"));
            let german = text.replace(',', ";").replace("0\n", "0,0\n").replace("date", "DATUM");
            ways.extend([
                as_xlsx(&text),
                as_xlsx(&untidy.replace("2026-03-14", "14 Mar 2026")),
                untidy.into(),
                german.replace("2026-03-14", "14.03.2026").into(),
                text.replace(',', "\t").replace("2026-03-14", "3/14/26").into(),
                text.replace(',', "|").replace("0\n", "0.0\n").into(),
            ]);
        }
        if text.chars().all(|c| c <= 'ÿ') {
            ways.push(text.chars().map(|c| c as u8).collect());
        }
        for (way, file) in ways.into_iter().enumerate() {
            let club = Club::new();
            let created = counts(&import(&club, file))[0];
            assert_eq!(table(&club), expected, "{name}, way {way}");
            assert_eq!(counts(&import(&club, text.clone()))[2], created, "{name}, way {way}");
        }
    }
}

#[test]
fn the_long_sample_fills_the_house_cup() {
    let club = Club::new();
    import(&club, sample("long.csv"));
    let cup = club.get("/house-cup").ok();
    let rows = cup["rows"].as_array().unwrap().iter();
    let totals: Value = rows.map(|row| json!([row["house"], row["total_points"]])).collect();
    let expected =
        json!([["gryffindor", 330], ["ravenclaw", 270], ["hufflepuff", 240], ["slytherin", -50]]);
    assert_eq!(totals, expected);
}

#[test]
fn a_late_game_keeps_its_local_date_and_time() {
    let club = Club::new();
    club.patch("", json!({"time_zone": "America/New_York"})).ok();
    import(&club, sample("bgstats.json"));
    let duel = &club.list("/matches?game=dark_arts")[0];
    let noted = json!([duel["played_on"], duel["played_at"], duel["location"]]);
    assert_eq!(noted, json!(["2026-03-01", "2026-03-02T04:30:00Z", "Club room"]));
    assert!(!export(&club).to_string().contains("meRefId"));
}

#[test]
fn an_imported_result_is_not_held_to_its_games_seats_and_can_be_corrected() {
    let club = Club::new();
    import(&club, "date,game,A,B,C\n2026-03-14,dark_arts,3,2,1\n2026-03-15,Stupefy!,,,");
    assert_eq!(table(&club), "A 1-0-0, B 0-0-1, C 0-0-1");
    for stored in club.list("/matches") {
        club.patch(&Club::path_of(&stored), json!({"notes": "checked"})).ok();
    }
}

#[test]
fn the_manuals_examples_of_both_layouts_import() {
    let club = Club::new();
    for example in include_str!("../../../docs/moving.md").split("```csv").skip(1) {
        let report = import(&club, example.split_once("```").unwrap().0);
        assert_eq!(counts(&report)[..4], [2, 0, 0, 0]);
    }
    assert_eq!(table(&club), "Mira 2-0-1, Ola 2-0-0, Tom 1-0-3");
}
