//! What a small club notices while a large one does its worst within the limits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, Scope, sleep};
use std::time::Duration;

use chrono::{Days, NaiveDate};
use serde_json::json;

use crate::harness::{Client, Club, TestApp};
use crate::history::{self, player};
use crate::load::{self, Connection};
use crate::{moves, plays, report};

const PROBES: usize = 100;
const BETWEEN_PROBES: Duration = Duration::from_millis(40);

pub fn beside_rest() {
    let app = TestApp::start_with(&["--rate-limit", "50", "--trusted-proxies", "127.0.0.1"]);
    let large = history::club_with_results(&app, 20_000, 5_000).made_public();
    let (small, duel) = (history::club_with_results(&app, 100, 8), plays::long_duel());
    let probe = || {
        let (mut connection, health) =
            (Connection::to(&small), load::get(&small.under(""), "/health"));
        let moves = moves::start(&small, &duel, 0, PROBES, load::keyed_post);
        let times = moves.iter().enumerate().map(|(count, next)| {
            sleep(BETWEEN_PROBES);
            connection.time(&health);
            // As at a club night, where a result now and then has the table worked out anew.
            if count % 10 == 0 {
                small.record_ranks("2026-03-14", &[(&player(0), 1), (&player(1), 2)]);
            }
            (connection.time(next), connection.time(&load::get(&small, "/standings")))
        });
        times.unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (beset, at_rest) = report::alternate(|| while_at_its_worst(&large, probe), probe);
    let ((beset_moves, beset_tables), (moves, tables)) =
        (beset.into_iter().unzip(), at_rest.into_iter().unzip());
    report::time_beside("A move while another club does its worst", (beset_moves, moves));
    report::time_beside("Standings while another club does its worst", (beset_tables, tables));
}

fn while_at_its_worst<T>(club: &Club, probe: impl Fn() -> T) -> T {
    let (visitor, stop, asked) = (club.without_token(), AtomicBool::new(false), AtomicU64::new(0));
    let new_question = |client: &Client| {
        let days = Days::new(asked.fetch_add(1, Relaxed) % 1_000);
        let to = NaiveDate::from_ymd_opt(2025, 12, 31).unwrap() - days;
        from_elsewhere(&load::get(client, &format!("/standings?to={to}")), 0)
    };
    let sheet = history::sheet(30_000, 5_000).replace("Azul", "Cascadia");
    let import = load::post_bytes(club, "/imports?dry_run=true", &sheet);
    let someone = club.get("/players?limit=1").ok()["items"][0]["id"].take();
    let rename = load::post(
        club,
        &format!("/players/{}", someone.as_str().unwrap()),
        &json!({"name": "Ann"}),
    )
    .replacen("POST", "PATCH", 1);
    let long_log =
        json!({"played_on": "2026-03-14", "players": [null, null], "play": plays::long_duel()});
    let long_log = load::post(&club.member("scorer"), "/matches", &long_log);
    let long_page = load::get(&club.member("reader"), "/matches?limit=500");

    let listen = |n| from_elsewhere(&load::get(&visitor, "/events"), n % 4);
    let listeners: Vec<_> = (0..600).map(|n| Connection::asking(club, &listen(n))).collect();
    let unread = [0, 1].map(|_| Connection::asking(club, &load::get(club, "/export")));
    let probed = thread::scope(|scope| {
        let crowd = Crowd { scope, club, stop: &stop };
        crowd.repeat(1, || import.clone());
        crowd.repeat(30, || new_question(&visitor));
        crowd.repeat(30, || new_question(club));
        crowd.repeat(8, || long_log.clone());
        crowd.repeat(8, || long_page.clone());
        scope.spawn(|| {
            while !stop.load(Relaxed) {
                let _hung_up_soon = Connection::asking(club, &rename);
                sleep(Duration::from_millis(50));
            }
        });
        sleep(Duration::from_secs(1));
        let probed = probe();
        stop.store(true, Relaxed);
        probed
    });
    drop((listeners, unread));
    sleep(Duration::from_secs(1));
    probed
}

fn from_elsewhere(request: &str, host: i32) -> String {
    load::with_header(request, "X-Forwarded-For", format!("192.0.2.{host}"))
}

struct Crowd<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    club: &'env Club,
    stop: &'env AtomicBool,
}

impl<'scope> Crowd<'scope, '_> {
    /// Clients that each send the next request as soon as they have an answer, or a moment after a
    /// refusal.
    fn repeat(&self, clients: usize, request: impl Fn() -> String + Copy + Send + 'scope) {
        let (club, stop) = (self.club, self.stop);
        for _ in 0..clients {
            self.scope.spawn(move || {
                while !stop.load(Relaxed) {
                    let Some((head, _)) = Connection::to(club).exchange(&request()) else {
                        continue;
                    };
                    if !head.starts_with("HTTP/1.1 20") {
                        assert!(head.starts_with("HTTP/1.1 429"), "{head}");
                        sleep(Duration::from_millis(100));
                    }
                }
            });
        }
    }
}

/// The share of a core that the whole machine spends while 2,000 clubs have an idle listener each.
pub fn idle_listeners() {
    const WHILE: Duration = Duration::from_secs(10);
    let app = TestApp::start_with(&["--trusted-proxies", "127.0.0.1"]);
    let listen = |number| {
        let club = app.club();
        let request = from_elsewhere(&load::get(&club, "/events"), number % 10);
        let mut listener = Connection::asking(&club, &request);
        assert_eq!(listener.status_line(), "HTTP/1.1 200 OK");
        listener
    };
    let _listeners: Vec<_> = (0..2_000).map(listen).collect();
    let before = busy_seconds();
    sleep(WHILE);
    let share = (busy_seconds() - before) / WHILE.as_secs_f64();
    report::row("2,000 clubs with an idle listener each", &format!("{share:.2} cores"), "", "", "");
}

/// User, nice and system time, which Linux gives in hundredths of a second.
fn busy_seconds() -> f64 {
    let all = std::fs::read_to_string("/proc/stat").unwrap();
    all.split_whitespace().skip(1).take(3).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
