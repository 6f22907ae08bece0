//! The OpenAPI spec.

mod document;
mod examples;
