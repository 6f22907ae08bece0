//! Work that must not grow with a club's history. It is counted in statements and rows, not timed.

use std::fmt::Write;
use std::thread;

use serde_json::json;

use crate::harness::{Club, Receiver, TestApp, eventually, id};
use crate::load::result;
use crate::statements::Overheard;

fn with(statements: &[String], text: &str) -> usize {
    statements.iter().filter(|statement| statement.contains(text)).count()
}

/// Each table, house cup or change of ratings is worked out by one statement with this text.
const IN_ORDER_OF_PLAY: &str = r#"ORDER BY "results"."played_on""#;

fn ten_webhooks(club: &Club) -> [Receiver; 10] {
    [(); 10].map(|()| {
        let receiver = Receiver::new();
        club.post("/webhooks", json!({"url": receiver.url()})).created();
        receiver
    })
}

#[test]
fn ten_webhooks_cost_one_working_out_of_a_results_ratings() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    let first = Club::path_of(&club.post("/matches", result()).created());
    let by_request = app.statements_of(|| drop(club.get(&format!("{first}/ratings")).ok()));
    let (receivers, mut entered) = (ten_webhooks(&club), String::new());
    let for_webhooks = app.statements_of(|| {
        entered = Club::path_of(&club.post("/matches", result()).created());
        receivers.iter().for_each(|receiver| drop(receiver.wait_for(1)));
    });
    assert!(with(&by_request, IN_ORDER_OF_PLAY) > 0);
    assert_eq!(with(&for_webhooks, IN_ORDER_OF_PLAY), with(&by_request, IN_ORDER_OF_PLAY));
    let ratings = club.get(&format!("{entered}/ratings")).ok()["items"].take();
    assert!(receivers.iter().all(|it| it.posts()[0].json()["data"]["ratings"] == ratings));
}

#[test]
fn a_webhooks_news_waits_for_its_turn_among_the_clubs_computations() {
    let app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben"]);
    let (receivers, mut sql) = (ten_webhooks(&club), app.database.sql());
    sql.batch_execute("UPDATE webhooks SET due_at = 'tomorrow'").unwrap();
    club.post("/matches", result()).created();
    thread::scope(|scope| {
        let mut lock = sql.transaction().unwrap();
        lock.batch_execute("LOCK results").unwrap();
        let standings = scope.spawn(|| club.get("/standings"));
        eventually("the standings wait", || (app.database.waiting_for_locks() > 0).then_some(()));
        let mut sql = app.database.sql();
        sql.batch_execute("UPDATE webhooks SET due_at = now()").unwrap();
        // Another club's webhook is taken up no sooner than these.
        let (other, receiver) = (app.club(), Receiver::new());
        other
            .post("/webhooks", json!({"url": receiver.url(), "events": ["round.published"]}))
            .created();
        let new = json!({"name": "Cup", "game": "other", "format": "knockout", "entrants": ["Ann", "Ben"]});
        let cup = other.clone().with_players(&["Ann", "Ben"]).post("/tournaments", new).created();
        other
            .post(&format!("/tournaments/{}/rounds", id(&cup)), json!({"publish": true}))
            .created();
        receiver.wait_for(1);
        assert_eq!(app.database.waiting_for_locks(), 1);
        lock.commit().unwrap();
        standings.join().unwrap().ok();
    });
    receivers.iter().for_each(|receiver| drop(receiver.wait_for(1)));
}

/// The rows and index entries that PostgreSQL has read, and the rows that it has written, so far.
/// A connection reports them as it closes, which is why this restarts the server.
fn rows_read_and_written(app: &mut TestApp) -> [i64; 2] {
    let (mut sql, others) =
        (app.database.sql(), "FROM pg_stat_activity WHERE datname = current_database()");
    let open = sql.query(&format!("SELECT pid {others} AND pid <> pg_backend_pid()"), &[]).unwrap();
    let open = Vec::from_iter(open.iter().map(|row| row.get::<_, i32>(0)));
    app.restart();
    eventually("the old connections close", || {
        let left = sql.query(&format!("SELECT {others} AND pid = ANY ($1)"), &[&open]).unwrap();
        left.is_empty().then_some(())
    });
    let totals =
        "SELECT (sum(seq_tup_read) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes))::bigint,
                         sum(n_tup_ins + n_tup_upd + n_tup_del)::bigint
                  FROM pg_stat_user_tables";
    let totals = sql.query_one(totals, &[]).unwrap();
    [totals.get(0), totals.get(1)]
}

#[test]
fn undoing_an_import_of_many_titles_reads_and_writes_about_what_the_import_did() {
    const MATCHES: usize = 1_500;
    const TITLES: usize = 300;
    let mut sheet = String::from("date,game,winner,loser\n");
    for number in 0..MATCHES {
        let (year, title) = (2000 + number / TITLES, number % TITLES);
        writeln!(sheet, "{year}-03-14,Game {title},Ann,Ben").unwrap();
    }
    let mut app = TestApp::start();
    let club = app.club().with_players(&["Ann", "Ben"]);
    let report = club.request("POST", "/imports").body(sheet).send().ok();
    let imported = rows_read_and_written(&mut app);
    let undo = format!("/imports/{}/undo", id(&report));
    let report = club.through(&app.server).request("POST", &undo).send().ok();
    assert_eq!([&report["removed"], &report["titles_removed"]], [MATCHES, TITLES]);
    let both = rows_read_and_written(&mut app);
    let [read, written] = [0, 1].map(|at| both[at] - imported[at]);
    // The feed is told of each title that goes, and was not told when a match made it.
    assert!(
        written <= imported[1] + TITLES as i64,
        "{written} rows written, against {}",
        imported[1]
    );
    assert!(read <= 3 * (imported[0] + imported[1]), "{read} rows read, against {imported:?}");
}

/// Plays a tournament of one game, which Ann wins. Gives the paths of the tournament and the game.
fn finish_a_tournament(club: &Club, format: &str) -> (String, String) {
    let new = json!({"name": "Cup", "game": "other", "title": "Azul", "format": format, "entrants": ["Ann", "Ben"]});
    let cup = format!("/tournaments/{}", id(&club.post("/tournaments", new).created()));
    let (mut round, mut game) =
        (club.post(&format!("{cup}/rounds"), json!({"publish": true})).created(), result());
    game["table"] = round["tables"][0]["id"].take();
    (cup, Club::path_of(&club.post("/matches", game).created()))
}

fn wall(club: &Club) -> String {
    club.under("/clubs/").get(&club.slug).text()
}

#[test]
fn finished_tournaments_and_the_catalogue_of_titles_cost_the_wall_nothing() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    let running = json!({"name": "On", "game": "other", "title": "Azul", "format": "swiss", "entrants": ["Ann", "Ben"]});
    let running = club.post("/tournaments", running).created();
    club.post(&format!("/tournaments/{}/rounds", id(&running)), json!({"publish": true})).created();
    let after_a_result = |winners: usize| {
        club.post("/matches", result()).created();
        app.statements_of(|| assert_eq!(wall(&club).matches("Won by Ann").count(), winners))
    };
    let with_none = after_a_result(0);
    (0..12).for_each(|_| drop(finish_a_tournament(&club, "knockout")));
    let with_twelve = after_a_result(12);
    assert_eq!(with_twelve.len(), with_none.len(), "{with_twelve:#?}");
    let of_titles = with_twelve.iter().filter(|statement| statement.contains("title_spellings"));
    let is_look_up = |statement: &String| statement.contains(r#""key_hash" = "#);
    assert_eq!(Vec::from_iter(of_titles.map(is_look_up)), [true], "the running one has a title");
}

#[test]
fn correcting_a_game_of_a_finished_round_robin_and_reading_its_standings_load_it_at_most_once() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    let (cup, game) = finish_a_tournament(&club, "round_robin");
    let loads_to_crown = |version: u32, ranks: &[u32], winner: &str| {
        let statements = app.statements_of(|| {
            let result = json!({"version": version, "play": Club::azul(ranks)});
            let corrected = club.put(&format!("{game}/result"), result).ok();
            assert_eq!(corrected["warnings"][0]["code"], "winner_changed");
            let standings = club.get(&format!("{cup}/standings")).ok();
            assert_eq!(standings["rows"][0]["player"]["name"], winner);
        });
        assert_eq!(with(&statements, "AS duplicate_of"), 1, "the game is not read back");
        with(&statements, "FROM table_matches link JOIN matches")
    };
    assert_eq!(loads_to_crown(1, &[2, 1], "Ben"), 0, "the last result's review is at hand");
    let ann = format!("/players/{}", id(&club.list("/players")[0]));
    club.patch(&ann, json!({"name": "Anna"})).ok();
    assert_eq!(loads_to_crown(2, &[1, 2], "Anna"), 1);
    assert_eq!(loads_to_crown(3, &[2, 1], "Ben"), 0);

    let from_memory = club.get(&format!("{cup}/standings")).ok();
    club.post("/players", json!({"name": "Cleo"})).created();
    assert_eq!(club.get(&format!("{cup}/standings")).ok(), from_memory);
}

#[test]
fn the_list_of_seasons_works_out_only_the_one_with_a_late_result() {
    let app = Overheard::start(&[]);
    let club = Club::on(&app.server).with_players(&["Ann", "Ben"]);
    let enter = |year: i32| club.record_ranks(&format!("{year}-03-14"), &[("Ann", 1), ("Ben", 2)]);
    for year in 2011..=2020 {
        enter(year);
        let new =
            json!({"name": "Year", "from": format!("{year}-01-01"), "to": format!("{year}-12-31")});
        let close = format!("/seasons/{}/close", id(&club.post("/seasons", new).created()));
        club.request("POST", &close).send().ok();
    }
    // A season that is worked out has a table and a house cup.
    let worked_out_and_differing = |club: &Club| {
        let mut seasons = Vec::new();
        let statements = app.statements_of(|| seasons = club.list("/seasons"));
        (
            with(&statements, IN_ORDER_OF_PLAY) / 2,
            seasons.iter().filter(|it| it["differs"] == true).count(),
        )
    };
    enter(2026);
    assert_eq!(worked_out_and_differing(&club), (0, 0));
    enter(2015);
    assert_eq!(worked_out_and_differing(&club), (1, 1));

    // Final tables that come from elsewhere are checked once.
    let copy = Club::on(&app.server);
    copy.request("POST", "/imports").body(club.get("/export").bytes).send().ok();
    assert_eq!(worked_out_and_differing(&copy), (10, 1));
    copy.post("/matches", result()).created();
    assert_eq!(worked_out_and_differing(&copy), (1, 1));
}
