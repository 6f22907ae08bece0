//! Holds the catalogue to the code and each language to English. It reads the sources as text, so
//! it builds no server.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod checks;
mod files;
mod sources;
mod wording;
