//! What all routes share: errors, extractors, the gate that a request passes, and its log line.

mod body;
pub mod client_address;
mod code;
mod conditional;
mod error;
pub mod fields;
pub mod gate;
pub mod logging;
pub mod metrics;
mod paging;
mod parameters;
mod queue;
pub mod rate_limit;
mod route;
mod unread_body;
mod validation;

pub use body::{Body, BodyDigest, read_body};
pub use code::Code;
pub use conditional::Conditional;
pub use error::{ApiError, ApiResult, Problem};
pub(crate) use paging::list;
pub use paging::{Page, Paging};
pub use parameters::{DryRun, Id, Query};
pub use queue::Queue;
pub(crate) use route::route;
pub use route::{Contract, Describe, Route};
pub use unread_body::close_after_unread_body;
pub use validation::Schema;
