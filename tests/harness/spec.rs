//! The committed spec, as the judge of every response.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::Response;

pub const TEXT: &str = include_str!("../../openapi/openapi.json");

pub static SPEC: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(TEXT).unwrap());

/// Every operation, with its method in capitals and its path template.
pub fn operations() -> impl Iterator<Item = (String, &'static str, &'static Value)> {
    SPEC["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        let operations = item.as_object().unwrap().iter();
        operations.map(move |(method, operation)| (method.to_uppercase(), path.as_str(), operation))
    })
}

/// The part of the spec that this one refers to, or else itself.
pub fn resolve(part: &Value) -> &Value {
    part["$ref"].as_str().map_or(part, |target| SPEC.pointer(&target[1..]).unwrap())
}

/// Fails on a status, a media type, a code or a body that the route's operation does not have.
#[track_caller]
pub(super) fn check(method: &str, path: &str, response: &Response) {
    let found = operations().find(|(known, template, _)| known == method && fits(template, path));
    let call = format!("{method} {path} answered {} {:.2000}", response.status, response.text());
    let Some((_, _, operation)) = found else {
        assert!(is_no_operation(method, path, response), "the spec lacks the route: {call}");
        return;
    };
    let documented = resolve(&operation["responses"][response.status.to_string()]);
    assert!(documented.is_object(), "the spec lacks the status: {call}");
    for (name, header) in documented["headers"].as_object().into_iter().flatten() {
        let is_missing = resolve(header)["required"] == true && response.header(name).is_none();
        assert!(!is_missing, "the spec has the header {name}: {call}");
    }
    let Some(content_type) = response.header("content-type") else {
        assert!(documented["content"].is_null(), "the spec has a body: {call}");
        return;
    };
    let content = &documented["content"][content_type.split(';').next().unwrap()];
    assert!(content.is_object(), "the spec lacks {content_type}: {call}");
    if let Some(codes) = documented["x-codes"].as_array() {
        assert!(codes.contains(&response.json()["code"]), "the spec lacks the code: {call}");
        assert!(response.json()["wording"].is_object(), "the catalogue lacks the detail: {call}");
    }
    if content_type.contains("json")
        && let Some(fault) = fault(&content["schema"], &response.json())
    {
        panic!("outside the spec at {fault}\n{call}");
    }
}

/// Fails on a value that the named schema does not allow.
#[track_caller]
pub fn check_schema(name: &str, value: &Value) {
    let schema = json!({"$ref": format!("#/components/schemas/{name}")});
    assert_eq!(fault(&schema, value), None, "{value}");
}

/// Where a value breaks a schema, or has a field that the schema does not declare.
pub fn fault(schema: &Value, value: &Value) -> Option<String> {
    let validator = validator(schema);
    let fault = validator.validate(value).err()?;
    Some(format!("{}: {}", fault.instance_path(), fault.masked()))
}

/// The spec's schemas, with no room for the fields that it lets a later release add. A union
/// chooses its variant by the tag, so that a fault names its field.
static CLOSED: LazyLock<Value> = LazyLock::new(|| {
    let mut schemas = SPEC["components"]["schemas"].clone();
    schemas.as_object_mut().unwrap().values_mut().for_each(close);
    schemas
});

fn close(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    for (keyword, inner) in keywords.iter_mut() {
        match (keyword.as_str(), inner) {
            ("properties", Value::Object(fields)) => fields.values_mut().for_each(close),
            ("oneOf" | "anyOf", Value::Array(choices)) => choices.iter_mut().for_each(close),
            ("items" | "additionalProperties", inner) => close(inner),
            _ => {}
        }
    }
    if keywords.contains_key("properties") {
        keywords.entry("additionalProperties").or_insert(false.into());
    }
    if let Some(discriminator) = keywords.get("discriminator") {
        let tag = discriminator["propertyName"].as_str().unwrap();
        let known = discriminator["mapping"].as_object().unwrap().iter();
        *schema = known.fold(json!(false), |otherwise, (value, variant)| {
            let is_tagged = json!({"required": [tag], "properties": {tag: {"const": value}}});
            json!({"if": is_tagged, "then": {"$ref": variant}, "else": otherwise})
        });
    }
}

/// A page, a preflight, a HEAD, or the server's word that it has no such route either.
fn is_no_operation(method: &str, path: &str, response: &Response) -> bool {
    let is_unrouted = response.status == 405 || response.text().contains("There is no such route");
    is_unrouted || !path.starts_with("/v1/") || matches!(method, "OPTIONS" | "HEAD")
}

fn fits(template: &str, path: &str) -> bool {
    let (wanted, given) = (template.split('/'), path.split('/'));
    wanted.clone().count() == given.clone().count()
        && wanted.zip(given).all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
}

/// A validator of a schema that may refer to the spec's own, which it takes as [`CLOSED`].
pub fn validator(schema: &Value) -> Arc<Validator> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        let document = json!({"allOf": [schema], "components": {"schemas": *CLOSED}});
        Arc::new(jsonschema::options().should_validate_formats(true).build(&document).unwrap())
    };
    COMPILED.lock().unwrap().entry(schema.to_string()).or_insert_with(compile).clone()
}

thread_local! {
    /// Set while a benchmark talks to another build of the program, whose spec is not this one.
    pub static IS_OF_ANOTHER_BUILD: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
