use duelbook_messages::msg;
use model::validation::Schema;
use model::{AppError, AppResult};
use serde_json::Value;

use super::openapi;

/// The query parameters that one route takes.
pub(super) struct QueryRules(Vec<QueryRule>);

struct QueryRule {
    name: &'static str,
    /// Whether the text stands for a number or a boolean.
    is_json: bool,
    schema: Schema,
}

impl QueryRules {
    pub(super) fn new(parameters: &'static [Value]) -> Self {
        let in_query = parameters.iter().filter(|parameter| parameter["in"] == "query");
        let rules = in_query.map(|parameter| QueryRule {
            name: parameter["name"].as_str().unwrap_or_default(),
            is_json: matches!(
                parameter["schema"]["type"].as_str(),
                Some("integer" | "number" | "boolean")
            ),
            schema: Schema::new(|| openapi::for_request(&parameter["schema"])),
        });
        Self(rules.collect())
    }

    /// Strict, because a mistyped filter or `dry_run` must not pass for its absence.
    pub(super) fn check(&self, query: &str) -> AppResult<()> {
        if percent_encoding::percent_decode_str(query).decode_utf8().is_err() {
            return Err(AppError::malformed(msg!("problem-query-not-utf8")));
        }
        for (name, text) in url::form_urlencoded::parse(query.as_bytes()) {
            let rule = self.0.iter().find(|rule| rule.name == name);
            rule.ok_or_else(|| self.unknown(&name))?.check(&text)?;
        }
        Ok(())
    }

    fn unknown(&self, name: &str) -> AppError {
        let known: Vec<&str> = self.0.iter().map(|rule| rule.name).collect();
        AppError::malformed(if known.is_empty() {
            msg!("problem-no-parameters", parameter = name)
        } else {
            msg!("problem-unknown-parameter", parameter = name, known)
        })
    }
}

impl QueryRule {
    fn check(&self, text: &str) -> AppResult<()> {
        if text.contains('\0') {
            return Err(AppError::malformed(msg!("field-nul-in-query", field = self.name)));
        }
        let parsed = if self.is_json { text.parse().ok() } else { None };
        self.schema
            .complaint(self.name, &parsed.unwrap_or_else(|| text.into()))
            .map(AppError::malformed)
            .map_or(Ok(()), Err)
    }
}
