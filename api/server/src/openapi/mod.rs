//! The OpenAPI spec: utoipa's schemas and the route table, reshaped so that client generators do
//! well by them. Requests are validated against the result.

mod direction;
mod events;
mod examples;
mod failures;
mod growth;
mod links;
mod operations;
mod pages;
mod per_game;
mod schemas;
mod simplify;
mod unions;
mod validation;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};

pub use pages::mount;
pub use schemas::reference;
pub use validation::{export_schemas, for_request};

use self::schemas::Schemas;
use super::routes;
use http::Problem;
use model::{ID_SCHEMA, id_schema};

/// One schema as its type declares it, whichever way it goes. Validation needs no more, so no
/// request waits for the rest of the spec.
fn declared(name: &str) -> Option<Value> {
    // As text, which takes a tenth of the room. A validator reads only the schemas that it reaches.
    static TEXTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        declare().into_iter().map(|(name, schema)| (name, schema.to_string())).collect()
    });
    TEXTS.get(name).map(|text| text.parse().expect("it was written as JSON"))
}

fn declare() -> Schemas {
    let mut schemas = Schemas::new();
    let mut of_problems = vec![(Problem::name().into(), Problem::schema())];
    Problem::schemas(&mut of_problems);
    schemas::collect(&mut schemas, &of_problems);
    schemas::collect(&mut schemas, &[(ID_SCHEMA.into(), id_schema())]);
    for route in routes::all() {
        schemas::collect(&mut schemas, &route.schemas());
    }
    events::declare(&mut schemas);
    per_game::expand(&mut schemas);
    vocabulary::fill(&mut schemas);
    simplify::apply(&mut schemas);
    unions::name_variants(&mut schemas);
    schemas
}

/// The spec, as `/openapi.json` serves it and `openapi/openapi.json` holds it.
pub fn spec_text() -> String {
    let mut paths = json!({});
    for route in routes::all() {
        paths[&route.path][route.method.as_str().to_lowercase()] = operations::describe(route);
    }
    events::add_to_stream(&mut paths);
    let webhooks = events::webhooks();
    let schemas = direction::separate(&declare(), &mut paths, &webhooks);
    examples::add(&mut paths);
    links::add(&mut paths);
    let responses = failures::share(&mut paths);
    let tags =
        routes::GROUPS.iter().map(|group| json!({"name": group.tag, "description": group.about}));
    let spec = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Duelbook",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("introduction.md"),
        },
        "servers": [{"url": "/", "description": "The server that serves this spec"}],
        "tags": tags.chain([events::tag()]).collect::<Vec<_>>(),
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {"token": {
                "type": "http",
                "scheme": "bearer",
                "description": "A club's token, or the admin token, which acts as any club's owner.",
            }},
            "headers": operations::headers(),
            "responses": responses,
            "schemas": schemas,
        },
    });
    format!("{spec:#}\n")
}
