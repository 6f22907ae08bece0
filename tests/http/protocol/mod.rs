//! What holds for every route.

mod access;
mod errors;
mod far_dates;
mod headers;
mod idempotency;
mod visitors;
