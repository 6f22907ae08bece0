//! Listing a server's clubs, and erasing one for good.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::json;
use uuid::Uuid;

use crate::harness::{ADMIN_TOKEN, Club, Database, TestApp, eventually};
use crate::kept_club::stock;
use crate::load::{duel, idle_turn, result};
use crate::outcome::Outcome;
use crate::races::{Pair, at_once};

/// Every row of every table that the catalogue lists, but for the two that belong to no club.
fn rows(database: &Database) -> BTreeMap<String, Vec<String>> {
    let mut sql = database.sql();
    let mut texts = |query: &str| -> Vec<String> {
        sql.query(query, &[]).unwrap().iter().map(|row| row.get(0)).collect()
    };
    let tables = texts(
        "SELECT tablename::text FROM pg_tables
         WHERE schemaname = 'public' AND tablename NOT IN ('admin_token', '__diesel_schema_migrations')",
    );
    let read = |table: String| {
        let rows = texts(&format!("SELECT whole::text FROM {table} AS whole ORDER BY 1"));
        (table, rows)
    };
    tables.into_iter().map(read).collect()
}

#[test]
fn no_row_of_an_erased_club_is_left_and_no_other_row_is_touched() {
    let app = TestApp::start_with(&["--demo"]);
    let (admin, before) = (app.server.admin(), rows(&app.database));
    stock(&app);
    for (table, rows) in rows(&app.database) {
        assert!(rows.len() > before[&table].len(), "give the kept club a row in {table}");
    }
    let slug = admin.list("/v1/clubs")[1]["slug"].as_str().unwrap().to_owned();
    admin.delete(&format!("/v1/clubs/{slug}?confirm={slug}")).expect(204);
    assert_eq!(rows(&app.database), before);

    app.database.command(&["erase-club", "--club", "demo", "--confirm", "demo"]).succeeds();
    assert!(rows(&app.database).values().all(Vec::is_empty));
}

#[test]
fn clubs_are_listed_oldest_first_and_erased_only_on_their_own_slug() {
    let app = TestApp::start();
    let (admin, clubs) = (app.server.admin(), [app.club(), app.club().made_public(), app.club()]);
    let listed = || admin.list("/v1/clubs?limit=2");
    assert_eq!(listed(), clubs.each_ref().map(|club| club.get("").ok()));
    let printed = app.database.command(&["clubs"]).succeeds();
    let lines: Vec<Vec<&str>> = printed.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| line[0])),
        clubs.each_ref().map(|it| &it.slug)
    );
    assert_eq!((lines[0][2], lines[1][2], lines[1][3]), ("private", "public", "Owls"));

    let [club, other, _] = &clubs;
    for query in ["", "?confirm=", "?confirm=yes", &format!("?confirm={}", other.slug)] {
        let problem = club.delete(query).refused(400, "malformed_request");
        assert!(problem["detail"].as_str().unwrap().contains("`confirm`"), "{problem}");
    }
    let erase =
        |slug, confirm| app.database.command(&["erase-club", "--club", slug, "--confirm", confirm]);
    erase(&club.slug, &other.slug).fails_saying(&["--confirm", "nothing is erased"]);
    erase("larks", "larks").fails_saying(&["no club `larks`"]);
    assert_eq!(listed().len(), 3);

    let confirmed = format!("?confirm={}", club.slug);
    club.delete(&confirmed).expect(204);
    club.with_token(ADMIN_TOKEN).delete(&confirmed).refused(404, "not_found");
    assert_eq!(listed().len(), 2);
}

#[test]
fn no_process_answers_for_an_erased_club_from_memory() {
    let app = TestApp::start();
    let club = app.club().made_public().with_players(&["Ann", "Ben"]);
    club.post("/matches", result()).created();
    let (duel, wall) = (duel(&club), format!("/clubs/{}", club.slug));
    let (visitor, admin) = (club.without_token(), club.with_token(ADMIN_TOKEN));
    let turn = |index| json!({"game": "dark_arts", "moves": [idle_turn(index)]});
    let cached = ["/standings", "/house-cup", "/honours"];
    cached.iter().for_each(|path| drop(visitor.get(path).ok()));
    club.post(&format!("{duel}/moves"), turn(0)).ok();
    assert!(visitor.under("").get(&wall).text().contains("Ann"));
    let streams = [&visitor, &club, &admin].map(|it| it.request("GET", "/events").open().unwrap());

    // The command is another process, so the server is told of nothing.
    app.database.command(&["erase-club", "--club", &club.slug, "--confirm", &club.slug]).succeeds();
    for path in cached.into_iter().chain([&*duel]) {
        visitor.get(path).refused(401, "unauthorized");
        club.get(path).refused(401, "unauthorized");
        admin.get(path).refused(404, "not_found");
    }
    assert!(!visitor.under("").get(&wall).text().contains("Ann"));
    for stream in streams {
        stream.into_body().into_reader().read_to_end(&mut Vec::new()).unwrap();
    }

    let successor = json!({"slug": club.slug, "name": "Larks", "public": true});
    app.server.admin().post("/v1/clubs", successor).created();
    assert_eq!(visitor.get("/standings").ok()["rows"], json!([]));
    assert!(!visitor.under("").get(&wall).text().contains("Ann"));
    admin.post(&format!("{duel}/moves"), turn(1)).refused(404, "not_found");
    club.get("").refused(401, "unauthorized");
}

#[test]
fn a_club_is_erased_in_the_middle_of_its_writes_which_then_find_no_club() {
    let pair = Pair::start();
    let before = rows(&pair.database);
    for _ in 0..3 {
        let club = Club::on(&pair.servers[0]).with_players(&["Ann", "Ben"]);
        let writes = AtomicUsize::new(0);
        let duels: Vec<String> = (0..9).map(|_| duel(&club)).collect();
        at_once(9, |job| {
            let club = club.through(&pair.servers[job % 2]);
            if job == 8 {
                eventually("writes are under way", || (writes.load(SeqCst) > 24).then_some(()));
                return drop(club.delete(&format!("?confirm={}", club.slug)).expect(204));
            }
            for index in 0.. {
                let (name, duel) = (format!("Name {}", Uuid::new_v4()), &duels[job]);
                let keyed =
                    |path: &str| club.request("POST", path).header("Idempotency-Key", &name);
                let answer = match job / 2 {
                    0 => club.post("/matches", result()),
                    1 => keyed(&format!("{duel}/moves"))
                        .json(&json!({"game": "dark_arts", "moves": [idle_turn(index)]}))
                        .send(),
                    2 => club.patch(duel, json!({"notes": name})),
                    _ => keyed("/players").json(&json!({"name": name})).send(),
                };
                if answer.status >= 300 {
                    // Its players have gone with the club.
                    let code = answer.json()["code"].take();
                    let expected = ["unauthorized", "not_found", "unknown_player"];
                    return assert!(expected.iter().any(|it| code == *it), "{}", answer.text());
                }
                writes.fetch_add(1, SeqCst);
            }
        });
        assert_eq!(rows(&pair.database), before);
    }
}
