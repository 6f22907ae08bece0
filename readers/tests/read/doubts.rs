//! Readings that the sheet does not bear out, and the caller's own.

use duelbook_readers::{Layout, Reading};

use crate::*;

fn meanings(reading: &Reading) -> String {
    reading.columns.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn read_as(layout: Layout, meanings: &str) -> Options {
    let columns = meanings.split(' ').map(|meaning| meaning.parse().expect("a meaning")).collect();
    let mut options = go();
    options.readings = vec![Reading::new(None, layout, 1, columns)];
    options
}

#[test]
fn what_is_measured_about_a_match_is_no_player() {
    for header in ["Length", "bggYear", "Week", "Game length (min)", "Winning Score", "# of rounds"]
    {
        let history = history_with(format!("{header},Ann,Ben\n90,71,64"), &go());
        assert_eq!(results(&history), ["1 Ann 71, 2 Ben 64"], "{header}");
        assert!(history.warnings[0].reason.contains("not taken for a player"), "{header}");
    }
    assert_eq!(all_of("Ann's score,Punkte Ben\n71,64"), ["1 Ann 71, 2 Ben 64"]);
}

#[test]
fn a_column_that_may_be_no_player_is_asked_about_unless_the_club_knows_the_name() {
    for (header, numbers, cause) in [
        ("Tom Weeks", [70, 50, 61, 48, 66], "something that is counted"),
        ("Tore", [70, 50, 61, 48, 66], "something that is counted"),
        ("Vintage", [2017, 1995, 2004, 2017, 2019], "look like years"),
        ("Evening", [1, 2, 2, 3, 4], "count up"),
        ("Snacks", [300, 450, 210, 390, 240], "another scale"),
    ] {
        let scores = ["71,64", "50,66", "62,58", "44,70", "69,41"];
        let rows =
            numbers.iter().zip(scores).map(|(number, scores)| format!("\n{number},{scores}"));
        let sheet = format!("{header},Ann,Ben{}", rows.collect::<String>());
        let refusal = refusal(&sheet, &go());
        assert!(refusal.to_string().contains(cause), "{refusal}");
        let without = &refusal.sheets()[0].readings[1];
        assert_eq!(meanings(without), "ignore player_in_header player_in_header");

        let (mut chosen, mut known) = (go(), go());
        chosen.readings = vec![without.clone()];
        known.players.insert(header.to_lowercase());
        assert_eq!(history_with(&sheet, &chosen).people.len(), 2);
        assert_eq!(history_with(&sheet, &known).people.len(), 3);
    }
}

#[test]
fn names_under_unknown_headers_are_refused_with_the_reading_that_fits() {
    let sheet = "Hôte,Invité,ButsH,ButsI\nAnn,Ben,3,1\nBen,Cy,0,2\nCy,Ann,4,5";
    let refusal = refusal(sheet, &go());
    let [shown] = refusal.sheets() else { panic!("one sheet") };
    assert_eq!(shown.top[1], (2, ["Ann", "Ben", "3", "1"].map(String::from).into()));
    assert_eq!(meanings(&shown.readings[0]), "player_1 player_2 score_1 score_2");

    let given = read_as(Layout::RowPerMatch, "player_1 player_2 score_1 score_2");
    assert_eq!(results(&history_with(sheet, &given))[1], "1 Cy 2, 2 Ben 0");
    let mut mapped = go();
    mapped.columns = "player_1:Hôte,player_2:Invité,score_1:ButsH,score_2:ButsI".parse().unwrap();
    assert_eq!(history_with(sheet, &mapped).plays, history_with(sheet, &given).plays);
}

#[test]
fn a_sheet_of_winners_alone_is_refused_whatever_is_mapped() {
    assert_refused(of_a_club("winner-only.csv"), "never names the loser");
    let advised = columns("player:Winner,score:Winning Score");
    assert!(refusal(of_a_club("winner-only.csv"), &advised).to_string().contains("one side"));
    let advised = columns("player:player1,score:score1");
    assert!(refusal(of_a_club("seat-pairs.csv"), &advised).to_string().contains("whole match"));
}

#[test]
fn a_reading_that_is_sent_back_gives_the_same_plays() {
    for name in
        ["seat-pairs.csv", "opponent-column.csv", "column-per-match.csv", "merged-date.xlsx"]
    {
        let (proposed, mut options) = (history_with(of_a_club(name), &go()), go());
        options.readings.clone_from(&proposed.sheets[0].readings);
        assert_eq!(history_with(of_a_club(name), &options).plays, proposed.plays, "{name}");
    }
}

#[test]
fn a_given_reading_must_fit_its_layout_and_the_cells() {
    for (layout, meanings, cause) in [
        (Layout::RowPerSeat, "player_1 score", "which `row_per_seat` does not have"),
        (Layout::RowPerSeat, "ignore score", "needs a column that is `player`"),
        (Layout::RowPerSeat, "player score ignore score", "are taken for `score`"),
        (Layout::RowPerMatch, "score_1 player_1 score_2 player_2", "holds no names"),
        (Layout::RowPerMatch, "player_1 score_1", "fewer than two sides"),
        (Layout::RowPerMatch, "player_1 score_1 player_2 score_3", "no `player_3`"),
        (
            Layout::ColumnPerPlayer,
            "player_in_header player_in_header",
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
