use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Json;
use chrono::SecondsFormat;
use http::{Body, Id, Idempotency, Owner, Query};
use model::{AppResult, Bearer, Paging, Role, Secret, Token, TokenId};
use ops::tokens::NewToken;
use store::Db;
use store::Writer;

use super::wire::{CreatedToken, Me, TokenList};

/// Read the token's club, role and player
#[utoipa::path(get, path = "/v1/me",
    responses((status = 200, description = "The token that the request came with", body = Me)))]
pub async fn get_me(bearer: Bearer, db: Db) -> AppResult<Json<Me>> {
    let Bearer::Club { club_id, token_id, role, .. } = bearer else {
        return Ok(Json(Me {
            club: None,
            role: Role::Owner,
            player: None,
            admin: true,
            token: None,
        }));
    };
    let mut conn = db.connect().await?;
    let club = store::clubs::get(&mut conn, club_id).await?;
    let token = store::access::tokens::get(&mut conn, club_id, token_id).await?;
    let player = token.player.clone();
    Ok(Json(Me { club: Some(club.slug), role, player, admin: false, token: Some(token) }))
}

/// Make a token
///
/// The secret is shown once. Only a hash of it is stored.
#[utoipa::path(post, path = "/v1/clubs/{club}/tokens",
    responses((status = 201, description = "The token and its secret", body = CreatedToken)))]
pub async fn create_token(
    Owner(caller): Owner,
    db: Db,
    key: Idempotency,
    Body(new): Body<NewToken>,
) -> AppResult<HttpResponse> {
    let (token, secret) = ops::tokens::create(key.writer(&db, caller), new).await?;
    let Token { id, name, role, player, created_at, expires_at } = token;
    let token = secret.map(Secret::reveal);
    let created = CreatedToken { id, name, role, player, created_at, expires_at, token };
    Ok(HttpResponse::Created().json(created))
}

/// List tokens
///
/// Expired tokens are listed, and revoked ones are not.
#[utoipa::path(get, path = "/v1/clubs/{club}/tokens",
    responses((status = 200, description = "A page of tokens", body = TokenList)))]
pub async fn list_tokens(
    Owner(caller): Owner,
    db: Db,
    Query(paging): Query<Paging>,
) -> AppResult<Json<TokenList>> {
    Ok(Json(
        store::access::tokens::list(&mut *db.connect().await?, caller.club_id, &paging)
            .await?
            .into(),
    ))
}

/// Read a token
#[utoipa::path(get, path = "/v1/clubs/{club}/tokens/{id}",
    responses((status = 200, description = "The token, without its secret", body = Token)))]
pub async fn get_token(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TokenId>,
) -> AppResult<Json<Token>> {
    store::access::tokens::get_listed(&mut *db.connect().await?, caller.club_id, id).await.map(Json)
}

/// Revoke a token
///
/// It stops working at once. The owner's token that lasts longest can be revoked only if another
/// has at least ten minutes left, and the answer then has a `Warning`.
#[utoipa::path(delete, path = "/v1/clubs/{club}/tokens/{id}",
    responses((status = 204, description = "The token is revoked", headers(("Warning" = String,
        description = "When the last owner's token expires, if that is now sooner than it was.")))))]
pub async fn revoke_token(
    Owner(caller): Owner,
    db: Db,
    Id(id): Id<TokenId>,
) -> AppResult<HttpResponse> {
    let sooner_end = ops::tokens::revoke(Writer::new(&db, caller), id).await?;
    let mut response = HttpResponse::NoContent();
    if let Some(end) = sooner_end {
        let end = end.to_rfc3339_opts(SecondsFormat::Secs, true);
        let warning = format!("299 - \"The club's last owner's token expires at {end}.\"");
        response.insert_header((header::WARNING, warning));
    }
    Ok(response.finish())
}
