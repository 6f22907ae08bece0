//! Links between operations, which follow from the shape of the paths.

use serde_json::{Map, Value, json};

use super::operations;
use crate::routes;

const CLUBS: &str = "/v1/clubs";

pub(super) fn add(paths: &mut Value) {
    for (path, item) in paths.as_object_mut().into_iter().flatten() {
        if let Some(created) = item.pointer_mut("/post/responses/201") {
            created["links"] = from_creation(path).into();
        }
    }
    for operation in operations::all(paths) {
        if let Some(link) = next_page(operation) {
            operation["responses"]["200"]["links"]["next_page"] = link;
        }
    }
}

/// A link to every operation that needs no more than what a POST to `collection` has made.
fn from_creation(collection: &str) -> Map<String, Value> {
    let (created, parameters) = if collection == CLUBS {
        (format!("{CLUBS}/{{club}}"), json!({"club": "$response.body#/slug"}))
    } else {
        let parameters = json!({"club": "$request.path.club", "id": "$response.body#/id"});
        (format!("{collection}/{{id}}"), parameters)
    };
    let links = routes::all().iter().filter_map(|route| {
        route.path.strip_prefix(&created).filter(|rest| !rest.contains('{'))?;
        let id = route.operation["operationId"].as_str()?;
        Some((id.to_owned(), json!({"operationId": id, "parameters": parameters})))
    });
    links.collect()
}

/// The same request, going on from the response's `next`.
fn next_page(operation: &Value) -> Option<Value> {
    let mut parameters = Map::new();
    for parameter in operation["parameters"].as_array()? {
        let (name, place) = (parameter["name"].as_str()?, parameter["in"].as_str()?);
        let source = match (place, name) {
            ("query", "after") => "$response.body#/next".into(),
            ("path" | "query", _) => format!("$request.{place}.{name}"),
            _ => continue,
        };
        parameters.insert(name.into(), source.into());
    }
    let is_paged = parameters.contains_key("after") && parameters.contains_key("limit");
    is_paged.then(|| json!({"operationId": operation["operationId"], "parameters": parameters}))
}
