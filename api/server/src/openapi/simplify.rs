//! Rewrites what utoipa makes of aliases and options into what a person would have written.

use serde_json::{Map, Value, json};

use super::schemas::{self, Schemas};

pub(super) fn apply(schemas: &mut Schemas) {
    let scalars: Schemas = (schemas.iter())
        .filter(|(_, schema)| is_scalar(schema))
        .map(|(name, schema)| (name.clone(), schema.clone()))
        .collect();
    for schema in schemas.values_mut() {
        schemas::walk(schema, &mut |keywords| {
            inline(keywords, &scalars);
            simplify_nullable(keywords);
        });
    }
}

fn is_scalar(schema: &Value) -> bool {
    matches!(schema["type"].as_str(), Some("integer" | "number" | "string" | "boolean"))
        && schema["enum"].is_null()
}

/// A plain number or string needs no name, least of all `usize`, which is what `Seat` gets.
fn inline(keywords: &mut Map<String, Value>, scalars: &Schemas) {
    let name = keywords.get("$ref").and_then(schemas::name_in);
    if let Some(Value::Object(scalar)) = name.and_then(|name| scalars.get(name)) {
        keywords.shift_remove("$ref");
        for (keyword, value) in scalar {
            keywords.entry(keyword).or_insert_with(|| value.clone());
        }
    }
}

/// utoipa puts an optional field's description on the choice that is not null, where no tool looks.
fn simplify_nullable(keywords: &mut Map<String, Value>) {
    let mut other = match keywords.get("oneOf").and_then(Value::as_array).map(Vec::as_slice) {
        Some([null, other] | [other, null]) if null["type"] == "null" => other.clone(),
        _ => return,
    };
    if let Some(description) = other.as_object_mut().and_then(|it| it.shift_remove("description")) {
        keywords.insert("description".into(), description);
    }
    if is_scalar(&other) {
        other["type"] = json!([other["type"], "null"]);
        keywords.shift_remove("oneOf");
        keywords.extend(other.as_object().cloned().unwrap_or_default());
    } else {
        keywords.insert("oneOf".into(), json!([other, {"type": "null"}]));
    }
}
