//! The ways in which each operation can fail.

use std::collections::{BTreeMap, BTreeSet};

use http::Route;
use model::{Access, Code, Role};
use serde_json::{Value, json};

use super::operations::{self, header};
use super::schemas;

/// A response with more codes than this is particular to its operation.
const MOST_SHARED_CODES: usize = 2;

/// The route's failures, by status.
pub(super) fn of(route: &Route) -> impl Iterator<Item = (u16, Value)> {
    use Code::*;
    let of_access: &[Code] = match route.contract.access {
        Access::Open => &[],
        Access::Token => &[Unauthorized, Unavailable],
        Access::Admin => &[Unauthorized, Forbidden, Unavailable],
        Access::Visitor | Access::AtLeast(Role::Reader) => &[Unauthorized, NotFound, Unavailable],
        Access::AtLeast(_) => &[Unauthorized, Forbidden, NotFound, Unavailable],
    };
    let of_every_route = [MalformedRequest, RateLimited, Internal];
    let mut by_status = BTreeMap::<_, BTreeSet<_>>::new();
    for &code in of_every_route.iter().chain(of_access).chain(&route.contract.codes) {
        by_status.entry(code.status()).or_default().insert(code);
    }
    by_status.into_iter().map(|(status, codes)| (status, response(&codes)))
}

fn response(codes: &BTreeSet<Code>) -> Value {
    let lines = codes.iter().map(|code| format!("- `{}`: {}", code.as_str(), code.meaning()));
    let mut response = json!({
        "description": lines.collect::<Vec<_>>().join("\n"),
        "x-codes": codes.iter().map(|code| code.as_str()).collect::<Vec<_>>(),
        "content": {"application/problem+json": {"schema": schemas::reference("Problem")}},
    });
    for code in codes {
        let name = match code {
            Code::RateLimited | Code::Unavailable => "Retry-After",
            Code::Unauthorized => "WWW-Authenticate",
            _ => continue,
        };
        response["headers"][name] = header(name);
    }
    response
}

/// Moves the failures that many operations have out of `paths`, and gives them by name.
pub(super) fn share(paths: &mut Value) -> BTreeMap<String, Value> {
    let mut shared = BTreeMap::new();
    let responses = operations::all(paths).flat_map(operations::responses);
    for response in responses {
        let Some(codes) = response["x-codes"].as_array() else { continue };
        let has_example = response["content"]["application/problem+json"]["examples"].is_object();
        if codes.len() <= MOST_SHARED_CODES && !has_example {
            let names = codes.iter().filter_map(Value::as_str).map(schemas::pascal_case);
            let name = names.collect::<Vec<_>>().join("Or");
            let reference = json!({"$ref": format!("#/components/responses/{name}")});
            shared.insert(name, std::mem::replace(response, reference));
        }
    }
    shared
}
