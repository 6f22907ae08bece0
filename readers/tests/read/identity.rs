//! Knowing a play again.

use duelbook_readers::{Digest, EmptyRows, Scores};

use crate::*;

fn keys(sheet: &str) -> Vec<Digest> {
    history(sheet).plays.iter().map(|play| play.key).collect()
}

#[test]
fn equal_plays_are_told_apart_by_their_position_among_equals() {
    let before = keys("date,game,A,B\n2026-03-14,Go,2,1\n2026-03-14,Go,2,1");
    assert_ne!(before[0], before[1]);
    let with_more_rows_and_columns =
        keys("date,game,C,b,a\n2026-03-14,Go,5,1,2\n2026-03-14,go,,1,2\n2026-03-14,GO,,1,2");
    assert_eq!(with_more_rows_and_columns[1..], before);
}

#[test]
fn a_play_with_an_id_keeps_its_key_when_its_content_changes() {
    let before = one_match("score", &["A;1", "B;2"]).plays.remove(0);
    let after = one_match("score", &["A;3", "B;2"]).plays.remove(0);
    assert_eq!(before.key, after.key);
    assert_ne!(before.content, after.content);
}

#[test]
fn a_second_play_with_one_id_is_skipped() {
    let history = history("match,date,game,A,B\n1,2026-03-14,Go,2,1\n1,2026-03-14,Go,0,1");
    assert_remarks(&history.skipped, &[("row 3", "same id as row 2")]);
}

/// Clubs have these in their databases. The values were computed with Python's hashlib.
#[test]
fn stored_digests_never_change() {
    let hex = |digest: Digest| digest.0[..8].iter().map(|b| format!("{b:02x}")).collect::<String>();
    let by_content = history("date,game,Ann,Ben\n2026-03-14,Go,2.5,1").plays.remove(0);
    assert_eq!(hex(Digest::of_name(" ANN")), "ea80583cf12ef493");
    assert_eq!(hex(by_content.key), "b2f421c4d4ed3f9e");
    assert_eq!(hex(by_content.content), "b07605a6bfda2e2c");
    assert_eq!(hex(history(sample("long.csv")).plays[0].key), "41d4bd052ee375a0");
    assert_eq!(hex(history(sample("bgstats.json")).plays[0].key), "a083365596f589c4");
    assert_eq!(hex(history(sample("bgg-plays.xml")).plays[0].key), "cdc59a25953e291f");
}

#[test]
fn another_tables_play_with_the_same_id_is_another_play() {
    let sheet = "match,date,game,A,B,C,D\n1,2026-03-14,Go,2,1,,\n1,2026-03-14,Go,,,5,6";
    let [first, second] = &history(sheet).plays[..] else { panic!("two plays") };
    assert_eq!((second.key, second.label_key), (first.key.nth(2), Some(first.key)));
}

#[test]
fn a_key_depends_neither_on_the_layout_nor_on_which_score_wins() {
    let wide = "date,game,A,B\n2026-03-14,Go,2,1";
    assert_eq!(keys("date,game,p1,s1,p2,s2\n2026-03-14,Go,B,1,A,2"), keys(wide));
    assert_eq!(keys("date,game,gameNum,player,score\n2026-03-14,Go,1,A,2\n,,,B,1"), keys(wide));
    let lowest = history_with(wide, &options(|options| options.scores = "lowest".parse().ok()));
    assert_eq!(lowest.plays[0].key, keys(wide)[0]);
    assert_ne!(lowest.plays[0].content, history(wide).plays[0].content);
}

/// A kept sheet is its text, or the path of its file.
fn file_of(sheet: &str) -> Vec<u8> {
    if sheet.contains('\n') { sheet.into() } else { corpus::file(sheet) }
}

/// The starts of each play's key and content.
fn digests(history: &History) -> Vec<String> {
    let start = |it: Digest| it.0[..6].iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    history
        .plays
        .iter()
        .map(|play| format!("{} {}", start(play.key), start(play.content)))
        .collect()
}

/// Each line has a sheet, and the digests that 0.2.0 gave its plays.
#[test]
fn the_proposed_reading_finds_the_plays_that_0_2_0_imported() {
    let mut lost = Vec::new();
    for line in String::from_utf8(corpus::file("kept/0.2.0.jsonl")).unwrap().lines() {
        let (query, sheet, kept): (String, String, Vec<String>) =
            serde_json::from_str(line).unwrap();
        let known = confirming(&file_of(&sheet), &corpus::of_query(&query)).map(|it| digests(&it));
        lost.extend((known.ok() != Some(kept)).then_some(sheet));
    }
    assert!(lost.is_empty(), "{}", lost.iter().map(|it| format!("{it:?}\n")).collect::<String>());
}

/// Each line also has the reading that 0.2.0 reported. Today's proposal for some of these sheets
/// reads other columns. A play that is now skipped, as for `#N/D!`, cannot be added twice.
#[test]
fn its_own_reading_finds_the_plays_that_0_2_0_imported() {
    type Line = (String, String, (String, u32, String), Vec<String>);
    let (mut lost, mut proposed_otherwise) = (Vec::new(), 0);
    for line in String::from_utf8(corpus::file("kept/0.2.0-readings.jsonl")).unwrap().lines() {
        let (query, sheet, (layout, header_row, meanings), kept): Line =
            serde_json::from_str(line).unwrap();
        let (file, mut options) = (file_of(&sheet), corpus::of_query(&query));
        let is_known = |it: &History| {
            digests(it).iter().all(|play| kept.contains(play))
                && it.plays.len() + it.skipped.len() >= kept.len()
        };
        proposed_otherwise +=
            usize::from(!confirming(&file, &options).is_ok_and(|it| is_known(&it)));

        let columns = meanings.split(' ').map(|meaning| meaning.parse().unwrap()).collect();
        let reading = Reading::new(None, layout.parse().unwrap(), header_row, columns);
        options.readings = vec![Reading { empty_rows: Some(EmptyRows::Ignore), ..reading }];
        let mut outcome = read(&file, &options);
        // 0.2.0 took numbers for scores without asking.
        if outcome.as_ref().is_err_and(|it| it.asks_for() == Some("scores")) {
            options.scores = Some(Scores::Highest);
            outcome = read(&file, &options);
        }
        if !outcome.as_ref().is_ok_and(is_known) {
            lost.push(format!(
                "{sheet:?}: {:?}",
                outcome.map(|it| results(&it)).map_err(|it| it.to_string())
            ));
        }
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
    assert!(proposed_otherwise >= 6, "{proposed_otherwise}");
}
