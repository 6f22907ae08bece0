//! Parameters of the path and the query.

use std::cell::OnceCell;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use jsonschema::Validator;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::IntoParams;
use utoipa::openapi::path::ParameterIn;
use uuid::Uuid;

use super::{ApiError, ApiResult, Code, Contract, Describe, validation};

/// The `{id}` of the path.
pub struct Id(pub Uuid);

impl FromRequest for Id {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let id = request.match_info().query("id").parse().map(Self);
        ready(id.map_err(|_| ApiError::new(Code::NotFound, "The id in the path is not a UUID.")))
    }
}

impl Describe for Id {}

/// Some parameters of the query. A handler may take several groups; the gate refuses a parameter
/// that is in none of them, or that breaks its schema.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let parsed = serde_urlencoded::from_str(request.query_string()).map(Self);
        ready(
            parsed
                .map_err(|cause| ApiError::malformed(format!("The query is not valid: {cause}."))),
        )
    }
}

impl<T: IntoParams> Describe for Query<T> {
    fn describe(contract: &mut Contract) {
        let parameters = T::into_params(|| Some(ParameterIn::Query));
        for mut parameter in parameters.iter().map(|found| serde_json::json!(found)) {
            forbid_null(&mut parameter["schema"]);
            contract.parameters.push(parameter);
        }
    }
}

/// utoipa makes an `Option` nullable, but a query can only leave a parameter out.
fn forbid_null(schema: &mut Value) {
    let other_than_null = |choices: &Value| {
        let mut choices = choices.as_array()?.iter();
        choices.find(|choice| *choice != "null" && choice["type"] != "null").cloned()
    };
    if let Some(only) = other_than_null(&schema["oneOf"]) {
        *schema = only;
    } else if let Some(only) = other_than_null(&schema["type"]) {
        schema["type"] = only;
    }
}

#[derive(Deserialize, IntoParams)]
pub struct DryRun {
    /// Gives the answer and stores nothing.
    #[serde(default)]
    pub dry_run: bool,
}

/// The query parameters that one route takes.
pub(super) struct QueryRules(Vec<QueryRule>);

struct QueryRule {
    name: &'static str,
    schema: &'static Value,
    validator: OnceCell<Validator>,
}

impl QueryRules {
    pub(super) fn new(parameters: &'static [Value]) -> Self {
        let in_query = parameters.iter().filter(|parameter| parameter["in"] == "query");
        let rules = in_query.map(|parameter| QueryRule {
            name: parameter["name"].as_str().unwrap_or_default(),
            schema: &parameter["schema"],
            validator: OnceCell::new(),
        });
        Self(rules.collect())
    }

    /// Strict, because a mistyped filter or `dry_run` must not pass for its absence.
    pub(super) fn check(&self, query: &str) -> ApiResult<()> {
        if percent_encoding::percent_decode_str(query).decode_utf8().is_err() {
            return Err(ApiError::malformed("The query is not UTF-8."));
        }
        for (name, text) in url::form_urlencoded::parse(query.as_bytes()) {
            let rule = self.0.iter().find(|rule| rule.name == name);
            rule.ok_or_else(|| self.unknown(&name))?.check(&text)?;
        }
        Ok(())
    }

    fn unknown(&self, name: &str) -> ApiError {
        let known: Vec<&str> = self.0.iter().map(|rule| rule.name).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        ApiError::malformed(format!("`{name}` is not a parameter of this route. It takes {known}."))
    }
}

impl QueryRule {
    fn check(&self, text: &str) -> ApiResult<()> {
        let refuse = |complaint| ApiError::malformed(format!("`{}` {complaint}.", self.name));
        if text.contains('\0') {
            return Err(refuse("holds a NUL character".into()));
        }
        let value = match self.schema["type"].as_str() {
            Some("integer" | "number" | "boolean") => text.parse().unwrap_or_else(|_| text.into()),
            _ => Value::from(text),
        };
        let validator = self.validator.get_or_init(|| validation::compile(self.schema));
        validator.validate(&value).map_err(|error| refuse(validation::complaint(&error)))
    }
}
