use crate::*;

fn play(id: u32, attributes: &str, inside: &str) -> String {
    format!(r#"<play id="{id}" date="2026-03-01" {attributes}><item name="Go"/>{inside}</play>"#)
}

fn plays(inside: &str) -> String {
    format!("<plays>{inside}</plays>")
}

#[test]
fn the_sample_has_usernames_guests_free_text_and_a_play_without_players() {
    let history = history(sample("bgg-plays.xml"));
    let expected = [
        "1 Ann 14, 2 ben77 9",
        "1 Ann, 1 ben77, 3 guest, 3 guest",
        "uncounted",
        "1 Ann, 2 ben77, uncounted",
    ];
    assert_eq!(results(&history), expected);
    assert_eq!(history.plays[1].title, "Salt & Pepper");
    assert_remarks(&history.skipped, &[("play 14", "\"0000-00-00\"")]);
    assert_remarks(&history.warnings, &[]);
}

#[test]
fn an_incomplete_play_does_not_count() {
    let players =
        r#"<players><player name="A" win="1"/><player name="B" score="9 pts"/></players>"#;
    let history = history(plays(&play(1, r#"incomplete="1" location="Pub""#, players)));
    assert_eq!(results(&history), ["1 A, 2 B, uncounted"]);
    assert_eq!(history.plays[0].location.as_deref(), Some("Pub"));
    assert_remarks(&history.warnings, &[("play 1", "\"9 pts\" is left out")]);
}

#[test]
fn a_username_is_one_person_under_any_name() {
    let first =
        play(1, "", r#"<player username="ben77" name="Ben"/><player username="b2" name="Ben"/>"#);
    let history = history(plays(&(first + &play(2, "", r#"<player username="BEN77" name=""/>"#))));
    assert_eq!(history.people.len(), 2);
    assert_eq!(results(&history)[0], "1 Ben, uncounted");
}

#[test]
fn no_entity_is_expanded_or_fetched() {
    let doctype = r#"<!DOCTYPE plays [<!ENTITY a "grown"><!ENTITY b SYSTEM "absent.txt">]>"#;
    let inside = play(1, "", r#"<player name="&a;"/>"#)
        + &play(2, "", "<comments>&a; &b; &amp; &#246;<![CDATA[ <3]]></comments>");
    let history = history(doctype.to_owned() + &plays(&inside));
    assert_remarks(&history.skipped, &[("play 1", "holds an entity")]);
    assert_eq!(history.plays[0].notes.as_deref(), Some("&a; &b; & ö <3"));
}

#[test]
fn pages_may_be_pasted_together_and_a_missing_one_is_named() {
    let page =
        |id| format!(r#"<?xml version="1.0"?><plays total="3">{}</plays>"#, play(id, "", ""));
    let history = history(page(9) + &page(8));
    let oldest_first: Vec<_> = history.plays.iter().map(|play| &play.place).collect();
    assert_eq!(oldest_first, ["play 8", "play 9"]);
    assert_remarks(&history.warnings, &[("the file", "2 of 3 plays")]);
}

#[test]
fn a_file_that_is_cut_short_or_broken_is_refused() {
    assert_refused(format!("<plays>{}", play(1, "", "")), "ends before");
    assert_refused("<plays>\n<play></plays>", "line 2");
}
