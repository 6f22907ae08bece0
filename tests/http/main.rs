//! The API, tested over HTTP against the real program and PostgreSQL.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../harness/mod.rs"]
mod harness;

mod access;
mod clubs;
mod dark_arts;
mod demo;
mod errors;
mod events;
mod feed;
mod feed_causes;
mod feed_copy;
mod idempotency;
mod league;
mod matches;
mod merged_twice;
mod moving;
mod players;
mod protocol;
mod ratings;
mod readme;
mod replay;
mod spec;
mod spec_examples;
mod three_games;
mod tournaments;
mod visitors;
mod webhooks;
