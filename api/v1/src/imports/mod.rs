//! Bringing a club's history in, and taking an import back.

mod handlers;
mod undo;

use http::{Route, route};
use model::Code;

pub fn routes() -> Vec<Route> {
    vec![
        route!(handlers::import_file).refuses(&[Code::InvalidImport, Code::LastOwner]),
        route!(undo::list_imports),
        route!(undo::undo_import),
    ]
}
