//! What holds for every route.

mod access;
mod errors;
mod far_dates;
mod headers;
mod idempotency;
mod pages;
mod roles;
mod visitors;
