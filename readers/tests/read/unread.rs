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
fn a_final_score_that_has_another_winner_is_asked_about() {
    // Ann bid 10 of her 71 for the first turn. Ben bid nothing, so his cell may be empty.
    for sheet in [
        "Player,Score,Bid,Final Score\nAnn,71,10,61\nBen,64,0,64",
        "Player,Score,Final Score\nAnn,71,61\nBen,64,",
        "Player,VP,Bid,Total VP\nAnn,71,10,61\nBen,64,0,64",
    ] {
        assert!(refusal(sheet, &go()).to_string().contains("`columns=score:HEADER`"), "{sheet}");
    }
    let mut told = go();
    told.columns = "score:Final Score".parse().unwrap();
    let sheet = "Player,Score,Bid,Final Score\nAnn,71,10,61\nBen,64,0,64";
    assert_eq!(results(&history_with(sheet, &told)), ["1 Ben 64, 2 Ann 61"]);
    let same_winner = "Player,Score,Final Score\nAnn,71,69\nBen,64,64";
    assert_eq!(all_of(same_winner), ["1 Ann 71, 2 Ben 64"]);
    let same_numbers = "Player,VP,Faction,Total VP\nAnn,71,Cats,71\nBen,64,Birds,64";
    assert_eq!(all_of(same_numbers), ["1 Ann 71, 2 Ben 64"]);
}

#[test]
fn a_loser_with_the_best_score_is_warned_of() {
    let history = history_with("Ann,Ben,Cy,Loser\n12,40,101,Cy", &go());
    let expected = [("column Loser", "not taken for a player"), ("row 2", "marks the winner")];
    assert_remarks(&history.warnings, &expected);
}

#[test]
fn points_lost_are_not_a_score() {
    let lost = "Player 1,Player 2,Points Lost 1,Points Lost 2\nAnn,Ben,3,11";
    assert!(refusal(lost, &go()).to_string().contains("is known as a score"));
    let both = "P1,P2,P1 Sets Won,P1 Sets Lost,P2 Sets Won,P2 Sets Lost\nAnn,Ben,1,3,3,1";
    assert_eq!(all_of(both), ["1 Ben 3, 2 Ann 1"]);
}

#[test]
fn what_cannot_change_a_result_is_not_warned_of() {
    for sheet in [
        "Player,Bonus,Score\nAnn,7,71\nBen,9,64",
        "Player,Score,Handicap\nAnn,71,0\nBen,64,",
        "Player,Score,Eliminated\nAnn,71,no\nBen,64,yes",
        "P1,S1,P2,S2,Notes\nAnn,7,Ben,7,draw",
        "Black,White,Komi,Result\nAnn,Ben,6.5,B+3.5",
        "Round,P1,S1,P2,S2\n1,Ann,9,Ben,4\n1,Cy,3,Di,5\n2,Ann,2,Di,8\n2,Ben,7,Cy,6",
    ] {
        assert_remarks(&history_with(sheet, &go()).warnings, &[]);
    }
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
        ("Round,Player,Score\n1,Ann,20\n1,Ben,10\n2,Ben,40\n2,Ann,-10", "all rows", "parts of one"),
        ("Hand,P1,S1,P2,S2\n1,Ann,9,Ben,4\n2,Ann,3,Ben,5", "all rows", "parts of one match"),
        ("Player,Score,Handicap\nAnn,60,10\nBen,64,0", "all rows", "scores alone decide"),
        ("Player,Score,Penalty\nAnn,71,-10\nBen,64,", "all rows", "scores alone decide"),
        ("P1,S1,P2,S2,Handicap 1\nAnn,60,Ben,64,10", "all rows", "scores alone decide"),
        ("Player,Score,Net\nAnn,71,-5\nBen,64,5", "rows 2-3", "another winner"),
        ("Player,Score,Eliminated\nAnn,71,yes\nBen,64,no", "rows 2-3", "marks the winner"),
        ("Winner,Loser,Notes\nAnn,Ben,draw", "row 2", "speaks of a draw"),
        ("Player,Score,Lowest wins?\nAnn,71,yes\nBen,64,yes", "all rows", "not heeded"),
        ("Winner,Loser\nAna y Luis,Eva", "all rows", "one player"),
        ("Winner,Loser\nAnn,everyone else", "all rows", "one player"),
    ] {
        assert_remarks(&history_with(sheet, &go()).warnings, &[(place, cause)]);
    }
}
