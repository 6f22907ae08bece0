//! Runs the real `duelbook` program on real PostgreSQL, and talks to it over HTTP.
//!
//! Most tests take a [`Club`] of their own on one shared server. A test that restarts the server,
//! changes its settings or looks into its database takes a [`TestApp`] of its own. Every response
//! is checked against the committed spec.

#![allow(dead_code, unused_imports, reason = "each test binary uses its own part of the harness")]

mod app;
mod cards;
mod client;
mod club;
mod crawl;
mod process;
mod receiver;
pub mod spec;

pub use app::{ADMIN_TOKEN, Database, TestApp};
pub use cards::next_card_move;
pub use client::{Client, Request, Response};
pub use club::{Club, id};
pub use crawl::{read_pages, read_routes};
pub use process::{Server, duelbook, eventually, other_build};
pub use receiver::{Post, Receiver};
