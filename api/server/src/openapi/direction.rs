//! Makes requests' schemas strict, and leaves responses' free to grow.
//!
//! A schema that goes both ways and differs between them, such as a move, gets a second name for
//! responses: `StupefyMove` is sent, and `StoredStupefyMove` comes back.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::growth::{self, GrowingEnums};
use super::operations;
use super::schemas::{self, Schemas};

/// Gives the schemas that `paths` and `webhooks` reach, and points responses at theirs. A client
/// receives what a webhook posts, so that is as free to grow as a response.
pub(super) fn separate(all: &Schemas, paths: &mut Value, webhooks: &Value) -> Schemas {
    let mut operations: Vec<&mut Value> = operations::all(paths).collect();
    let reached_from = |parts: &[&str]| {
        let parts =
            operations.iter().flat_map(|operation| parts.iter().map(|part| &operation[part]));
        schemas::reachable(parts.flat_map(schemas::referents).collect(), |name| all.get(name))
    };
    let (sent, mut received) =
        (reached_from(&["requestBody", "parameters"]), reached_from(&["responses"]));
    received.extend(schemas::reachable(schemas::referents(webhooks), |name| all.get(name)));

    let requests: Schemas = sent.into_iter().map(|(name, schema)| (name, strict(schema))).collect();
    let growing = GrowingEnums::among(all);
    let mut responses: Schemas =
        received.into_iter().map(|(name, schema)| (name, open(schema, &growing))).collect();
    let twofold = twofold(&requests, &responses);

    let rename = |name: &str| twofold.contains(name).then(|| format!("Stored{name}"));
    for operation in &mut operations {
        schemas::repoint(&mut operation["responses"], &rename);
    }
    responses.values_mut().for_each(|schema| schemas::repoint(schema, &rename));
    let renamed = responses.into_iter().map(|(name, it)| (rename(&name).unwrap_or(name), it));
    let mut responses = renamed.collect();
    growing.add_open_forms(&mut responses);
    growth::add_unknown_variants(&mut responses);

    let mut separated = requests;
    for (name, schema) in responses {
        schemas::add(&mut separated, &name, schema);
    }
    separated
}

/// The schemas that go both ways and differ between them, or that hold one that does.
fn twofold(requests: &Schemas, responses: &Schemas) -> BTreeSet<String> {
    let both_ways = requests.iter().filter(|(name, _)| responses.contains_key(*name));
    let (differing, mut alike): (Vec<_>, Vec<_>) =
        both_ways.partition(|(name, request)| responses[*name] != **request);
    let mut twofold: BTreeSet<String> = differing.iter().map(|&(name, _)| name.clone()).collect();
    while let Some(place) =
        alike.iter().position(|(_, schema)| !schemas::referents(schema).is_disjoint(&twofold))
    {
        twofold.insert(alike.swap_remove(place).0.clone());
    }
    twofold
}

pub(super) fn strict(schema: &Value) -> Value {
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

pub(super) fn with_any_further_fields(schema: &Value) -> Value {
    let mut schema = schema.clone();
    schemas::walk(&mut schema, &mut |keywords| {
        if keywords.get("additionalProperties") == Some(&Value::Bool(false)) {
            keywords.shift_remove("additionalProperties");
        }
    });
    schema
}

fn open(schema: &Value, growing: &GrowingEnums) -> Value {
    let mut schema = with_any_further_fields(schema);
    schemas::walk(&mut schema, &mut |keywords| {
        // A later release may raise a limit on what is sent, and then gives back more.
        for limit in ["maximum", "maxLength", "maxItems"] {
            keywords.shift_remove(limit);
        }
        forget_default(keywords);
    });
    growing.allow_new_values(&mut schema);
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
