//! A row per match, with the players' names in the cells.

use crate::*;

#[track_caller]
fn assert_read(header: &str, row: &str, expected: &str) {
    assert_eq!(all_of(format!("{header}\n{row}")), [expected], "{header}");
}

#[test]
fn seats_are_numbered_lettered_or_coloured_in_many_ways() {
    for header in [
        "player1,score1,player2,score2",
        "P1_Name,P1_Score,P2_Name,P2_Score",
        "Player 1:,Player 1's score:,Player 2:,Player 2's score:",
        "playerA,pointsA,playerB,pointsB",
        "Player One,Score (P1),Player Two,Score (P2)",
        "Player,Score,Player,Score",
        "Player,Score,Player.1,Score.1",
        "Player 1,Score,Player 2,Score",
        "Home,Home goals,Away,Away goals",
        "Spieler 1,Punkte 1,Spieler 2,Punkte 2",
        "First player,First player score,Second player,Second player score",
    ] {
        assert_read(header, "Ann,3,Ben,7", "1 Ben 7, 2 Ann 3");
    }
    assert_read("p1,p2,score2,score1", "Ann,Ben,7,3", "1 Ben 7, 2 Ann 3");
}

#[test]
fn an_empty_seat_is_nobody_and_a_score_without_a_name_a_guests() {
    let header = "p1,s1,p2,s2,p3,s3";
    assert_read(header, "Ann,3,Ben,7,N/A,0", "1 Ben 7, 2 Ann 3");
    assert_read(header, "Ann,3,Ben,7,,5", "1 Ben 7, 2 guest 5, 3 Ann 3");
    let unscored = history_with(format!("{header}\nAnn,,Ben,7,Cy,5"), &go());
    assert_remarks(&unscored.warnings, &[("row 2", "has no score")]);
}

#[test]
fn teams_stand_in_several_columns_or_in_one_cell() {
    let expected = "1 Cy+Di 10, 2 Ann+Ben 4";
    for header in [
        "red_1,red_2,blue_1,blue_2,red_score,blue_score",
        "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2,Team 1 Score,Team 2 Score",
        "t1p1,t1p2,t2p1,t2p2,score1,score2",
        "A1,A2,B1,B2,Score A,Score B",
        "Black defense,Black offense,Yellow defense,Yellow offense,Black goals,Yellow goals",
    ] {
        assert_read(header, "Ann,Ben,Cy,Di,4,10", expected);
    }
    assert_read("Team A,Team B,Score", "\"Ann, Ben\",Cy & Di,4:10", expected);
    assert_read("Players,Scores", "Ann+Ben vs Cy+Di,4-10", expected);
    assert_read("Players;Scores", "Ann/Ben, Cy/Di;4, 10", expected);
    assert_read(
        "winner1,winner2,loser1,loser2,winning score,losing score",
        "Cy,Di,Ann,Ben,10,4",
        expected,
    );
    assert_read(
        "p1,team1,p2,team2,p3,team3,winner",
        "Ann,good,Ben,evil,Cy,Good,good",
        "1 Ann+Cy, 2 Ben",
    );
    assert_read("p1,team1,p2,team2,winner", "Ann,Ajax,Ben,Ajax,Ben", "1 Ben, 2 Ann");
}

#[test]
fn a_winner_and_a_loser_draw_on_equal_scores_or_a_flag() {
    let expected = ["1 Ines 11, 2 Pavel 6", "1 Runa 11, 2 Tibor 9", "1 Ines 10, 1 Runa 10"];
    assert_eq!(all_of(of_a_club("winner-loser-scores.csv")), expected);
    assert_read("loser,winner,draw", "Ann,Ben,TRUE", "1 Ben, 1 Ann");
    assert_read("loser,winner,draw", "Ann,Ben,FALSE", "1 Ben, 2 Ann");
    assert_read("Winner,Loser,Score", "Ann,Ben,6-11", "1 Ann 11, 2 Ben 6");
    assert_read("Winner,Score,Loser,Score", "Ann,2,Ben,9", "1 Ann 2, 2 Ben 9");
    assert_read("Winner,Loser 1,Loser 2", "Ann,Ben,Cy", "1 Ann, 2 Ben, 2 Cy");
    assert_read("Winner,Winner team,Loser,Loser team", "Ann,Ajax,Ben,Roma", "1 Ann, 2 Ben");
}

#[test]
fn a_result_names_a_side_a_player_or_the_scores() {
    for result in ["B", "B+3.5", "black", "Black wins", "Ann"] {
        assert_read("Black,White,Result", &format!("Ann,Ben,{result}"), "1 Ann, 2 Ben");
    }
    assert_read("Black,White,Result", "Ann,Ben,W+R", "1 Ben, 2 Ann");
    assert_read("Black,White,Result", "Ann,Ben,Jigo", "1 Ann, 1 Ben");
    assert_read("White,Black,Result", "Ann,Ben,0-1", "1 Ben 1, 2 Ann 0");
    assert_read("White,Black,Result", "Ann,Ben,1/2-1/2", "1 Ann 0.5, 1 Ben 0.5");
    for winner in ["2", "P2", "Player 2", "L"] {
        assert_read("Player 1,Player 2,Result", &format!("Ann,Ben,{winner}"), "1 Ben, 2 Ann");
    }
    assert_read("p1,p1 won,p2,p2 won", "Ann,no,Ben,yes", "1 Ben, 2 Ann");
    assert_read("p1,p1 place,p2,p2 place", "Ann,2nd,Ben,1st", "1 Ben, 2 Ann");
}

#[test]
fn a_result_that_could_mean_either_side_is_not_guessed() {
    for (sheet, cause) in [
        ("p1,p2,p3,winner\nAnn,Ben,Cy,2", "The winner \"2\""),
        ("p1,p2,p3,winner\nAnn,Ben,Cy,Team 2", "The winner \"Team 2\""),
        ("p1,p2,mood\nAnn,Ben,good", "no match has a result"),
    ] {
        let refusal = refusal(sheet, &go()).to_string();
        assert!(refusal.contains(cause), "{sheet}: {refusal}");
    }
    question("player1,player2,winner\nAnn,Ben,1\nAnn,Ben,0", &go());
    question("player1,player2,player3,player4,score1,score2\nAnn,Ben,Cy,Di,4,10", &go());
}

#[test]
fn places_name_the_players_in_their_order_of_finishing() {
    let history = history_with(of_a_club("finishing-order.csv"), &go());
    assert_eq!(results(&history)[1], "1 Runa, 2 Ines, 3 Pavel");
    assert_eq!(dates(&history), ["2026-02-03", "2026-02-03", "2026-02-10"]);
    assert_read("Winner,Runner-up,Third", "Ann,Ben,Cy", "1 Ann, 2 Ben, 3 Cy");
    assert_read("1. Platz,2. Platz,3. Platz", "Ann & Ben,,Cy", "1 Ann, 1 Ben, 3 Cy");
    assert_read("1st,1st score,2nd,2nd score", "Ann,5,Ben,5", "1 Ann 5, 2 Ben 5");
    assert_read("p1,p2,p3,1st place,2nd place", "Ann,Ben,Cy,Cy,Ann", "1 Cy, 2 Ann, 3 Ben");
    assert_read("First,Second,Winner", "Ann,Ben,Ben", "1 Ben, 2 Ann");
}

#[test]
fn one_cell_may_list_the_players_and_another_their_scores() {
    let expected =
        ["1 Ines 81, 2 Pavel 70", "1 Pavel 62, 1 Runa 62, 3 Ines 50", "1 Runa, 2 Ines, 2 Pavel"];
    assert_eq!(all_of(of_a_club("players-in-one-cell.csv")), expected);
    assert_read("game;players", "Go;Ann (3), Ben (-7)", "1 Ann 3, 2 Ben -7");
    assert_read(
        "players;scores",
        "Ann, Ben and Cy;Cy: 9, Ann: 1, Ben: 5",
        "1 Cy 9, 2 Ben 5, 3 Ann 1",
    );
}

#[test]
fn a_comma_parts_names_only_where_the_sheet_shows_that_it_does() {
    let chess = history_with("White;Black;Result\nLind, Ann;Moor, Ben;1-0", &go());
    assert_eq!(results(&chess), ["1 Lind, Ann 1, 2 Moor, Ben 0"]);
    assert_remarks(&chess.warnings, &[("row 2", "taken for one name")]);
    let pairs = all_of("Winner;Loser\nAnn, Ben;Cy, Di\nBen, Cy;Ann, Di");
    assert_eq!(pairs, ["1 Ann+Ben, 2 Cy+Di", "1 Ben+Cy, 2 Ann+Di"]);
}

#[test]
fn a_games_id_that_repeats_in_a_day_loses_no_match() {
    assert_eq!(all_of("game_id,winner,loser\n13,Ann,Ben\n13,Ben,Ann").len(), 2);
}
