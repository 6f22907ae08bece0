//! What is proposed for a sheet that is not sure.

use crate::*;

#[track_caller]
fn assert_proposed(sheet: &str, expected: &str) {
    assert_eq!(meanings(&question(sheet, &go()).sheets()[0].reading), expected, "{sheet}");
}

#[test]
fn what_is_noted_of_a_match_is_no_player() {
    for header in ["Length", "bggYear", "Week", "Game length (min)", "Winning Score", "# of rounds"]
    {
        assert_eq!(
            all_of(format!("{header},Ann,Ben\n90,71,64")),
            ["1 Ann 71, 2 Ben 64"],
            "{header}"
        );
    }
    assert_eq!(all_of("Ann's score,Punkte Ben\n71,64"), ["1 Ann 71, 2 Ben 64"]);
    assert_eq!(all_of("Ann,Ben,Ann Birds,Ben Birds\n70,89,46,66"), ["1 Ben 89, 2 Ann 70"]);
    let mut club = go();
    club.players.insert("fun".into());
    assert_eq!(
        results(&history_with("Ann,Ben,Fun\n10,7,8", &club)),
        ["1 Ann 10, 2 Fun 8, 3 Ben 7"]
    );
}

#[test]
fn numbers_that_are_no_scores_are_known_under_any_header() {
    let sheet = |numbers: &str| {
        let plays = [
            "Azul,71,64,",
            "Ra,27,,30",
            "Azul,,66,52",
            "Ra,28,40,25",
            "Go,44,31,39",
            "Azul,58,49,70",
        ];
        let rows = plays.iter().zip(numbers.split(' ')).map(|(play, it)| format!("\n{play},{it}"));
        format!("Game,Ann,Ben,Cy,Xyzzy{}", rows.collect::<String>())
    };
    let players = "game player_in_header player_in_header player_in_header";
    for numbers in [
        "135 57 118 93 114 177",
        "67.5 28.5 59 31 38 59",
        "7 3 14 15 13 21",
        "45 30 45 30 40 45",
        "6.8 7.1 6.9 7.4 7.5 8.2",
        "8 6 9 7 7 8",
        "2017 1999 2017 1995 2004 2019",
        "1 2 2 3 4 5",
        "71 98 98 126 170 228",
    ] {
        assert_proposed(&sheet(numbers), &format!("{players} ignore"));
    }
    for numbers in ["60 29 41 36 40 55", "- - - 6 40 55"] {
        assert_proposed(&sheet(numbers), &format!("{players} player_in_header"));
    }
}

#[test]
fn names_may_have_numbers_and_colours() {
    for names in ["ben77,ben78,Cy", "Black,Jones,White", "A,B,C", "Tom,Tom 2,Gold", "Ann P,Tore,🦉"]
    {
        assert_eq!(history_with(format!("{names}\n10,7,9"), &go()).people.len(), 3, "{names}");
    }
}

#[test]
fn the_columns_that_come_to_zero_are_the_players() {
    let players = ["player_in_header"; 4].join(" ");
    let text = |name| String::from_utf8(of_a_club(name)).unwrap();
    assert_proposed(&text("zero-sum-running-and-value.csv"), &format!("{players} ignore"));
    assert_proposed(&text("marker-column-first.csv"), &format!("ignore ignore {players} ignore"));
    assert_eq!(refusal(text("zero-sum-running-and-value.csv"), &go()).asks_for(), Some("scores"));
}

#[test]
fn a_column_that_says_who_won_is_read_and_not_overruled_by_the_scores() {
    for sheet in [
        "Ann,Ben,Won by\n20,64,Ann",
        "P1,S1,P2,S2,Won by\nAnn,20,Ben,64,Ann",
        "Player,Score,Victory\nAnn,20,yes\nBen,64,no",
        "Player,Score,Finish\nAnn,20,1\nBen,64,2",
        "Player,Score,Result\nAnn,20,1st\nBen,64,2nd",
    ] {
        assert_eq!(all_of(sheet), ["1 Ann 20, 2 Ben 64"], "{sheet}");
    }
}

#[test]
fn a_column_that_may_say_who_won_or_who_lost_is_unassigned() {
    assert_proposed(
        "Ann,Ben,Xyzzy\n20,64,Ann\n70,31,Ben",
        "player_in_header player_in_header unassigned",
    );
    assert_proposed("player,score,Xyzzy\nAnn,20,x\nBen,64,", "player score unassigned");
    assert_proposed("player,Xyzzy,Plugh\nAnn,20,50\nBen,64,31", "player unassigned unassigned");
    assert_proposed(
        "Player,Partner,Score\nAnn,Ben,9\nBen,Ann,9\nCy,-,4",
        "player unassigned score",
    );
    let scores = [[6, 10, 8], [7, 5, 10], [9, 10, 4]];
    let rows = scores.map(|[a, b, c]| format!("\nAnn,1,{a}\nBen,2,{b}\nCy,3,{c}")).concat();
    assert_proposed(&format!("Player,Position,Points{rows}"), "player unassigned score");
    assert_proposed(&format!("Player,Seat,Points{rows}"), "player ignore score");
}

#[test]
fn the_score_is_the_final_one() {
    for sheet in [
        "Player,Score,Bid,Final Score\nAnn,71,10,61\nBen,64,0,64",
        "Player,Points,Bonus,Total\nAnn,55,6,61\nBen,50,14,64",
        "Player,Xyzzy,Plugh,Quux\nAnn,55,6,61\nBen,50,14,64",
    ] {
        assert_eq!(all_of(sheet), ["1 Ben 64, 2 Ann 61"], "{sheet}");
    }
    let sets = "P1,P2,P1 Sets Won,P1 Sets Lost,P2 Sets Won,P2 Sets Lost\nAnn,Ben,1,3,3,1";
    assert_eq!(all_of(sets), ["1 Ben 3, 2 Ann 1"]);
}

#[test]
fn names_in_cells_are_read_as_their_writer_meant_them() {
    for (sheet, expected) in [
        (
            "Player 1a,Player 1b,Player 2a,Player 2b,Result\nAnn,Ben,Cy,Di,4:10",
            &["1 Cy+Di 10, 2 Ann+Ben 4"][..],
        ),
        (
            "Player1_A,Player2_A,Player1_B,Player2_B,Result\nAnn,Ben,Cy,Di,10:4",
            &["1 Ann+Ben 10, 2 Cy+Di 4"],
        ),
        ("1st,2nd,3rd\nAnn & Ben,,Cy & Di", &["1 Ann, 1 Ben, 3 Cy, 3 Di"]),
        ("Winner,Second,Last\nAnn,Ben,Cy", &["1 Ann, 2 Ben, 3 Cy"]),
        ("Red,Blue,Orange,Winner\nAnn,Ben,Cy,Red", &["1 Ann, 2 Ben, 2 Cy"]),
        ("Players,Winner\n\"Ann, Ben, and Cy\",Ann", &["1 Ann, 2 Ben, 2 Cy"]),
        ("Winner,Loser\nAnn,\"Ben\nCy\"\nBen,Ann", &["1 Ann, 2 Ben, 2 Cy", "1 Ben, 2 Ann"]),
        ("P1,P2,P1 won?\nAnn,Ben,TRUE\nBen,Cy,FALSE", &["1 Ann, 2 Ben", "1 Cy, 2 Ben"]),
        ("P1,P2,P2 won?\nAnn,Ben,TRUE\nBen,Cy,FALSE", &["1 Ben, 2 Ann", "1 Ben, 2 Cy"]),
        ("White,Black,Result\nAnn,Ben,W\nBen,Cy,L", &["1 Ann, 2 Ben", "1 Cy, 2 Ben"]),
        ("Black,White,Result\nAnn,Ben,1-0", &["1 Ben 1, 2 Ann 0"]),
        (
            "Player,Opponent,Result,Score,Their score\nAnn,Ben,Loss,40,30\nAnn,Cy,L,7,7",
            &["1 Ben 30, 2 Ann 40", "1 Cy 7, 2 Ann 7"],
        ),
        (
            "First,Second,First score,Second score\nAnn,Ben,3,20\nBen,Ann,14,2",
            &["1 Ben 20, 2 Ann 3", "1 Ben 14, 2 Ann 2"],
        ),
        (
            "P1,S1,P2,S2\nAnn,3,?,5\nAnn,2,Ben,1\nAnn,4,Cy,0",
            &["1 guest 5, 2 Ann 3", "1 Ann 2, 2 Ben 1", "1 Ann 4, 2 Cy 0"],
        ),
    ] {
        assert_eq!(all_of(sheet), expected, "{sheet}");
    }
}

#[test]
fn one_column_may_have_the_first_players_points() {
    let expected = ["1 Ann, 2 Ben", "1 Cy, 2 Ben", "1 Cy, 1 Ann"];
    for half in ["½", "0.5", "0,5", "1/2"] {
        assert_eq!(
            all_of(format!("Xa;Xb;Xc\nAnn;Ben;1\nBen;Cy;0\nCy;Ann;{half}")),
            expected,
            "{half}"
        );
    }
}

#[test]
fn points_may_be_saved_as_any_number_and_stand_above_their_sum() {
    let sheet = "Xa;Xb;Xc\nAnn;Ben;1.00E+00\nBen;Cy;0,00\nCy;Ann;0.50\nTotal;;1.5";
    assert_eq!(
        results(&history_with(sheet, &go())),
        ["1 Ann, 2 Ben", "1 Cy, 2 Ben", "1 Cy, 1 Ann"]
    );
}

#[test]
fn sets_give_the_match_to_whoever_won_more_of_them() {
    let expected = ["1 Ann 2, 2 Ben 1", "1 Cy 2, 2 Ben 0"];
    assert_eq!(all_of("Home;Away;Sets\nAnn;Ben;7:6(4) 0:6 7:5\nBen;Cy;4-6, 3-6"), expected);
    assert_eq!(
        all_of("Home;Away;Set 1;Set 2;Set 3\nAnn;Ben;7:6;0:6;7:5\nBen;Cy;4:6;3:6;"),
        expected
    );
    let retired = "Home;Away;Set 1;Set 2\nAnn;Ben;6:4;ret.\nBen;Cy;4:6;3:6\nCy;Ann;6:1;6:2";
    assert_remarks(&history_with(retired, &go()).skipped, &[("row 2", "not one of several sets")]);
}

#[test]
fn a_crosstable_gives_each_match_once() {
    let expected = [
        "1 Ines, 2 Pavel",
        "1 Ines, 2 Runa",
        "1 Tibor, 2 Ines",
        "1 Pavel, 2 Runa",
        "1 Runa, 2 Tibor",
    ];
    assert_eq!(all_of(of_a_club("crosstable.csv")), expected);
    let scored = ",Ann,Ben,Cy\nAnn,x,3:1,2:2\nBen,1:3,x,\nCy,2:2,0:4,x";
    assert_eq!(all_of(scored), ["1 Ann 3, 2 Ben 1", "1 Ann 2, 1 Cy 2", "1 Ben 4, 2 Cy 0"]);
    let torn = history_with(",Ann,Ben,Cy\nAnn,x,w,w\nBen,l,x,w\nCy,l,w,x", &go());
    assert_remarks(&torn.skipped, &[("cell D3", "disagrees")]);
}

#[test]
fn two_tables_of_one_evening_are_parted_by_whatever_tells_them_apart() {
    let (noon, night) = ("2026-03-14 12:00", "2026-03-14 21:00");
    for (header, cells) in [
        ("Game code", ["a7", "a7", "b2", "b2"]),
        ("session_id", ["17", "17", "18", "18"]),
        ("Tafel", ["1", "1", "2", "2"]),
        ("Timestamp", [noon, noon, night, night]),
        ("Played against", ["Ben", "Ann", "Di", "Cy"]),
        ("Team,Opponent", ["Orcs,Ben", "Elves,Ann", "Orcs,Di", "Orcs,Cy"]),
    ] {
        let [a, b, c, d] = cells;
        let sheet = format!("Player,Score,{header}\nAnn,9,{a}\nBen,7,{b}\nCy,8,{c}\nDi,4,{d}");
        assert_eq!(all_of(sheet), ["1 Ann 9, 2 Ben 7", "1 Cy 8, 2 Di 4"], "{header}");
    }
    let sent_by_each = format!("Player,Score,Timestamp\nAnn,9,{noon}\nBen,7,{night}");
    assert_eq!(all_of(sent_by_each), ["1 Ann 9, 2 Ben 7"]);
}

#[test]
fn a_form_may_ask_for_the_day_beside_its_timestamp() {
    let history = history(
        "Timestamp,When did you play?,Which game did you play?,Winner,Loser\n\
         2026/03/20 10:00:01,2026-03-14,Hive,Ann,Ben",
    );
    assert_eq!((dates(&history), &*history.plays[0].title), (vec!["2026-03-14".into()], "Hive"));
}

#[test]
fn the_title_is_the_text_that_varies_most() {
    let sheet = "Xa,Xb,Ann,Ben\nPub,Azul,71,64\nPub,Ra,30,44\nHall,Go,52,31\nPub,Azul,60,66";
    let history = history_with(sheet, &options(|it| it.date = "2026-03-14".parse().ok()));
    assert_eq!(history.plays[1].title, "Ra");
}

#[test]
fn the_scores_of_a_player_and_an_opponent_are_a_pair() {
    assert_proposed(
        "Points level,Player,Army,VP,Opponent,Opponent army,Opponent VP\n2000,Ann,Orcs,61,Ben,Elves,70",
        "ignore player ignore score opponent ignore opponent_score",
    );
}

#[test]
fn a_word_for_and_parts_two_names_only_if_they_also_stand_otherwise() {
    assert_eq!(
        all_of("winner,loser\nOla i Jan,Ala i Tom\nTom i Ola,Jan i Ala")[0],
        "1 Ola+Jan, 2 Ala+Tom"
    );
    assert_eq!(
        results(&history_with("winner,loser\nOrtega y Gasset,Tom", &go())),
        ["1 Ortega y Gasset, 2 Tom"]
    );
}

#[test]
fn a_player_who_joins_after_years_has_a_column_too() {
    let years = "\n71,64,\n50,66,".repeat(400);
    assert_proposed(&format!("Ann,Ben,Cy{years}\n40,38,61"), &["player_in_header"; 3].join(" "));
}
