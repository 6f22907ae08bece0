//! A handler says who may call it by taking one of these. The gate has checked it by then.

use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest};
use duelbook_messages::msg;
use futures_util::future::LocalBoxFuture;
use model::{Access, AppError, AppResult, Bearer, Caller, Identity, Network, Role};
use store::{Db, HangUp, Party};

use super::{Argument, Contract};

/// What finds out who a request is from, and lets it in or not. The server provides one.
pub trait Gate {
    /// Leaves the request's [`Identity`] in its extensions, for the extractors here.
    fn admit<'a>(
        &'a self,
        request: &'a HttpRequest,
        access: Access,
    ) -> LocalBoxFuture<'a, AppResult<()>>;

    fn network_of(&self, request: &HttpRequest) -> Network;
}

/// Lets a request in with this much access, or says why not. A [`Route`](super::Route) has passed
/// the gate already; a page calls this, so that it can show a refusal in its own way.
pub async fn admit(request: &HttpRequest, access: Access) -> AppResult<()> {
    gate(request)?.admit(request, access).await
}

/// Where a request is from, as far as the trusted proxies vouch for it.
pub fn network_of(request: &HttpRequest) -> AppResult<Network> {
    Ok(gate(request)?.network_of(request))
}

fn gate(request: &HttpRequest) -> AppResult<&Data<dyn Gate>> {
    request.app_data().ok_or_else(|| AppError::internal("the app has no gate"))
}

/// Whose share a request's work takes, once it has passed the gate.
pub fn party_of(request: &HttpRequest) -> Party {
    let caller = request.extensions().get::<Identity>().and_then(Identity::caller);
    caller.map_or(Party::Server, Party::from)
}

/// The worker's pool, on behalf of the club that the request has been let into.
impl Argument for Db {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        let hang_up = request.extensions().get::<HangUp>().cloned().unwrap_or_default();
        let db =
            request.app_data::<Db>().map(|db| db.on_behalf_of(party_of(request)).until(hang_up));
        db.ok_or_else(|| AppError::internal("the app has no database"))
    }
}

/// Anyone, if the club is public; otherwise a reader.
pub struct Visitor(pub Caller);
pub struct Reader(pub Caller);
/// A member or a higher role. `ops` keeps a member to their own affairs.
pub struct Member(pub Caller);
pub struct Scorer(pub Caller);
pub struct Owner(pub Caller);
pub struct Admin;

macro_rules! extractor {
    ($name:ident, $access:expr, $from_identity:expr) => {
        impl Argument for $name {
            async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
                extract(request, $access, $from_identity)
            }

            fn describe(contract: &mut Contract) {
                contract.access = $access;
            }
        }
    };
}

extractor!(Visitor, Access::Visitor, |identity| identity.caller().map(Visitor));
extractor!(Reader, Access::AtLeast(Role::Reader), |identity| identity.caller().map(Reader));
extractor!(Member, Access::AtLeast(Role::Member), |identity| identity.caller().map(Member));
extractor!(Scorer, Access::AtLeast(Role::Scorer), |identity| identity.caller().map(Scorer));
extractor!(Owner, Access::AtLeast(Role::Owner), |identity| identity.caller().map(Owner));
extractor!(Admin, Access::Admin, |_| Some(Admin));
extractor!(Bearer, Access::Token, |identity| identity.bearer);

/// Checks again, so that a handler that is served past the gate fails closed.
fn extract<T>(
    request: &HttpRequest,
    access: Access,
    from_identity: fn(Identity) -> Option<T>,
) -> AppResult<T> {
    let identity = request.extensions().get::<Identity>().copied().unwrap_or_default();
    identity.check(access)?;
    from_identity(identity).ok_or_else(|| AppError::not_found(msg!("no-such-club")))
}
