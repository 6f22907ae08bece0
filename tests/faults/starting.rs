//! A start that cannot succeed says what to do, in one line.

use std::net::TcpListener;

use crate::harness::{Database, duelbook};
use crate::home::Home;
use crate::outcome::Outcome;

#[test]
fn missing_binaries_are_named() {
    let home = Home::new();
    let mut serve = home.command(&["serve"]);
    serve.env("DUELBOOK_POSTGRES_BIN", home.folder.path());
    serve.fails_saying(&["install PostgreSQL", "DATABASE_URL"]);
}

#[test]
fn a_taken_port_is_found_before_anything_is_created() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    home.command(&["serve", "--bind", &address]).fails_saying(&[
        &address,
        "stop the program",
        "--bind",
    ]);
    assert!(!home.data_dir.exists());
}

#[test]
fn a_data_directory_in_use_is_refused_and_its_server_is_undisturbed() {
    let home = Home::new();
    let server = home.serve();
    let postmaster = home.postmaster();
    home.command(&["serve"]).fails_saying(&["in use by another duelbook", "DUELBOOK_DATA_DIR"]);
    server.anonymous().get("/health").ok();
    assert_eq!(home.postmaster(), postmaster);
}

#[test]
fn a_data_directory_that_cannot_be_made_is_named() {
    let home = Home::at("file/data");
    std::fs::write(home.folder.path().join("file"), "").unwrap();
    home.command(&["serve"]).fails_saying(&["file/data", "DUELBOOK_DATA_DIR"]);
}

#[test]
fn a_wrong_url_is_explained_without_its_password() {
    let (empty, silent) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (no_server, address) = (empty.folder.path().display(), silent.local_addr().unwrap());
    let misspelt = Database::new().url.replace('@', ":hunter2@") + "_misspelt";
    for (url, cause) in [
        (format!("mysql://ann:hunter2@{address}/club"), "not a PostgreSQL URL"),
        (format!("postgres://ann:hunter2@{address}/club?sslmode=on"), "unknown sslmode"),
        (format!("postgres://ann:hunter2@{address}/club?connect_timeout=1"), "no answer"),
        (format!("postgres://ann:hunter2@/club?host={no_server}"), "No such file"),
        (misspelt, "_misspelt\" does not exist"),
    ] {
        let said =
            duelbook().arg("serve").env("DATABASE_URL", url).fails_saying(&[cause, "DATABASE_URL"]);
        assert!(!said.contains("hunter2"), "{said}");
    }
}

#[test]
fn a_bad_setting_is_named_with_a_good_example() {
    let home = Home::new();
    for (name, value, advice) in [
        ("DUELBOOK_BIND", "8080", "127.0.0.1:8080"),
        ("DUELBOOK_TRUSTED_PROXIES", "127.0.0.1, nginx", "10.0.0.0/8"),
        ("DUELBOOK_CORS_ORIGINS", "club.example", "https://club.example"),
        ("DUELBOOK_ADMIN_TOKEN", "", "openssl rand"),
    ] {
        home.command(&["serve"]).env(name, value).fails_saying(&[advice]);
    }
}

#[test]
fn help_gives_examples_and_hides_secrets() {
    for command in [&[][..], &["serve"], &["backup"], &["restore"], &["reset-admin-token"]] {
        let mut help = duelbook();
        help.args(command).arg("--help").env("DUELBOOK_ADMIN_TOKEN", "hunter2");
        let help = help.env("DATABASE_URL", "postgres://ann:hunter2@/club").succeeds();
        assert!(help.contains("Example") && !help.contains("hunter2"), "{help}");
    }
}

#[test]
fn the_manual_has_every_setting_of_serve() {
    let manual = include_str!("../../docs/configuration.md");
    let help = duelbook().args(["serve", "--help"]).succeeds();
    let words = help.split(|c: char| !c.is_ascii_alphabetic() && !"-_".contains(c));
    let settings = words.filter(|word| word.starts_with("--") || word.starts_with("DUELBOOK_"));
    let settings: Vec<&str> = settings.filter(|&word| word != "--help").collect();
    assert!(settings.contains(&"DUELBOOK_RATE_LIMIT"), "{help}");
    for setting in settings {
        assert!(manual.contains(&format!("`{setting}`")), "docs/configuration.md lacks {setting}");
    }
}
