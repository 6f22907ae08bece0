//! Lets a client that is generated today read the responses of a later release.
//!
//! An enum that may grow has an `Open…` form: "one of these, or any string". A union ends with an `Unknown…` variant
//! for every tag that it lacks. The discriminator maps `unknown` to that variant, a tag that is
//! never sent: generators then type every tag as a literal, and the known variants still narrow.

use std::collections::BTreeSet;

use serde_json::{Value, json};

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
        let growing = enums.map(|(name, _)| name).filter(|name| !fixed.contains_key(*name));
        Self(growing.cloned().collect())
    }

    /// Points a response's schema at the open form of each enum that may grow.
    pub(super) fn allow_new_values(&self, schema: &mut Value) {
        let growing = |choice: &Value| self.0.get(schemas::referent(choice)?);
        if let Some(choices) = schema.get_mut("anyOf").and_then(Value::as_array_mut)
            && choices.iter().all(|choice| growing(choice).is_some())
        {
            // Generators try the choices in order, so "any string" stands behind every enum.
            return choices.push(json!({"type": "string"}));
        }
        schemas::walk(schema, &mut |keywords| {
            if let Some([choice, null]) =
                keywords.get("oneOf").and_then(Value::as_array).map(Vec::as_slice)
                && let (Some(name), Some("null")) = (growing(choice), null["type"].as_str())
            {
                keywords.shift_remove("oneOf");
                keywords.insert(
                    "$ref".into(),
                    schemas::reference(&format!("Open{name}OrNull"))["$ref"].take(),
                );
            }
        });
        schemas::repoint(schema, &|name| self.0.contains(name).then(|| format!("Open{name}")));
    }

    /// Adds the open forms that `responses` refer to. Without a name of its own, each would get one
    /// from its field, and that of `Change.kind` is the enum's. Java's generator lets a union be
    /// null only if the union itself says so.
    pub(super) fn add_open_forms(&self, responses: &mut Schemas) {
        let referents: BTreeSet<String> = responses.values().flat_map(schemas::referents).collect();
        for name in &self.0 {
            let about = format!("A `{name}`, or a value that a later release adds.");
            let (known, any) = (schemas::reference(name), json!({"type": "string"}));
            let forms = [
                (format!("Open{name}"), json!([known, any])),
                (format!("Open{name}OrNull"), json!([known, any, {"type": "null"}])),
            ];
            for (form, choices) in forms.into_iter().filter(|(form, _)| referents.contains(form)) {
                schemas::add(responses, &form, json!({"description": about, "anyOf": choices}));
            }
        }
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
