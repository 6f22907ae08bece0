//! An export brings a merged player back under their id, so the feed can hold a merge in each
//! direction.

use serde_json::json;

use crate::harness::{Club, Response};

fn add_with_key(club: &Club, name: &str) -> Response {
    let request = club.request("POST", "/players").header("Idempotency-Key", name);
    request.json(&json!({"name": name})).send()
}

#[test]
fn a_repeated_request_follows_merges_forward_in_time_and_never_in_a_circle() {
    let club = Club::new();
    let found = |name| add_with_key(&club, name).created()["id"].as_str().unwrap().to_owned();
    let merge = |id: &str, into: &str| {
        club.post(&format!("/players/{id}/merge"), json!({"into": into})).ok()
    };
    let (ann, ben) = (found("Ann"), found("Ben"));
    let export = club.get("/export").bytes;
    club.patch(&format!("/players/{ann}"), json!({"name": "Anna"})).ok();
    merge(&ann, &ben);
    assert_eq!([&found("Ann"), &found("Ben")], [&ben; 2]);

    club.request("POST", "/imports").body(export).send().ok();
    assert_eq!([&found("Ann"), &found("Ben")], [&ann, &ben], "Ann is herself again");
    merge(&ben, &ann);
    assert_eq!([&found("Ann"), &found("Ben")], [&ann; 2]);

    let cleo = club.add_player("Cleo");
    merge(&ann, &cleo);
    assert_eq!([&found("Ann"), &found("Ben")], [&cleo; 2]);
}

#[test]
fn a_circle_of_players_who_are_all_gone_ends_in_a_404() {
    let club = Club::new();
    let [ann, ben] = ["Ann", "Ben"].map(|name| add_with_key(&club, name).created()["id"].take());
    let path = |id: &serde_json::Value| format!("/players/{}", id.as_str().unwrap());
    let export = club.get("/export").bytes;
    club.patch(&path(&ann), json!({"name": "Anna"})).ok();
    club.post(&(path(&ann) + "/merge"), json!({"into": ben})).ok();
    club.request("POST", "/imports").body(export).send().ok();
    club.post(&(path(&ben) + "/merge"), json!({"into": ann})).ok();
    club.delete(&path(&ann)).expect(204);
    for name in ["Ann", "Ben"] {
        add_with_key(&club, name).refused(404, "not_found");
    }
}
