//! More matches than any one batch of a table, a merge or a rescore holds.

use crate::fixtures::*;

#[test]
fn a_table_and_a_merge_reach_every_match() {
    let club = Club::new();
    let sheet = format!(
        "date,game,player1,score1,player2,score2\n{}{}",
        "2026-03-14,Azul,Ann,2,Ben,1\n".repeat(1_900),
        "2026-03-21,Azul,Anne,1,Ben,2\n".repeat(250)
    );
    assert_eq!(club.request("POST", "/imports").body(sheet).send().ok()["created"], 2_150);
    assert_eq!(table(&club, ""), "1 Ann 5700, 2 Ben 750, 3 Anne 0");

    let into = player(&club, "Ann").replace("/players/", "");
    club.post(&format!("{}/merge", player(&club, "Anne")), json!({"into": into})).ok();
    assert_eq!(each(&rows(&club, ""), "/played"), json!([2_150, 2_150]));
}

#[test]
fn a_rescore_reaches_every_match() {
    let club = club();
    for _ in 0..60 {
        club.record(DAY, &FOUR, worked_sheet());
    }
    let new = json!({"game": "stupefy", "name": "Our box", "rules": {"potion_master_points": 0}});
    let rescore = format!("/rulesets/{}/rescore", id(&club.post("/rulesets", new).created()));
    assert_eq!(club.request("POST", &rescore).send().ok()["changed_count"], 60);
    // Without the potion master's 120, Ann's 330 falls behind Cleo's 270 and Ben's 240.
    assert_eq!(table(&club, ""), "1 Cleo 180, 2 Ben 0, 3 Ann 0, 4 Dev 0");
}
