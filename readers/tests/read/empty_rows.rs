//! An empty row in a sheet with a row per seat.

use duelbook_readers::EmptyRows;

use crate::*;

const TWO_TABLES: &str = "Player,Score\nAnn,9\nBen,7\n\nCy,8\nDi,4";

#[test]
fn an_empty_row_that_may_part_two_tables_is_asked_about_and_proposed_to_part_them() {
    let two = ["1 Ann 9, 2 Ben 7", "1 Cy 8, 2 Di 4"];
    for (sheet, expected) in [
        (TWO_TABLES, &two[..]),
        ("Player,Score\nAnn,9\n\nBen,7\n\nCy,8\nDi,4", &two),
        ("Player,Score\nAnn,9\nBen,7\n\nCy,8\n\nDi,4", &two),
        ("Player,Score\nAnn,9\nBen,7\n\nEd,1\n\nCy,8\nDi,4", &["1 Ann 9, 2 Ben 7, 3 Ed 1", two[1]]),
        ("Player,Score\nAnn,9\nBen,7\nPlayer,Score\nCy,8\nDi,4", &two),
        ("Player,Score\nAnn,9\nBen,7\nTotal,16\nCy,8\nDi,4", &two),
        ("Gracz,Punkty\nAnn,9\nBen,7\n\nCy,8\nDi,4", &two),
        ("date,game,player,score\n2026-03-14,Go,Ann,9\n,,Ben,7\n,,,\n,,Cy,8\n,,Di,4", &two),
        ("Player,Score\nAnn,9\nBen,7\n\nCy,8\nAnn,4", &["1 Ann 9, 2 Ben 7", "1 Cy 8, 2 Ann 4"]),
        ("Player,Rank\nAnn,1\nBen,2\n\nCy,2\nAnn,1", &["1 Ann, 2 Ben", "1 Ann, 2 Cy"]),
        (
            "Player,Score\nAnn,2\nBen,3\nAnn,9\nBen,7\n\nCy,8\nDi,4\nCy,1\nDi,6",
            &["1 Ben 3, 2 Ann 2", two[0], two[1], "1 Di 6, 2 Cy 1"],
        ),
    ] {
        assert_eq!(
            question(sheet, &go()).sheets()[0].reading.empty_rows,
            Some(EmptyRows::Separate)
        );
        assert_eq!(results(&history_with(sheet, &go())), expected, "{sheet}");
    }
    assert!(question(TWO_TABLES, &go()).to_string().contains("parts row 5"));
}

#[test]
fn blocks_that_are_teams_are_proposed_as_one_match() {
    let sheet = "Player,Team,Score\nAnn,Red,9\nBen,Red,9\n\nCy,Blue,4\nDi,Blue,4";
    assert_eq!(question(sheet, &go()).sheets()[0].reading.empty_rows, Some(EmptyRows::Ignore));
    assert_eq!(all_of(sheet), ["1 Ann+Ben 9, 2 Cy+Di 4"]);
}

#[test]
fn an_empty_row_that_cannot_part_two_tables_needs_no_question() {
    for (sheet, matches) in [
        ("Player,Score\nAnn,9\n\nBen,7\n\nCy,8\n\nDi,4", 1),
        ("Player,Rank\nAnn,1\nBen,2\n\nCy,3\nDi,4", 1),
        ("Player,Score\nAnn,9\nBen,7\n\nAnn,8\nDi,4", 2),
        ("Player,Score\nAnn,9\nBen,7\n\nCy,8\nAnn,1\nBen,2\nCy,3", 2),
        ("Game,Player,Score\nRa,Ann,9\nRa,Ben,7\n\nGo,Cy,8\nGo,Di,4", 2),
        (
            "Date,Player,Score\n2026-03-01,Ann,9\n,Ben,7\n\n,Ann,1\n,Ben,2\n\n2026-03-08,Cy,8\n,Di,4",
            3,
        ),
        ("Match,Player,Score\n1,Ann,9\n1,Ben,7\n\n1,Cy,8\n1,Di,4", 1),
    ] {
        assert_eq!(read(sheet.as_bytes(), &go()).expect(sheet).plays.len(), matches, "{sheet}");
    }
}

#[test]
fn a_reading_that_is_silent_on_empty_rows_is_asked_once_and_the_answer_remembered() {
    let remembering = |sheet: &str, answer: &Options| {
        let mut club = go();
        club.remembered.extend(read(sheet.as_bytes(), answer).expect("an answer").confirmed);
        club
    };
    let (plain, parted) =
        ("Gracz,Punkty\nAnn,9\nBen,7", "Gracz,Punkty\nAnn,9\nBen,7\n\nCy,8\nDi,4");
    let club = remembering(plain, &as_proposed(&question(plain, &go()), &go()));
    let mut answer = as_proposed(&question(parted, &club), &club);
    for (meaning, matches) in [(EmptyRows::Separate, 2), (EmptyRows::Ignore, 1)] {
        answer.readings[0].empty_rows = Some(meaning);
        let later = read(parted.replace("Di", "Ed").as_bytes(), &remembering(parted, &answer));
        assert_eq!(later.expect("a remembered reading").plays.len(), matches);
    }
}
