//! Making and revoking a club's tokens.

use chrono::{DateTime, Utc};
use model::{AppResult, Role, Secret, Token, TokenId, fields};
use serde::Deserialize;
use store::Writer;
use store::access::tokens;
use utoipa::ToSchema;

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

/// A repeat gets no secret, since none is kept.
pub async fn create(writer: Writer, new: NewToken) -> AppResult<(Token, Option<Secret>)> {
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return Ok((tokens::get(write.conn(), club_id, id).await?, None));
    }
    let (name, expires_at) =
        (fields::name(&new.name)?, fields::time(new.expires_at, "/expires_at")?);
    let (token, secret) = tokens::create(&mut write, &name, new.role, expires_at).await?;
    write.keep(&token.id).await?;
    write.commit().await?;
    Ok((token, Some(secret)))
}

/// If this brings the end of the owners' access nearer, it gives that end.
pub async fn revoke(writer: Writer, id: TokenId) -> AppResult<Option<DateTime<Utc>>> {
    let mut write = writer.begin().await?;
    let sooner_end = tokens::revoke(&mut write, id).await?;
    write.commit().await?;
    Ok(sooner_end)
}
