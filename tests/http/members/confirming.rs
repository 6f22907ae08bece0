use super::*;
use crate::tournaments::Event;

fn strict_club() -> Club {
    let club = club();
    club.patch("", json!({"requires_confirmation": true})).ok();
    club
}

fn causes(club: &Club, path: &str) -> Vec<String> {
    let changes = club.get("/changes?limit=500").ok();
    let about = changes["items"].as_array().unwrap().iter().filter(|it| path.ends_with(id(it)));
    about.map(|change| change["cause"].as_str().unwrap().into()).collect()
}

#[test]
fn an_opponent_or_a_scorer_confirms_and_a_change_of_the_result_takes_that_away() {
    let club = club();
    let ([ann, ben, cleo], scorer) =
        (members(&club, ["Ann", "Ben", "Cleo"]), club.member("scorer"));
    let teams = |first: u32| {
        let placings =
            json!([{"seats": [0, 1], "rank": first}, {"seats": [2, 3], "rank": 3 - first}]);
        json!({"game": "other", "title": "Tichu", "placings": placings})
    };
    let path = Club::path_of(&ann.post("/matches", new_match(&FOUR, teams(1))).created());
    let of_scorer = enters(&scorer, &["Ann", "Ben"]);
    assert_eq!(found(&club, "unconfirmed=true"), [path.as_str()]);
    assert_eq!(found(&club, "unconfirmed=false"), [of_scorer.as_str()]);

    forbidden(confirms(&ann, &path));
    forbidden(confirms(&ben, &path));
    ann.patch(&path, json!({"notes": "Close"})).ok();
    act(&cleo, &format!("{path}/confirm?version=1")).refused(409, "stale_version");
    let confirmed = act(&cleo, &format!("{path}/confirm?version=2")).ok();
    assert_eq!(confirmed["confirmation"], "confirmed");
    assert_eq!(confirms(&scorer, &path).ok()["version"], confirmed["version"]);
    assert!(found(&club, "unconfirmed=true").is_empty());
    forbidden(ann.delete(&path));

    assert_eq!(
        scorer.patch(&path, json!({"notes": "Very close"})).ok()["confirmation"],
        "confirmed"
    );
    let changed = change(&scorer, "PUT", &path, "/result", json!({"play": teams(2)})).ok();
    assert_eq!(changed["confirmation"], "awaited");
    forbidden(ann.delete(&path));
    assert_eq!(confirms(&scorer, &path).ok()["confirmation"], "confirmed");

    let running = Club::path_of(&club.record(DAY, &["Ann", "Ben"], nearly_won()));
    confirms(&ben, &running).refused(409, "no_result");
    disputes(&ben, &running, "Wrong").refused(409, "no_result");
}

#[test]
fn where_it_is_required_a_members_result_counts_only_once_confirmed() {
    let club = strict_club();
    let [ann, ben] = members(&club, ["Ann", "Ben"]);
    let path = enters(&ann, &["Ann", "Ben"]);
    let duel = Club::path_of(&club.record(DAY, &["Ann", "Ben"], nearly_won()));
    assert_eq!(wins_round(&ann, &duel).ok()["confirmation"], "required");
    club.patch(&path, json!({"played_on": "2026-03-15"})).ok();
    assert_eq!(table(&club, ""), "");
    assert_eq!(
        club.get(&format!("{}/statistics", player(&club, "Ann"))).ok()["record"]["played"],
        0
    );
    assert!(!club.get("/export?format=csv").text().contains("Ann"));

    let copy = Club::new();
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    assert_eq!((table(&copy, ""), found(&copy, "unconfirmed=true").len()), (String::new(), 2));

    confirms(&ben, &path).ok();
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
    // Only `entered` is announced to webhooks.
    assert_eq!(causes(&club, &path), ["unconfirmed", "unconfirmed", "entered"]);
    enters(&club.member("scorer"), &["Ann", "Ben"]);
    assert_eq!(table(&club, ""), "1 Ann 6, 2 Ben 0");
}

#[test]
fn the_setting_holds_from_now_on_and_turning_it_off_lets_waiting_results_count() {
    let club = club();
    let [ann] = members(&club, ["Ann"]);
    enters(&ann, &["Ann", "Ben"]);
    club.patch("", json!({"requires_confirmation": true})).ok();
    let held = enters(&ann, &["Ann", "Ben"]);
    assert_eq!(table(&club, ""), "1 Ann 3, 2 Ben 0");
    club.patch("", json!({"requires_confirmation": false})).ok();
    assert_eq!(table(&club, ""), "1 Ann 6, 2 Ben 0");
    assert_eq!(club.get(&held).ok()["confirmation"], "awaited");
    assert_eq!(causes(&club, &held), ["unconfirmed", "entered"]);
}

#[test]
fn a_member_reports_their_table_which_waits_for_a_required_confirmation() {
    let cup = Event::new("knockout", 2, json!({}));
    let club = &cup.club;
    club.patch("", json!({"requires_confirmation": true})).ok();
    let [first, second] = members(club, ["P1", "P2"]);
    let round = club.post(&format!("{}/rounds", cup.path), json!({"publish": true})).created();
    assert!(first.under("").get(&format!("/clubs/{}/me", club.slug)).text().contains("Table 1"));

    let mut game = new_match(&["P1", "P2"], Club::azul(&[1, 2]));
    game["table"] = round["tables"][0]["id"].clone();
    let path = Club::path_of(&first.post("/matches", game).created());
    let table = format!("{}/tables/{}", cup.path, id(&round["tables"][0]));
    assert_eq!(club.get(&table).ok()["status"], "playing");
    assert_eq!(club.get(&cup.path).ok()["winners"], json!([]));

    confirms(&second, &path).ok();
    assert_eq!(club.get(&cup.path).ok()["winners"][0]["name"], "P1");
    assert_eq!(causes(club, &cup.path).last().unwrap(), "finished");
}
