//! Stand-ins for lists of codes, which a wire type names as a field's `value_type`. The spec fills
//! them in from the error codes and from the games.

use utoipa::ToSchema;

#[derive(ToSchema)]
pub struct ErrorCode;
#[derive(ToSchema)]
pub struct Violation;
#[derive(ToSchema)]
pub struct WarningCode;
#[derive(ToSchema)]
pub struct SettingValue;
