//! Makes requests' schemas strict, and leaves responses' free to grow.
//!
//! A schema that goes both ways and differs between them, such as a move, gets a second name for
//! responses: `StupefyMove` is sent, and `StoredStupefyMove` comes back.

use std::collections::BTreeSet;

use duelbook_domain::schema::GameId;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::schemas::{self, Schemas};

/// Gives the schemas that `paths` reach, and points its responses at theirs.
pub(super) fn separate(all: &Schemas, paths: &mut Value) -> Schemas {
    let mut operations: Vec<&mut Value> = (paths.as_object_mut().into_iter().flatten())
        .flat_map(|(_, item)| item.as_object_mut().into_iter().flat_map(Map::values_mut))
        .collect();
    let reached_from = |parts: &[&str]| {
        let parts =
            operations.iter().flat_map(|operation| parts.iter().map(|part| &operation[part]));
        schemas::reachable(parts.flat_map(schemas::referents).collect(), |name| all.get(name))
    };
    let (sent, received) =
        (reached_from(&["requestBody", "parameters"]), reached_from(&["responses"]));

    let requests: Schemas = sent.iter().map(|name| (name.clone(), strict(&all[name]))).collect();
    let responses: Schemas =
        received.iter().map(|name| (name.clone(), open(name, &all[name]))).collect();
    let differs = |name: &String| requests.get(name) != responses.get(name);
    let twofold: BTreeSet<&str> = (sent.intersection(&received))
        .filter(|&name| {
            schemas::reachable([name.clone()].into(), |name| all.get(name)).iter().any(differs)
        })
        .map(String::as_str)
        .collect();

    let rename = |name: &str| twofold.contains(name).then(|| format!("Stored{name}"));
    for operation in &mut operations {
        schemas::repoint(&mut operation["responses"], &rename);
    }
    let mut separated = requests.clone();
    for (name, mut schema) in responses.clone() {
        schemas::repoint(&mut schema, &rename);
        schemas::add(&mut separated, &rename(&name).unwrap_or(name), schema);
    }
    separated
}

fn strict(schema: &Value) -> Value {
    let mut schema = schema.clone();
    schemas::walk(&mut schema, &mut |keywords| {
        if keywords.contains_key("properties") {
            keywords.entry("additionalProperties").or_insert(false.into());
        }
        if has_type(keywords, "integer") {
            keywords.entry("minimum").or_insert(i32::MIN.into());
            keywords.entry("maximum").or_insert(i32::MAX.into());
        }
        forget_default(keywords);
    });
    schema
}

fn open(name: &str, schema: &Value) -> Value {
    let mut schema = schema.clone();
    schemas::walk(&mut schema, &mut |keywords| {
        if keywords.get("additionalProperties") == Some(&Value::Bool(false)) {
            keywords.shift_remove("additionalProperties");
        }
        if name == GameId::name() {
            keywords.shift_remove("enum");
        }
        forget_default(keywords);
    });
    schema
}

/// Generated clients send a default as if the user had given it, which would pass off an assumed
/// number as the club's own.
fn forget_default(keywords: &mut Map<String, Value>) {
    keywords.shift_remove("default");
}

fn has_type(keywords: &Map<String, Value>, wanted: &str) -> bool {
    match keywords.get("type") {
        Some(Value::Array(types)) => types.iter().any(|each| each == wanted),
        other => other.is_some_and(|only| only == wanted),
    }
}
