//! Running totals, and scores that only look like them.

use duelbook_readers::Scores;

use crate::*;

fn running() -> Options {
    let mut options = go();
    options.scores = Some(Scores::Running);
    options
}

/// The sheet that has the sums of these scores so far.
fn totals_of(scores: &[[i32; 2]]) -> String {
    let rows = scores.iter().scan([0; 2], |totals, [ann, ben]| {
        *totals = [totals[0] + ann, totals[1] + ben];
        Some(format!("\n{},{}", totals[0], totals[1]))
    });
    format!("Ann,Ben{}", rows.collect::<String>())
}

#[track_caller]
fn assert_asks(sheet: &str) {
    let refusal = refusal(sheet, &go());
    assert!(refusal.to_string().contains("Set `scores` to running"), "{sheet}: {refusal}");
}

#[test]
fn a_few_rows_that_each_add_a_match_are_asked_about() {
    let three = totals_of(&[[71, 64], [50, 66], [62, 58]]);
    for sheet in [&three, "Ann,Ben\n1,0\n1,1\n2,1", "Ann,Ben,Cy,Di\n10,7,5,8\n16,17,13,15"] {
        assert_asks(sheet);
    }
    assert_eq!(results(&history_with(three, &running()))[2], "1 Ann 62, 2 Ben 58");
    assert_asks("date,Ann,Ben\n2026-03-28,183,188\n2026-03-21,121,130\n2026-03-14,71,64");
}

#[test]
fn scores_that_rise_a_little_or_with_the_game_are_scores() {
    for sheet in [
        "Ann,Ben\n71,64\n75,70",
        "Game,Ann,Ben\nRa,30,44\nAzul,71,64",
        "Ann,Ben,Cy,Di\n71,64,,\n,,50,66",
        "Ann,Ben\n71,64\n50,66\n62,58",
    ] {
        assert_eq!(history_with(sheet, &go()).warnings, [], "{sheet}");
    }
}

#[test]
fn totals_may_start_again_each_day() {
    let sheet = "date,Ann,Ben\n2026-03-14,10,7\n,16,17\n,26,21\n2026-03-21,8,10\n,18,15\n,27,25";
    assert_asks(sheet);
    let history = history_with(sheet, &running());
    assert_eq!(
        results(&history)[2..5],
        ["1 Ann 10, 2 Ben 4", "1 Ben 10, 2 Ann 8", "1 Ann 10, 2 Ben 5"]
    );
}

#[test]
fn totals_that_also_fall_are_asked_about() {
    let won = [3, 2, -1, 4, 2, -2, 3, 1, 4, -3, 2, 5, -1, -2, 3, 4, -1, 2, -4, 3];
    assert_asks(&totals_of(&won.map(|points| [points, -points])));
}

#[test]
fn totals_in_a_row_per_seat_are_warned_of() {
    let sheet =
        "Player,Points\nAnn,71\nBen,64\nAnn,121\nBen,130\nAnn,183\nBen,188\nAnn,250\nBen,241";
    assert_remarks(&history_with(sheet, &go()).warnings, &[("all rows", "running totals")]);
}
