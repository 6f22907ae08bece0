//! Parameters of the path and the query.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::IntoParams;
use utoipa::openapi::path::ParameterIn;
use uuid::Uuid;

use super::{Contract, Describe};
use crate::model::{AppError, AppResult, Code, ID_SCHEMA, id_schema};

/// The `{id}` of the path.
pub struct Id<T>(pub T);

impl<T: From<Uuid>> FromRequest for Id<T> {
    type Error = AppError;
    type Future = Ready<AppResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let id = request.match_info().query("id").parse().map(|id: Uuid| Self(id.into()));
        ready(id.map_err(|_| AppError::new(Code::NotFound, "The id in the path is not a UUID.")))
    }
}

impl<T> Describe for Id<T> {}

/// Some parameters of the query. A handler may take several groups; the gate refuses a parameter
/// that is in none of them, or that breaks its schema.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = AppError;
    type Future = Ready<AppResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let parsed = serde_urlencoded::from_str(request.query_string()).map(Self);
        ready(
            parsed
                .map_err(|cause| AppError::malformed(format!("The query is not valid: {cause}."))),
        )
    }
}

impl<T: IntoParams> Describe for Query<T> {
    fn describe(contract: &mut Contract) {
        let parameters = T::into_params(|| Some(ParameterIn::Query));
        for mut parameter in parameters.iter().map(|found| serde_json::json!(found)) {
            let schema = &mut parameter["schema"];
            forbid_null(schema);
            if schema["$ref"].as_str().and_then(|to| to.rsplit('/').next()) == Some(ID_SCHEMA) {
                *schema = serde_json::json!(id_schema());
            }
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
