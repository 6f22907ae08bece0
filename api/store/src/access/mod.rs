//! Tokens, and finding out who a request is from.

pub mod admin_token;
pub mod identity;
pub mod tokens;
