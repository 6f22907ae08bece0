//! Webhooks across crashes and processes, receivers that fail, and where the server may connect.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;

use nix::sys::signal::Signal;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Club, Database, Receiver, Server, TestApp, eventually};
use crate::outcome::Outcome;

/// Gives the webhook's path.
fn add_webhook(club: &Club, url: &str) -> String {
    format!(
        "/webhooks/{}",
        club.post("/webhooks", json!({"url": url})).created()["id"].as_str().unwrap()
    )
}

fn test(club: &Club, url: &str) -> Value {
    club.request("POST", &format!("{}/test", add_webhook(club, url))).send().ok()["outcome"].clone()
}

/// Gives the match's id.
fn enter_result(club: &Club) -> Value {
    let new =
        json!({"played_on": "2026-03-14", "players": [null, null], "play": Club::azul(&[1, 2])});
    club.post("/matches", new).created()["id"].clone()
}

fn told(receiver: &Receiver, count: usize) -> Vec<Value> {
    receiver.wait_for(count).iter().map(|post| post.json()["data"]["id"].clone()).collect()
}

#[test]
fn results_arrive_although_the_server_is_killed_before_their_delivery() {
    let (mut app, receiver) = (TestApp::start(), Receiver::new());
    let club = app.club();
    add_webhook(&club, &receiver.url());
    receiver.will_reply(&[Receiver::SILENCE]);
    let under_way = enter_result(&club);
    receiver.wait_for(1);
    let waiting = enter_result(&club);
    app.server.stop(Signal::SIGKILL);

    app.server = app.database.serve(&[]);
    assert_eq!(told(&receiver, 3), [under_way.clone(), under_way, waiting]);
    assert_eq!(receiver.posts()[0].id(), receiver.posts()[1].id());
}

#[test]
fn several_processes_deliver_each_result_once_and_in_order() {
    let (app, receiver) = (TestApp::start(), Receiver::new());
    let others = [app.database.serve(&[]), app.database.serve(&[])];
    let club = app.club();
    add_webhook(&club, &receiver.url());
    let mut entered = Vec::new();
    for burst in 1..=5 {
        entered.extend((0..6).map(|turn| enter_result(&club.through(&others[turn % 2]))));
        assert_eq!(told(&receiver, burst * 6), entered);
    }
}

#[test]
fn silent_receivers_hold_up_no_write_and_no_other_club_and_time_out() {
    let (app, silent, lively) = (TestApp::start(), Receiver::new(), Receiver::new());
    let (club, other) = (app.club(), app.club());
    silent.will_reply(&[Receiver::SILENCE; 1000]);
    let paths = [(); 10].map(|()| add_webhook(&club, &silent.url()));
    add_webhook(&other, &lively.url());
    enter_result(&club);
    silent.wait_for(10);

    enter_result(&club);
    let result = enter_result(&other);
    assert_eq!(told(&lively, 1), [result]);
    eventually("an attempt times out", || {
        let attempts = club.list(&format!("{}/deliveries", paths[0]));
        attempts.iter().any(|attempt| attempt["outcome"] == "timed_out").then_some(())
    });
}

#[test]
fn a_test_is_seen_to_its_end_although_the_owner_hangs_up() {
    let (club, silent) = (Club::new(), Receiver::new());
    silent.will_reply(&[Receiver::SILENCE]);
    let path = add_webhook(&club, &silent.url());
    let mut socket = TcpStream::connect(club.url.trim_start_matches("http://")).unwrap();
    let (prefix, token) = (&club.prefix, club.token.as_ref().unwrap());
    let headers = format!("Host: owls\r\nAuthorization: Bearer {token}\r\nContent-Length: 0");
    write!(socket, "POST {prefix}{path}/test HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    silent.wait_for(1);
    drop(socket);
    eventually("its outcome is stored", || {
        (club.list(&format!("{path}/deliveries"))[0]["outcome"] == "timed_out").then_some(())
    });
}

#[test]
fn a_receiver_that_keeps_failing_is_paused_and_nothing_secret_or_personal_is_kept() {
    let (database, receiver) = (Database::new(), Receiver::new());
    let server = Server::start(database.command(&["serve"]).env("DUELBOOK_LOG", "trace"));
    let club = Club::on(&server).with_players(&["Wilhelmina", "Bo"]);
    let made = club.post("/webhooks", json!({"url": receiver.url()})).created();
    receiver.will_reply(&["500 Oops"; 13]);
    club.record_ranks("2026-03-14", &[("Wilhelmina", 1), ("Bo", 2)]);

    let mut sql = database.sql();
    let paused = eventually("it is paused", || {
        sql.batch_execute("UPDATE webhooks SET due_at = now() WHERE lease IS NULL").unwrap();
        club.list("/webhooks").pop().filter(|webhook| webhook["paused_at"].is_string())
    });
    assert_eq!((&paused["failures"], receiver.posts().len()), (&json!(13), 13));
    assert!(receiver.posts()[0].body.contains("Wilhelmina"));
    let naming = "SELECT FROM webhooks w, webhook_deliveries d, changes c
                  WHERE concat(w, d, c) LIKE '%Wilhelmina%'";
    assert!(sql.query(naming, &[]).unwrap().is_empty());

    let log = server.log();
    assert!(log.contains("a webhook is paused"));
    for hidden in [made["secret"].as_str().unwrap(), &receiver.path] {
        let as_bytes = format!("{:?}", hidden.as_bytes());
        assert!(
            !log.contains(hidden) && !log.contains(as_bytes.trim_matches(['[', ']'])),
            "{hidden}"
        );
    }
}

#[test]
fn loopback_is_out_of_reach_by_address_and_by_name_unless_the_operator_allows_it() {
    let (app, receiver) = (TestApp::start(), Receiver::new());
    let club = app.club();
    let made_while_allowed = add_webhook(&club, &receiver.url());
    let by_name = receiver.url().replace("127.0.0.1", "localhost");
    club.post("/webhooks", json!({"url": by_name})).refused(422, "invalid_field");

    let hosts = format!("127.0.0.1:{0},localhost:{0}", Receiver::port());
    let guarded = app.database.serve(&["--webhook-networks", "", "--webhook-hosts", &hosts]);
    let through_guard = club.through(&guarded);
    let refusal = through_guard.post("/webhooks", json!({"url": receiver.url()}));
    assert!(
        refusal.refused(422, "invalid_field").to_string().contains("DUELBOOK_WEBHOOK_NETWORKS")
    );
    assert_eq!(test(&through_guard, &by_name), "not_allowed");
    let tested = through_guard.request("POST", &format!("{made_while_allowed}/test")).send().ok();
    assert_eq!((&tested["outcome"], receiver.posts().len()), (&json!("not_allowed"), 0));

    let allowing = app.database.serve(&["--webhook-hosts", &hosts]);
    assert_eq!(test(&club.through(&allowing), &by_name), "delivered");
    for (flag, value) in [("--webhook-networks", "the-office"), ("--webhook-hosts", "https://a/")] {
        app.database.command(&["serve", flag, value]).fails_saying(&[value, "write it as"]);
    }
}

#[test]
fn https_needs_a_certificate_that_the_system_trusts() {
    let folder = TempDir::new().unwrap();
    let make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key \
        -out certificate -subj /CN=receiver -addext subjectAltName=IP:127.0.0.1";
    let mut openssl = Command::new("openssl");
    openssl.args(make.split_whitespace()).args(["-addext", "basicConstraints=CA:FALSE"]);
    openssl.current_dir(folder.path()).succeeds();
    let certificate = folder.path().join("certificate");
    let chain = vec![CertificateDer::from_pem_file(&certificate).unwrap()];
    let key = PrivateKeyDer::from_pem_file(folder.path().join("key")).unwrap();
    #[allow(deprecated, reason = "ring is the only provider that is built")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
    let config = Arc::new(config.unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, receiver) = (listener.local_addr().unwrap().to_string(), Receiver::new());
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let session = ServerConnection::new(config.clone()).unwrap();
            drop(Receiver::serve(StreamOwned::new(session, socket)));
        }
    });

    let (database, url) = (Database::new(), format!("https://{address}{}", receiver.path));
    let mut serve = database.command(&["serve", "--webhook-hosts", &address]);
    assert_eq!(test(&Club::on(&Server::start(&mut serve)), &url), "tls_failed");
    serve.env("SSL_CERT_FILE", &certificate);
    assert_eq!(test(&Club::on(&Server::start(&mut serve)), &url), "delivered");
    assert_eq!(receiver.posts().len(), 1);
}
