//! Serving the route table. Between routing and a handler come the gate and then the query's rules,
//! both before any of the body is read.

use std::sync::LazyLock;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, StatusCode, header};
use actix_web::middleware::{Next, from_fn};
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use duelbook_messages::msg;
use http::BodySchema;
use http::Route;
use http::admit;
use model::validation::Schema;
use model::{AppError, Code};

use super::location::Location;
use super::query_rules::QueryRules;
use super::{openapi, routes};

/// A route, with the spec's rules for its requests.
struct Mounted {
    route: &'static Route,
    query: QueryRules,
    body: Option<Schema>,
    location: Option<Location>,
}

/// Serves the routes, and answers any other method on their paths with a 405.
pub fn mount(config: &mut ServiceConfig) {
    static ALL: LazyLock<Vec<Mounted>> =
        LazyLock::new(|| routes::all().iter().map(Mounted::new).collect());
    mount_by_rest(ALL.iter().map(|each| (each.route.path.as_str(), each)).collect(), config);
}

/// Each route comes with the rest of its path. Routes that agree up to a parameter share a scope,
/// because actix matches a parameter with a regular expression, and would try one for each route.
fn mount_by_rest(mut routes: Vec<(&'static str, &'static Mounted)>, config: &mut ServiceConfig) {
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
                alike.iter().map(|(_, route)| route.route.method.clone()).collect();
            let resource = web::resource(shared)
                .default_service(web::to(move || std::future::ready(wrong_method(&methods))));
            config.service(alike.iter().fold(resource, |it, (_, route)| it.route(route.gated())));
        }
    }
}

impl Mounted {
    fn new(route: &'static Route) -> Self {
        let body = route.contract.body.as_ref();
        Self {
            route,
            location: Location::of(route),
            query: QueryRules::new(&route.contract.parameters),
            body: body.map(|name| Schema::new(|| openapi::for_request(&openapi::reference(name)))),
        }
    }

    fn gated(&'static self) -> actix_web::Route {
        self.route.handler().wrap(from_fn(
            move |request: ServiceRequest, next: Next<BoxBody>| async move {
                let admitted = admit(request.request(), self.route.contract.access).await;
                if let Err(refusal) =
                    admitted.and_then(|()| self.query.check(request.query_string()))
                {
                    return Ok::<ServiceResponse, _>(request.into_response(http::refusal(refusal)));
                }
                if let Some(schema) = &self.body {
                    request.extensions_mut().insert(BodySchema(schema));
                }
                let response = next.call(request).await?;
                if response.status() == StatusCode::NOT_FOUND
                    && let Some(refusal) = http::as_repeat_of_deleted(response.request()).await
                {
                    return Ok(response.into_response(http::refusal(refusal)));
                }
                match self.location {
                    Some(location) => location.add(response).map_err(http::in_middleware),
                    None => Ok(response),
                }
            },
        ))
    }
}

fn wrong_method(allowed: &[Method]) -> HttpResponse {
    let head = allowed.contains(&Method::GET).then_some("HEAD");
    let allowed = Vec::from_iter(allowed.iter().map(Method::as_str).chain(head)).join(", ");
    let detail = msg!("problem-wrong-method", methods = allowed);
    let mut response = http::refusal(AppError::new(Code::MethodNotAllowed, detail));
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

/// The answer to a path that no route has.
pub async fn no_such_route(request: HttpRequest) -> HttpResponse {
    let refusal = AppError::new(Code::NotFound, msg!("problem-no-such-route"));
    ::web::for_lost_browser(&request).unwrap_or_else(|| http::refusal(refusal))
}
