//! Holds requests to the spec's own schemas, so that what is documented is what is enforced, and
//! an error can point at the very field even inside a union.

use std::sync::OnceLock;

use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{ValidationError, Validator};
use serde_json::Value;
use serde_path_to_error::Segment;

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
    pub fn complaint(&self, value: &Value) -> Option<String> {
        self.validator().validate(value).err().as_ref().map(complaint)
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
        let detail = format!("{} holds a NUL character, which cannot be stored.", name(&pointer));
        AppError::invalid_field(pointer, detail)
    })?;
    validator.validate(body).map_err(|error| {
        let mut pointer = error.instance_path().to_string();
        match error.kind() {
            Kind::Required { property } => pointer += &step(property.as_str().unwrap_or_default()),
            Kind::AdditionalProperties { unexpected } => pointer += &step(&unexpected[0]),
            _ => {}
        }
        let detail = format!("{} {}.", name(&pointer), complaint(&error));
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
    let detail = format!("{} is not valid: {}.", name(&pointer), error.inner());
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

fn name(pointer: &str) -> String {
    match pointer.strip_prefix('/') {
        Some(path) => format!("`{}`", path.chars().take(120).collect::<String>()),
        None => "The body".into(),
    }
}

/// The end of a sentence about the value at fault. It never repeats the value, which may be huge.
fn complaint(error: &ValidationError) -> String {
    match error.kind() {
        Kind::Required { .. } => "is missing".into(),
        Kind::AdditionalProperties { .. } => "is not a known field".into(),
        Kind::Type { kind: TypeKind::Single(wanted) } => format!("must be of type {wanted}"),
        Kind::Type { kind: TypeKind::Multiple(wanted) } => {
            let names: Vec<String> = wanted.iter().map(|kind| kind.to_string()).collect();
            format!("must be of type {}", names.join(" or "))
        }
        Kind::Enum { options } => {
            let options = options.as_array().into_iter().flatten().map(Value::to_string);
            format!("must be one of {}", options.collect::<Vec<_>>().join(", "))
        }
        Kind::Minimum { limit } => format!("must be {limit} or more"),
        Kind::Maximum { limit } => format!("must be {limit} or less"),
        Kind::MinLength { limit: 1 } | Kind::MinItems { limit: 1 } => "must not be empty".into(),
        Kind::MinLength { limit } => format!("needs at least {limit} characters"),
        Kind::MaxLength { limit } => format!("may have at most {limit} characters"),
        Kind::MinItems { limit } => format!("needs at least {limit} entries"),
        Kind::MaxItems { limit } => format!("may have at most {limit} entries"),
        Kind::Pattern { pattern } => format!("must match the pattern {pattern}"),
        Kind::Format { format } => match format.as_str() {
            "date" => "must be a date, such as 2026-03-14".into(),
            "date-time" => "must be an RFC 3339 time, such as 2026-03-14T19:30:00+01:00".into(),
            other => format!("must be a {other}"),
        },
        _ => format!("is not valid: {}", error.masked()),
    }
}
