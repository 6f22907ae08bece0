//! Headers, and which rows make a match.

use crate::*;

#[test]
fn the_wide_layout_has_a_column_per_player() {
    let expected = ["1 Ann 12, 2 Ben 9", "1 Ann 12, 2 Ben 9", "1 Ben 61, 1 Łucja 61, 3 Ann 50"];
    assert_eq!(results(&history(sample("wide.csv"))), expected);
}

#[test]
fn a_wide_sheet_may_have_columns_that_are_no_players() {
    let history = history(
        "#,date,game,Ann,Ben,Cy,Total,winner,weather\n\
         1,2026-03-14,Golf,30,20,-,50,Ben,rain\n2,2026-03-15,Golf,0,,1,1,,sun",
    );
    assert_eq!(results(&history), ["1 Ben 20, 2 Ann 30", "1 Cy 1, 2 Ann 0"]);
}

#[test]
fn a_row_of_totals_is_reported_and_not_imported() {
    let history = history("date,game,Ann,Ben\n2026-03-14,Azul,3,2\nTotal,,3,2");
    assert_remarks(&history.skipped, &[("row 3", "sum of other rows")]);
}

#[test]
fn a_long_sheet_with_unknown_headers_is_never_taken_for_a_wide_one() {
    for header in ["who,score,age", "who,total_points,finish"] {
        let sheet = format!("date,game,{header}\n2026-03-14,Azul,A,9,1\n2026-03-14,Azul,B,5,2");
        assert_eq!(history(sheet).people.iter().map(|it| &it.name).collect::<Vec<_>>(), ["A", "B"]);
    }
}

#[test]
fn columns_maps_other_headers() {
    let sheet = "when,game,player,total_points,finish,place,mood\n\
                 2026-03-14,Azul,A,9,2,Pub,good\n2026-03-14,Azul,B,5,1,Pub,bad";
    question(sheet, &Options::default());
    let mapping = columns("date:When,score:total_points,rank:finish,location:place");
    let history = history_with(sheet, &mapping);
    assert_eq!(results(&history), ["1 B 5, 2 A 9"]);
    assert_eq!(history.plays[0].location.as_deref(), Some("Pub"));
}

#[test]
fn a_mapping_that_fits_nothing_is_refused() {
    let refusal = read(&sample("long.csv"), &columns("rank:finish")).unwrap_err().to_string();
    assert!(refusal.contains("`columns` names \"finish\""), "{refusal}");
    assert!("points:total".parse::<duelbook_readers::Columns>().is_err());
}

#[test]
fn results_under_an_unknown_or_doubled_header_are_asked_about() {
    question("date,game,player,total_points\n2026-03-14,Azul,A,9", &Options::default());
    question("date,game,player,points,vp\n2026-03-14,Azul,A,9,1", &Options::default());
}

#[test]
fn synonyms_and_other_languages_are_known() {
    for header in [
        "game_id,Date,Game,Name,Points,Place",
        "Partie,Datum,Spiel,Spieler,Punkte,Platz",
        "Partita,Data,Gioco,Giocatore,Punteggio,Posizione",
        "Partia,Data,Gra,Gracz,Wynik,Miejsce",
        "Match #,Date (ISO),Game name,Player:,Score (VP),RANK",
    ] {
        let history = history(format!("{header}\n7,2026-03-14,Go,A,9,2\n7,2026-03-14,Go,B,5,1"));
        assert_eq!(results(&history), ["1 B 5, 2 A 9"], "{header}");
        assert_eq!(history.plays[0].label.as_deref(), Some("7"), "{header}");
    }
}

#[test]
fn the_game_option_stands_in_for_a_missing_column() {
    let sheet = "date,Ann,Ben\n2026-03-14,3,2";
    assert_refused(sheet, "Name the game with `game`");
    let history = history_with(sheet, &options(|o| o.game = Some("magistrar".into())));
    assert_eq!(history.plays[0].game, "magistrar");
}

#[test]
fn a_match_value_is_an_id_only_with_its_date_and_game() {
    let sorted_by_player = history(
        "match,date,game,player,score\n\
         1,2026-03-14,Azul,A,1\n1,2026-03-15,Azul,A,3\n1,2026-03-14,Go,A,5\n\
         1,2026-03-14,AZUL,B,2\n1,2026-03-15,Azul,B,4\n1.0,14.3.2026,Go,B,6",
    );
    assert_eq!(results(&sorted_by_player), ["1 B 2, 2 A 1", "1 B 4, 2 A 3", "1 B 6, 2 A 5"]);
    assert_eq!(sorted_by_player.plays[0].place.to_string(), "rows 2, 5");
}

#[test]
fn without_match_values_neighbours_are_a_match_until_a_player_repeats() {
    let history = history(
        "date,game,player,score\n\
         2026-03-14,Azul,A,1\n2026-03-14,Azul,B,2\n2026-03-14,Azul,a,3\n2026-03-14,Azul,C,4\n\
         2026-03-14,Go,D,5\n2026-03-14,Go,E,6\n2026-03-15,Go,F,7",
    );
    assert_eq!(results(&history), ["1 B 2, 2 A 1", "1 C 4, 2 A 3", "1 E 6, 2 D 5", "1 F 7"]);
    assert_remarks(&history.warnings, &[("row 8", "one player only")]);
}

#[test]
fn match_date_and_game_may_stand_on_the_first_row_only() {
    let history = history(
        "match,date,game,player,score\n1,2026-03-14,Azul,A,1\n,,,B,2\n\
         2,2026-03-14,Azul,C,3\n,2026-03-14,Azul,D,4\n2,,,E,5",
    );
    assert_eq!(results(&history), ["1 B 2, 2 A 1", "1 E 5, 2 D 4, 3 C 3"]);
}

#[test]
fn one_bad_row_skips_its_whole_match_and_no_other() {
    let history = history(
        "match,date,game,player,score\n\n\
         1,2026-03-14,Azul,A,1\n1,2026-13-45,Azul,B,2\n1,2026-03-14,Azul,C,2\n\
         2,2026-03-14,Azul,A,1\n2,2026-03-14,Azul,ａ,2\n\
         3,2026-03-14,,A,1\n3,2026-03-14,,B,2\n\
         4,2026-03-14,Azul,A,1,5\n4,2026-03-14,Azul,B,2\n\
         5,2026-03-14,Azul,A\u{1b}[0m,1\n\
         6,2026-03-14,Azul,01cc4029-7c44-5370-b35a-b701266dccbc,1\n\
         7,2026-03-14,Azul,A,1\n7,2026-03-14,Azul,B,2",
    );
    assert_eq!(results(&history), ["1 B 2, 2 A 1"]);
    let expected = [
        ("rows 3-5", "\"2026-13-45\" cannot be read"),
        ("rows 6-7", "A has two seats"),
        ("rows 8-9", "The game is missing"),
        ("rows 10-11", "more cells than the header"),
        ("row 12", "control character"),
        ("row 13", "shaped like a UUID"),
    ];
    assert_remarks(&history.skipped, &expected);
}

#[test]
fn a_repeated_header_is_passed_over_and_a_different_one_refused() {
    let table = "date,game,Ann,Ben\n2026-03-14,Azul,3,2\n";
    let twice = history(table.repeat(2));
    assert_eq!((twice.plays.len(), twice.skipped.len()), (2, 0));
    assert_refused(format!("{table}{}", table.replace("Ann", "Cy")), "Row 3 is a second");
}
