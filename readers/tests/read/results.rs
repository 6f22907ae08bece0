//! How scores, ranks, winners and teams become placings.

use duelbook_domain::House;

use crate::*;

#[track_caller]
fn assert_result(extra: &str, rows: &[&str], expected: &str) {
    let history = one_match(extra, rows);
    assert_eq!(results(&history), [expected], "{:?}", history.skipped);
}

#[test]
fn recorded_winners_come_first_whatever_the_scores_say() {
    assert_result("score;winner", &["A;9;", "B;1;x", "C;5;"], "1 B 1, 2 A 9, 3 C 5");
    assert_result("rank;winner", &["A;1;", "B;3;x", "C;2;x"], "1 B, 1 C, 3 A");
}

#[test]
fn the_others_follow_by_rank_then_by_score_then_level() {
    let extra = "score;rank;winner";
    assert_result(extra, &["A;;;x", "B;9;3;", "C;1;2;"], "1 A, 2 C 1, 3 B 9");
    assert_result(extra, &["A;;;x", "D;;;", "B;-9;;", "C;-11;2;"], "1 A, 2 B -9, 3 C -11, 4 D");
    assert_result(extra, &["A;;;x", "B;;;", "C;;2;"], "1 A, 2 B, 2 C");
}

#[test]
fn with_no_winner_rank_and_then_score_decide() {
    assert_result("score;rank", &["A;9;2", "B;1;1"], "1 B 1, 2 A 9");
    assert_result("score;rank", &["A;9;", "B;1;1"], "1 A 9, 2 B 1");
}

#[test]
fn a_shared_place_may_be_written_in_many_ways() {
    assert_result("rank", &["A;1.5", "B;1,5", "C;3.0", "D;4th"], "1 A, 1 B, 3 C, 4 D");
    assert_result("rank", &["A;=1", "B;1.", "C;2"], "1 A, 1 B, 3 C");
}

#[test]
fn a_winner_cell_is_a_yes_in_any_language() {
    for yes in ["1", "1.0", "x", "X", "yes", "TRUE", "ja", "sì", "SÌ", "tak"] {
        assert_result("winner", &["A;0", &format!("B;{yes}"), "C;nein"], "1 B, 2 A, 2 C");
    }
}

#[test]
fn a_winner_cell_may_name_players_a_team_or_a_draw() {
    assert_result("winner", &["Ann;ben", "Ben;ben"], "1 Ben, 2 Ann");
    assert_result("winner", &["Ann;Tak", "Tak;Tak"], "1 Tak, 2 Ann");
    assert_result("winner", &["Ann;Ben & Cy", "Ben;", "Cy;"], "1 Ben, 1 Cy, 3 Ann");
    assert_result("team;winner", &["A;red;Blue", "B;blue;", "C;Blue;"], "1 B+C, 2 A");
    assert_result("winner", &["A;draw", "B;draw"], "1 A, 1 B");
}

#[test]
fn a_cell_that_cannot_be_read_skips_its_play() {
    for (extra, cell, cause) in [
        ("winner", "Zed", "\"Zed\" is not one of the players"),
        ("rank", "0", "\"0\" is no place"),
        ("score", "NaN", "\"NaN\" is not a number"),
        ("score", "#DIV/0!", "is not a number"),
        ("score", "1e13", "is not a number"),
        ("score", "10-5", "is not a number"),
        ("score;counts", "1;maybe", "neither yes nor no"),
    ] {
        let history = one_match(extra, &[&format!("Ann;{cell}"), "Ben"]);
        assert_remarks(&history.skipped, &[("rows 2-3", cause)]);
        assert!(history.plays.is_empty());
    }
}

#[test]
fn a_play_without_a_result_is_level_and_does_not_count() {
    assert_result("score", &["A;", "B;"], "1 A, 1 B, uncounted");
    assert_result("score", &[";"], "uncounted");
    assert_result("score;counts", &["A;2;false", "B;1;false"], "1 A 2, 2 B 1, uncounted");
}

#[test]
fn an_empty_name_is_a_guest() {
    assert_result("rank", &["A;2", ";1", ";3"], "1 guest, 2 A, 3 guest");
}

#[test]
fn team_mates_share_one_score() {
    assert_result("team;score", &["A;1;7", "B;2;9", "C;1,0;7", "D;2;"], "1 B+D 9, 2 A+C 7");
    let torn = one_match("team;score", &["A;1;7", "B;2;9", "C;1;4"]);
    assert_remarks(&torn.skipped, &[("rows 2-4", "different scores")]);
    let decided = one_match("team;score;winner", &["A;1;7;x", "B;2;9", "C;1;4"]);
    assert_remarks(&decided.warnings, &[("rows 2-4", "different scores")]);
}

#[test]
fn house_mates_are_one_side_under_their_house() {
    let long = history(sample("long.csv"));
    assert_eq!(results(&long)[0], "1 Ann+Eva 330, 2 Jörg 270, 3 Ben 240, 4 Niccolò -50");
    assert_eq!(long.plays[0].placings[0].house, Some(House::Gryffindor));

    let italian = one_match("squadra;punti", &["A;Serpeverde;1", "B;GRIFONDORO;2"]);
    let houses: Vec<_> = italian.plays[0].placings.iter().map(|side| side.house).collect();
    assert_eq!(houses, [Some(House::Slytherin), Some(House::Gryffindor)]);

    let typo = history("date,game,player,house,score\n2026-03-14,Stupefy!,A,Slitherin,1\n,,B,,2");
    assert_remarks(&typo.warnings, &[("rows 2-3", "\"Slitherin\" is none of the four houses")]);
}

#[test]
fn two_duellists_of_one_house_are_opponents() {
    let duel = "date,game,player,house,score\n\
                2026-03-14,dark_arts,A,Ravenclaw,3\n2026-03-14,dark_arts,B,Ravenclaw,1";
    assert_eq!(results(&history(duel)), ["1 A 3, 2 B 1"]);
}

#[test]
fn the_three_games_are_recognised_by_their_titles_in_any_edition() {
    for (title, game) in [
        ("Harry Potter: Stupefy!", "stupefy"),
        ("STUPÉFIX!", "stupefy"),
        ("Stupor!", "stupefy"),
        ("Stupeficium", "stupefy"),
        ("Harry Potter: Mistrz Pojedynków", "stupefy"),
        ("stupefy", "stupefy"),
        ("magistrar", "magistrar"),
        ("Hogwarts Battle – Defence Against the Dark Arts", "dark_arts"),
        ("Defense against the Dark Arts", "dark_arts"),
        ("Difesa contro le Arti Oscure", "dark_arts"),
        ("Obrona przed czarną magią", "dark_arts"),
        ("Verteidigung gegen die dunklen Künste", "dark_arts"),
        ("Harry Potter: Hogwarts Battle", "other"),
    ] {
        let history = history(format!("date,game,Ann,Ben\n2026-03-14,{title},1,2"));
        assert_eq!(history.plays[0].game, game, "{title}");
    }
}
