//! The spec's schemas in the form in which a validator names the very field at fault.

use std::sync::LazyLock;

use model::validation::Schema;
use ops::import::ExportSchemas;
use serde_json::{Map, Value, json};

use super::{declared, direction, schemas};

/// Allows just the values that the spec allows for `schema` in a request.
pub fn for_request(schema: &Value) -> Value {
    document(schema, direction::strict)
}

/// An export is a response that comes back in. It may have further fields, but must keep this
/// release's games, values and limits, which the spec leaves open for clients.
pub fn export_schemas() -> &'static ExportSchemas {
    static SCHEMAS: LazyLock<ExportSchemas> = LazyLock::new(|| {
        ExportSchemas::new(|name| {
            Schema::new(move || {
                document(&schemas::reference(name), direction::with_any_further_fields)
            })
        })
    });
    &SCHEMAS
}

/// `schema` and the components that it reaches, as one JSON Schema document.
fn document(schema: &Value, shape: fn(&Value) -> Value) -> Value {
    let mut document = branching(schema.clone());
    for (name, part) in schemas::reachable(schemas::referents(schema), declared) {
        document["components"]["schemas"][&name] = branching(shape(&part));
    }
    document
}

/// A failed `oneOf` says only that no variant fits, so each is turned into `if`s.
fn branching(mut schema: Value) -> Value {
    schemas::walk(&mut schema, &mut |keywords| {
        if let Some(Value::Object(branches)) = by_tag(keywords).or_else(|| by_null(keywords)) {
            keywords.shift_remove("oneOf");
            keywords.extend(branches);
        }
    });
    schema
}

fn by_tag(union: &Map<String, Value>) -> Option<Value> {
    let discriminator = union.get("discriminator")?;
    let (tag, mapping) =
        (discriminator["propertyName"].as_str()?, discriminator["mapping"].as_object()?);
    let branches = mapping.iter().rev().fold(json!(true), |others, (value, variant)| {
        let tagged =
            json!({"type": "object", "required": [tag], "properties": {tag: {"const": value}}});
        json!({"if": tagged, "then": {"$ref": variant}, "else": others})
    });
    Some(json!({
        "type": "object",
        "required": [tag],
        "properties": {tag: {"enum": mapping.keys().collect::<Vec<_>>()}},
        "allOf": [branches],
    }))
}

fn by_null(union: &Map<String, Value>) -> Option<Value> {
    match union.get("oneOf")?.as_array()?.as_slice() {
        [null, other] | [other, null] if null["type"] == "null" => {
            Some(json!({"if": {"type": "null"}, "else": other}))
        }
        _ => None,
    }
}
