//! Making and revoking a club's tokens.

use chrono::{DateTime, Utc};
use duelbook_messages::msg;
use model::activity::{Line, Subject};
use model::{AppError, AppResult, PlayerId, Role, Secret, Token, TokenId, fields};
use serde::Deserialize;
use store::access::tokens;
use store::{ClubWrite, Writer};
use utoipa::ToSchema;

/// A token to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    /// Who or what holds it. A match's history shows this.
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    pub role: Role,
    /// The person whose token it is: a player's id or name. A `member` needs one. The token follows
    /// a merge, and ends when the player is anonymised or deleted.
    #[schema(min_length = 1, max_length = 200)]
    pub player: Option<String>,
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
    let player = holder(&mut write, &new).await?;
    let (id, secret) = tokens::create(&mut write, &name, new.role, player, expires_at).await?;
    let token = tokens::get(write.conn(), club_id, id).await?;
    write.note(Line::created(&token));
    write.keep(&id).await?;
    write.commit().await?;
    Ok((token, Some(secret)))
}

async fn holder(write: &mut ClubWrite, new: &NewToken) -> AppResult<Option<PlayerId>> {
    let refusal = |detail| Err(AppError::invalid_field("/player", detail));
    let Some(given) = &new.player else {
        return if new.role == Role::Member {
            refusal(msg!("token-needs-player"))
        } else {
            Ok(None)
        };
    };
    let club_id = write.club_id;
    let found = store::players::seating::find(write.conn(), club_id, given).await;
    let player = found.map_err(|unknown| unknown.at("/player"))?;
    if player.anonymised { refusal(msg!("token-player-anonymised")) } else { Ok(Some(player.id)) }
}

/// If this brings the end of the owners' access nearer, it gives that end.
pub async fn revoke(writer: Writer, id: TokenId) -> AppResult<Option<DateTime<Utc>>> {
    let mut write = writer.begin().await?;
    let sooner_end = tokens::revoke(&mut write, id).await?;
    write.note(Line::bare(Token::KIND, id, "revoked"));
    write.commit().await?;
    Ok(sooner_end)
}
