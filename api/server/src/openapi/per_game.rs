//! Turns each schema that holds some game's JSON into a union over the games.
//! See [`duelbook_domain::schema`].

use std::collections::{BTreeMap, BTreeSet};

use duelbook_domain::games;
use duelbook_domain::schema::{GameId, GameTitle};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::schemas::{self, Schemas};
use super::unions;

/// A game's id, and the name of its schema for each stand-in that it fills.
type Parts = (&'static str, BTreeMap<String, String>);

pub(super) fn expand(schemas: &mut Schemas) {
    let mut all_parts: Vec<Parts> = Vec::new();
    for game in games::all() {
        let found = game.schemas();
        schemas::collect(schemas, &found.components);
        let parts = found.parts.into_iter().map(|(stand_in, own)| (stand_in.into(), own.into()));
        all_parts.push((game.profile().id, parts.collect()));
    }
    let stand_ins: BTreeSet<String> =
        all_parts.iter().flat_map(|(_, parts)| parts.keys().cloned()).collect();

    for (name, template) in schemas.clone() {
        if schemas::referents(&template).is_disjoint(&stand_ins) {
            continue;
        }
        let variants = all_parts.iter().filter_map(|parts| {
            let variant = for_game(&template, parts, &stand_ins)?;
            let variant_name = schemas::pascal_case(parts.0) + &name;
            schemas::add(schemas, &variant_name, variant);
            Some((parts.0.to_owned(), variant_name))
        });
        let mut union = unions::discriminated("game", variants.collect());
        union["description"] = template["description"].clone();
        schemas.insert(name, union);
    }

    let ids: Vec<&str> = all_parts.iter().map(|(id, _)| *id).collect();
    let game_id = json!({"type": "string", "description": "A game's tag.", "enum": ids});
    schemas.insert(GameId::name().into(), game_id);
}

/// None where the game has no use for the schema, as `other` has none for a ruleset.
fn for_game(template: &Value, (id, parts): &Parts, stand_ins: &BTreeSet<String>) -> Option<Value> {
    let lacks = |field: &Value| {
        schemas::referents(field)
            .iter()
            .any(|name| stand_ins.contains(name) && !parts.contains_key(name))
    };
    let mut variant = template.clone();
    let properties = variant["properties"].as_object_mut()?;
    properties.retain(|_, field| !lacks(field));
    properties.insert("game".into(), json!({"type": "string", "enum": [id]}));
    let kept: Vec<Value> = properties.keys().map(|name| name.as_str().into()).collect();
    variant["required"].as_array_mut()?.retain(|name| kept.contains(name));

    let is_request = template["additionalProperties"] == false;
    let is_emptied = schemas::referents(&variant).is_disjoint(stand_ins);
    if is_emptied && (is_request || wraps_one_part(template, stand_ins)) {
        return None;
    }
    schemas::repoint(&mut variant, &|name| parts.get(name).cloned());
    Some(variant)
}

/// Whether the schema is there to carry a single move, round or the like, which it cannot lack.
fn wraps_one_part(template: &Value, stand_ins: &BTreeSet<String>) -> bool {
    let fields = template["properties"].as_object().into_iter().flat_map(|all| all.values());
    let parts: Vec<_> =
        fields.filter(|field| !schemas::referents(field).is_disjoint(stand_ins)).collect();
    let [only] = parts[..] else { return false };
    schemas::referent(only).is_some_and(|name| name != GameTitle::name())
}
