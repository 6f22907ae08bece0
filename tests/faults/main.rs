//! The program under stress and mishap: real processes are started, raced, starved and killed.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../harness/mod.rs"]
mod harness;

mod home;
mod kept_club;
mod load;
mod outcome;
mod statements;
mod wire;

mod admin_token;
mod backups;
mod before_titles;
mod bodies;
mod columns;
mod costs;
mod crashes;
mod crowd;
mod earlier_activity;
mod erasing;
mod fair_shares;
mod growth;
mod kept_dump;
mod limits;
mod listeners;
mod monitoring;
mod moves;
mod one_writer;
mod outside_postgres;
mod pooler;
mod private_postgres;
mod races;
mod random_writes;
mod rate_limit;
mod results;
mod reviewed_tournaments;
mod schema;
mod starting;
mod stopping;
mod tls;
mod upgrade;
mod webhooks;
