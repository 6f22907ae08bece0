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
        $crate::Route::new(<Doc as utoipa::OpenApi>::openapi(), $($handler)::+)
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
    /// By name, as JSON text: each route has a copy of all that it reaches, and they are read once.
    schemas: Vec<(String, Box<str>)>,
}

impl Contract {
    pub fn add_schemas(&mut self, named: impl IntoIterator<Item = (String, RefOr<Schema>)>) {
        let text = |(name, schema)| (name, serde_json::json!(schema).to_string().into());
        self.schemas.extend(named.into_iter().map(text));
    }

    pub fn schemas(&self) -> impl Iterator<Item = (&str, Value)> {
        let parsed = |text| serde_json::from_str(text).expect("it was written as JSON");
        self.schemas.iter().map(move |(name, text)| (name.as_str(), parsed(text)))
    }
}

impl Route {
    pub fn new<F, Args, Answer>(doc: OpenApi, handler: F) -> Self
    where
        F: Handler<Args, Output = AppResult<Answer>> + Send + Sync,
        Args: Argument,
        Answer: Responder,
    {
        let mut contract = Contract::default();
        Args::describe(&mut contract);
        Self::of_doc(doc, contract, Endpoint::new(handler))
    }

    fn of_doc(doc: OpenApi, mut contract: Contract, endpoint: Endpoint) -> Self {
        contract.add_schemas(doc.components.into_iter().flat_map(|found| found.schemas));
        let only_entry = |object: &Value| {
            let entry = object.as_object().and_then(|entries| entries.iter().next());
            let (key, value) = entry.expect("`route!` documents one operation");
            (key.clone(), value.clone())
        };
        let (path, item) = only_entry(&serde_json::json!(doc.paths));
        let (method, operation) = only_entry(&item);
        let method = method.to_uppercase().parse().expect("utoipa gives an HTTP method");
        Self { method, path, operation, contract, endpoint }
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
