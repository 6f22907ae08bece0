//! Dates at the ends of the calendar and beyond them, wherever a query can carry one.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::fixtures::*;
use crate::harness::spec;

/// PostgreSQL cannot hold the first two, and chrono nothing after the third.
const BEYOND: [&str; 5] = ["-9999", "-262143", "%2B262142", "%2B999999", "10000"];

fn club_at_both_ends() -> Club {
    let club = club();
    for day in ["0000-01-01", "9999-12-31"] {
        beats(&club, day, "Ann", "Ben");
    }
    club
}

#[test]
fn a_page_has_the_months_of_the_years_0_to_9999_and_no_others() {
    let club = club_at_both_ends();
    let page =
        |month: &str| club.under("/clubs/").get(&format!("{}/matches?month={month}", club.slug));
    for month in ["0000-01", "9999-12"] {
        assert_eq!(page(month).text().matches("Won: ").count(), 1, "{month}");
    }
    for year in BEYOND {
        page(&format!("{year}-12")).expect(404);
    }
}

#[test]
fn every_date_in_a_query_is_held_to_those_years() {
    let (club, mut tried) = (club_at_both_ends(), 0);
    for (method, path, operation) in spec::operations() {
        let parameters =
            operation["parameters"].as_array().into_iter().flatten().map(spec::resolve);
        for parameter in parameters.filter(|it| it["schema"]["format"] == "date") {
            let path = path
                .replace("/v1/clubs/{club}", "")
                .replace("{id}", &uuid::Uuid::nil().to_string());
            for year in BEYOND {
                let query = format!("{path}?{}={year}-12-31", parameter["name"].as_str().unwrap());
                club.request(&method, &query).send().refused(400, "malformed_request");
                tried += 1;
            }
        }
    }
    assert!(tried > 50);
    assert_eq!(club.list("/matches?from=0000-01-01&to=9999-12-31&limit=1").len(), 2);
}

#[test]
fn a_cursor_with_such_a_date_is_refused() {
    let club = club_at_both_ends();
    let cursor = |key: Value| {
        let key = key.to_string();
        URL_SAFE_NO_PAD.encode([&Sha256::digest(&key)[..4], key.as_bytes()].concat())
    };
    let matches =
        |day, time: Option<&str>| format!("/matches?after={}", cursor(json!([day, time, 1])));
    assert_eq!(club.get(&matches(DAY, None)).ok()["items"][0]["played_on"], "0000-01-01");
    for path in [matches("-9999-01-01", None), matches(DAY, Some("-9999-01-01T00:00:00Z"))] {
        club.get(&path).refused(400, "malformed_request");
        club.under("/clubs/").get(&format!("{}{path}", club.slug)).expect(400);
    }
    let seasons = format!("/seasons?after={}", cursor(json!(["-9999-01-01", uuid::Uuid::nil()])));
    club.get(&seasons).refused(400, "malformed_request");
}
