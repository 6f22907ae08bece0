//! A sheet is read unasked only if every filled column is sure.

use duelbook_readers::{HiddenRows, Layout, Scores, SettledBy};

use crate::workbook::{sheet, workbook};
use crate::*;

#[track_caller]
fn unasked(file: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    results(&read(file.as_ref(), options).expect("a sure sheet"))
}

#[track_caller]
fn open_columns(file: impl AsRef<[u8]>, options: &Options) -> Vec<usize> {
    question(file, options).sheets()[0].open_columns.clone()
}

#[test]
fn the_listed_headers_need_no_question() {
    for (sheet, expected) in [
        ("player,score\nAnn,3\nBen,7", "1 Ben 7, 2 Ann 3"),
        ("Our club\n\n PLAYER ;Rank;Mood\n\nAnn;2;\nBen;1;", "1 Ben, 2 Ann"),
        ("match,player,team,winner,counts\n1,Ann,a,x,yes\n1,Ben,b,,yes", "1 Ann, 2 Ben"),
        ("Owls,Season,2026\ndate,game,winner,loser\n2026-03-14,Go,Ann,Ben", "1 Ann, 2 Ben"),
        ("Winner,Loser\nAnn,Ben", "1 Ann, 2 Ben"),
        ("Player 1,score_1,player2,Score-2\nAnn,3,Ben,7", "1 Ben 7, 2 Ann 3"),
    ] {
        let history = read(sheet.as_bytes(), &go()).expect(sheet);
        assert_eq!(results(&history), [expected]);
        assert_eq!(history.sheets[0].settled_by, Some(SettledBy::Headers));
        assert_eq!(history.confirmed, []);
    }
}

#[test]
fn any_other_filled_column_is_a_question_that_names_it() {
    for header in ["Did they win?", "Notes", "Punkte", "Score (low wins)", "Game #", "Score %", ""]
    {
        let sheet = format!("player,score,{header}\nAnn,80,2\nBen,12,1");
        let question = question(&sheet, &go());
        assert_eq!(
            (question.sheets()[0].settled_by, &question.sheets()[0].open_columns),
            (None, &vec![2])
        );
        assert!(
            question.to_string().contains(if header.is_empty() { ": C." } else { header }),
            "{question}"
        );
    }
}

#[test]
fn a_column_per_player_is_sure_with_the_clubs_players_and_scores() {
    let (sheet, mut known) = ("Ann,Ben\n3,7", go());
    known.players.insert("ann".into());
    known.scores = Some(Scores::Highest);
    assert_eq!(open_columns(sheet, &known), [1]);
    known.players.insert("ben".into());
    assert_eq!(unasked(sheet, &known), ["1 Ben 7, 2 Ann 3"]);
    known.scores = None;
    assert_eq!(open_columns(sheet, &known), [0, 1]);
}

#[test]
fn listed_headers_are_not_sure_over_something_else() {
    for sheet in [
        "player,score,score\nAnn,3,9\nBen,7,1",
        "player,score,loser\nAnn,3,Ben\nBen,7,Ben",
        "game,player,score\n1,Ann,3\n1,Ben,7",
        "player 1,player 2,winner\nAnn,Ben,no",
        "player 1,score 1,player 2,score 2\n3,Ann,7,Ben",
        "2026-03-07,Cy,5\n2026-03-07,Di,9\ndate,player,score\n2026-03-14,Ann,3\n2026-03-14,Ben,7",
    ] {
        question(sheet, &go());
    }
}

#[test]
fn the_own_export_is_sure_whatever_it_holds() {
    let rows = (1..=4).flat_map(|n| {
        [("Ann", n % 2), ("Ben", 1 - n % 2)].map(|(name, is_second)| {
            let score = if name == "Ann" { 9 } else { 5 };
            format!(
                "\n01cc4029-7c44-5370-b35a-b701266dccb{n},2026-03-14,1,{name},,,{score},{},true",
                1 + is_second
            )
        })
    });
    let file =
        format!("match,date,game,player,team,house,score,rank,counts{}", rows.collect::<String>());
    let history = read(file.as_bytes(), &Options::default()).expect("an export");
    assert_eq!((history.plays.len(), history.warnings), (4, vec![]));
}

#[test]
fn columns_settles_just_the_columns_that_it_names() {
    let sheet = "date,game,player,score,Did they win?,Mood\n\
                 2026-05-01,Hearts,Ann,80,no,sad\n2026-05-01,Hearts,Ben,12,yes,glad";
    let question = question(sheet, &columns("ignore:Did they win?"));
    assert_eq!(question.sheets()[0].open_columns, [5]);
    assert_eq!(meanings(&question.sheets()[0].reading), "date game player score ignore ignore");
    let both = columns("winner:did they win,ignore:Mood");
    assert_eq!(unasked(sheet, &both), ["1 Ben 12, 2 Ann 80"]);
}

#[test]
fn each_sheet_of_a_workbook_is_sure_by_itself() {
    let sure = || sheet("Sure", "date,winner,loser\n2026-03-14,Ann,Ben");
    let file = workbook([sure(), sheet("Other", "date,Ann,Cy\n2026-03-15,3,7")]);
    let question = question(&file, &go());
    assert!(question.to_string().starts_with("Sheet Other:"), "{question}");
    let settled: Vec<_> = question.sheets().iter().map(|sheet| sheet.settled_by).collect();
    assert_eq!(settled, [Some(SettledBy::Headers), None]);

    let blank = workbook([sure(), sheet("Next", "date,Ann,Cy\nTotal,0,0")]);
    assert_eq!(unasked(blank, &go()), ["1 Ann, 2 Ben"]);
    let standings = workbook([sure(), sheet("Table", "Name,Won,Lost\nAnn,4,1\nBen,1,4")]);
    assert_eq!(crate::question(&standings, &go()).sheets()[1].reading.layout, Layout::Ignore);
}

/// Three duels, of which the last two are filtered away.
pub fn filtered(hidden: &[u32]) -> Vec<u8> {
    let mut results = sheet("Results", "winner,loser\nAnn,Ben\nCy,Ann\nBen,Cy");
    for row in hidden {
        results.set_row_hidden(row - 1).expect("a row");
    }
    workbook([results])
}

#[test]
fn hidden_rows_are_a_question() {
    let file = filtered(&[3, 4]);
    let question = question(&file, &go());
    assert_eq!(question.sheets()[0].hidden_rows, 2);
    let mut answer = as_proposed(&question, &go());
    assert_eq!(unasked(&file, &answer).len(), 3);
    answer.readings[0].hidden_rows = Some(HiddenRows::Skip);
    let history = history_with(&file, &answer);
    assert_eq!(results(&history), ["1 Ann, 2 Ben"]);
    assert_remarks(&history.warnings, &[("row 3", "leaves out, from this one on: 2")]);
    answer.readings[0].hidden_rows = None;
    crate::question(&file, &answer);
}

#[test]
fn a_hidden_column_is_a_question_even_under_a_listed_header() {
    let mut results = sheet("Results", "player,score,rank\nAnn,9,2\nBen,5,1");
    results.set_column_hidden(2).expect("a column");
    let file = workbook([results]);
    assert_eq!(question(&file, &go()).sheets()[0].hidden_columns, [2]);
    assert_remarks(&history_with(&file, &go()).warnings, &[("column \"rank\"", "hidden")]);
    let mut told = go();
    told.columns = "rank:rank".parse().unwrap();
    assert_eq!(unasked(&file, &told), ["1 Ben 5, 2 Ann 9"]);
}

#[test]
fn a_name_that_is_also_a_word_for_a_result_is_the_players() {
    for name in ["Drew", "Remi", "Victoria"] {
        for sheet in [
            format!("winner,loser\n{name},Ben"),
            format!("player 1,player 2,winner\nBen,{name},{name}"),
            format!("player,winner\nBen,{name}\n{name},{name}"),
        ] {
            assert_eq!(unasked(&sheet, &go()), [format!("1 {name}, 2 Ben")], "{sheet}");
        }
    }
}
