//! Who changed what.

use crate::fixtures::*;
use crate::harness::{Receiver, TestApp};

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("–")
}

/// Each entry as `what · subject · label: old → new · …`, the newest first.
fn told(club: &Client, query: &str) -> Vec<String> {
    let line = |entry: Value| {
        let differences = entry["differences"].as_array().unwrap().iter();
        let differences = differences.map(|it| {
            format!("{}: {} → {}", text(&it["label"]), text(&it["old"]), text(&it["new"]))
        });
        let head = [&entry["what"], &entry["subject"]].map(|it| text(it).to_owned());
        Vec::from_iter(head.into_iter().chain(differences)).join(" · ")
    };
    club.list(&format!("/activity?{query}")).into_iter().map(line).collect()
}

/// The entries that some work adds, the oldest first.
fn added(club: &Club, work: impl FnOnce()) -> Vec<String> {
    let before = told(club, "").len();
    work();
    told(club, "").into_iter().rev().skip(before).collect()
}

fn newest(club: &Club) -> Value {
    club.get("/activity?limit=1").ok()["items"][0].take()
}

/// A scorer's token of a player, with its id.
fn token_of(club: &Club, player: &str) -> (Client, String) {
    let new = json!({"name": "Phone", "role": "scorer", "player": player});
    let made = club.post("/tokens", new).created();
    (club.with_token(text(&made["token"])), id(&made).to_owned())
}

#[test]
fn the_owner_sees_what_one_token_did_to_two_matches_and_puts_both_back() {
    let club = club();
    let april = Club::path_of(&beats(&club, "2026-04-12", "Ann", "Ben"));
    let others = Club::path_of(&beats(&club, "2026-05-03", "Cleo", "Ben"));
    let honest = table(&club, "");
    let (cheat, token) = token_of(&club, "Dev");
    beats(&club, "2026-05-04", "Dev", "Ben");
    club.delete(&format!("/matches/{}", text(&newest(&club)["subject_id"]))).ok();
    cheat.patch(&april, json!({"players": ["Dev", "Ben"], "reason": " A typo "})).ok();
    cheat.delete(&format!("{others}?reason=Never%20played")).ok();
    cheat.post("/players", json!({"name": "Eva"})).created();
    club.delete(&format!("/tokens/{token}")).expect(204);

    let theirs = [
        "Added · Player: Eva",
        "Voided · Azul, 3 May 2026 (Cleo, Ben) · Result: 1. Cleo, 2. Ben → voided",
        "Corrected · Azul, 12 Apr 2026 (Dev, Ben) · Players: Ann, Ben → Dev, Ben \
         · Result: 1. Ann, 2. Ben → 1. Dev, 2. Ben",
    ];
    let dev = player(&club, "Dev").replace("/players/", "");
    assert_eq!(told(&club, &format!("token={token}")), theirs);
    assert_eq!(told(&club, &format!("player={dev}&limit=1")), theirs);
    assert_eq!(told(&club, "corrections=true").len(), 3);
    let exported = club.get(&format!("/players/{dev}/export")).ok()["activity"].take();
    assert_eq!(each(&exported, "/action"), json!(["created", "created"]), "Dev, and Eva by Dev");
    let corrections = Value::from(club.list(&format!("/activity?token={token}&corrections=true")));
    assert_eq!(each(&corrections, "/reason"), json!(["Never played", "A typo"]));
    assert_eq!(corrections[0]["who"], "Dev, token “Phone”");
    assert_eq!(corrections[0]["player"], json!({"id": dev, "name": "Dev"}));

    for entry in corrections.as_array().unwrap() {
        let to_version = entry["version"].as_i64().unwrap() - 1;
        let revert = json!({"version": entry["latest_version"], "to_version": to_version});
        club.post(&format!("/matches/{}/revert", text(&entry["subject_id"])), revert).ok();
    }
    assert_eq!(table(&club, ""), honest);
    assert_eq!(
        told(&club, "")[1],
        "Put back · Azul, 3 May 2026 (Cleo, Ben) · Result: voided → 1. Cleo, 2. Ben"
    );
    assert_eq!(told(&club, &format!("token={token}")), theirs, "a later change alters no entry");
}

#[test]
fn only_owners_read_it_and_a_filter_must_name_something_of_the_club() {
    let club = club().made_public();
    club.member("scorer").get("/activity").refused(403, "forbidden");
    club.without_token().get("/activity").refused(401, "unauthorized");
    let other = Club::new().with_players(&["Dev"]);
    club.get(&format!("/activity?token={}", token_of(&other, "Dev").1)).refused(404, "not_found");
    club.get(&format!("/activity?player={}", other.add_player("Eva"))).refused(404, "not_found");
    let first = club.list("/activity").pop().unwrap();
    assert_eq!(first["who"], "The admin token or the command line");
    assert_eq!(first["subject"], "Club: Owls");
}

#[test]
fn players_seasons_and_the_club_are_told_with_their_old_and_new_values() {
    let club = club();
    let lines = added(&club, || {
        club.patch("", json!({"public": true})).ok();
        club.patch(&player(&club, "Ann"), json!({"name": "Anna", "archived": true})).ok();
        let path = path_of_season(&season(&club, json!({"name": "Spring"})));
        club.patch(
            &path,
            json!({"to": "2026-05-31", "points": {"win": 2, "draw": 0.5, "loss": 0}}),
        )
        .ok();
        let penalty = json!({"player": "Ben", "points": -2, "reason": "Late"});
        let penalty = club.post(&format!("{path}/adjustments"), penalty).created();
        club.delete(&format!("{path}/adjustments/{}", id(&penalty))).expect(204);
        act(&club, &format!("{path}/close")).ok();
        act(&club, &format!("{path}/reopen")).ok();
        season(&club, json!({"name": "Mistake"}));
    });
    let new_season = "First day: – → 1 Jan 2026 · Last day: – → 31 Dec 2026 \
        · Points for a win, a draw and a loss: – → 3 / 1 / 0 · Tie-breaks: – → wins, head to head";
    assert_eq!(
        lines[..8],
        [
            "Changed · Club: Owls · Public: no → yes",
            "Changed · Player: Anna · Name: Ann → Anna · Archived: no → yes",
            &format!("Added · Season: Spring · Name: – → Spring · {new_season}"),
            "Changed · Season: Spring · Last day: 31 Dec 2026 → 31 May 2026 \
             · Points for a win, a draw and a loss: 3 / 1 / 0 → 2 / 0.5 / 0",
            "Added · Penalty or bonus: Spring · Player: – → Ben · Points: – → −2 · Reason: – → Late",
            "Deleted · Penalty or bonus: Spring · Player: Ben → – · Points: −2 → – · Reason: Late → –",
            "Closed · Season: Spring",
            "Reopened · Season: Spring",
        ]
    );
    club.delete(&format!("/seasons/{}", text(&newest(&club)["subject_id"]))).expect(204);
    assert!(told(&club, "")[0].starts_with("Deleted · Season: Mistake · Name: Mistake → –"));

    let german =
        club.request("GET", "/activity?limit=500").header("Accept-Language", "de").send().ok();
    let changed = &german["items"][6];
    assert_eq!([&changed["what"], &changed["subject"]], ["Geändert", "Saison: Spring"]);
    assert_eq!(each(&changed["differences"], "/new"), json!(["31.05.2026", "2 / 0,5 / 0"]));
}

#[test]
fn a_tournament_is_told_by_what_differs() {
    let club = club();
    let new = json!({"name": "Cup", "game": "other", "title": "Azul", "format": "swiss", "entrants": ["Ann", "Ben"]});
    let cup = format!("/tournaments/{}", id(&club.post("/tournaments", new).created()));
    let round = club.post(&format!("{cup}/rounds"), json!({"publish": true})).created();
    assert_eq!(newest(&club)["what"], "Published a round");
    assert_eq!(
        each(&newest(&club)["differences"], "/field"),
        json!(["rounds_paired", "rounds_published", "pairings"])
    );
    let table = id(&round["tables"][0]);
    let game = Club::path_of(&beats(&club, DAY, "Ann", "Ben"));
    let lines = added(&club, || {
        club.post(&format!("{cup}/entrants"), json!({"player": "Cleo"}));
        club.put(&format!("{cup}/tables/{table}/forfeit"), json!({"players": ["Ben"]})).ok();
        club.delete(&format!("{cup}/tables/{table}/forfeit")).ok();
        let penalty = json!({"player": "Ben", "points": -1, "reason": "Late"});
        club.post(&format!("{cup}/adjustments"), penalty).created();
        club.patch(&game, json!({"table": table})).ok();
    });
    let expected = [
        "Changed · Tournament: Cup · Entrants: – → Cleo",
        "Changed · Tournament: Cup · Did not show: – → Ben",
        "Changed · Tournament: Cup · Did not show: Ben → –",
        "Added · Penalty or bonus: Cup · Player: – → Ben · Points: – → −1 · Reason: – → Late",
        "Corrected · Azul, 14 Mar 2026 (Ann, Ben) · Tournament: – → Cup",
    ];
    assert_eq!(lines, expected);
    let deletion = added(&club, || drop(club.delete(&cup).expect(204)));
    assert!(
        deletion.len() == 1 && deletion[0].starts_with("Deleted · Tournament: Cup"),
        "{deletion:?}"
    );
}

#[test]
fn an_import_a_rescore_and_a_merge_are_one_line_each() {
    let club = club();
    let one_line = |work: &dyn Fn()| {
        let lines = added(&club, work);
        assert_eq!(lines.len(), 1, "{lines:?}");
        json!([lines[0], newest(&club)["match_count"]])
    };
    let sheet = "date,game,winner,loser\n2026-01-01,Go,Ann,Ida\n2026-01-02,Go,Ida,Ben\n2026-01-03,Go,Ann,Ben\n";
    let import = || drop(club.request("POST", "/imports").body(sheet).send().ok());
    assert_eq!(one_line(&import), json!(["Imported · A file", 3]));
    let undo = format!("/imports/{}/undo", text(&newest(&club)["subject_id"]));
    assert_eq!(one_line(&|| drop(act(&club, &undo).ok())), json!(["Undid an import · A file", 3]));
    import();
    let into = player(&club, "Cleo").replace("/players/", "");
    let merge =
        || drop(club.post(&format!("{}/merge", player(&club, "Ida")), json!({"into": into})).ok());
    assert_eq!(one_line(&merge), json!(["Merged · Player: Cleo · Merged with: – → Ida", 2]));
    let rename = || drop(club.patch(&title(&club, "Go"), json!({"name": "Baduk"})).ok());
    assert_eq!(one_line(&rename)[1], 3);

    for day in ["2026-02-01", "2026-02-02"] {
        club.record(day, &FOUR, worked_sheet());
    }
    let rules = json!({"game": "stupefy", "name": "Our box", "rules": {"latecomer_penalty": 5}});
    let rescore = format!("/rulesets/{}/rescore", id(&club.post("/rulesets", rules).created()));
    assert!(told(&club, "")[0].ends_with("Latecomer penalty: – → 5"));
    assert_eq!(added(&club, || drop(act(&club, &format!("{rescore}?dry_run=true")).ok())), [""; 0]);
    let rescored = one_line(&|| drop(post_twice(&club, &rescore, None).ok()));
    assert_eq!(rescored, json!(["Rescored · Ruleset: Our box", 2]));
}

#[test]
fn a_game_kept_move_by_move_has_a_line_for_its_start_its_end_and_a_reopening() {
    let club = club();
    let turn = |seat: usize, attack: u32| json!({"game": "dark_arts", "moves": [{"type": "turn", "seat": seat, "attack": attack}]});
    let play = json!({"game": "dark_arts", "rules": {"stuns_to_win": 1}});
    let path = Club::path_of(&club.record(DAY, &["Ann", "Ben"], play));
    club.post(&format!("{path}/moves"), turn(0, 1)).ok();
    club.post(&format!("{path}/undo"), json!({"version": 2})).ok();
    club.post(&format!("{path}/moves"), turn(0, 20)).ok();
    club.post(&format!("{path}/undo"), json!({"version": 4, "reason": "Miscounted"})).ok();
    club.post(&format!("{path}/moves"), turn(0, 0)).ok();
    club.post(&format!("{path}/moves"), turn(1, 20)).ok();

    let entries = club.get("/activity?limit=4").ok()["items"].take();
    assert_eq!(
        each(&entries, "/what"),
        json!(["Played to the end", "Took back", "Played to the end", "Started"])
    );
    assert_eq!(each(&entries, "/correction"), json!([true, true, false, false]));
    assert_eq!(entries[3]["differences"], json!([]));
    let result = |at: usize, side: &str| text(&entries[at]["differences"][0][side]).to_owned();
    assert!(result(0, "new").starts_with("1. Ben 1") && result(2, "new").starts_with("1. Ann 1"));
    assert_eq!([result(1, "old"), result(1, "new")], [result(2, "new"), "no result".into()]);
    assert_eq!(entries[1]["reason"], "Miscounted");
}

#[test]
fn a_members_entry_and_its_confirmation_show_with_their_players() {
    let club = club();
    let member = |player| {
        let made =
            club.post("/tokens", json!({"name": "Phone", "role": "member", "player": player}));
        club.with_token(text(&made.created()["token"]))
    };
    let [ann, ben] = ["Ann", "Ben"].map(member);
    let new = json!({"played_on": DAY, "players": ["Ann", "Ben"], "play": Club::azul(&[1, 2])});
    let path = Club::path_of(&ann.post("/matches", new).created());
    act(&ben, &format!("{path}/confirm")).ok();
    let entries = club.get("/activity?limit=2").ok()["items"].take();
    assert_eq!(each(&entries, "/what"), json!(["Confirmed", "Entered"]));
    assert_eq!(each(&entries, "/player/name"), json!(["Ben", "Ann"]));
    assert_eq!(told(&club, "corrections=true"), [""; 0]);
    ann.post(&format!("{path}/revert"), json!({"version": 2, "to_version": 1}))
        .refused(403, "forbidden");
}

#[test]
fn a_webhook_is_told_without_its_url() {
    let club = Club::new();
    let url = format!("{}/hush", Receiver::new().url());
    let made = club.post("/webhooks", json!({"url": url, "events": ["season.closed"]})).created();
    club.delete(&format!("/webhooks/{}", id(&made))).expect(204);
    let all = club.get("/activity").ok();
    assert_eq!(each(&all["items"], "/kind"), json!(["webhook", "webhook", "club"]));
    assert!(!all.to_string().contains("hush"));
}

#[test]
fn anonymising_or_deleting_a_player_leaves_none_of_their_names() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Rita Skeeter", "Skeeta", "Ben", "Mundungus"]);
    let path = Club::path_of(&beats(&club, DAY, "Skeeta", "Ben"));
    let rita = player(&club, "Rita Skeeter");
    club.patch(&rita, json!({"name": "Rita Quill"})).ok();
    let into = rita.replace("/players/", "");
    club.post(&format!("{}/merge", player(&club, "Skeeta")), json!({"into": into})).ok();
    let (hers, _) = token_of(&club, "Rita Quill");
    hers.patch(&path, json!({"counts": false, "reason": "Rita Quill was ill"})).ok();
    let cup = path_of_season(&season(&club, json!({"name": "Rita Quill's cup"})));
    let bonus = json!({"player": "Rita Quill", "points": 1, "reason": "Rita Quill hosted"});
    club.post(&format!("{cup}/adjustments"), bonus).created();
    club.delete(&cup).expect(204);
    let gone = player(&club, "Mundungus");
    club.patch(&gone, json!({"name": "Dung"})).ok();
    club.delete(&gone).expect(204);
    assert!(
        told(&club, "")
            .iter()
            .any(|line| line.starts_with("Entered · Azul, 14 Mar 2026 (Rita Quill, Ben)"))
    );

    act(&club, &format!("{rita}/anonymise")).ok();
    assert_eq!(newest(&club)["what"], "Anonymised");
    let stored = "SELECT lower(string_agg(whole::text, '')) FROM activity whole";
    let stored: String = app.database.sql().query_one(stored, &[]).unwrap().get(0);
    let all = stored + &club.get("/activity").text().to_lowercase();
    for name in ["rita", "skeet", "quill", "dung"] {
        assert!(!all.contains(name), "{name} in {all}");
    }
    assert_eq!(club.list("/activity?corrections=true")[0]["reason"], "*** was ill");
}

#[test]
fn a_pad_is_told_by_its_rows_and_their_scoring() {
    let club = Club::new();
    let pad = |each: i32| json!({"rows": [{"name": "Birds"}, {"name": "Eggs", "each": each}]});
    let title = club.post("/titles", json!({"name": "Aviary", "pad": pad(2)})).created();
    let path = format!("/titles/{}", text(&title["id"]));
    let lines = added(&club, || drop(club.patch(&path, json!({"pad": pad(3)})).ok()));
    let change = "Scoring on the pad: Row 2 (+2 each) → Row 2 (+3 each)";
    assert_eq!(lines, [format!("Changed · Title: Aviary · {change}")]);
}
