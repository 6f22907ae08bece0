//! Gives tagged enums what utoipa leaves out: a name for each variant, and a discriminator.

use serde_json::{Map, Value, json};

use super::schemas::{self, Schemas};

/// A union of named schemas, each with its value of the property `tag`.
pub(super) fn discriminated(tag: &str, variants: Vec<(String, String)>) -> Value {
    let one_of: Vec<Value> = variants.iter().map(|(_, name)| schemas::reference(name)).collect();
    let mapping: Map<String, Value> = (variants.into_iter().zip(&one_of))
        .map(|((value, _), variant)| (value, variant["$ref"].clone()))
        .collect();
    json!({"oneOf": one_of, "discriminator": {"propertyName": tag, "mapping": mapping}})
}

/// The variant `cast` of `StupefyMove` becomes `StupefyMoveCast`.
pub(super) fn name_variants(schemas: &mut Schemas) {
    for (name, union) in schemas.clone() {
        let Some(variants) = union["oneOf"].as_array() else { continue };
        let Some(tag) = common_tag(variants) else { continue };
        let named = variants.iter().map(|variant| {
            let value = tag_value(variant, tag).unwrap_or_default();
            let variant_name = name.clone() + &schemas::pascal_case(value);
            schemas::add(schemas, &variant_name, variant.clone());
            (value.to_owned(), variant_name)
        });
        let mut named = discriminated(tag, named.collect());
        if let Some(description) = union.get("description") {
            named["description"] = description.clone();
        }
        schemas.insert(name, named);
    }
}

fn common_tag(variants: &[Value]) -> Option<&str> {
    let mut candidates = variants.first()?["properties"].as_object()?.keys().map(String::as_str);
    candidates.find(|tag| variants.iter().all(|variant| tag_value(variant, tag).is_some()))
}

fn tag_value<'v>(variant: &'v Value, tag: &str) -> Option<&'v str> {
    match variant["properties"][tag]["enum"].as_array()?.as_slice() {
        [only] => only.as_str(),
        _ => None,
    }
}
