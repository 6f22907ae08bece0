//! Completes a route's operation from its contract: parameters, body, access and failures.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::reference;
use crate::access::{Access, Role};
use crate::http::{Code, Route};

pub(super) fn describe(route: &Route) -> Value {
    let (mut operation, contract) = (route.operation.clone(), &route.contract);
    let (role, who) = access(contract.access);
    let prose = operation["description"].as_str().unwrap_or_default();
    operation["description"] = format!("{prose}\n\n{who}").trim().into();
    operation["x-role"] = role.into();
    operation["security"] = match contract.access {
        Access::Open => json!([]),
        Access::Visitor => json!([{"token": []}, {}]),
        _ => json!([{"token": []}]),
    };

    let in_path = route.path.split('/').filter_map(path_parameter);
    operation["parameters"] = in_path.chain(contract.parameters.iter().cloned()).collect();
    if let Some(body) = &contract.body {
        let content = json!({"application/json": {"schema": reference(body)}});
        operation["requestBody"] = json!({"required": true, "content": content});
    }

    let responses = &mut operation["responses"];
    if contract.conditional {
        let etag =
            header("Send this as `If-None-Match` to ask whether the answer still holds.", "string");
        responses["200"]["headers"]["ETag"] = etag.clone();
        responses["304"] = json!({"description": "Nothing has changed", "headers": {"ETag": etag}});
    }
    for (status, codes) in failures(route) {
        responses[status.to_string()] = failure(&codes);
    }
    operation
}

fn access(access: Access) -> (&'static str, &'static str) {
    match access {
        Access::Open => ("none", "Needs no token."),
        Access::Token => ("any", "Needs any valid token."),
        Access::Visitor => {
            ("visitor", "Needs the role `reader`, or no token if the club is public.")
        }
        Access::Member(Role::Reader) => ("reader", "Needs the role `reader`."),
        Access::Member(Role::Scorer) => ("scorer", "Needs the role `scorer`."),
        Access::Member(Role::Owner) => ("owner", "Needs the role `owner`."),
        Access::Admin => ("admin", "Needs the admin token."),
    }
}

fn path_parameter(segment: &str) -> Option<Value> {
    let name = segment.strip_prefix('{')?.strip_suffix('}')?;
    let (description, schema) = match name {
        "club" => ("The club's slug.", json!({"type": "string"})),
        "game" => ("The game's tag.", reference("GameId")),
        _ => ("The id of what the path names.", json!({"type": "string", "format": "uuid"})),
    };
    Some(
        json!({"name": name, "in": "path", "required": true, "description": description, "schema": schema}),
    )
}

fn failures(route: &Route) -> BTreeMap<u16, BTreeSet<Code>> {
    use Code::*;
    let of_access: &[Code] = match route.contract.access {
        Access::Open => &[],
        Access::Token => &[Unauthorized, Unavailable],
        Access::Admin => &[Unauthorized, Forbidden, Unavailable],
        Access::Visitor | Access::Member(Role::Reader) => &[Unauthorized, NotFound, Unavailable],
        Access::Member(_) => &[Unauthorized, Forbidden, NotFound, Unavailable],
    };
    let of_every_route = [MalformedRequest, RateLimited, Internal];
    let mut by_status = BTreeMap::<_, BTreeSet<_>>::new();
    for &code in of_every_route.iter().chain(of_access).chain(&route.contract.codes) {
        by_status.entry(code.status().as_u16()).or_default().insert(code);
    }
    by_status
}

fn failure(codes: &BTreeSet<Code>) -> Value {
    let lines = codes.iter().map(|code| format!("- `{}`: {}", code.as_str(), code.meaning()));
    let mut response = json!({
        "description": lines.collect::<Vec<_>>().join("\n"),
        "x-codes": codes.iter().map(|code| code.as_str()).collect::<Vec<_>>(),
        "content": {"application/problem+json": {"schema": reference("Problem")}},
    });
    if codes.contains(&Code::RateLimited) || codes.contains(&Code::Unavailable) {
        response["headers"]["Retry-After"] =
            header("Seconds to wait before trying again.", "integer");
    }
    response
}

fn header(description: &str, kind: &str) -> Value {
    json!({"description": description, "schema": {"type": kind}})
}
