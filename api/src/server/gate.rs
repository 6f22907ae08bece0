//! Letting a request in: its token, its rate limit and its role.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::{HttpMessage, HttpRequest};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::look_ups::LookUps;
use super::rate_limit::RateLimit;
use crate::http::Gate;
use crate::model::{Access, AppResult, Identity, Secret};
use crate::store::identity::Credentials;

/// One worker's gate.
pub struct WorkerGate {
    pub look_ups: LookUps,
    pub rate_limit: Arc<RateLimit>,
}

impl Gate for WorkerGate {
    fn admit<'a>(
        &'a self,
        request: &'a HttpRequest,
        access: Access,
    ) -> LocalBoxFuture<'a, AppResult<()>> {
        async move {
            let identity = match self.look_ups.identify(credentials(request)).await {
                Ok(identity) => identity,
                // An open route needs no database: the token only chooses the rate limit's bucket.
                Err(_) if access == Access::Open => Identity::default(),
                Err(failure) => return Err(failure),
            };
            self.rate_limit.check(request, identity.bearer.as_ref())?;
            identity.check(access)?;
            request.extensions_mut().insert(identity);
            Ok(())
        }
        .boxed_local()
    }
}

fn credentials(request: &HttpRequest) -> Credentials {
    let slug = request.match_info().get("club").filter(|slug| !slug.contains('\0'));
    Credentials { slug: slug.map(String::from), token: bearer_token(request).map(|it| it.hash()) }
}

fn bearer_token(request: &HttpRequest) -> Option<Secret> {
    let header = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = header.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.into())
}
