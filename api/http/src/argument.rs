//! What a handler can take as an argument, and calling a handler with its arguments.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::web::{self, Data, Path};
use actix_web::{FromRequest, Handler, HttpRequest, HttpResponse, Responder};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use model::{AppError, AppResult};
use serde::de::DeserializeOwned;

use crate::{Contract, refusal};

/// An argument of a handler: how it is read from a request, and what it adds to the spec.
pub trait Argument: Sized + 'static {
    fn read(request: &HttpRequest, payload: &mut Payload) -> impl Future<Output = AppResult<Self>>;

    fn describe(_contract: &mut Contract) {}

    /// Reads an argument that needs no body.
    fn extract(request: &HttpRequest) -> impl Future<Output = AppResult<Self>> {
        async { Self::read(request, &mut Payload::None).await }
    }
}

/// A handler with its types erased, so that actix's generic code is compiled once for all routes.
#[derive(Clone)]
pub struct Endpoint(Arc<dyn Fn(HttpRequest, Payload) -> Response + Send + Sync>);

type Response = LocalBoxFuture<'static, HttpResponse>;

impl Endpoint {
    pub fn new<F, Args, Answer>(handler: F) -> Self
    where
        F: Handler<Args, Output = AppResult<Answer>> + Send + Sync,
        Args: Argument,
        Answer: Responder,
    {
        Self(Arc::new(move |request, mut payload| {
            let handler = handler.clone();
            async move {
                let called =
                    async { handler.call(Args::read(&request, &mut payload).await?).await };
                let answer = called.await.map(|answer| answer.respond_to(&request));
                answer.map_or_else(refusal, HttpResponse::map_into_boxed_body)
            }
            .boxed_local()
        }))
    }

    pub fn on(self, route: actix_web::Route) -> actix_web::Route {
        route.to(move |request, payload: web::Payload| (self.0)(request, payload.into_inner()))
    }
}

impl Argument for HttpRequest {
    async fn read(request: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
        Ok(request.clone())
    }
}

impl Argument for Payload {
    async fn read(_: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
        Ok(payload.take())
    }
}

impl<T: ?Sized + 'static> Argument for Data<T> {
    async fn read(request: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
        Self::from_request(request, payload).await.map_err(AppError::internal)
    }
}

/// For segments that are taken as text, which cannot fail.
impl<T: DeserializeOwned + 'static> Argument for Path<T> {
    async fn read(request: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
        Self::from_request(request, payload).await.map_err(AppError::internal)
    }
}

/// A handler's arguments are read from left to right, and the first refusal is the answer.
macro_rules! arguments {
    () => {
        impl Argument for () {
            async fn read(_: &HttpRequest, _: &mut Payload) -> AppResult<Self> {
                Ok(())
            }
        }
    };
    ($first:ident $(, $rest:ident)*) => {
        impl<$first: Argument, $($rest: Argument),*> Argument for ($first, $($rest,)*) {
            async fn read(request: &HttpRequest, payload: &mut Payload) -> AppResult<Self> {
                Ok(($first::read(request, payload).await?, $($rest::read(request, payload).await?,)*))
            }

            fn describe(contract: &mut Contract) {
                $first::describe(contract);
                $($rest::describe(contract);)*
            }
        }
        arguments!($($rest),*);
    };
}
arguments!(A, B, C, D, E, F, G, H, I, J);
