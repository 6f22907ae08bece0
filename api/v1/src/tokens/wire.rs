use chrono::{DateTime, Utc};
use http::list;
use model::{PlayerRef, Role, Token, TokenId};
use serde::Serialize;
use utoipa::ToSchema;

list!(
    /// Tokens, oldest first.
    TokenList of Token
);

/// A new token, with the only sight of its secret.
#[derive(Serialize, ToSchema)]
pub struct CreatedToken {
    pub id: TokenId,
    pub name: String,
    pub role: Role,
    /// The person whose token it is, if any.
    #[schema(required)]
    pub player: Option<PlayerRef>,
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
    /// The person whose token it is, if any.
    #[schema(required)]
    pub player: Option<PlayerRef>,
    /// Whether it is the admin token.
    pub admin: bool,
    /// Null for the admin token.
    #[schema(required)]
    pub token: Option<Token>,
}
