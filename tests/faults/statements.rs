use std::fs;

use crate::harness::Server;
use crate::home::Home;

/// A server on a PostgreSQL that logs every statement.
pub struct Overheard {
    pub server: Server,
    home: Home,
}

impl Overheard {
    pub fn start(arguments: &[&str]) -> Self {
        let home = Home::new();
        let first = home.serve();
        let log_all = "ALTER ROLE ALL SET log_statement = 'all';
                       ALTER ROLE ALL SET log_error_verbosity = 'default'";
        home.database().sql().batch_execute(log_all).unwrap();
        drop(first);
        Self { server: Server::start(home.command(&["serve"]).args(arguments)), home }
    }

    /// The prepared statements so far, each with its parameters.
    pub fn statements(&self) -> Vec<String> {
        let log = fs::read_to_string(self.home.data_dir.join("postgres.log")).unwrap();
        let entries = log.split("LOG:  ").filter(|entry| entry.starts_with("execute "));
        entries.map(String::from).collect()
    }

    /// Those of one piece of work, less the server's chores and the setting up of new connections.
    pub fn statements_of(&self, work: impl FnOnce()) -> Vec<String> {
        let others = ["DELETE", "webhook", ": SET ", "pg_type", "pg_catalog"];
        let before = self.statements().len();
        work();
        let mut during = self.statements().split_off(before);
        during.retain(|statement| !others.iter().any(|other| statement.contains(other)));
        during
    }
}
