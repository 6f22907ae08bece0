//! Another build of the program, as a yardstick.

use std::env;

use crate::harness::{Database, Server, TestApp, duelbook, other_build, spec};

/// The path of the program to compare with. Without it, this build is measured beside itself.
const PROGRAM: &str = "BENCH_BESIDE";

pub fn name() -> String {
    env::var(PROGRAM).unwrap_or_else(|_| format!("itself, as {PROGRAM} is not set"))
}

/// Starts it on a database of its own, and sets it up. Its answers are not held to this build's spec.
pub fn start<T>(set_up: impl FnOnce(TestApp) -> T) -> T {
    let mut program = env::var(PROGRAM).map_or_else(|_| duelbook(), |path| other_build(&path));
    let database = Database::new();
    let server = Server::start(program.arg("serve").env("DATABASE_URL", &database.url));
    spec::IS_OF_ANOTHER_BUILD.set(true);
    let ready = set_up(TestApp { server, database });
    spec::IS_OF_ANOTHER_BUILD.set(false);
    ready
}
