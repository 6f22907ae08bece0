//! What holds for every route.

mod access;
mod errors;
mod headers;
mod idempotency;
mod visitors;
