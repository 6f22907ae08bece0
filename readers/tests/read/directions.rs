//! Lowest wins, places, running totals and co-operative games in a sheet.

use duelbook_domain::Wins;

use crate::*;

fn scores(kind: &str) -> Options {
    let mut options = go();
    options.scores = kind.parse().ok();
    options
}

fn titled(title: &str, wins: Wins) -> Options {
    let mut options = go();
    options.titles.insert(title.into(), wins);
    options
}

#[test]
fn the_lowest_wins_by_the_option_else_by_the_title() {
    let expected = ["1 Ines 12, 2 Runa 60, 3 Pavel 101", "1 Pavel 23, 2 Ines 88, 3 Runa 104"];
    let hearts = of_a_club("lowest-wins.csv");
    for options in [scores("lowest"), titled("hearts", Wins::Lowest)] {
        let history = history_with(&hearts, &options);
        assert_eq!(results(&history), expected);
        assert_eq!(
            (history.plays[0].ranked_by, history.plays[1].ranked_by),
            (None, Some(Wins::Lowest))
        );
    }
    let mut overruled = titled("hearts", Wins::Lowest);
    overruled.scores = "highest".parse().ok();
    assert_eq!(results(&history_with(&hearts, &overruled))[1], "1 Runa 104, 2 Ines 88, 3 Pavel 23");
}

#[test]
fn winners_with_the_lowest_scores_warn_and_then_decide() {
    assert_remarks(
        &history(of_a_club("lowest-wins.csv")).warnings,
        &[("row 2", "set `scores` to lowest")],
    );
    let history = history_with("Ann,Ben,Cy,winner\n12,90,60,Ann\n80,7,31,Ben\n50,70,4,", &go());
    assert_eq!(results(&history)[2], "1 Cy 4, 2 Ann 50, 3 Ben 70");
    assert_remarks(&history.warnings, &[("row 2", "have the lowest scores")]);
}

#[test]
fn places_are_ranks_and_no_scores() {
    let history = history_with(of_a_club("places-per-player.csv"), &scores("places"));
    assert_eq!(results(&history)[1], "1 Pavel, 2 Ines, 3 Runa");
    let turned = "Name,2026-03-01,2026-03-08\nAnn,1,2\nBen,2,1";
    assert_eq!(refusal(turned, &go()).asks_for(), Some("scores"));
    assert_eq!(results(&history_with(turned, &scores("places"))), ["1 Ann, 2 Ben", "1 Ben, 2 Ann"]);
}

#[test]
fn running_totals_give_what_each_match_added() {
    let rows = [
        "2026-03-01,0,0",
        "2026-03-02,10,4",
        "2026-03-03,12,13",
        "2026-03-04,?,20",
        "2026-03-05,30,21",
        "2026-03-06,31,26",
    ];
    let newest_first: Vec<&str> = rows.iter().rev().copied().collect();
    for rows in [&rows[..], &newest_first] {
        let history =
            history_with(format!("date,Ann,Ben\n{}", rows.join("\n")), &scores("running"));
        assert_eq!(
            results(&history),
            ["1 Ann 10, 2 Ben 4", "1 Ben 9, 2 Ann 2", "1 Ben 5, 2 Ann 1"]
        );
        let causes = history.skipped.iter().zip(["No total changes", "\"?\"", "total before it"]);
        assert_eq!(
            causes.filter(|(remark, cause)| remark.reason.to_string().contains(cause)).count(),
            3
        );
    }
}

#[test]
fn a_cooperative_title_is_won_or_lost_by_all() {
    let together = titled("go", Wins::Together);
    let flags = "match,player,won\n1,Ann,yes\n1,Ben,yes\n2,Ann,no\n2,Ben,no\n3,Ann,no\n3,Ben,yes";
    assert_eq!(
        results(&history_with(flags, &together)),
        ["1 Ann+Ben", "2 Ann+Ben", "1 Ben, 2 Ann"]
    );
    let listed = history_with("players;result\nAnn, Ben;won\nAnn, Cy;lost", &together);
    assert_eq!(results(&listed), ["1 Ann+Ben", "2 Ann+Cy"]);
    let unknown = history_with("Ann,Ben\n21,21", &together);
    assert_eq!(results(&unknown), ["1 Ann+Ben 21, uncounted"]);
    assert_remarks(&unknown.warnings, &[("row 2", "nothing says which")]);
    assert_eq!(all_of("player,team,rank\nAnn,1,2\nBen,1,2"), ["2 Ann+Ben"]);
}
