//! Parameters of the path and the query.

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use duelbook_messages::msg;
use model::{AppError, AppResult, Code, ID_SCHEMA, id_schema};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::IntoParams;
use utoipa::openapi::path::ParameterIn;
use uuid::Uuid;

use super::{Argument, Contract};

/// The `{id}` of the path.
pub struct Id<T>(pub T);

impl<T: From<Uuid> + 'static> Argument for Id<T> {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        let id = request.match_info().query("id").parse().map(|id: Uuid| Self(id.into()));
        id.map_err(|_| AppError::new(Code::NotFound, msg!("problem-id-not-uuid")))
    }
}

/// Some parameters of the query. A handler may take several groups; the gate refuses a parameter
/// that is in none of them, or that breaks its schema.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned + IntoParams + 'static> Argument for Query<T> {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        let parsed = serde_urlencoded::from_str(request.query_string()).map(Self);

        parsed.map_err(|cause| {
            AppError::malformed(msg!("problem-query-invalid", cause = cause.to_string()))
        })
    }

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
