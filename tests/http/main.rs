//! The API, tested over HTTP against the real program and PostgreSQL.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../harness/mod.rs"]
mod harness;

mod activity;
mod clubs;
mod demo;
mod embed;
mod feed;
mod fixtures;
mod games;
mod imports;
mod languages;
mod matches;
mod members;
mod numbers;
mod pads;
mod players;
mod protocol;
mod readme;
mod rulesets;
mod seasons;
mod spec;
mod standings;
mod titles;
mod tournaments;
mod webhooks;
