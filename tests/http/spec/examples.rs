//! The spec's examples are what a real server answers to `tests/data/story.json`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};

use regex::{Captures, Regex};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::harness::{ADMIN_TOKEN, Receiver, Request, Server, TestApp, spec};

const STORY: &str = include_str!("../../data/story.json");
const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/server/src/openapi/examples.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// A step without one only sets the scene.
    name: Option<String>,
    summary: Option<String>,
    operation: String,
    #[serde(default)]
    parameters: Map<String, Value>,
    body: Option<Value>,
    /// 200 if left out.
    status: Option<u16>,
    /// Read only this many lines of the response.
    lines: Option<usize>,
    /// Pointers into the response. Later steps write `{name}` for what they point at.
    #[serde(default)]
    keep: HashMap<String, String>,
}

struct Teller<'s> {
    server: &'s Server,
    kept: HashMap<String, String>,
}

impl Teller<'_> {
    /// Gives the exchange in the form that the spec takes.
    fn tell(&mut self, step: &Value) -> Value {
        let fill = |text: String, (name, value)| text.replace(&format!("{{{name}}}"), value);
        let filled = self.kept.iter().map(|(k, v)| (k, v.as_str())).fold(step.to_string(), fill);
        let mut step: Step = serde_json::from_str(&filled).unwrap();
        let (method, path, operation) = spec::operations()
            .find(|(.., operation)| operation["operationId"] == step.operation)
            .unwrap_or_else(|| panic!("the spec lacks {}", step.operation));
        if path.contains("{club}") {
            step.parameters.insert("club".into(), "owls".into());
        }

        let mut request = self.request(&method, path, operation, &step.parameters);
        let sent = step.body.as_ref().map(|body| {
            let content = operation["requestBody"]["content"].as_object().unwrap();
            (content.keys().next().unwrap(), body)
        });
        if let Some((media_type, body)) = sent {
            let text = body.as_str().map_or_else(|| body.to_string(), String::from);
            request = request.header("Content-Type", media_type).body(text);
        }
        let response = receive(request, &step);
        for (name, pointer) in step.keep {
            let value = response["body"].pointer(&pointer).unwrap().as_str().unwrap();
            self.kept.insert(name, value.to_owned());
        }
        json!({
            "name": step.name,
            "summary": step.summary,
            "operation": step.operation,
            "parameters": step.parameters,
            "request": sent.map(|(media_type, body)| json!({"media_type": media_type, "body": body})),
            "status": step.status.unwrap_or(200),
            "response": response,
        })
    }

    fn request(
        &self,
        method: &str,
        path: &str,
        operation: &Value,
        parameters: &Map<String, Value>,
    ) -> Request {
        let (mut path, mut query, mut headers) = (path.to_owned(), Vec::new(), Vec::new());
        for (name, value) in parameters {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            let mut known = operation["parameters"].as_array().unwrap().iter();
            match known.find(|known| known["name"] == *name).unwrap()["in"].as_str().unwrap() {
                "path" => path = path.replace(&format!("{{{name}}}"), &text),
                "query" => query.push(format!("{name}={text}")),
                _ => headers.push((name, text)),
            }
        }
        let token = if operation["x-role"] == "admin" { ADMIN_TOKEN } else { &self.kept["owner"] };
        let client = self.server.anonymous().with_token(token);
        let request = client.request(method, &format!("{path}?{}", query.join("&")));
        headers.iter().fold(request, |request, (name, text)| request.header(name, text))
    }
}

/// The response's media type and body, or null if it has none.
fn receive(request: Request, step: &Step) -> Value {
    let (head, body) = request.open().unwrap().into_parts();
    let lines = BufReader::new(body.into_reader()).lines().take(step.lines.unwrap_or(usize::MAX));
    let text: String = lines.map(|line| line.unwrap() + "\n").collect();
    assert_eq!(head.status, step.status.unwrap_or(200), "{}: {text}", step.operation);
    let Some(content_type) = head.headers.get("content-type") else { return Value::Null };
    let media_type = content_type.to_str().unwrap().split(';').next().unwrap();
    let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
    json!({"media_type": media_type, "body": body})
}

/// Puts fixed values in the place of those that differ from one run to the next.
fn made_repeatable(mut text: String) -> String {
    let mut ids = HashMap::new();
    let uuid = Regex::new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}").unwrap();
    let number = |found: &Captures| {
        let next = ids.len() + 1;
        let number = ids.entry(found[0].to_owned()).or_insert(next);
        format!("019cedd2-7d40-7000-8000-{number:012}")
    };
    text = uuid.replace_all(&text, number).into_owned();
    for (pattern, fixed) in [
        (
            r#""((created|updated|closed|changed|exported)_at)": "[^"]+""#,
            r#""$1": "2026-03-14T19:30:00Z""#,
        ),
        (r#""(token|owner_token|secret)": "[^"]+""#, r#""$1": "the-secret-shown-only-once""#),
        (r#""milliseconds_left": [1-9][0-9]*"#, r#""milliseconds_left": 2700000"#),
        (r#""next": "[^"]+""#, r#""next": "an-opaque-cursor""#),
        (r#""url": "[^"]+""#, r#""url": "https://bot.example/duelbook""#),
        (r#""message_id": "[^"]+""#, r#""message_id": "msg_the-same-for-every-attempt""#),
        ("Anonymous [0-9a-f]{8}", "Anonymous 5e1ec7ed"),
        (r"\\nid: [A-Za-z0-9_-]+", r"\nid: an-opaque-cursor"),
        // The last digits of a rating depend on the platform's `exp`.
        (r"([0-9]\.[0-9]{6})[0-9]+", "$1"),
    ] {
        text = Regex::new(pattern).unwrap().replace_all(&text, fixed).into_owned();
    }
    text
}

#[test]
fn the_examples_are_what_the_server_answers() {
    let app = TestApp::start();
    let mut teller =
        Teller { server: &app.server, kept: [("receiver".into(), Receiver::new().url())].into() };
    let steps: Vec<Value> = serde_json::from_str(STORY).unwrap();
    let told = steps.iter().map(|step| teller.tell(step));
    let named: Value = told.filter(|exchange| exchange["name"].is_string()).collect();
    let answered = made_repeatable(format!("{named:#}\n"));
    if std::env::var_os("RECORD_EXAMPLES").is_some() {
        std::fs::write(RECORDING, &answered).unwrap();
    }

    let recorded = std::fs::read_to_string(RECORDING).unwrap();
    let advice = "the examples have drifted: run scripts/write-spec --examples";
    for (line, (answered, recorded)) in answered.lines().zip(recorded.lines()).enumerate() {
        assert_eq!(answered, recorded, "{advice} (line {})", line + 1);
    }
    assert_eq!(answered.len(), recorded.len(), "{advice}");
}

#[test]
fn every_operation_has_an_example_of_its_success() {
    let has_example = |holder: &Value| {
        let content = holder["content"].as_object();
        content.is_none_or(|content| content.values().any(|media| media["examples"].is_object()))
    };
    for (method, path, operation) in spec::operations() {
        let mut responses = operation["responses"].as_object().unwrap().iter();
        let (_, success) = responses.find(|(status, _)| status.starts_with('2')).unwrap();
        let mut parameters = operation["parameters"].as_array().unwrap().iter();
        let is_shown = has_example(&operation["requestBody"])
            && has_example(success)
            && parameters.all(|it| it["required"] == false || it["examples"].is_object());
        assert!(is_shown, "add {method} {path} to tests/data/story.json, and record it");
    }
}
