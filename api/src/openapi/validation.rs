//! The spec's schemas in the form in which a validator names the very field at fault.

use serde_json::{Map, Value, json};

use super::schemas;

/// `schema` and the components that it reaches, as one JSON Schema document that allows the same
/// values. A failed `oneOf` says only that no variant fits, so each is turned into `if`s.
pub fn for_validation(schema: &Value) -> Value {
    let components = &super::SHAPES.schemas;
    let reached = schemas::reachable(schemas::referents(schema), |name| components.get(name));
    let mut document = branching(schema);
    for name in reached {
        document["components"]["schemas"][&name] = branching(&components[&name]);
    }
    document
}

fn branching(schema: &Value) -> Value {
    let mut schema = schema.clone();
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
    let branches = mapping.iter().map(|(value, variant)| {
        let tagged =
            json!({"type": "object", "required": [tag], "properties": {tag: {"const": value}}});
        json!({"if": tagged, "then": {"$ref": variant}})
    });
    Some(json!({
        "type": "object",
        "required": [tag],
        "properties": {tag: {"enum": mapping.keys().collect::<Vec<_>>()}},
        "allOf": branches.collect::<Vec<_>>(),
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
