use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::list;
use crate::model::{Role, Token, TokenId};

list!(
    /// Tokens, oldest first.
    TokenList of Token
);

/// A token to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    /// Who or what holds it. A match's history shows this.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub role: Role,
    /// When it stops working; never, if left out.
    pub expires_at: Option<DateTime<Utc>>,
}

/// A new token, with the only sight of its secret.
#[derive(Serialize, ToSchema)]
pub struct CreatedToken {
    pub id: TokenId,
    pub name: String,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub expires_at: Option<DateTime<Utc>>,
    /// The secret. Absent when an `Idempotency-Key` repeats the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub token: Option<String>,
}

/// The token that a request came with.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Its club's slug. Null for the admin token.
    #[schema(required)]
    pub club: Option<String>,
    /// Its role. The admin token acts as every club's `owner`.
    pub role: Role,
    /// Whether it is the admin token.
    pub admin: bool,
    /// Null for the admin token.
    #[schema(required)]
    pub token: Option<Token>,
}
