//! What handlers are made of: extractors, problems, and the [`Route`] that both serves and
//! describes one.

mod access;
mod argument;
mod body;
mod conditional;
mod format;
mod idempotency;
mod list;
mod parameters;
mod problem;
mod queue;
mod route;
mod upload;

pub use access::{
    Admin, Gate, Member, Owner, Reader, Scorer, Visitor, admit, network_of, party_of,
};
pub use argument::{Argument, Endpoint};
pub use body::{Body, BodyDigest, BodySchema, read_body};
pub use conditional::Conditional;
pub use format::{Format, Lines, cell};
pub use idempotency::{IDEMPOTENCY_KEY, Idempotency, as_repeat_of_deleted};
pub use parameters::{DryRun, Id, Query};
pub use problem::{Problem, in_middleware, refusal};
pub use queue::Queue;
pub use route::{Contract, Route};
