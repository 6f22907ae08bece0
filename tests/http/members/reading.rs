use super::*;
use crate::harness::{read_pages, spec};

/// Plays a match with every kind of free text, each of which has `mark` in it. Gives its path.
fn typed_match(club: &Club, players: [&str; 2], mark: &str) -> String {
    let text = |kind: &str| format!("{mark}{kind}");
    let adjust = |kind| json!({"type": "adjust", "seat": 0, "honoris": 1, "note": text(kind)});
    let play = json!({"game": "magistrar", "setup": {"variants": ["mage_cards"]},
        "moves": [adjust("move"), adjust("undone")]});
    let token = club.post("/tokens", json!({"name": text("token"), "role": "scorer"})).created();
    let scorer = club.with_token(token["token"].as_str().unwrap());
    let path = Club::path_of(&scorer.post("/matches", new_match(&players, play)).created());
    change(club, "POST", &path, "/undo", json!({})).ok();
    club.patch(&path, json!({"notes": text("earlier"), "location": text("before")})).ok();
    club.patch(
        &path,
        json!({"notes": text("notes"), "location": text("location"), "reason": text("why")}),
    )
    .ok();
    let placings = Club::azul(&[1, 2])["placings"].take();
    let by_hand = json!({"play": {"game": "magistrar", "placings": placings}});
    change(club, "PUT", &path, "/result", by_hand).ok();
    disputes(&club.person("member", players[1]), &path, &text("dispute")).ok();
    path
}

const KINDS: [&str; 9] =
    ["move", "undone", "token", "earlier", "before", "notes", "location", "why", "dispute"];

/// Every answer about these matches that the client can get, and every page.
fn all_about(client: &Client, club: &Club, paths: &[&String]) -> String {
    let reads = spec::operations().filter(|(method, ..)| method == "GET");
    let below = reads.filter_map(|(_, path, _)| path.strip_prefix("/v1/clubs/{club}/matches/{id}"));
    let routes = below.flat_map(|below| paths.iter().map(move |path| format!("{path}{below}")));
    let routes = routes.chain(["/matches", "/changes"].map(String::from));
    routes.map(|route| client.get(&route).text()).collect::<String>() + &read_pages(client, club)
}

#[test]
fn a_member_reads_the_free_text_of_their_own_matches_and_of_no_others() {
    let club = club().made_public();
    let own = typed_match(&club, ["Ann", "Ben"], "ours");
    let other = typed_match(&club, ["Cleo", "Dev"], "theirs");
    // The reader goes first, and fills whatever cache there is.
    let by_reader = all_about(&club.member("reader"), &club, &[&own, &other]);
    let by_member = all_about(&club.person("member", "Ann"), &club, &[&own, &other]);
    for kind in KINDS {
        assert!(by_reader.contains(&format!("theirs{kind}")), "a reader lacks {kind}");
        assert!(by_member.contains(&format!("ours{kind}")), "a member lacks their own {kind}");
        assert!(!by_member.contains(&format!("theirs{kind}")), "a member reads another's {kind}");
    }
    let by_visitor = club.without_token().get(&own).ok();
    assert_eq!(by_visitor["disputes"][0]["player"]["name"], "Ben");
    assert!(!by_visitor.to_string().contains("oursdispute"));
}

#[test]
fn a_members_search_and_etag_tell_nothing_of_others_text() {
    let club = club();
    let own = typed_match(&club, ["Ann", "Ben"], "ours");
    let other = typed_match(&club, ["Cleo", "Dev"], "theirs");
    let [ann] = members(&club, ["Ann"]);
    assert_eq!(found(&club, "text=snotes"), [other.as_str(), &own]);
    assert_eq!(found(&ann, "text=snotes"), [own.as_str()]);
    let cleo = player(&club, "Cleo").replace("/players/", "player=");
    assert!(found(&ann, &format!("text=theirs&{cleo}")).is_empty());

    let of_reader = club.member("reader").get(&other);
    let asked =
        ann.request("GET", &other).header("If-None-Match", of_reader.header("ETag").unwrap());
    assert_eq!(asked.send().ok().get("notes"), None);
}

#[test]
fn a_member_reads_the_reason_only_of_their_own_penalty() {
    let club = club();
    let adjustments = path_of_season(&season(&club, json!({}))) + "/adjustments";
    for name in ["Ann", "Ben"] {
        club.post(&adjustments, json!({"player": name, "points": -1, "reason": "Late"})).created();
    }
    let listed = club.person("member", "Ann").list(&adjustments);
    assert_eq!((listed[0].get("reason"), listed[1].get("reason")), (Some(&json!("Late")), None));
}
