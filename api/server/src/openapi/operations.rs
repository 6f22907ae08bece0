//! Completes a route's operation from its contract: parameters, body, access and failures.

use http::Route;
use model::{Access, Role};
use serde_json::{Map, Value, json};

use super::{failures, reference};

pub(super) fn describe(route: &Route) -> Value {
    let (mut operation, contract) = (route.operation.clone(), &route.contract);
    let (role, who) = access(contract.access);
    let prose = operation["description"].as_str().unwrap_or_default();
    let url_limit = failures::url_limit(route);
    let paragraphs = [prose].into_iter().chain(url_limit.as_deref()).chain([who]);
    operation["description"] = Vec::from_iter(paragraphs).join("\n\n").trim().into();
    operation["x-role"] = role.into();
    operation["security"] = match contract.access {
        Access::Open => json!([]),
        Access::Visitor => json!([{"token": []}, {}]),
        _ => json!([{"token": []}]),
    };

    let in_path = path_parameters(&route.path);
    operation["parameters"] = in_path.chain(contract.parameters.iter().cloned()).collect();
    if let Some(body) = &contract.body {
        let content = json!({"application/json": {"schema": reference(body)}});
        operation["requestBody"] = json!({"required": true, "content": content});
    }

    let responses = &mut operation["responses"];
    if contract.conditional {
        responses["304"] = json!({"description": "Nothing has changed"});
        for status in ["200", "304"] {
            responses[status]["headers"]["ETag"] = header("ETag");
        }
    }
    if let Some(created) = responses.get_mut("201") {
        created["headers"]["Location"] = header("Location");
    }
    for (status, failure) in failures::of(route) {
        responses[status.to_string()] = failure;
    }
    for response in self::responses(&mut operation) {
        response["headers"]["X-Request-Id"] = header("X-Request-Id");
    }
    if let Some(limit) = url_limit {
        operation["responses"]["431"] = json!({"description": limit});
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
        Access::AtLeast(Role::Reader) => ("reader", "Needs the role `reader`."),
        Access::AtLeast(Role::Member) => {
            ("member", "Needs the role `scorer`, or `member` within a member's own affairs.")
        }
        Access::AtLeast(Role::Scorer) => ("scorer", "Needs the role `scorer`."),
        Access::AtLeast(Role::Owner) => ("owner", "Needs the role `owner`."),
        Access::Admin => ("admin", "Needs the admin token."),
    }
}

fn path_parameters(path: &str) -> impl Iterator<Item = Value> {
    path.split('/').zip(path.split('/').skip(1)).filter_map(|(collection, segment)| {
        let name = segment.strip_prefix('{')?.strip_suffix('}')?;
        let (description, schema) = match name {
            "club" => ("The club's slug.".into(), json!({"type": "string"})),
            "game" => ("The game's tag.".into(), reference("GameId")),
            "player" => ("The player's id or name.".into(), json!({"type": "string"})),
            "number" => ("From 1.".into(), json!({"type": "integer", "minimum": 1})),
            _ => (
                format!("The id of one of the club's {collection}."),
                json!({"type": "string", "format": "uuid"}),
            ),
        };
        Some(json!({
            "name": name,
            "in": "path",
            "required": true,
            "description": description,
            "schema": schema,
        }))
    })
}

/// The headers that responses refer to with [`header`].
pub(super) fn headers() -> Value {
    fn header(kind: &str, about: &str) -> Value {
        json!({"description": about, "required": true, "schema": {"type": kind}})
    }
    json!({
        "ETag": header("string", "Send this as `If-None-Match` to ask whether the answer holds."),
        "Location": header("string", "The path at which what was made can be read."),
        "Retry-After": header("integer", "Seconds to wait before trying again."),
        "WWW-Authenticate": header("string", "Always `Bearer`."),
        "X-Request-Id": header("string", "The id under which the server's log has this request."),
    })
}

pub(super) fn header(name: &str) -> Value {
    json!({"$ref": format!("#/components/headers/{name}")})
}

/// Every operation of the spec's `paths`.
pub(super) fn all(paths: &mut Value) -> impl Iterator<Item = &mut Value> {
    members(paths).flat_map(members)
}

pub(super) fn responses(operation: &mut Value) -> impl Iterator<Item = &mut Value> {
    members(&mut operation["responses"])
}

fn members(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(Map::values_mut)
}
