//! Columns of numbers that are no player's, though they stand among the players'.

use crate::*;

/// Six plays of Ann, Ben and Cy, with one more column before the game's or after Cy's.
fn sheet(header: &str, numbers: &str, is_first: bool) -> String {
    let plays = [
        "Game,Winner,Ann,Ben,Cy",
        "Azul,Ann,71,64,",
        "Catan,Cy,7,,10",
        "Azul,Ben,,66,52",
        "Catan,Ben,8,10,5",
        "Ra,Ann,44,31,39",
        "Azul,Cy,58,49,70",
    ];
    let lines = [header].into_iter().chain(numbers.split(' ')).zip(plays).map(|(cell, play)| {
        if is_first { format!("{cell},{play}\n") } else { format!("{play},{cell}\n") }
    });
    lines.collect()
}

/// Numbers that a fourth player might have scored.
const LIKE_SCORES: &str = "60 9 41 6 40 55";

fn of_a_club_of(players: &[&str]) -> Options {
    let mut options = go();
    options.players = players.iter().map(|name| name.to_lowercase()).collect();
    options
}

#[track_caller]
fn assert_doubted(sheet: &str, header: &str, cause: &str) {
    let refusal = refusal(sheet, &go()).to_string();
    assert!(refusal.contains(&format!("\"{header}\" may be no player")), "{refusal}");
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn a_word_for_what_clubs_note_is_asked_about_unless_it_is_a_members_name() {
    for header in ["Fun", "Fun factor", "Stars", "Spaß", "Durée", "Jugadores", "Ocena"] {
        let sheet = format!("Ann,Ben,{header}\n10,7,8");
        assert_doubted(&sheet, header, "something that is counted");
    }
    let member = history_with("Ann,Ben,Fun\n10,7,8", &of_a_club_of(&["Fun"]));
    assert_eq!(results(&member), ["1 Ann 10, 2 Fun 8, 3 Ben 7"]);
}

#[test]
fn numbers_that_are_no_scores_are_asked_about_under_any_header() {
    for (numbers, cause) in [
        ("135 17 118 23 114 177", "the sum"),
        ("67.5 8.5 59 7.7 38 59", "the average"),
        ("7 3 14 5 13 21", "the gap"),
        ("45 9 45 9 40 45", "the same number"),
        ("6.8 7.1 6.9 7.4 7.5 8.2", "fractions"),
        ("8 6 9 7 7 8", "within 1 to 10"),
        ("45 90 40 75 60 35", "never the winner"),
    ] {
        let sheet = sheet("Xyzzy", numbers, false);
        assert_doubted(&sheet, "Xyzzy", cause);
        let mut without = go();
        without.columns = "ignore:Xyzzy".parse().unwrap();
        assert_eq!(results(&history_with(&sheet, &without))[1], "1 Cy 10, 2 Ann 7");
    }
    assert_doubted("Ann,Ben,Cy,Xyzzy\n9,7,5,3\n4,10,,2\n6,8,9,3", "Xyzzy", "counts the other");
    assert_doubted("Ann,Ben,Max\n71,64,71\n50,66,66\n58,44,58", "Max", "the highest");
}

#[test]
fn a_column_that_is_filled_in_every_match_is_doubted_the_more_the_less_it_belongs() {
    assert_doubted(&sheet("Xyzzy", LIKE_SCORES, true), "Xyzzy", "stands apart");
    let beside = sheet("Di", LIKE_SCORES, false);
    let warnings = |club: &[&str]| history_with(&beside, &of_a_club_of(club)).warnings;
    assert_remarks(&warnings(&[]), &[("column Di", "alone is filled")]);
    assert_remarks(&warnings(&["Ann", "Ben", "Cy"]), &[("column Di", "no player of the club")]);
    assert_remarks(&warnings(&["Di"]), &[]);
}

#[test]
fn a_player_who_came_late_may_stand_anywhere() {
    for is_first in [true, false] {
        let history = history_with(sheet("Di", "- - - 6 40 55", is_first), &go());
        assert_eq!(results(&history)[4], "1 Ann 44, 2 Di 40, 3 Cy 39, 4 Ben 31");
        assert_eq!(history.warnings, []);
    }
}

#[test]
fn numbered_sides_and_rounds_are_no_players() {
    for (headers, cause) in [
        ("Side 1,Side 2", "a side or a seat"),
        ("Final 1,Final 2", "a side or a seat"),
        ("Team A,Team B", "a side or a seat"),
        ("Player One,Player Two", "a side or a seat"),
        ("Red,Blue", "a side or a seat"),
        ("Hole 1,Hole 2", "numbered series"),
        ("R1,R2", "numbered series"),
    ] {
        let first = headers.split(',').next().unwrap();
        assert_doubted(&format!("{headers}\n10,7"), first, cause);
    }
    assert_doubted("Ann,Ben,Final 1\n10,7,9", "Final 1", "a side or a seat");
}

#[test]
fn names_may_have_numbers_and_colours() {
    for names in ["ben77,ben78,Cy", "Black,Jones,White", "A,B,C", "Tom,Tom 2,Gold", "R2,C3,T"] {
        let history = history_with(format!("{names}\n10,7,9"), &go());
        assert_eq!((history.people.len(), history.warnings), (3, vec![]), "{names}");
    }
    let toms = history_with("Tom 1,Tom 2,Ann\n10,7,9", &go());
    assert_eq!(results(&toms), ["1 Tom 1 10, 2 Ann 9, 3 Tom 2 7"]);
    assert_remarks(&toms.warnings, &[("column Tom 1", "series"), ("column Tom 2", "series")]);
}
