//! The API, tested over HTTP against the real program and PostgreSQL.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../harness/mod.rs"]
mod harness;

mod dark_arts;
mod matches;
mod spec;
