//! Reaching PostgreSQL: one that a URL names, or a private one that this program runs.

mod account;
mod binaries;
mod data_dir;
mod leftovers;
mod parameters;
mod postmaster;
mod private;
mod target;
mod tls;

pub use binaries::Binaries;
pub use data_dir::default_data_dir;
pub use private::PrivatePostgres;
pub use target::Target;
