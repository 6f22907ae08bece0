//! The Duelbook server.
//!
//! This library exists for the `duelbook` program and its tests. Programs build on the HTTP API
//! and the command line, which are kept stable, or on the `duelbook-domain` crate.
//!
//! Each resource is a module with its handlers, wire types and store. `routes` lists them.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod postgres;

mod access;
mod clubs;
mod db;
mod demo;
mod exports;
mod feed;
mod games;
mod health;
mod http;
mod idempotency;
mod imports;
mod matches;
mod openapi;
mod players;
mod routes;
mod rulesets;
mod scope;
mod seasons;
mod server;
mod spreadsheet;
mod standings;
mod tokens;
mod web;
