//! Columns that are not read, though they bear on the result.

use duelbook_readers::Scores;

use crate::*;

#[test]
fn one_that_has_another_winner_than_the_scores_is_asked_about() {
    for (sheet, meaning, header) in [
        ("Ann,Ben,Won by\n20,64,Ann", "winner", "Won by"),
        ("P1,S1,P2,S2,Won by\nAnn,20,Ben,64,Ann", "winner", "Won by"),
        ("Player,Score,Victory\nAnn,20,yes\nBen,64,no", "winner", "Victory"),
        ("Player,Score,Finish\nAnn,20,1\nBen,64,2", "rank", "Finish"),
        ("Player,Score,Result\nAnn,20,1st\nBen,64,2nd", "rank", "Result"),
    ] {
        let refusal = refusal(sheet, &go()).to_string();
        assert!(refusal.contains(&format!("`columns={meaning}:HEADER`")), "{refusal}");
        let [mut told, mut ignored, mut lowest] = [go(), go(), go()];
        told.columns = format!("{meaning}:{header}").parse().unwrap();
        ignored.columns = format!("ignore:{header}").parse().unwrap();
        lowest.scores = Some(Scores::Lowest);
        assert_eq!(results(&history_with(sheet, &told)), ["1 Ann 20, 2 Ben 64"]);
        assert_eq!(results(&history_with(sheet, &lowest)), ["1 Ann 20, 2 Ben 64"]);
        assert_eq!(results(&history_with(sheet, &ignored)), ["1 Ben 64, 2 Ann 20"]);
    }
    assert!(refusal("Ann,Ben,Who won?\n64,64,Ben", &go()).to_string().contains("another winner"));
    assert_eq!(all_of("Player,Score,Result\nAnn,20,1\nBen,64,3"), ["1 Ben 64, 2 Ann 20"]);
}

#[test]
fn more_players_beside_the_seats_are_asked_about() {
    for (sheet, cause) in [
        ("Winner,Second,Last\nAnn,Ben,Cy", "names too"),
        ("Player,Partner,Score\nAnn,Ben,1000\nCy,Di,640", "no row of their own"),
    ] {
        assert!(refusal(sheet, &go()).to_string().contains(cause), "{sheet}");
    }
}

#[test]
fn what_only_may_change_a_result_is_warned_of() {
    for (sheet, place, cause) in [
        ("Player,Score,Status\nAnn,20,abandoned\nBen,64,", "rows 2-3", "the play counts"),
        ("Player,Score,Standing\nAnn,20,1\nBen,64,4", "rows 2-3", "another winner"),
        ("Player,Score,Tiebreak\nAnn,71,2\nBen,71,3", "rows 2-3", "the win is shared"),
        ("Player,Score\nAnn,0\nBen,0\nCy,0", "rows 2-4", "Every score is 0"),
        ("Player,Partner,Score\nAnn,Ben,9\nBen,Ann,9\nCy,-,4", "column Partner", "`team`"),
        ("Player,Score\nAnn & Ben,9\nCy,4", "all rows", "one player"),
        ("Winner,Loser\nAnna e Gio,Luca", "all rows", "one player"),
        ("Ann,Guest\n9,4", "all rows", "one player"),
        ("Player,Score\nAnn,9\nBen,4\nrematch next week,", "rows 2-4", "no score"),
        ("Player,Score,Tafel\nAnn,9,1\nBen,4,1\nCy,7,2\nDi,5,2", "rows 2-5", "several matches"),
        ("Date,Player,Played,Points\n2026-03-14,Ann,3,9\n,Ben,2,4", "column Played", "sums up"),
        ("Player 1,Player 2,Result\nAnn,Ben,Win", "column Result", "first player's"),
        ("Ann,Ben,Cy,Winner\n1,1,0,Ann", "all rows", "sat out"),
        ("Round,Ann,Ben\n1,13,5\n2,6,20\nTotal,19,25", "column Round", "parts of one match"),
        ("Winner,Loser\nAnn,everyone else", "all rows", "one player"),
    ] {
        assert_remarks(&history_with(sheet, &go()).warnings, &[(place, cause)]);
    }
}
