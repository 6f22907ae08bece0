//! Rows among the matches that are none: sums, averages and second headers.

use crate::*;

#[test]
fn a_labelled_row_of_sums_or_averages_is_no_match() {
    for label in ["Average", "Wins", "Games won", "High score", "April total", "Total points"] {
        let undated = format!("Game,Ann,Ben\nAzul,71,64\nRa,30,40\n{label},9,8");
        let dated = format!("Date,Game,Ann,Ben\n2026-03-14,Azul,71,64\n,Ra,30,40\n,{label},9,8");
        for sheet in [undated, dated] {
            let history = history_with(&sheet, &go());
            assert_eq!(results(&history), ["1 Ann 71, 2 Ben 64", "1 Ben 40, 2 Ann 30"], "{sheet}");
            assert_eq!(history.skipped.len(), 1);
        }
    }
    let seats = "Player 1,Score 1,Player 2,Score 2\nAnn,71,Ben,64\nAnn total,71,Ben total,64";
    assert_remarks(&history_with(seats, &go()).skipped, &[("row 3", "sum of other rows")]);
}

#[test]
fn a_title_may_have_such_a_word() {
    assert_eq!(all_of("Game,Ann,Ben\nTotal War,71,64\nSum Swamp,3,4").len(), 2);
    assert_eq!(all_of("Date,Game,Ann,Ben\n2026-03-14,High Score,71,64").len(), 1);
}

#[test]
fn an_unlabelled_one_is_known_by_its_numbers() {
    for last in ["121,114", "40.3,38"] {
        let history = history_with(format!("Ann,Ben\n71,64\n30,40\n20,10\n{last}"), &go());
        assert_remarks(&history.skipped, &[("row 5", "sums or the averages")]);
    }
    assert_eq!(all_of("Ann,Ben\n3,1\n0,2\n3,3\n2,2").len(), 4);
}

#[test]
fn a_total_among_the_seats_is_no_player() {
    let history = history(
        "Date,Game,Player,Score\n2026-03-14,Azul,Ann,71\n,,Ben,64\n,,Average,67.5\n\
         2026-03-21,Azul,Ann,50\n2026-03-21,Azul,Ben,60\n2026-03-21,Azul,Total,110",
    );
    assert_eq!(results(&history), ["1 Ann 71, 2 Ben 64", "1 Ben 60, 2 Ann 50"]);
    assert_remarks(&history.skipped, &[("row 4", "sum of other"), ("row 7", "sum of other")]);
    assert_eq!(all_of("Player,Rank\nTotal,1\nBen,2"), ["1 Total, 2 Ben"]);
}

#[test]
fn new_names_over_the_players_columns_are_a_second_header() {
    let sheet = "Date,Game,Ann,Ben\n2026-03-14,Azul,71,64\n,,Cy,Di\n2026-03-21,Azul,50,60";
    assert_refused(sheet, "Row 3 is a second");
    let factions = "Date,Game,Ann,Ben\n2026-03-14,Root,30,24\n,,Cats,Birds\n\
                    2026-03-21,Root,21,30\n,,Birds,Otters";
    assert_eq!(results(&history(factions)), ["1 Ann 30, 2 Ben 24", "1 Ben 30, 2 Ann 21"]);
}

#[test]
fn one_match_may_have_several_rows() {
    let history = history("Date,Game,Ann,Ben\n2026-03-14,Azul,71,64\n,Points,3,0");
    assert_remarks(&history.skipped, &[("row 3", "a note on them")]);
}
