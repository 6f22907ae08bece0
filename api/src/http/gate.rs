//! What happens between routing and a handler: the token, the rate limit, the role and the query,
//! in that order, and all before any of the body is read.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::{Next, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, ResponseError};

use super::parameters::QueryRules;
use super::rate_limit::RateLimit;
use super::{ApiError, ApiResult, Code, Route};
use crate::access::{Access, AdminToken, Identity};
use crate::db::Db;

/// Serves the routes behind the gate, and answers any other method on their paths with a 405.
pub fn mount(routes: &'static [Route], config: &mut ServiceConfig) {
    mount_by_rest(routes.iter().map(|route| (route.path.as_str(), route)).collect(), config);
}

/// Each route comes with the rest of its path. Routes that agree up to a parameter share a scope,
/// because actix matches a parameter with a regular expression, and would try one for each route.
fn mount_by_rest(mut routes: Vec<(&'static str, &'static Route)>, config: &mut ServiceConfig) {
    let head = |rest: &'static str| rest.split_inclusive('}').next().unwrap_or(rest);
    // Fixed paths go first: they are cheap to try, and must win over a parameter in their place.
    routes.sort_by_key(|&(rest, _)| (head(rest).ends_with('}'), head(rest)));
    for alike in routes.chunk_by(|(one, _), (other, _)| head(one) == head(other)) {
        let shared = head(alike[0].0);
        if shared.ends_with('}') {
            let below = alike.iter().map(|&(rest, route)| (&rest[shared.len()..], route)).collect();
            config.service(web::scope(shared).configure(|config| mount_by_rest(below, config)));
        } else {
            let methods: Vec<Method> =
                alike.iter().map(|(_, route)| route.method.clone()).collect();
            let resource = web::resource(shared)
                .default_service(web::to(move || std::future::ready(wrong_method(&methods))));
            config.service(alike.iter().fold(resource, |it, (_, route)| it.route(gated(route))));
        }
    }
}

fn gated(route: &'static Route) -> actix_web::Route {
    let query = std::rc::Rc::new(QueryRules::new(&route.contract.parameters));
    route.handler().wrap(from_fn(move |request: ServiceRequest, next: Next<BoxBody>| {
        let query = query.clone();
        async move {
            let admitted = admit(request.request(), route.contract.access).await;
            match admitted.and_then(|()| query.check(request.query_string())) {
                Ok(()) => next.call(request).await,
                Err(refusal) => Ok::<ServiceResponse, _>(request.error_response(refusal)),
            }
        }
    }))
}

/// Lets a request in with this much access, or says why not. The extractors of
/// [`access`](crate::access) then find who it is from.
pub async fn admit(request: &HttpRequest, access: Access) -> ApiResult<()> {
    let found = Identity::look_up(request, shared::<Db>(request)?, shared::<AdminToken>(request)?);
    let identity = match found.await {
        Ok(identity) => identity,
        // An open route needs no database: the token only chooses the rate limit's bucket.
        Err(_) if access == Access::Open => Identity::default(),
        Err(failure) => return Err(failure),
    };
    shared::<RateLimit>(request)?.check(request, identity.bearer.as_ref())?;
    identity.check(access)?;
    request.extensions_mut().insert(identity);
    Ok(())
}

fn shared<T: 'static>(request: &HttpRequest) -> ApiResult<&T> {
    let data = request.app_data::<Data<T>>().map(Data::get_ref);
    data.ok_or_else(|| ApiError::internal(format!("the app lacks {}", std::any::type_name::<T>())))
}

fn wrong_method(allowed: &[Method]) -> HttpResponse {
    let allowed = allowed.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
    let detail = format!("This path takes {allowed}.");
    let mut response = ApiError::new(Code::MethodNotAllowed, detail).error_response();
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

/// The answer to a path that no route has.
pub async fn no_such_route() -> ApiResult<HttpResponse> {
    Err(ApiError::new(Code::NotFound, "There is no such route. /docs lists them."))
}
