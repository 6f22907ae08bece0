//! What handlers are made of: extractors, problems, and the [`Route`] that both serves and
//! describes one.

mod access;
mod body;
mod conditional;
mod format;
mod idempotency;
mod list;
mod parameters;
mod problem;
mod queue;
mod route;

pub use access::{Admin, Gate, Owner, Reader, Scorer, Visitor, admit, network_of, party_of};
pub use body::{Body, BodyDigest, BodySchema, read_body};
pub use conditional::Conditional;
pub use format::{Format, Tabular, cell};
pub use idempotency::{IDEMPOTENCY_KEY, Idempotency};
pub(crate) use list::list;
pub use parameters::{DryRun, Id, Query};
pub use problem::Problem;
pub use queue::Queue;
pub(crate) use route::route;
pub use route::{Contract, Describe, Route};
