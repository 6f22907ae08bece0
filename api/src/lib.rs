//! The Duelbook server.
//!
//! This library exists for the `duelbook` program and its tests. Programs build on the HTTP API
//! and the command line, which are kept stable, or on the `duelbook-domain` crate.
//!
//! It has these layers, of which each imports only those after it: `cli`, `server`, `web`, `v1`,
//! `http`, `ops`, `store`, `model`.

#[doc(hidden)]
pub mod cli;
mod http;
mod model;
mod ops;
mod server;
mod store;
mod v1;
mod web;

#[doc(hidden)]
pub use store::postgres;
