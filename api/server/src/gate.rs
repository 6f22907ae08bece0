//! Letting a request in: its rate limit, its token and its role.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::{HttpMessage, HttpRequest};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use http::Gate;
use model::{Access, AppResult, Identity, Network, Secret};
use store::access::identity::{self, Credentials};
use store::{AdminToken, Batches, Db};

use super::rate_limit::RateLimit;

const LOOK_UPS_AT_ONCE: usize = 500;

/// One worker's gate. It looks every token up after its request has arrived, so a revoked one fails
/// at once, and no stamp is stale.
pub struct WorkerGate {
    look_ups: Batches<Credentials, Identity>,
    rate_limit: Arc<RateLimit>,
}

impl WorkerGate {
    pub fn start(db: Db, admin: AdminToken, rate_limit: Arc<RateLimit>) -> Self {
        let look_ups = Batches::start(LOOK_UPS_AT_ONCE, async move |asked: Vec<_>| {
            identity::look_up(&mut *db.connect().await?, admin, &asked).await
        });
        Self { look_ups, rate_limit }
    }

    async fn identify(&self, credentials: Credentials) -> AppResult<Identity> {
        let token = credentials.token;
        if credentials.slug.is_none() && token.is_none() {
            return Ok(Identity::default());
        }
        let identity = self.look_ups.ask(credentials).await?;
        if let Some(token) = token {
            self.rate_limit.note(token, identity.bearer.is_some());
        }
        Ok(identity)
    }
}

impl Gate for WorkerGate {
    fn admit<'a>(
        &'a self,
        request: &'a HttpRequest,
        access: Access,
    ) -> LocalBoxFuture<'a, AppResult<()>> {
        async move {
            let credentials = credentials(request);
            self.rate_limit.check(request, credentials.token)?;
            let identity = match self.identify(credentials).await {
                Ok(identity) => identity,
                // An open route needs no database: the token only chooses the rate limit's bucket.
                Err(_) if access == Access::Open => Identity::default(),
                Err(failure) => return Err(failure),
            };
            identity.check(access)?;
            request.extensions_mut().insert(identity);
            Ok(())
        }
        .boxed_local()
    }

    fn network_of(&self, request: &HttpRequest) -> Network {
        self.rate_limit.network_of(request)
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
