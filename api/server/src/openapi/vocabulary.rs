//! Fills in the stand-ins of [`model::vocabulary`].

use duelbook_domain::{PlayError, Warning, games};
use model::vocabulary::{ErrorCode, SettingValue, Violation, WarningCode};
use model::{Code, Doubt};
use serde_json::{Value, json};
use strum::{VariantArray, VariantNames};
use utoipa::ToSchema;

use super::schemas::{self, Schemas};

pub(super) fn fill(schemas: &mut Schemas) {
    let mut violations = vec![("common", "any game", &PlayError::COMMON_VIOLATIONS[..])];
    let of_any_game = [Doubt::VARIANTS, &[Warning::LEFT_OUT, Warning::DOES_NOT_FIT]].concat();
    let mut warnings = vec![("common", "any game", &of_any_game[..])];
    for game in games::all() {
        let (profile, codes) = (game.profile(), game.schemas());
        violations.push((profile.id, profile.title, codes.violations));
        warnings.push((profile.id, profile.title, codes.warnings));
    }
    by_game::<Violation>(schemas, "The rule that a refused move breaks", &violations);
    by_game::<WarningCode>(schemas, "What is unusual about an accepted play", &warnings);

    let setting_value = json!({"anyOf": [
        {"type": "array", "items": {"type": "integer"}},
        {"type": "integer"},
        {"type": "string"},
        {"type": "boolean"},
        {"type": "null"},
    ]});
    schemas.insert(SettingValue::name().into(), setting_value);
    schemas.insert(ErrorCode::name().into(), error_codes());
}

fn error_codes() -> Value {
    let rows = Code::VARIANTS
        .iter()
        .map(|code| format!("| {} | `{}` | {} |\n", code.status(), code.as_str(), code.meaning()));
    let table = format!("| Status | Code | Meaning |\n|---|---|---|\n{}", rows.collect::<String>());
    let codes: Vec<&str> = Code::VARIANTS.iter().map(|code| code.as_str()).collect();
    json!({"type": "string", "description": table, "enum": codes})
}

/// Makes `T` a choice among one enum for each game's id and title, such as `StupefyViolation`.
fn by_game<T: ToSchema>(schemas: &mut Schemas, about: &str, lists: &[(&str, &str, &[&str])]) {
    let mut choices = Vec::new();
    for (id, title, codes) in lists.iter().filter(|(.., codes)| !codes.is_empty()) {
        let name = format!("{}{}", schemas::pascal_case(id), T::name());
        let about = format!("{about} ({title}).");
        let list = json!({"type": "string", "description": about, "enum": codes});
        schemas::add(schemas, &name, list);
        choices.push(schemas::reference(&name));
    }
    schemas.insert(T::name().into(), json!({"description": format!("{about}."), "anyOf": choices}));
}
