//! The activity of a club that an earlier release stored, which kept only histories and a feed.

use serde_json::{Value, json};

use crate::harness::Database;
use crate::outcome::Outcome;

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/kept");

/// What `kept_club.rs` did in those releases.
#[test]
fn corrections_show_whole_and_can_be_put_back_and_an_import_or_a_rescore_is_one_line() {
    for (release, imports) in [("0.1.0", 2), ("0.2.0", 3)] {
        let database = Database::new();
        database.command(&["restore"]).arg(format!("{KEPT}/{release}/backup.jsonl")).succeeds();
        let slug: String = database.sql().query_one("SELECT slug FROM clubs", &[]).unwrap().get(0);
        let server = database.serve(&[]);
        let club = server.admin().under(&format!("/v1/clubs/{slug}"));
        let all = club.list("/activity?limit=500");
        let times = all.iter().map(|it| it["changed_at"].as_str().unwrap());
        let times = times.map(|time| chrono::DateTime::parse_from_rfc3339(time).unwrap());
        assert!(times.rev().is_sorted(), "{release}");
        let done = |action: &str| Vec::from_iter(all.iter().filter(|it| it["action"] == action));
        let counts = ["imported", "rescored", "restored", "revoked"].map(|it| done(it).len());
        assert_eq!(counts, [imports, 1, 1, 1], "{release}: {all:#?}");
        assert_eq!(done("revoked")[0]["who"], "Not recorded by whom");

        let reseats = |entry: &&Value| entry["differences"][0]["field"] == "players";
        let reseated = done("edited").into_iter().find(reseats).unwrap();
        let players = &reseated["differences"][0];
        assert_eq!([&players["old"], &players["new"]], ["Ann, Ben", "Gus, Guest"], "{release}");
        assert!(reseated["token_name"].is_string() && reseated["correction"] == true);
        let revert = format!("/matches/{}/revert", reseated["subject_id"].as_str().unwrap());
        let back =
            club.post(&revert, json!({"version": reseated["latest_version"], "to_version": 2}));
        assert_eq!(back.ok()["players"][0]["name"], "Ann");
        assert_eq!(club.list("/activity?limit=500").len(), all.len() + 1);
    }
}
