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
    assert_remarks(&history.warnings, &[("play 13", "no result")]);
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
    assert_eq!(results(&history)[1], "1 Ben, uncounted");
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
    let oldest_first: Vec<_> = history.plays.iter().map(|play| play.place.to_string()).collect();
    assert_eq!(oldest_first, ["play 8", "play 9"]);
    let warnings = [("the file", "2 of 3 plays"), ("play 9", "no result"), ("play 8", "no result")];
    assert_remarks(&history.warnings, &warnings);
}

#[test]
fn a_file_that_is_cut_short_or_broken_is_refused() {
    assert_refused(format!("<plays>{}", play(1, "", "")), "ends before");
    assert_refused("<plays>\n<play></plays>", "line 2");
}

/// Each player as `name:score`, with a `*` after a winner's.
fn seats(players: &str) -> String {
    let player = |player: &str| {
        let (name, score) = player.trim_end_matches('*').split_once(':').expect("a colon");
        format!(
            r#"<player name="{name}" score="{score}" win="{}"/>"#,
            u8::from(player.ends_with('*'))
        )
    };
    players.split(' ').map(player).collect()
}

#[test]
fn one_days_plays_go_in_order_of_id_however_they_are_listed() {
    for ids in [[9, 10, 11], [11, 10, 9], [10, 11, 9]] {
        let history = history(plays(&ids.map(|id| play(id, "", "")).concat()));
        let places: Vec<_> = history.plays.iter().map(|play| play.place.to_string()).collect();
        assert_eq!(places, ["play 9", "play 10", "play 11"]);
    }
}

#[test]
fn all_winners_and_no_scores_is_a_cooperative_win() {
    assert_eq!(results(&history(of_a_club("bgg-coop.xml"))), ["1 Ines+Pavel", "2 Ines+Pavel"]);
    let duels = [
        play(1, "", &seats("A:5* B:5*")),
        play(2, "", &seats("A:* B:")),
        play(3, "", &seats("A: B:")),
    ];
    let expected = ["1 A 5, 1 B 5", "1 A, 2 B", "1 A, 1 B, uncounted"];
    assert_eq!(results(&history(plays(&duels.concat()))), expected);
}

#[test]
fn a_winner_with_the_lowest_score_tells_the_direction() {
    let file = plays(&(play(1, "", &seats("A:9* B:75 C:23")) + &play(2, "", &seats("A:40 B:2"))));
    assert_eq!(results(&history(file)), ["1 A 9, 2 C 23, 3 B 75", "1 B 2, 2 A 40"]);
}

#[test]
fn an_expansion_does_not_count_again_and_equal_plays_warn() {
    let expansion = history(of_a_club("bgg-expansion.xml"));
    assert_eq!(results(&expansion), ["1 Ines 90, 2 Pavel 80", "1 Ines 90, 2 Pavel 80, uncounted"]);
    assert_remarks(&expansion.warnings, &[("play 2", "repeats play 1")]);
    let text = String::from_utf8(of_a_club("bgg-expansion.xml")).unwrap();
    assert!(history(text.replacen("90", "91", 1)).plays[1].counts);

    let twice = history(of_a_club("bgg-logged-twice.xml"));
    assert_remarks(&twice.warnings, &[("play 2", "result as play 1")]);
    assert!(twice.plays[1].counts);
}

#[test]
fn an_error_reply_is_quoted() {
    let plain = "Unauthorized. See https://boardgamegeek.com/using_the_xml_api";
    assert_refused(plain, &format!("\"{plain}\""));
    assert_refused(
        "<div class='messagebox error'>\n Invalid object or user\n</div>",
        "\"Invalid object or user\"",
    );
    assert_refused(
        "<errors><error><message>Rate limit exceeded.</message></error></errors>",
        "\"Rate limit",
    );
    assert_refused(r#"<?xml version="1.0"?><error message="Not Found"/>"#, "\"Not Found\"");
}
