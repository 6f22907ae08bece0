//! Holds requests to the spec's own schemas, so that what is documented is what is enforced, and
//! an error can point at the very field even inside a union.

use std::sync::OnceLock;

use duelbook_messages::{Arg, Message, msg};
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{ValidationError, Validator};
use serde_json::Value;
use serde_path_to_error::Segment;

use super::fields::cut;
use super::{AppError, AppResult};

/// A JSON Schema, which is compiled when it is first needed.
pub struct Schema {
    document: Box<dyn Fn() -> Value + Send + Sync>,
    validator: OnceLock<Validator>,
}

impl Schema {
    pub fn new(document: impl Fn() -> Value + Send + Sync + 'static) -> Self {
        Self { document: Box::new(document), validator: OnceLock::new() }
    }

    /// Refuses with a pointer to the field at fault. Also leaves the value ready for serde.
    pub fn check(&self, value: &mut Value) -> AppResult<()> {
        check(value, self.validator())
    }

    /// What is wrong with a single value, as the end of a sentence about it.
    pub fn complaint(&self, field: &str, value: &Value) -> Option<Message> {
        let error = self.validator().validate(value).err()?;
        Some(complaint(&msg!("field-path", field), &error))
    }

    fn validator(&self) -> &Validator {
        self.validator.get_or_init(|| {
            let options = jsonschema::options().should_validate_formats(true);
            options.build(&(self.document)()).expect("the spec's schemas are valid")
        })
    }
}

fn check(body: &mut Value, validator: &Validator) -> AppResult<()> {
    normalise(body).map_err(|pointer| {
        let detail = msg!("field-nul", subject = subject(&pointer));
        AppError::invalid_field(pointer, detail)
    })?;
    validator.validate(body).map_err(|error| {
        let mut pointer = error.instance_path().to_string();
        match error.kind() {
            Kind::Required { property } => pointer += &step(property.as_str().unwrap_or_default()),
            Kind::AdditionalProperties { unexpected } => pointer += &step(&unexpected[0]),
            _ => {}
        }
        let detail = complaint(&subject(&pointer), &error);
        AppError::invalid_field(pointer, detail)
    })
}

/// A body that the schema allows and its Rust type does not.
pub fn unparsed(error: serde_path_to_error::Error<serde_json::Error>) -> AppError {
    let steps = error.path().iter().filter_map(|segment| match segment {
        Segment::Seq { index } => Some(format!("/{index}")),
        Segment::Map { key } => Some(step(key)),
        Segment::Enum { .. } | Segment::Unknown => None,
    });
    let pointer: String = steps.collect();
    let detail =
        msg!("field-invalid", subject = subject(&pointer), cause = error.inner().to_string());
    AppError::invalid_field(pointer, detail)
}

/// Turns `3.0` into `3`, which JSON Schema holds equal and serde does not. Fails with the pointer
/// to a NUL, which PostgreSQL cannot store.
fn normalise(value: &mut Value) -> Result<(), String> {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    match value {
        Value::String(text) if text.contains('\0') => return Err(String::new()),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|n| n.fract() == 0.0 && n.abs() <= LARGEST_EXACT);
            if let Some(whole) = whole {
                *number = (whole as i64).into();
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                normalise(item).map_err(|below| format!("/{index}{below}"))?;
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                let checked =
                    if key.contains('\0') { Err(String::new()) } else { normalise(field) };
                checked.map_err(|below| step(key) + &below)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn step(key: &str) -> String {
    format!("/{}", key.replace('~', "~0").replace('/', "~1"))
}

fn subject(pointer: &str) -> Message {
    match pointer.strip_prefix('/') {
        Some(path) => msg!("field-path", field = cut(path, 120)),
        None => msg!("field-body"),
    }
}

/// The end of a sentence about the value at fault. It never repeats the value, which may be huge.
fn complaint(subject: &Message, error: &ValidationError) -> Message {
    match error.kind() {
        Kind::Required { .. } => msg!("field-missing", subject),
        Kind::AdditionalProperties { .. } => msg!("field-unknown", subject),
        Kind::Type { kind } => {
            let types = match kind {
                TypeKind::Single(wanted) => vec![wanted.to_string()],
                TypeKind::Multiple(wanted) => wanted.iter().map(|kind| kind.to_string()).collect(),
            };
            let number =
                ["integer", "number"].into_iter().find(|name| types.iter().any(|it| it == name));
            msg!("field-wrong-type", subject, types, number)
        }
        Kind::Enum { options } => {
            let options = options.as_array().into_iter().flatten().map(Value::to_string);
            msg!("field-not-an-option", subject, options = Vec::from_iter(options))
        }
        Kind::Minimum { limit } => msg!("field-too-small", subject, limit = Arg::plain(limit)),
        Kind::Maximum { limit } => msg!("field-too-large", subject, limit = Arg::plain(limit)),
        Kind::MinLength { limit: 1 } | Kind::MinItems { limit: 1 } => msg!("field-empty", subject),
        Kind::MinLength { limit } => msg!("field-too-short", subject, limit),
        Kind::MaxLength { limit } => msg!("field-too-long", subject, limit),
        Kind::MinItems { limit } => msg!("field-too-few", subject, limit),
        Kind::MaxItems { limit } => msg!("field-too-many", subject, limit),
        Kind::Pattern { pattern } => msg!("field-pattern", subject, pattern),
        Kind::Format { format } => match format.as_str() {
            "date" => msg!("field-not-a-date", subject),
            "date-time" => msg!("field-not-a-time", subject),
            other => msg!("field-format", subject, format = other),
        },
        _ => msg!("field-invalid", subject, cause = error.masked().to_string()),
    }
}
