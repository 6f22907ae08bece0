//! Lets a client that is generated today read the responses of a later release.
//!
//! An enum that may grow is "one of these, or any string". A union ends with an `Unknown…` variant
//! for every tag that it lacks. The discriminator maps `unknown` to that variant, a tag that is
//! never sent: generators then type every tag as a literal, and the known variants still narrow.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::schemas::{self, Schemas};

/// Enums that will never gain a value, and unions whose enums will not either. What a move names
/// is in the game's box, and a state that offers it must give the type that the move takes.
const FIXED: [&str; 3] = ["House", "Status", "NewMoves"];

/// The names of the enums that may gain values.
pub(super) struct GrowingEnums(BTreeSet<String>);

impl GrowingEnums {
    pub(super) fn among(all: &Schemas) -> Self {
        let fixed = schemas::reachable(FIXED.map(String::from).into(), |name| all.get(name));
        let enums = all.iter().filter(|(_, schema)| schema["enum"].is_array());
        Self(enums.map(|(name, _)| name).filter(|name| !fixed.contains(*name)).cloned().collect())
    }

    /// Call it on each schema of a response, the innermost first.
    pub(super) fn allow_new_values(&self, keywords: &mut Map<String, Value>) {
        let name = keywords.get("$ref").and_then(schemas::name_in);
        if let Some(known) = name.filter(|name| self.0.contains(*name)).map(schemas::reference) {
            keywords.shift_remove("$ref");
            keywords.insert("anyOf".into(), json!([known, {"type": "string"}]));
        }
        flatten(keywords);
    }
}

/// Makes one `anyOf` of a choice that holds another, as a nullable enum now does.
fn flatten(keywords: &mut Map<String, Value>) {
    for keyword in ["oneOf", "anyOf"] {
        let Some(Value::Array(choices)) = keywords.get(keyword) else { continue };
        if choices.iter().all(|choice| choice["anyOf"].is_null()) {
            continue;
        }
        let mut flat: Vec<Value> = Vec::new();
        for choice in choices {
            for inner in choice["anyOf"].as_array().map_or(std::slice::from_ref(choice), |it| it) {
                // Generators try the choices in order, so "any string" stays behind every enum.
                flat.retain(|earlier| earlier != inner);
                flat.push(inner.clone());
            }
        }
        keywords.shift_remove(keyword);
        keywords.insert("anyOf".into(), flat.into());
    }
}

/// Ends each union of `responses` with a variant for the tags to come: `Match` with `UnknownMatch`.
pub(super) fn add_unknown_variants(responses: &mut Schemas) {
    let unions = responses.iter();
    let unknown: Vec<_> = unions
        .filter_map(|(name, union)| Some((name.clone(), unknown_variant(union, responses)?)))
        .collect();
    for (name, variant) in unknown {
        let variant_name = format!("Unknown{name}");
        schemas::add(responses, &variant_name, variant);
        let reference = schemas::reference(&variant_name);
        let union = responses.entry(name).or_default();
        union["discriminator"]["mapping"]["unknown"] = reference["$ref"].clone();
        if let Some(variants) = union["oneOf"].as_array_mut() {
            variants.push(reference);
        }
    }
}

/// Has the fields that all known variants share, which every later one must then have too.
fn unknown_variant(union: &Value, all: &Schemas) -> Option<Value> {
    let tag = union["discriminator"]["propertyName"].as_str()?;
    let mapping = union["discriminator"]["mapping"].as_object()?;
    let variants: Vec<&Value> =
        mapping.values().map(|it| all.get(schemas::name_in(it)?)).collect::<Option<_>>()?;

    let mut properties = variants.first()?["properties"].as_object()?.clone();
    properties.retain(|name, field| variants.iter().all(|it| it["properties"][name] == *field));
    let known: Vec<&String> = mapping.keys().collect();
    properties.insert(tag.into(), json!({"type": "string", "not": {"enum": known}}));
    let is_required = |name: &&String| {
        let mut lists = variants.iter().map(|variant| variant["required"].as_array());
        lists.all(|list| list.is_some_and(|list| list.iter().any(|each| each == *name)))
    };
    Some(json!({
        "type": "object",
        "description": format!("Stands for any `{tag}` that a later release adds."),
        "required": properties.keys().filter(is_required).collect::<Vec<_>>(),
        "properties": properties,
    }))
}
