use actix_web::HttpRequest;
use actix_web::http::header;
use diesel::QueryableByName;
use diesel::sql_types::{self, Bool, Bytea, Nullable, Text};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{Access, AdminToken, Caller, Role, Secret, SecretHash};
use crate::db::{Db, Statement};
use crate::http::{ApiError, ApiResult, Code};

/// The holder of a valid token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Admin,
    Member { club_id: Uuid, token_id: Uuid, role: Role },
}

/// What a request's token and `{club}` turned out to be. Read anew for every request, so that a
/// revoked token stops working at once on every process.
#[derive(Debug, Clone, Copy, Default)]
pub struct Identity {
    pub bearer: Option<Bearer>,
    club: Option<NamedClub>,
}

#[derive(Debug, Clone, Copy)]
struct NamedClub {
    id: Uuid,
    public: bool,
    stamp: Uuid,
}

const LOOK_UP: &str = "
    SELECT clubs.id AS club_id, clubs.public, feeds.stamp,
           tokens.club_id AS token_club_id, tokens.id AS token_id, tokens.role,
           tokens.id IS NULL AND EXISTS (SELECT FROM admin_token WHERE hash = $2) AS stored_admin
    FROM (SELECT) AS request
    LEFT JOIN (clubs JOIN feeds ON feeds.club_id = clubs.id) ON clubs.slug = $1
    LEFT JOIN tokens ON tokens.hash = $2 AND tokens.revoked_at IS NULL
                    AND (tokens.expires_at IS NULL OR tokens.expires_at > now())";

#[derive(QueryableByName)]
struct Found {
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    club_id: Option<Uuid>,
    #[diesel(sql_type = Nullable<Bool>)]
    public: Option<bool>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    stamp: Option<Uuid>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    token_club_id: Option<Uuid>,
    #[diesel(sql_type = Nullable<sql_types::Uuid>)]
    token_id: Option<Uuid>,
    #[diesel(sql_type = Nullable<Text>)]
    role: Option<Role>,
    #[diesel(sql_type = Bool)]
    stored_admin: bool,
}

impl Identity {
    pub async fn look_up(request: &HttpRequest, db: &Db, admin: &AdminToken) -> ApiResult<Self> {
        let slug = request.match_info().get("club").filter(|slug| !slug.contains('\0'));
        let hash = bearer_token(request).map(|token| token.hash());
        if slug.is_none() && hash.is_none() {
            return Ok(Self::default());
        }
        let found: Found = Statement::new(LOOK_UP)
            .bind::<Text, _>(slug.unwrap_or_default())
            .bind::<Bytea, _>(hash.as_ref().map_or(&[][..], SecretHash::as_bytes))
            .get_result(&mut db.connect().await?)
            .await?;
        let is_admin = match admin {
            AdminToken::Configured(admin) => hash == Some(*admin),
            AdminToken::Stored => found.stored_admin,
        };
        let bearer = if is_admin { Some(Bearer::Admin) } else { found.member() };
        Ok(Self { bearer, club: found.club() })
    }

    /// Refuses so as to tell a stranger nothing, not even whether a private club exists.
    pub fn check(&self, access: Access) -> ApiResult<()> {
        let needed = match access {
            Access::Open => return Ok(()),
            Access::Visitor if self.club.is_some_and(|club| club.public) => return Ok(()),
            _ if self.bearer.is_none() => {
                let detail = "Send a valid token, as `Authorization: Bearer …`.";
                return Err(ApiError::new(Code::Unauthorized, detail));
            }
            Access::Token => return Ok(()),
            Access::Admin if self.bearer == Some(Bearer::Admin) => return Ok(()),
            Access::Admin => {
                return Err(ApiError::new(Code::Forbidden, "This needs the admin token."));
            }
            Access::Visitor => Role::Reader,
            Access::Member(role) => role,
        };
        match self.caller().and_then(|caller| caller.role) {
            None => Err(ApiError::not_found("club")),
            Some(held) if held < needed => {
                let (needed, held) = (needed.as_ref(), held.as_ref());
                let detail = format!("This needs the role `{needed}`; the token's is `{held}`.");
                Err(ApiError::new(Code::Forbidden, detail))
            }
            Some(_) => Ok(()),
        }
    }

    /// The bearer as the club in the path sees them, if there is such a club.
    pub fn caller(&self) -> Option<Caller> {
        let club = self.club?;
        let (role, token_id) = match self.bearer {
            Some(Bearer::Admin) => (Some(Role::Owner), None),
            Some(Bearer::Member { club_id, token_id, role }) if club_id == club.id => {
                (Some(role), Some(token_id))
            }
            _ => (None, None),
        };
        Some(Caller { club_id: club.id, stamp: club.stamp, role, token_id })
    }
}

impl Found {
    fn club(&self) -> Option<NamedClub> {
        Some(NamedClub { id: self.club_id?, public: self.public?, stamp: self.stamp? })
    }

    fn member(&self) -> Option<Bearer> {
        let (club_id, token_id) = self.token_club_id.zip(self.token_id)?;
        Some(Bearer::Member { club_id, token_id, role: self.role? })
    }
}

fn bearer_token(request: &HttpRequest) -> Option<Secret> {
    let header = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = header.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.into())
}
