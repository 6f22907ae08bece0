//! A handler says who may call it by taking one of these. The gate has checked it by then.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use uuid::Uuid;

use super::{Access, Bearer, Identity, Role};
use crate::http::{ApiError, ApiResult, Contract, Describe};

/// Someone who has been let into the club that the path names.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub club_id: Uuid,
    /// The club's feed stamp when the request came in. It changes with every write to a player, a
    /// result, a season or a ruleset, so whatever follows from those alone can be cached under it.
    pub stamp: Uuid,
    /// None for a visitor of a public club.
    pub role: Option<Role>,
    /// None for a visitor, and for the admin token.
    pub token_id: Option<Uuid>,
}

/// Anyone, if the club is public; otherwise a reader.
pub struct Visitor(pub Caller);
pub struct Reader(pub Caller);
pub struct Scorer(pub Caller);
pub struct Owner(pub Caller);
pub struct Admin;

macro_rules! extractor {
    ($name:ident, $access:expr, $from_identity:expr) => {
        impl Describe for $name {
            fn describe(contract: &mut Contract) {
                contract.access = $access;
            }
        }

        impl FromRequest for $name {
            type Error = ApiError;
            type Future = Ready<ApiResult<Self>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                ready(extract(request, $access, $from_identity))
            }
        }
    };
}

extractor!(Visitor, Access::Visitor, |identity| identity.caller().map(Visitor));
extractor!(Reader, Access::Member(Role::Reader), |identity| identity.caller().map(Reader));
extractor!(Scorer, Access::Member(Role::Scorer), |identity| identity.caller().map(Scorer));
extractor!(Owner, Access::Member(Role::Owner), |identity| identity.caller().map(Owner));
extractor!(Admin, Access::Admin, |_| Some(Admin));
extractor!(Bearer, Access::Token, |identity| identity.bearer);

/// Checks again, so that a handler that is served past the gate fails closed.
fn extract<T>(
    request: &HttpRequest,
    access: Access,
    from_identity: fn(Identity) -> Option<T>,
) -> ApiResult<T> {
    let identity = request.extensions().get::<Identity>().copied().unwrap_or_default();
    identity.check(access)?;
    from_identity(identity).ok_or_else(|| ApiError::not_found("club"))
}
