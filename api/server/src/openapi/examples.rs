//! The spec's examples: one club's story, as a real server answered it.
//!
//! `scripts/write-spec --examples` records `examples.json` from `tests/data/story.json`, and a
//! test fails when the server no longer answers so.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::operations;

/// One request and its response.
#[derive(Deserialize)]
struct Exchange {
    name: String,
    summary: String,
    operation: String,
    parameters: Map<String, Value>,
    request: Option<Content>,
    status: u16,
    response: Option<Content>,
}

#[derive(Deserialize)]
struct Content {
    media_type: String,
    body: Value,
}

pub(super) fn add(paths: &mut Value) {
    let story: Vec<Exchange> =
        serde_json::from_str(include_str!("examples.json")).expect("the examples are recorded");
    for operation in operations::all(paths) {
        let id = operation["operationId"].clone();
        for exchange in story.iter().filter(|exchange| id == exchange.operation) {
            exchange.add_to(operation);
        }
    }
}

impl Exchange {
    /// Each part has the exchange's name, by which a reader can tell what belongs together.
    fn add_to(&self, operation: &mut Value) {
        for parameter in operation["parameters"].as_array_mut().into_iter().flatten() {
            let given = parameter["name"].as_str().and_then(|name| self.parameters.get(name));
            if let Some(value) = given {
                parameter["examples"][&self.name] = json!({"value": value});
            }
        }
        self.add_body(&self.request, operation.get_mut("requestBody"));
        self.add_body(&self.response, operation["responses"].get_mut(self.status.to_string()));
    }

    fn add_body(&self, content: &Option<Content>, holder: Option<&mut Value>) {
        if let (Some(content), Some(holder)) = (content, holder)
            && let Some(media) = holder["content"].get_mut(&content.media_type)
        {
            media["examples"][&self.name] = json!({"summary": self.summary, "value": content.body});
        }
    }
}
