//! Several matches of one evening in a row per seat, and a column per match.

use crate::*;

#[test]
fn an_opponent_column_pairs_the_rows_of_a_round() {
    let expected = ["1 Ines 410, 2 Pavel 377", "1 Runa 350, 2 Tibor 322"];
    assert_eq!(all_of(of_a_club("opponent-column.csv")), expected);
    let sorted_by_player = "player,opponent,result\nAnn,Ben,W\nAnn,Cy,D\nBen,Ann,L\nCy,Ann,D";
    assert_eq!(all_of(sorted_by_player), ["1 Ann, 2 Ben", "1 Ann, 1 Cy"]);
}

#[test]
fn with_an_opponent_column_one_row_may_be_a_whole_match() {
    let header = "player,score,opponent,opponent score";
    let rematch = all_of(format!("{header}\nAnn,9,Ben,5\nBen,7,Ann,2"));
    assert_eq!(rematch, ["1 Ann 9, 2 Ben 5", "1 Ben 7, 2 Ann 2"]);
    assert_eq!(all_of("player,opponent,result\nAnn,Ben,loss"), ["1 Ben, 2 Ann"]);
    let bye = history_with(format!("{header}\nAnn,9,Ben,5\nCy,50,BYE,0"), &go());
    assert_remarks(&bye.skipped, &[("row 3", "does not name two players")]);
}

#[test]
fn a_table_a_round_or_a_running_number_parts_matches() {
    for header in ["gameNum", "Table", "round", "Game #"] {
        let sheet = format!("{header},player,score\n1,Ann,9\n1,Ben,5\n2,Cy,7\n2,Di,8");
        assert_eq!(all_of(sheet), ["1 Ann 9, 2 Ben 5", "1 Di 8, 2 Cy 7"], "{header}");
    }
    let by_player = "gameNum,player,score\n1,Ann,9\n2,Ann,1\n1,Ben,5\n2,Ben,8";
    assert_eq!(all_of(by_player), ["1 Ann 9, 2 Ben 5", "1 Ben 8, 2 Ann 1"]);
    let one_id = "match,table,player,score\n1,A,Ann,9\n1,A,Ben,5\n1,B,Cy,7\n1,B,Di,8";
    assert_eq!(all_of(one_id).len(), 2);
    let knocked_out_in = "round,player,score\n3,Ann,9\n1,Ben,5\n2,Cy,7";
    assert_eq!(all_of(knocked_out_in), ["1 Ann 9, 2 Cy 7, 3 Ben 5"]);
}

#[test]
fn dates_across_the_top_give_a_match_for_each_column() {
    let expected =
        ["1 Ines 71, 2 Pavel 64, 3 Runa 58", "1 Pavel 80, 2 Runa 77", "1 Pavel 61, 2 Ines 55"];
    assert_eq!(all_of(of_a_club("column-per-match.csv")), expected);

    let history = history(
        "Game,Azul,Ra,Ra,,\n,14.3.2026,21.3.2026,28.3.2026,4.4.2026,Total\n\
         Ann,9,1,x,,10\nBen,5,8,2,,15\nAverage,7,4.5,2,,12",
    );
    assert_eq!(results(&history), ["1 Ann 9, 2 Ben 5", "1 Ben 8, 2 Ann 1"]);
    assert_eq!(history.plays[1].title, "Ra");
    assert_remarks(&history.skipped, &[("column D", "\"x\" is not a number")]);
}

#[test]
fn an_empty_date_is_the_one_above_except_in_a_row_of_sums() {
    let history =
        history_with("date,Ann,Ben\n2026-03-01,9,5\n,3,8\n2026-03-08,7,1\n,2,6\n,21,20", &go());
    assert_eq!(dates(&history), ["2026-03-01", "2026-03-01", "2026-03-08", "2026-03-08"]);
    assert_remarks(&history.skipped, &[("row 6", "date is missing")]);
    let labelled = history_with("date,game,Ann,Ben\n2026-03-01,Go,9,5\n,Ra,3,8\n,Wins,1,1", &go());
    assert_remarks(&labelled.skipped, &[("row 4", "sum of other rows")]);
}

#[test]
fn an_empty_row_does_not_keep_a_match_from_the_date_above() {
    assert_eq!(all_of("date,game,Ann,Ben\n2026-03-01,Go,9,5\n\n,Ra,3,8").len(), 2);
}
