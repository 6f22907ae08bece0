//! The spec's named schemas, and ways to walk them.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};
use utoipa::openapi::{RefOr, Schema};

pub(super) type Schemas = BTreeMap<String, Value>;

const PREFIX: &str = "#/components/schemas/";

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

/// The name that a schema refers to, if it is a reference.
pub(super) fn referent(schema: &Value) -> Option<&str> {
    name_in(schema.get("$ref")?)
}

/// The name in the value of a `$ref`, or of a discriminator's mapping.
pub(super) fn name_in(target: &Value) -> Option<&str> {
    target.as_str()?.strip_prefix(PREFIX)
}

pub(super) fn collect(schemas: &mut Schemas, found: &[(String, RefOr<Schema>)]) {
    for (name, schema) in found {
        add(schemas, name, json!(schema));
    }
}

/// Panics where utoipa would silently let one type overwrite another of the same name.
pub(super) fn add(schemas: &mut Schemas, name: &str, schema: Value) {
    if let Some(other) = schemas.insert(name.to_owned(), schema) {
        let is_same = other == schemas[name];
        assert!(is_same, "two schemas are named {name}; rename one with #[schema(as = …)]");
    }
}

/// Visits a schema and every schema inside it, the innermost first. References are not followed.
pub(super) fn walk(schema: &mut Value, visit: &mut impl FnMut(&mut Map<String, Value>)) {
    let Value::Object(keywords) = schema else { return };
    for (keyword, value) in keywords.iter_mut() {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(inner)) => {
                inner.values_mut().for_each(|it| walk(it, visit))
            }
            ("oneOf" | "anyOf" | "allOf" | "prefixItems", Value::Array(inner)) => {
                inner.iter_mut().for_each(|it| walk(it, visit));
            }
            ("items" | "additionalProperties" | "propertyNames", inner) => walk(inner, visit),
            _ => {}
        }
    }
    visit(keywords);
}

/// The names that any part of the spec refers to directly.
pub(super) fn referents(part: &Value) -> BTreeSet<String> {
    match part {
        Value::String(text) => text.strip_prefix(PREFIX).map(String::from).into_iter().collect(),
        Value::Array(items) => items.iter().flat_map(referents).collect(),
        Value::Object(fields) => fields.values().flat_map(referents).collect(),
        _ => BTreeSet::new(),
    }
}

/// The schemas of the given names, and all that those refer to in turn.
pub(super) fn reachable<S: Borrow<Value>>(
    from: BTreeSet<String>,
    find: impl Fn(&str) -> Option<S>,
) -> BTreeMap<String, S> {
    let (mut reached, mut pending) = (BTreeMap::new(), Vec::from_iter(from));
    while let Some(name) = pending.pop() {
        reached.entry(name).or_insert_with_key(|name| {
            let schema = find(name).unwrap_or_else(|| panic!("the spec lacks the schema {name}"));
            pending.extend(referents(schema.borrow()));
            schema
        });
    }
    reached
}

/// Points references, discriminators' included, at the name that `rename` gives, if it gives one.
pub(super) fn repoint(part: &mut Value, rename: &impl Fn(&str) -> Option<String>) {
    match part {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix(PREFIX).and_then(rename) {
                *text = format!("{PREFIX}{name}");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| repoint(item, rename)),
        Value::Object(fields) => fields.values_mut().for_each(|field| repoint(field, rename)),
        _ => {}
    }
}

/// `dark_arts` is `DarkArts`, and `result.entered` is `ResultEntered`.
pub(super) fn pascal_case(tag: &str) -> String {
    let words = tag.split(['_', '.']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
