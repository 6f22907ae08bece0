//! Readings that the caller gives.

use duelbook_readers::Layout;

use crate::*;

fn read_as(layout: Layout, meanings: &str) -> Options {
    let columns = meanings.split(' ').map(|meaning| meaning.parse().expect("a meaning")).collect();
    let mut options = go();
    options.readings = vec![Reading::new(None, layout, 1, columns)];
    options
}

#[test]
fn names_under_unknown_headers_are_refused_with_the_reading_that_fits() {
    let sheet = "Hôte,Invité,ButsH,ButsI\nAnn,Ben,3,1\nBen,Cy,0,2\nCy,Ann,4,5";
    let refusal = question(sheet, &go());
    let [shown] = refusal.sheets() else { panic!("one sheet") };
    assert_eq!(shown.top[1], (2, ["Ann", "Ben", "3", "1"].map(String::from).into()));
    assert_eq!(meanings(&shown.reading), "player_1 player_2 score_1 score_2");

    let given = read_as(Layout::RowPerMatch, "player_1 player_2 score_1 score_2");
    assert_eq!(results(&history_with(sheet, &given))[1], "1 Cy 2, 2 Ben 0");
    let mut mapped = go();
    mapped.columns = "player_1:Hôte,player_2:Invité,score_1:ButsH,score_2:ButsI".parse().unwrap();
    assert_eq!(history_with(sheet, &mapped).plays, history_with(sheet, &given).plays);
}

#[test]
fn a_sheet_of_winners_alone_is_refused() {
    assert_refused(of_a_club("winner-only.csv"), "never names the loser");
    let question = question(of_a_club("winner-only.csv"), &Options::default());
    assert!(question.to_string().contains("never names the loser"), "{question}");
    assert!(meanings(&question.sheets()[0].reading).starts_with("date game ignore winner"));
}

#[test]
fn a_reading_that_is_sent_back_gives_the_same_plays() {
    for name in
        ["seat-pairs.csv", "opponent-column.csv", "column-per-match.csv", "merged-date.xlsx"]
    {
        let (proposed, mut options) = (history_with(of_a_club(name), &go()), go());
        options.readings = vec![proposed.sheets[0].reading.clone()];
        assert_eq!(history_with(of_a_club(name), &options).plays, proposed.plays, "{name}");
    }
}

#[test]
fn a_given_reading_must_fit_its_layout_and_the_cells() {
    for (layout, meanings, cause) in [
        (Layout::RowPerSeat, "player_1 score ignore ignore", "which `row_per_seat` does not have"),
        (Layout::RowPerSeat, "ignore score ignore ignore", "needs a column that is `player`"),
        (Layout::RowPerSeat, "player score ignore score", "are taken for `score`"),
        (Layout::RowPerMatch, "score_1 player_1 score_2 player_2", "holds no names"),
        (Layout::RowPerMatch, "player_1 score_1 ignore ignore", "fewer than two sides"),
        (Layout::RowPerMatch, "player_1 score_1 player_2 score_3", "no `player_3`"),
        (
            Layout::ColumnPerPlayer,
            "player_in_header player_in_header ignore ignore",
            "1 of 1 plays cannot be read",
        ),
    ] {
        let refusal = refusal("p1,s1,p2,s2\nAnn,3,Ben,7", &read_as(layout, meanings));
        assert!(refusal.to_string().contains(cause), "{meanings}: {refusal}");
    }
}

#[test]
fn a_refusal_names_the_option_that_settles_it() {
    let game = options(|options| options.game = Some("Uno".into()));
    for (name, option) in [
        ("no-dates.csv", "date"),
        ("places-per-player.csv", "scores"),
        ("running-totals.csv", "scores"),
    ] {
        let refusal = refusal(of_a_club(name), &game);
        assert_eq!(refusal.asks_for(), Some(option));
        assert!(refusal.to_string().contains(&format!("`{option}`")), "{refusal}");
    }
}

#[test]
fn a_reading_is_applied_only_when_no_filled_column_is_left_open() {
    let sheet = "Ann,Ben,Cy,Di\n3,7,9,";
    for open in
        ["player_in_header player_in_header unassigned", "player_in_header player_in_header"]
    {
        let question = question(sheet, &read_as(Layout::ColumnPerPlayer, open));
        assert!(question.to_string().contains("unassigned: \"Cy\"."), "{question}");
        assert_eq!(question.sheets()[0].open_columns, [2]);
    }
    let whole = read_as(Layout::ColumnPerPlayer, "player_in_header player_in_header ignore");
    assert_eq!(results(&history_with(sheet, &whole)), ["1 Ben 7, 2 Ann 3"]);
}

#[test]
fn a_sheet_without_a_header_has_the_header_row_0() {
    let history = history_with(of_a_club("no-header.csv"), &go());
    assert_eq!(history.sheets[0].reading.header_row, 0);
    let expected = ["1 Ines, 2 Pavel", "1 Ines, 2 Runa", "1 Pavel, 2 Ines", "1 Runa, 2 Pavel"];
    assert_eq!(results(&history), expected);
    assert!(question(of_a_club("no-header.csv"), &go()).to_string().contains("A, B, C, D"));
}
