//! Who a request is from, and what they may do.

mod admin;
mod extractors;
mod identity;
mod secret;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};
use utoipa::ToSchema;

pub use admin::AdminToken;
pub use extractors::{Admin, Caller, Owner, Reader, Scorer, Visitor};
pub use identity::{Bearer, Identity};
pub use secret::{Secret, SecretHash};

/// What a token may do in its club. A `reader` reads it. A `scorer` also adds players, and enters
/// and corrects matches. An `owner` may do everything.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, ToSchema, AsRefStr, EnumString, AsExpression, FromSqlRow)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum Role {
    Reader,
    Scorer,
    Owner,
}
crate::db::text_column!(Role);

/// Who may use a route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    /// Anyone.
    #[default]
    Open,
    /// Any valid token.
    Token,
    /// Anyone if the club is public; otherwise its readers.
    Visitor,
    /// A token of the club with this role or a higher one.
    Member(Role),
    Admin,
}
