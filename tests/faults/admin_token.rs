use serde_json::json;

use crate::harness::{ADMIN_TOKEN, Database, Server};
use crate::home::Home;
use crate::outcome::Outcome;

fn token_in(output: &str) -> Option<String> {
    output.split_whitespace().find(|word| word.starts_with("duel_")).map(str::to_owned)
}

fn is_admin(server: &Server, token: &str) -> bool {
    let club = json!({"slug": format!("c{}", uuid::Uuid::new_v4().simple()), "name": "Owls"});
    let response = server.anonymous().with_token(token).post("/v1/clubs", club);
    assert!(matches!(response.status, 201 | 401), "{}", response.text());
    response.status == 201
}

#[test]
fn it_is_printed_once_and_a_command_resets_it() {
    let home = Home::new();
    let serve = || Server::start(home.command(&["serve"]).env_remove("DUELBOOK_ADMIN_TOKEN"));
    let reset = || token_in(&home.command(&["reset-admin-token"]).succeeds()).unwrap();

    let server = serve();
    let first = token_in(&server.stdout()).unwrap();
    assert!(is_admin(&server, &first) && !server.log().contains(&first));
    drop(server);

    let server = serve();
    assert_eq!(token_in(&server.stdout()), None);
    assert!(is_admin(&server, &first));
    let second = reset();
    assert!(is_admin(&server, &second) && !is_admin(&server, &first));
    drop(server);

    let third = reset();
    assert_eq!(home.postmaster(), None, "the command stops the PostgreSQL that it started");
    let server = serve();
    assert!(is_admin(&server, &third) && !is_admin(&server, &second));
}

#[test]
fn a_configured_one_is_never_printed_and_shuts_out_the_stored_one() {
    let database = Database::new();
    let stored = token_in(&database.command(&["reset-admin-token"]).succeeds()).unwrap();
    let server = database.serve(&[]);
    assert!(is_admin(&server, ADMIN_TOKEN) && !is_admin(&server, &stored));
    assert!(!server.stdout().contains("token"));
}

#[test]
fn a_mistyped_data_directory_gets_no_token() {
    let home = Home::new();
    home.command(&["reset-admin-token"]).fails_saying(&["there is no database"]);
    assert!(!home.data_dir.exists());
}
