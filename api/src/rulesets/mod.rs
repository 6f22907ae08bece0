//! The numbers that a club has read off its own box.

pub mod store;
