//! Bringing a club's history in.

mod handlers;
mod upload;

use crate::http::{Route, route};
use crate::model::Code;

pub fn routes() -> Vec<Route> {
    vec![route!(handlers::import_file).refuses(&[Code::InvalidImport])]
}
