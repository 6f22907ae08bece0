//! Signs of a misreading that need no words.

use duelbook_domain::Wins;
use duelbook_readers::Scores;

use crate::*;

#[track_caller]
fn assert_warns(sheet: &str, place: &str, cause: &str) {
    assert_remarks(&history_with(sheet, &go()).warnings, &[(place, cause)]);
}

#[test]
fn a_sign_is_asked_about_under_sure_headers_and_warned_of_once_confirmed() {
    for (sheet, cause) in [
        ("Player,Rank\nAnn,1\nBen,2\nCy,1\nDi,2", "start again"),
        ("Player,Rank\nAnn,1\nBen,2\nCy,3\nDi,1\nEd,2", "start again"),
        ("Player,Score\nAnn,9\nBen,5\nBen,5\nCy,3", "Row 4 is the same"),
        ("Game,Player,Score\nRa,Ann,9\nAzul,Ann,60\nRa,Ben,7\nAzul,Ben,70", "lie apart"),
        ("Player,Score\nAnn,7\nBen,6\nAnn,12\nBen,13\nAnn,18\nBen,19\nAnn,25\nBen,24", "only grow"),
    ] {
        assert!(question(sheet, &go()).to_string().contains(cause), "{sheet}");
        let warnings = history_with(sheet, &go()).warnings;
        assert!(warnings.iter().any(|it| it.reason.to_string().contains(cause)), "{sheet}");
    }
}

#[test]
fn an_odd_play_is_warned_of() {
    for (sheet, place, cause) in [
        ("Player,Score\nAnn,0\nBen,0\nCy,0", "rows 2-4", "Every score is 0"),
        ("Player,Score\nAnn,9\nBen,4\nrematch next week,", "rows 2-4", "no score"),
        ("Winner,Loser\n\"Mary\nAnn\",Ben", "row 2", "taken for one name"),
    ] {
        assert_warns(sheet, place, cause);
    }
    assert_eq!(history_with("Ann,Ben,Cy,Di\n13,0,0,13\n3,0,19,4\n0,2,8,16", &go()).warnings, []);
}

const UPSET: &str = "player,score,winner\nAnn,3,x\nBen,9,";

#[test]
fn a_winner_with_the_worst_score_is_a_question_until_the_club_confirms_it() {
    let by_rank = "player,rank,score\nAnn,1,9\nBen,2,4\nAnn,1,3\nBen,2,8\nAnn,1,2\nBen,2,7";
    let (highest, mut lowest) = (go(), go());
    lowest.scores = Some(Scores::Lowest);
    for (sheet, options, place) in [
        (by_rank, &highest, "rows 4-5"),
        (by_rank, &lowest, "rows 2-3"),
        (UPSET, &highest, "rows 2-3"),
        (
            "player,score,winner\nAnn,3,x\nBen,9,\nAnn,2,x\nBen,7,\nAnn,8,\nBen,4,",
            &highest,
            "rows 2-3",
        ),
        ("player,score,winner\nAnn,3,x\nBen,9,\nCy,,", &highest, "rows 2-4"),
        ("player 1,score 1,player 2,score 2,winner\nAnn,3,Ben,9,Ann", &highest, "row 2"),
    ] {
        let asked = question(sheet, options).to_string();
        assert!(asked.starts_with(&format!("In {place}: The winner has the worst")), "{asked}");
        let mut club = options.clone();
        club.remembered.extend(history_with(sheet, options).confirmed);
        assert_ne!(read(sheet.as_bytes(), &club).expect(sheet).warnings, []);
    }
}

#[test]
fn leaving_a_column_out_confirms_no_winner() {
    let (sheet, mut told) = ("player,score,winner,Mood\nAnn,3,x,glad\nBen,9,,sad", go());
    told.columns = "ignore:Mood".parse().unwrap();
    assert!(question(sheet, &told).to_string().contains("worst score"));
}

#[test]
fn a_winner_may_have_the_lowest_score_where_that_is_known_to_win() {
    let (mut by_option, mut by_titles, mut by_club) = (go(), go(), go());
    by_option.scores = Some(Scores::Lowest);
    by_titles.wins_of.insert("go".into(), Wins::Lowest);
    by_club.titles.insert("go".into(), Wins::Lowest);
    for options in [by_option, by_titles, by_club] {
        let history = read(UPSET.as_bytes(), &options).expect("no question");
        assert_eq!(results(&history), ["1 Ann 3, 2 Ben 9"]);
        assert_eq!(history.warnings, []);
    }
    assert_eq!(history(sample("long.csv")).warnings, []);
    assert_remarks(&history(sample("wide.csv")).warnings, &[("row 3", "the same as")]);
}

#[test]
fn numbers_under_players_that_may_be_no_scores_are_asked_about() {
    let with_zeros = "Ann,Ben,Cy,Di\n1,2,0,3\n0,1,2,0\n3,0,1,2";
    for (sheet, cause) in [
        (with_zeros, "as places do"),
        ("Ann,Ben,Cy,Winner\n1,2,3,Ann\n3,1,2,Ben", "as places do"),
        ("Ann,Ben,Cy\n40,38,0\n61,0,51\n0,47,35", "who sat out"),
        ("Ann,Ben,Cy\n1,1,\n1,,1\n1,1,1", "who came"),
        ("Ann,Ben,Cy,Di\n40,38,0,0\n61,0,51,44\n0,47,55,0", "who sat out"),
    ] {
        let refusal = refusal(sheet, &go());
        assert_eq!(refusal.asks_for(), Some("scores"), "{sheet}");
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    let mut places = go();
    places.scores = Some(Scores::Places);
    assert_eq!(results(&history_with(with_zeros, &places))[1], "1 Ben, 2 Cy");
    assert_eq!(all_of("Ann,Ben,Cy,Winner\n1,2,3,Cy\n3,1,2,Ann")[0], "1 Cy 3, 2 Ben 2, 3 Ann 1");
}

#[test]
fn a_duel_with_one_score_has_no_known_result() {
    for missing in ["", "n/a", "N/A", "-"] {
        for (sheet, place) in [
            (format!("player 1,score 1,player 2,score 2\nAnn,3,Ben,{missing}"), "row 2"),
            (format!("player,score\nAnn,3\nBen,{missing}"), "rows 2-3"),
            (format!("player,team,score\nAnn,a,3\nCy,a,3\nBen,b,{missing}"), "rows 2-4"),
        ] {
            let history = history_with(&sheet, &go());
            assert!(!history.plays[0].counts, "{sheet}");
            assert_remarks(&history.warnings, &[(place, "its result is not known")]);
        }
    }
    assert_eq!(all_of("player,score,winner\nAnn,3,\nBen,,x"), ["1 Ben, 2 Ann 3"]);
}

#[test]
fn a_row_that_is_there_twice_is_warned_of() {
    let twice = history(of_a_club("row-entered-twice.csv"));
    assert_remarks(&twice.warnings, &[("row 3", "the same as the play in row 2")]);
    assert_warns("winner,loser\nAnn,Ben\nAnn,Ben", "row 3", "the same as the play in row 2");
    assert_warns("player,score\nAnn,9\nBen,5\nAnn,9\nBen,5", "rows 4-5", "both count");
    assert_warns("player,score\nAnn,9\nBen,5\nBen,5\nCy,3", "rows 2-3", "Row 4 is the same");
    for rematch in ["winner,loser\nAnn,Ben\nCy,Ann\nAnn,Ben", "No,Ann,Ben\n1,9,5\n2,9,5"] {
        assert_eq!(history_with(rematch, &go()).warnings, [], "{rematch}");
    }
}

#[test]
fn a_total_with_a_date_is_no_match() {
    let history = history("date,game,Ann,Ben\n2026-03-14,Ra,30,40\n2026-03-14,Total,30,40");
    assert_remarks(&history.skipped, &[("row 3", "sum of other rows")]);
}

#[test]
fn an_error_in_any_language_skips_its_play() {
    for error in ["#N/D!", "#ADR!", "#RIF!", "#N/D", "#¿NOMBRE?", "#Н/Д", "#NV", "Errore:502"] {
        let history = history_with(format!("winner;loser\n{error};Ben\n#1 Fan;#tom"), &go());
        assert_remarks(&history.skipped, &[("row 2", error)]);
        assert_eq!(results(&history), ["1 #1 Fan, 2 #tom"]);
    }
}
