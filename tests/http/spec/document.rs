//! What holds for the spec as a whole. `scripts/test-spec` tries it with other people's tools.

use serde_json::Value;

use crate::harness::{TestApp, spec};

/// Every object inside `part`, with its JSON pointer. Examples are data, and are left out.
fn objects<'v>(pointer: &str, part: &'v Value, found: &mut Vec<(String, &'v Value)>) {
    match part {
        Value::Object(fields) => {
            found.push((pointer.to_owned(), part));
            for (name, field) in fields.iter().filter(|(name, _)| *name != "examples") {
                objects(&format!("{pointer}/{name}"), field, found);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| objects(pointer, item, found)),
        _ => {}
    }
}

fn all_objects() -> Vec<(String, &'static Value)> {
    let mut found = Vec::new();
    objects("", &spec::SPEC, &mut found);
    found
}

#[test]
fn the_committed_spec_is_the_one_that_is_served() {
    let served = TestApp::shared().anonymous().get("/openapi.json").text();
    assert!(served == spec::TEXT, "openapi/openapi.json has drifted: run scripts/write-spec");
}

#[test]
fn no_value_is_free_form() {
    let is_free = |schema: &Value| {
        let schema = spec::resolve(schema);
        let says = |keyword: &str| schema[keyword].is_object() || schema[keyword].is_array();
        let kinds = schema["type"].to_string();
        let lacks_fields = !says("properties") && !says("additionalProperties");
        (schema["type"].is_null() && !says("oneOf") && !says("anyOf"))
            || (kinds.contains("object") && lacks_fields)
            || (kinds.contains("array") && !says("items"))
    };
    let mut free = Vec::new();
    for (pointer, object) in all_objects() {
        let holds_fields = pointer.ends_with("/properties");
        let inner = object.as_object().unwrap().iter().filter(|(name, inner)| {
            let holds_schema = ["schema", "items", "additionalProperties"].contains(&name.as_str());
            inner.is_object() && (holds_fields || holds_schema)
        });
        free.extend(
            inner.filter(|(_, it)| is_free(it)).map(|(name, _)| format!("{pointer}/{name}")),
        );
    }
    // An export carries a running game's position, which is opaque to all but Duelbook.
    free.retain(|pointer| !pointer.ends_with("ExportedMatch/properties/position"));
    assert_eq!(free, Vec::<String>::new());
}

#[test]
fn every_union_of_objects_has_a_discriminator() {
    for (pointer, union) in all_objects() {
        let variants = union["oneOf"].as_array().into_iter().flatten().map(spec::resolve);
        if variants.filter(|variant| variant["type"] == "object").count() > 1 {
            assert!(union["discriminator"]["mapping"].is_object(), "{pointer}");
        }
    }
}

#[test]
fn the_spec_has_the_codes_that_the_server_lists_for_each_game() {
    let listed = |name: &str| {
        let choices = spec::SPEC["components"]["schemas"][name]["anyOf"].as_array().unwrap();
        let enums = choices.iter().filter_map(|choice| spec::resolve(choice)["enum"].as_array());
        enums.flatten().collect::<Vec<_>>()
    };
    let games = TestApp::shared().anonymous().list("/v1/games");
    for (field, name) in [("violations", "Violation"), ("warnings", "WarningCode")] {
        let codes: Vec<_> = games.iter().flat_map(|game| game[field].as_array().unwrap()).collect();
        assert!(codes.len() > 5);
        assert!(codes.iter().all(|code| listed(name).contains(code)), "{codes:?}");
    }
}

#[test]
fn the_guide_has_the_table_of_error_codes() {
    let table = spec::SPEC["components"]["schemas"]["ErrorCode"]["description"].as_str().unwrap();
    let guide = include_str!("../../../docs/apps.md");
    assert!(guide.contains(&format!("\n\n{table}\n")), "docs/apps.md should have:\n\n{table}");
}

#[test]
fn a_field_that_the_spec_does_not_declare_fails_the_tests() {
    let answer = &spec::SPEC["paths"]["/v1/clubs/{club}/matches"]["post"]["responses"]["201"];
    let content = &answer["content"]["application/json"];
    for pointer in ["", "/outcome/sides/0"] {
        let mut value = content["examples"]["placings"]["value"].clone();
        assert_eq!(spec::fault(&content["schema"], &value), None);
        value.pointer_mut(pointer).unwrap()["undeclared"] = 1.into();
        assert!(spec::fault(&content["schema"], &value).is_some(), "{pointer}");
    }
}

#[test]
fn no_example_has_a_field_that_the_spec_does_not_declare() {
    let media = all_objects().into_iter().filter(|(pointer, _)| pointer.ends_with("json"));
    let mut checked = 0;
    for (pointer, content) in media.filter(|(pointer, _)| pointer.contains("/responses/")) {
        for example in content["examples"].as_object().into_iter().flat_map(|all| all.values()) {
            assert_eq!(spec::fault(&content["schema"], &example["value"]), None, "{pointer}");
            checked += 1;
        }
    }
    assert!(checked > 50);
}
