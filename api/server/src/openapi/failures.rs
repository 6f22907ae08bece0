//! The ways in which each operation can fail.

use std::collections::{BTreeMap, BTreeSet};

use http::Route;
use model::{Access, Code, Role};
use serde_json::{Value, json};

use super::operations::{self, header};
use super::schemas;

/// A response with more codes than this is particular to its operation.
const MOST_SHARED_CODES: usize = 2;

/// The longest URL that actix reads. It refuses a longer one by itself, before any route sees it.
const MOST_URL_BYTES: u64 = 65_534;
/// The most that one character takes when it is percent-encoded.
const MOST_BYTES_A_CHARACTER: u64 = 12;

/// What to say of a route whose parameters may each be within their limits, and yet make its URL
/// too long. A schema cannot say that.
pub(super) fn url_limit(route: &Route) -> Option<String> {
    let in_query = route.contract.parameters.iter().filter(|it| it["in"] == "query");
    let longest: u64 = in_query.filter_map(|it| it["schema"]["maxLength"].as_u64()).sum();
    (MOST_BYTES_A_CHARACTER * longest > MOST_URL_BYTES).then(|| {
        format!(
            "The path and the percent-encoded query may have {MOST_URL_BYTES} bytes in all. A \
             longer URL gets a 400 or a 431 with no body, and nothing is stored."
        )
    })
}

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
