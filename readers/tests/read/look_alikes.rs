//! Sheets that look like one of the layouts, and mean something else.

use duelbook_domain::Wins;
use duelbook_readers::Scores;

use crate::*;

#[track_caller]
fn assert_asks(sheet: &str, option: &str, cause: &str) {
    let refusal = refusal(sheet, &go());
    assert!(refusal.to_string().contains(cause), "{sheet}: {refusal}");
    assert_eq!(refusal.asks_for(), Some(option), "{sheet}");
}

#[track_caller]
fn assert_warns(sheet: &str, place: &str, cause: &str) {
    assert_remarks(&history_with(sheet, &go()).warnings, &[(place, cause)]);
}

#[test]
fn seats_that_may_be_missing_or_in_the_wrong_team_are_asked_about() {
    for (sheet, cause) in [
        ("Player1_A,Player2_A,Player1_B,Player2_B,Result\nAnn,Ben,Cy,Di,10:4", "team-mates"),
        ("Host,Player 2,Player 3,Winner\nAnn,Ben,Cy,Ben", "seats start with"),
        ("Player 1,Player 2,Guest player,Winner\nAnn,Ben,Zed,Ann", "names too"),
        ("Black,White,Result\nAnn,Ben,W\nBen,Cy,L", "2 of 2 plays"),
        ("1st,2nd\nAnn (80),Ben (70)\nBen (81),Ann (40)", "two people"),
        (
            "Players,Winner\nAnn (Cats)+Ben (Birds),Ann (Cats)\nAnn (Owls)+Ben (Cats),Ben (Cats)",
            "two people",
        ),
    ] {
        assert_asks(sheet, "reading", cause);
    }
    assert_warns("Winner,Loser\n\"Mary\nAnn\",Ben", "row 2", "taken for one name");
    assert_warns("1st,2nd,3rd\nAnn,Ben,Cy\nAnn,Ben*,Di", "all rows", "two people");
    assert_warns("1st,2nd,3rd\nAnn,Ben,Cy\nAnn,Ben (tie),Di", "all rows", "two people");
}

/// Three matches of two against two, in which four people each partner all the others.
fn doubles(joiner: &str) -> String {
    let rows = "\nAnn_Ben,Cy_Di,10,4\nAnn_Cy,Ben_Di,7,10\nAnn_Di,Ben_Cy,10,9";
    "Team 1,Team 2,Score 1,Score 2".to_owned() + &rows.replace('_', joiner)
}

#[test]
fn team_mates_who_are_written_as_one_name_are_asked_about() {
    for joiner in [" ", "-", "", "_", " y "] {
        assert_asks(&doubles(joiner), "reading", "as team-mates' do");
    }
    let losers = "Winner,Losers\nAnn,Ben Cy Di\nBen,Cy Di Ann\nAnn,Cy Ben Di\nBen,Di Ann Cy";
    assert_asks(losers, "reading", "as team-mates' do");
    assert_warns("Winner,Loser\nAnn,Ben\nCy,Ann Ben", "all rows", "\"Ann Ben\" is taken for one");
    assert_eq!(all_of(doubles(" & "))[0], "1 Ann+Ben 10, 2 Cy+Di 4");
    let mut known = go();
    let teams = ["ann ben", "cy di", "ann cy", "ben di", "ann di", "ben cy"];
    known.players.extend(teams.map(String::from));
    assert_eq!(results(&history_with(doubles(" "), &known))[0], "1 Ann Ben 10, 2 Cy Di 4");
}

#[test]
fn people_who_share_first_names_and_surnames_are_no_teams() {
    for rows in [
        "Ann Lind,Tom Lind\nAnn Berg,Tom Berg\nLee Scott,Ann Lee",
        "Nguyen Van An,Nguyen Thi Lan\nNguyen Minh,Tran Nguyen Khoa\nLe Hoa,Pham Duc",
        "J.R.,R.J.\nT.J.,J.T.\nR.T.,T.R.",
    ] {
        let history = history_with(format!("Winner,Loser\n{rows}"), &go());
        assert_eq!((history.people.len(), history.warnings), (6, vec![]), "{rows}");
    }
}

#[test]
fn several_columns_for_each_player_are_asked_about() {
    for headers in [
        "Ann,Ben,Ann Birds,Ben Birds",
        "Ann,Ben,Ann 2,Ben 2",
        "Ann Birds,Ben Birds,Ann Eggs,Ben Eggs",
    ] {
        assert_asks(&format!("{headers}\n70,89,46,66"), "reading", "several such columns");
    }
    let mut as_advised = go();
    as_advised.columns = "ignore:Ann Birds,ignore:Ben Birds".parse().unwrap();
    let history = history_with("Ann,Ben,Ann Birds,Ben Birds\n70,89,46,66", &as_advised);
    assert_eq!(results(&history), ["1 Ben 89, 2 Ann 70"]);
    let namesakes = "Ann Lind,Ann Berg,Tom Lind,Ben\n70,89,46,66";
    assert_eq!(all_of(namesakes), ["1 Ann Berg 89, 2 Ann Lind 70, 3 Ben 66, 4 Tom Lind 46"]);
}

#[test]
fn a_header_that_says_low_wins_is_asked_about() {
    let sheet = "Player,Score (low wins)\nAnn,12\nBen,101";
    assert_asks(sheet, "scores", "(low wins)");
    let (mut told, mut titled) = (go(), go());
    told.scores = Some(Scores::Lowest);
    titled.titles.insert("go".into(), Wins::Lowest);
    for options in [told, titled] {
        assert_eq!(results(&history_with(sheet, &options)), ["1 Ann 12, 2 Ben 101"]);
    }
}

#[test]
fn names_in_cells_are_read_as_their_writer_meant_them() {
    for (sheet, expected) in [
        (
            "Player 1a,Player 1b,Player 2a,Player 2b,Result\nAnn,Ben,Cy,Di,4:10",
            &["1 Cy+Di 10, 2 Ann+Ben 4"][..],
        ),
        ("1st,2nd,3rd\nAnn & Ben,,Cy & Di", &["1 Ann, 1 Ben, 3 Cy, 3 Di"]),
        ("Red,Blue,Orange,Winner\nAnn,Ben,Cy,Red", &["1 Ann, 2 Ben, 2 Cy"]),
        ("Players,Winner\n\"Ann, Ben, and Cy\",Ann", &["1 Ann, 2 Ben, 2 Cy"]),
        ("Winner,Loser\nAnn,\"Ben\nCy\"\nBen,Ann", &["1 Ann, 2 Ben, 2 Cy", "1 Ben, 2 Ann"]),
        ("P1,P2,P1 won?\nAnn,Ben,TRUE\nBen,Cy,FALSE", &["1 Ann, 2 Ben", "1 Cy, 2 Ben"]),
        ("White,Black,Result\nAnn,Ben,W\nBen,Cy,L", &["1 Ann, 2 Ben", "1 Cy, 2 Ben"]),
        (
            "P1,S1,P2,S2\nAnn,3,?,5\nAnn,2,Ben,1\nAnn,4,Cy,0",
            &["1 guest 5, 2 Ann 3", "1 Ann 2, 2 Ben 1", "1 Ann 4, 2 Cy 0"],
        ),
    ] {
        assert_eq!(all_of(sheet), expected, "{sheet}");
    }
}

#[test]
fn a_position_that_goes_against_the_scores_may_be_the_order_of_play() {
    let sheet = |header: &str| {
        let scores = [[6, 10, 8], [7, 5, 10], [9, 10, 4]];
        let rows = scores.map(|[a, b, c]| format!("\nAnn,1,{a}\nBen,2,{b}\nCy,3,{c}"));
        format!("Player,{header},Points{}", rows.concat())
    };
    assert_asks(&sheet("Position"), "reading", "In 3 of 3 plays");
    assert_warns(&sheet("Place"), "all rows", "goes against the scores");
    for (meaning, first) in
        [("ignore", "1 Ben 10, 2 Cy 8, 3 Ann 6"), ("rank", "1 Ann 6, 2 Ben 10, 3 Cy 8")]
    {
        let mut told = go();
        told.columns = format!("{meaning}:Position").parse().unwrap();
        assert_eq!(results(&history_with(sheet("Position"), &told))[0], first);
    }
    let by_turn = "First,Second,First score,Second score\nAnn,Ben,3,20\nBen,Ann,14,2\nBen,Ann,1,22";
    assert_asks(by_turn, "reading", "goes against the scores");
    let mut as_advised = go();
    as_advised.columns =
        "player_1:First,score_1:First score,player_2:Second,score_2:Second score".parse().unwrap();
    assert_eq!(results(&history_with(by_turn, &as_advised))[0], "1 Ben 20, 2 Ann 3");
    assert_warns(&(by_turn.to_owned() + "\nAnn,Ben,5,9"), "all rows", "In 1 of 4 plays");
    let low_wins = "First,Second,First score,Second score".to_owned() + &"\nAnn,Ben,3,20".repeat(3);
    assert_eq!(history_with(low_wins, &go()).warnings, []);
}

#[test]
fn a_row_per_player_that_is_no_seat_is_asked_about() {
    for (sheet, cause) in [
        ("Rank,Player,Games,Points\n1,Ann,10,21\n2,Ben,10,15", "looks like standings"),
        ("Player,Points,Bonus,Total\nAnn,50,20,70\nBen,55,2,57", "either could be the score"),
        ("Name,Surname,Score\nAnn,Lind,6\nBen,Kurz,7\nAnn,Berg,5\nCy,Ott,4", "more than one"),
        ("Player,Opponents,Result\nAnn,Ben & Cy,Win", "no row of their own"),
        ("Player,Opponent,Score\nAnn,2,40\nBen,1,38\nCy,4,20\nDi,3,30", "cannot pair"),
        ("Game,Player,Score\nRa,Ann,9\nAzul,Ann,60\nRa,Ben,7\nAzul,Ben,70", "lie apart"),
    ] {
        assert_asks(sheet, "reading", cause);
    }
    let places = "\nAnn;2\nBen;1\nCy;3".repeat(3);
    assert_asks(&format!("Spieler;Ergebnis{places}"), "scores", "as places do");
    assert_warns(&format!("Spieler;Punkte{places}"), "all rows", "as places do");
}

#[test]
fn two_tables_of_one_evening_are_parted_by_whatever_tells_them_apart() {
    let (noon, night) = ("2026-03-14 12:00", "2026-03-14 21:00");
    for (header, cells) in [
        ("Game code", ["a7", "a7", "b2", "b2"]),
        ("session_id", ["17", "17", "18", "18"]),
        ("Timestamp", [noon, noon, night, night]),
        ("Played against", ["Ben", "Ann", "Di", "Cy"]),
        ("Team,Opponent", ["Orcs,Ben", "Elves,Ann", "Orcs,Di", "Orcs,Cy"]),
    ] {
        let [a, b, c, d] = cells;
        let sheet = format!("Player,Score,{header}\nAnn,9,{a}\nBen,7,{b}\nCy,8,{c}\nDi,4,{d}");
        assert_eq!(all_of(sheet), ["1 Ann 9, 2 Ben 7", "1 Cy 8, 2 Di 4"], "{header}");
    }
    let sent_by_each = format!("Player,Score,Timestamp\nAnn,9,{noon}\nBen,7,{night}");
    assert_eq!(all_of(sent_by_each), ["1 Ann 9, 2 Ben 7"]);
}

#[test]
fn rows_that_may_not_be_one_match_are_warned_of() {
    assert_warns("Player,Place\nAnn,1\nBen,2\nCy,1\nDi,2", "rows 2-5", "start again");
    assert_warns("Player,Score\nAnn,9\nBen,9\n\nCy,4\nDi,4", "rows 2, 3, 5, 6", "empty row");
    assert_warns(
        "Player,Score,Won\nAnn,9,x\nBen,7,\nCy,8,x\nDi,4,",
        "rows 2-5",
        "different scores",
    );
    assert_warns("Player,Score\nAnn,9\nBen,7\nCy,8\nAnn,4\nBen,5", "rows 2-4", "\"Cy\" may belong");
}

#[test]
fn two_tables_that_no_teams_explain_are_asked_about() {
    for (sheet, cause) in [
        ("Player,Score\nAnn,9\nBen,7\n\nCy,8\nDi,4", "empty row"),
        ("Player,Place,Score\nAnn,1,9\nBen,2,7\nCy,1,8\nDi,2,4", "start again"),
        ("Player,Place\nAnn,1\nBen,2\nCy,3\nDi,1\nEd,2", "start again"),
        ("Name,Score,Players\nAnn,9,2\nBen,7,2\nCy,8,2\nDi,4,2", "several matches"),
    ] {
        assert_asks(sheet, "reading", cause);
        let mut confirmed = go();
        confirmed.readings.clone_from(&refusal(sheet, &go()).sheets()[0].readings);
        let history = history_with(sheet, &confirmed);
        assert_eq!((history.plays.len(), history.warnings.len()), (1, 1));
    }
}

#[test]
fn a_zero_that_is_far_from_every_score_may_mark_who_sat_out() {
    let sheet = "Ann,Ben,Cy,Di\n40,38,0,0\n61,0,51,44\n0,47,55,0";
    assert_asks(sheet, "scores", "who sat out");
    let mut highest = go();
    highest.scores = Some(Scores::Highest);
    assert_eq!(results(&history_with(sheet, &highest))[0], "1 Ann 40, 2 Ben 38, 3 Cy 0, 3 Di 0");
    assert_warns("Ann,Ben,Cy\n40,38,0\n61,0,51\n0,47,35", "all rows", "sat out");
    let hearts = "Ann,Ben,Cy,Di\n13,0,0,13\n3,0,19,4\n0,2,8,16";
    assert_eq!(history_with(hearts, &go()).warnings, []);
}

#[test]
fn a_row_that_says_loss_is_lost_whatever_its_score() {
    let sheet = "Player,Opponent,Result,Score,Their score\nAnn,Ben,Loss,40,30\nAnn,Cy,L,7,7";
    assert_eq!(all_of(sheet), ["1 Ben 30, 2 Ann 40", "1 Cy 7, 2 Ann 7"]);
}

#[test]
fn headers_over_numbers_that_are_no_players_are_asked_about() {
    for (sheet, cause) in [
        ("Person,Birds,Eggs\nAnn,40,12", "known as the player"),
        ("Opponent,My score,Their score\nBen,40,38", "known as the player"),
        (",Azul,Catan\nAnn,50,10\nBen,30,7", "known as the player"),
        ("P1,S1,P2,S2\nAnn,3,?,5", "known as the player"),
        ("Ann,Opponent\n40,38", "no one person's name"),
        ("Ann,Ben,,Ann,Ben\n10,4,,10,4", "two columns"),
    ] {
        assert_asks(sheet, "reading", cause);
    }
    let seldom = "Ann,Ben,Cy\n10,7,3\n5,10,4\n10,2,\n6,10,4\n10,4,5\n3,10,6";
    assert_eq!(all_of(seldom)[0], "1 Ann 10, 2 Ben 7, 3 Cy 3");
    assert_warns("Ann & Ben,Cy\n90,40", "column Ann & Ben", "one player");
}

#[test]
fn numbers_under_players_that_may_be_no_scores_are_asked_about() {
    let with_zeros = "Ann,Ben,Cy,Di\n1,2,0,3\n0,1,2,0\n3,0,1,2";
    assert_asks(with_zeros, "scores", "a 0 for who sat out");
    let mut places = go();
    places.scores = Some(Scores::Places);
    assert_eq!(results(&history_with(with_zeros, &places))[1], "1 Ben, 2 Cy");

    assert_asks("Ann,Ben,Cy,Winner\n1,2,3,Ann\n3,1,2,Ben", "scores", "as places do");
    assert_eq!(all_of("Ann,Ben,Cy,Winner\n1,2,3,Cy\n3,1,2,Ann")[0], "1 Cy 3, 2 Ben 2, 3 Ann 1");
    assert_asks("Ann,Ben,Cy\n1,1,\n1,,1\n1,1,1", "scores", "who came");
    assert_warns("Ann,Ben,Cy,Di\n40,38,0,0\n61,0,51,44", "all rows", "sat out");
}

#[test]
fn a_total_with_a_date_is_no_match() {
    let history = history("date,game,Ann,Ben\n2026-03-14,Ra,30,40\n2026-03-14,Total,30,40");
    assert_remarks(&history.skipped, &[("row 3", "sum of other rows")]);
}

#[test]
fn a_form_may_ask_for_the_day_beside_its_timestamp() {
    let form = "Timestamp,When did you play?,Which game did you play?,Winner,Loser\n\
        2026/03/20 10:00:01,2026-03-14,Hive,Ann,Ben";
    assert_refused(form, "hold dates");
    let history = history_with(form, &columns("date:When did you play?"));
    assert_eq!((dates(&history), &*history.plays[0].title), (vec!["2026-03-14".into()], "Hive"));
}
