//! One declaration of a route, from which it is both served and described.

use actix_web::http::Method;
use actix_web::{Handler, Responder, web};
use model::{Access, AppResult, Code};
use serde_json::Value;
use utoipa::openapi::{OpenApi, RefOr, Schema};

use crate::{Argument, Endpoint};

/// Makes a [`Route`] of a handler that has a `#[utoipa::path]`.
#[macro_export]
macro_rules! route {
    ($($handler:ident)::+) => {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($handler)::+))]
        struct Doc;
        $crate::Route::new(<Doc as utoipa::OpenApi>::openapi, $($handler)::+)
    }};
}

/// A handler, with what the gate enforces for it and the spec says of it.
///
/// `#[utoipa::path]` gives the method, the path, the prose and the successful response. The rest
/// follows from the handler's arguments, through [`Argument`], and so cannot drift from the code.
pub struct Route {
    pub method: Method,
    pub path: String,
    /// The OpenAPI operation, as far as `#[utoipa::path]` gives it.
    pub operation: Value,
    pub contract: Contract,
    doc: fn() -> OpenApi,
    endpoint: Endpoint,
}

/// What a handler's arguments ask of a request.
#[derive(Default)]
pub struct Contract {
    pub access: Access,
    /// The name of the JSON body's schema.
    pub body: Option<String>,
    /// OpenAPI parameter objects, of the query and the headers.
    pub parameters: Vec<Value>,
    pub codes: Vec<Code>,
    /// Whether responses have an `ETag`, and may be 304.
    pub conditional: bool,
    /// Gives the body's schema, and those that it reaches.
    pub body_schemas: Option<fn() -> NamedSchemas>,
}

pub type NamedSchemas = Vec<(String, RefOr<Schema>)>;

impl Route {
    pub fn new<F, Args, Answer>(doc: fn() -> OpenApi, handler: F) -> Self
    where
        F: Handler<Args, Output = AppResult<Answer>> + Send + Sync,
        Args: Argument,
        Answer: Responder,
    {
        let mut contract = Contract::default();
        Args::describe(&mut contract);
        Self::of_doc(doc, contract, Endpoint::new(handler))
    }

    fn of_doc(doc: fn() -> OpenApi, contract: Contract, endpoint: Endpoint) -> Self {
        let only_entry = |object: &Value| {
            let entry = object.as_object().and_then(|entries| entries.iter().next());
            let (key, value) = entry.expect("`route!` documents one operation");
            (key.clone(), value.clone())
        };
        let (path, item) = only_entry(&serde_json::json!(doc().paths));
        let (method, operation) = only_entry(&item);
        let method = method.to_uppercase().parse().expect("utoipa gives an HTTP method");
        Self { method, path, operation, contract, doc, endpoint }
    }

    /// All that its body and its answers reach. They are made anew, since a copy in each route would
    /// take megabytes.
    pub fn schemas(&self) -> NamedSchemas {
        let of_body = self.contract.body_schemas.into_iter().flat_map(|make| make());
        let of_answers = (self.doc)().components.into_iter().flat_map(|found| found.schemas);
        of_body.chain(of_answers).collect()
    }

    /// Names the codes that the handler itself may answer with.
    pub fn refuses(mut self, codes: &[Code]) -> Self {
        self.contract.codes.extend(codes);
        self
    }

    pub fn handler(&self) -> actix_web::Route {
        self.endpoint.clone().on(web::method(self.method.clone()))
    }
}
