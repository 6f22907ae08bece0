//! Taking an import back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const NIGHT: &str = "match,date,game,Ann,Ben,Cy\n1,2026-03-14,Azul,9,5,\n2,2026-03-15,Ra,,30,44";

#[track_caller]
pub fn undo(club: &Club, report: &Value, query: &str) -> Value {
    club.post(&format!("/imports/{}/undo{query}", report["id"].as_str().unwrap()), json!({})).ok()
}

/// Matches removed and restored, and players and titles removed.
pub fn undone(report: &Value) -> [u64; 4] {
    ["removed", "restored", "players_removed", "titles_removed"]
        .map(|it| report[it].as_u64().unwrap())
}

pub fn kept(report: &Value) -> Vec<&str> {
    report["kept"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

/// All that a club shows of its results, less ids, versions and times.
fn state(club: &Club) -> Value {
    let names = |list: &Value| {
        list.as_array().unwrap().iter().map(|it| it["name"].clone()).collect::<Vec<_>>()
    };
    let matches = club.list("/matches").into_iter().map(|it| {
        json!([
            it["played_on"],
            it["title"],
            names(&it["players"]),
            it["outcome"],
            it["counts"],
            it["notes"]
        ])
    });
    let titles = club.list("/titles").into_iter().map(|it| json!([it["name"], it["wins"]]));
    json!([
        table(club),
        names(&json!(club.list("/players"))),
        titles.collect::<Vec<_>>(),
        matches.collect::<Vec<_>>()
    ])
}

#[test]
fn undoing_removes_what_an_import_made_and_its_file_is_new_again() {
    let club = Club::new().with_players(&["Ann"]);
    let (before, report) = (state(&club), import(&club, NIGHT));
    let path = Club::path_of(&club.list("/matches")[0]);
    assert_eq!(undone(&undo(&club, &report, "?dry_run=true")), [2, 0, 2, 2]);
    assert_eq!(club.list("/imports")[0]["undone_at"], Value::Null);

    assert_eq!(undone(&undo(&club, &report, "")), [2, 0, 2, 2]);
    assert_eq!(state(&club), before);
    club.get(&path).refused(404, "not_found");
    let feed = club.get("/changes").ok();
    let removals = feed["items"].as_array().unwrap().iter().filter(|it| it["action"] == "removed");
    assert_eq!(removals.count(), 6);
    assert_eq!(undone(&undo(&club, &report, "")), [0; 4]);

    let again = import(&club, NIGHT);
    assert_eq!((counts(&again), &again["warnings"]), ([2, 0, 0, 0, 2], &json!([])));
    let listed = club
        .list("/imports")
        .into_iter()
        .map(|it| json!([it["id"], it["created"], it["undone_at"].is_string()]));
    assert_eq!(
        listed.collect::<Vec<_>>(),
        [json!([again["id"], 2, false]), json!([report["id"], 2, true])]
    );
}

#[test]
fn what_has_been_changed_or_used_since_is_kept_and_named() {
    let club = Club::new();
    let report = import(&club, format!("{NIGHT}\n3,2026-03-16,Go,1,,7"));
    let paths: Vec<String> = club.list("/matches").iter().map(Club::path_of).collect();
    club.delete(&paths[0]).ok();
    club.patch(&paths[2], json!({"notes": "a close one"})).ok();
    club.patch(&player_path(&club, "Cy"), json!({"name": "Cyril"})).ok();
    let undoing = undo(&club, &report, "");
    assert_eq!(undone(&undoing), [2, 0, 0, 2]);
    assert_eq!(kept(&undoing), ["Azul on 2026-03-14", "Ann", "Ben", "Cyril", "Azul"]);
    assert_eq!(counts(&import(&club, NIGHT))[..3], [1, 0, 1]);
}

#[test]
fn merging_a_player_or_renaming_a_title_changes_no_match() {
    let club = Club::new().with_players(&["Benjamin"]);
    let report = import(&club, NIGHT);
    club.post(
        &format!("{}/merge", player_path(&club, "Ben")),
        json!({"into": player_id(&club, "Benjamin")}),
    )
    .ok();
    let azul = format!("/titles/{}", club.list("/titles")[0]["id"].as_str().unwrap());
    club.patch(&azul, json!({"name": "Azulejo"})).ok();
    let undoing = undo(&club, &report, "");
    assert_eq!((undone(&undoing), kept(&undoing)), ([2, 0, 2, 1], vec!["Azulejo"]));
}

fn set_lowest(club: &Club) {
    let title = format!("/titles/{}", club.list("/titles")[0]["id"].as_str().unwrap());
    club.patch(&title, json!({"wins": "lowest"})).ok();
    club.post(&format!("{title}/rescore"), json!({})).ok();
}

const HEARTS: &str =
    "match,date,game,player,score\n1,2026-03-14,Hearts,Ann,90\n1,2026-03-14,Hearts,Ben,50";

#[test]
fn a_match_that_was_only_ranked_again_is_undone_too() {
    let club = Club::new();
    let first = import(&club, HEARTS);
    let second = import(&club, HEARTS.replace("90", "40"));
    set_lowest(&club);
    assert_eq!(table(&club), "Ann 1-0-0, Ben 0-0-1");
    assert_eq!(undone(&undo(&club, &second, "")), [0, 1, 0, 0]);
    assert_eq!(table(&club), "Ann 0-0-1, Ben 1-0-0");
    assert_eq!(undone(&undo(&club, &first, "")), [1, 0, 2, 0]);
}

#[test]
fn an_undo_that_kept_something_can_be_tried_again() {
    let club = Club::new();
    let first = import(&club, HEARTS);
    let second = import(&club, HEARTS.replace("90", "40"));
    assert_eq!(kept(&undo(&club, &first, "")), ["Hearts on 2026-03-14", "Ann", "Ben", "Hearts"]);
    undo(&club, &second, "");
    let undoable =
        || club.list("/imports").iter().map(|it| it["undoable"].clone()).collect::<Value>();
    assert_eq!(undoable(), json!([false, true]));
    assert_eq!(undone(&undo(&club, &first, "")), [1, 0, 2, 1]);
    assert_eq!(undoable(), json!([false, false]));
}

#[test]
fn trying_again_spares_what_a_later_import_has_brought_back() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, HEARTS);
    let trial = import(&new, export(&old).to_string());
    new.patch(&player_path(&new, "Ann"), json!({"archived": true})).ok();
    assert_eq!(kept(&undo(&new, &trial, "")), ["Ann"]);
    import(&new, export(&old).to_string());
    assert_eq!(undone(&undo(&new, &trial, "")), [0; 4]);
    assert_eq!(new.list("/matches").len(), 1);
}

#[test]
fn an_overwritten_match_comes_back_with_its_log_and_imports_undo_in_turn() {
    let club = Club::new();
    let duel = "match,date,game,Ann,Ben\n1,2026-03-14,dark_arts,9,5\n2,2026-03-15,Ra,30,44";
    let first = import(&club, duel);
    let path = Club::path_of(&club.list("/matches")[1]);
    let log = json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": 0, "attack": 1}]});
    club.put(&format!("{path}/play"), json!({"version": 1, "play": log})).ok();
    let before = (state(&club), club.get(&path).ok()["position"].clone());

    let second = import(&club, duel.replace("9,5", "3,1").replace("30,44", "50,44"));
    assert_eq!(undone(&undo(&club, &second, "")), [0, 2, 0, 0]);
    assert_eq!((state(&club), club.get(&path).ok()["position"].clone()), before);
    assert_eq!(club.list(&format!("{path}/moves")).len(), 1);
    assert_eq!(counts(&import(&club, duel))[..3], [0, 0, 2]);
    import(&Club::new(), export(&club).to_string());

    let undoing = undo(&club, &first, "");
    assert_eq!((undone(&undoing), kept(&undoing).len()), ([1, 0, 0, 1], 3));
}

#[test]
fn an_export_can_be_undone_and_imported_again() {
    let (old, new) = (Club::new(), Club::new());
    import(&old, NIGHT);
    let trial = import(&new, export(&old).to_string());
    old.patch(&Club::path_of(&old.list("/matches")[0]), json!({"notes": "mended"})).ok();
    let (before, for_good) = (state(&new), import(&new, export(&old).to_string()));
    assert_eq!((undone(&undo(&new, &for_good, "")), state(&new)), ([0, 1, 0, 0], before));
    assert_eq!(
        counts(&upload(&new, "?dry_run=true", export(&old).to_string()).ok())[..3],
        [0, 1, 1]
    );

    assert_eq!(undone(&undo(&new, &trial, "")), [2, 0, 3, 2]);
    assert_eq!(counts(&import(&new, export(&old).to_string())), [2, 0, 0, 0, 3]);
    assert_eq!(state(&new), state(&old));
}

#[test]
fn a_repeated_key_gets_the_first_answer_and_another_club_nothing() {
    let club = Club::new();
    let path = format!("/imports/{}/undo", import(&club, NIGHT)["id"].as_str().unwrap());
    club.record_ranks("2026-04-01", &[("Ann", 1), ("Ben", 2)]);
    Club::new().post(&path, json!({})).refused(404, "not_found");
    let send = || club.request("POST", &path).header("Idempotency-Key", "once").send().ok();
    let first = send();
    assert_eq!((send(), &kept(&first)[..2]), (first.clone(), &["Ann", "Ben"][..]));
}

/// Numbered duels on two days of which either number may be the month, so that files collide.
fn file() -> impl Strategy<Value = String> {
    let names = prop::sample::subsequence(vec!["Ann", "Ben", "Cleo", "Dirk", "Eva"], 2);
    let row =
        (prop::option::of(1..3), 1..3, prop::sample::select(vec!["Azul", "Ra"]), names, 10..14);
    prop::collection::vec(row, 1..6).prop_map(|rows| {
        let lines = rows.into_iter().map(|(number, day, game, names, score)| {
            let number = number.map_or_else(String::new, |number: i32| number.to_string());
            format!("\n{number},{day}/{}/2026,{game},{},{score},{},12", 3 - day, names[0], names[1])
        });
        "match,date,game,player1,score1,player2,score2".to_owned() + &lines.collect::<String>()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        max_shrink_iters: 50,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_followed_by_the_right_file_equals_the_right_file_alone(
        (earlier, other, right) in (file(), file(), file()),
        is_same_file: bool,
        mistake in prop::sample::select(vec!["mdy", "dmy&scores=lowest", "dmy"]),
        is_voided: bool,
    ) {
        let (mistaken, careful) = (Club::new(), Club::new());
        let rightly = |club: &Club, file: &str| counts(&upload(club, "?repeats=mend&date_order=dmy", file).ok());
        rightly(&mistaken, &earlier);
        rightly(&careful, &earlier);

        let ids = |club: &Club| club.list("/matches").iter().map(Club::path_of).collect::<Vec<_>>();
        let (known, wrong) = (ids(&mistaken), if is_same_file { &right } else { &other });
        let report = upload(&mistaken, &format!("?repeats=mend&date_order={mistake}"), wrong.clone()).ok();
        for path in ids(&mistaken).iter().filter(|path| is_voided && !known.contains(path)) {
            mistaken.delete(path).ok();
        }
        prop_assert_eq!(&undo(&mistaken, &report, "")["kept"], &json!([]));
        prop_assert_eq!(state(&mistaken), state(&careful));

        prop_assert_eq!(rightly(&mistaken, &right), rightly(&careful, &right));
        prop_assert_eq!(state(&mistaken), state(&careful));
        prop_assert_eq!(&rightly(&mistaken, &right)[..2], [0, 0]);
    }
}
