//! The `Location` of a 201, which follows from the route table as the spec's links do.

use actix_web::body::MessageBody;
use actix_web::dev::ServiceResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use http::Route;
use model::{AppError, AppResult};
use serde::Deserialize;

use super::routes;

/// Where what a route creates can be read.
#[derive(Clone, Copy)]
pub(super) enum Location {
    /// Below the route's own path, under a field of the answer.
    Id,
    Slug,
    Number,
    /// A route with nothing below it, such as `players/batch`, adds to the list above it.
    Above,
}

#[derive(Deserialize)]
struct Keys {
    id: Option<String>,
    slug: Option<String>,
    number: Option<u64>,
}

impl Location {
    /// None for a route that creates nothing.
    pub fn of(route: &Route) -> Option<Self> {
        route.operation["responses"].get("201")?;
        let parameter = routes::all().iter().find_map(|other| {
            other.path.strip_prefix(&route.path)?.strip_prefix("/{")?.split('}').next()
        });
        Some(match parameter {
            Some("club") => Self::Slug,
            Some("number") => Self::Number,
            Some(_) => Self::Id,
            None => Self::Above,
        })
    }

    pub fn add(self, response: ServiceResponse) -> AppResult<ServiceResponse> {
        if response.status() != StatusCode::CREATED {
            return Ok(response);
        }
        let (request, response) = response.into_parts();
        let (mut head, body) = response.into_parts();
        let body = body.try_into_bytes().map_err(|_| AppError::internal("a 201 is a stream"))?;
        let keys: Keys = serde_json::from_slice(&body).map_err(AppError::internal)?;
        let path = request.path();
        let location = match self {
            Self::Id => keys.id.map(|id| format!("{path}/{id}")),
            Self::Slug => keys.slug.map(|slug| format!("{path}/{slug}")),
            Self::Number => keys.number.map(|number| format!("{path}/{number}")),
            Self::Above => path.rsplit_once('/').map(|(above, _)| above.to_owned()),
        };
        let location = location.ok_or_else(|| AppError::internal("a 201 lacks its key"))?;
        let location = HeaderValue::try_from(location).map_err(AppError::internal)?;
        head.headers_mut().insert(header::LOCATION, location);
        Ok(ServiceResponse::new(request, head.set_body(body.boxed())))
    }
}
