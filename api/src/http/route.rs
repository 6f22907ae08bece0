//! One declaration of a route, from which it is both served and described.

use actix_web::http::Method;
use actix_web::{FromRequest, Handler, HttpRequest, Responder, web};
use serde_json::Value;
use utoipa::openapi::{OpenApi, RefOr, Schema};

use crate::model::{Access, Code};
use crate::store::Db;

/// Makes a [`Route`] of a handler that has a `#[utoipa::path]`.
macro_rules! route {
    ($($handler:ident)::+) => {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($handler)::+))]
        struct Doc;
        $crate::http::Route::new(<Doc as utoipa::OpenApi>::openapi(), $($handler)::+)
    }};
}
pub(crate) use route;

/// A handler, with what the gate enforces for it and the spec says of it.
///
/// `#[utoipa::path]` gives the method, the path, the prose and the successful response. The rest
/// follows from the handler's arguments, through [`Describe`], and so cannot drift from the code.
pub struct Route {
    pub method: Method,
    pub path: String,
    /// The OpenAPI operation, as far as `#[utoipa::path]` gives it.
    pub operation: Value,
    pub contract: Contract,
    handler: Box<dyn Fn(actix_web::Route) -> actix_web::Route + Send + Sync>,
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

/// An argument of a handler that adds to its route's [`Contract`].
pub trait Describe {
    fn describe(_contract: &mut Contract) {}
}

impl Route {
    pub fn new<F, Args>(doc: OpenApi, handler: F) -> Self
    where
        F: Handler<Args> + Send + Sync,
        F::Output: Responder + 'static,
        Args: FromRequest + Describe + 'static,
    {
        let mut contract = Contract::default();
        Args::describe(&mut contract);
        Self::of_doc(doc, contract, Box::new(move |route| route.to(handler.clone())))
    }

    fn of_doc(
        doc: OpenApi,
        mut contract: Contract,
        handler: Box<dyn Fn(actix_web::Route) -> actix_web::Route + Send + Sync>,
    ) -> Self {
        contract.add_schemas(doc.components.into_iter().flat_map(|found| found.schemas));
        let only_entry = |object: &Value| {
            let entry = object.as_object().and_then(|entries| entries.iter().next());
            let (key, value) = entry.expect("`route!` documents one operation");
            (key.clone(), value.clone())
        };
        let (path, item) = only_entry(&serde_json::json!(doc.paths));
        let (method, operation) = only_entry(&item);
        let method = method.to_uppercase().parse().expect("utoipa gives an HTTP method");
        Self { method, path, operation, contract, handler }
    }

    /// Names the codes that the handler itself may answer with.
    pub fn refuses(mut self, codes: &[Code]) -> Self {
        self.contract.codes.extend(codes);
        self
    }

    pub fn handler(&self) -> actix_web::Route {
        (self.handler)(web::method(self.method.clone()))
    }
}

impl Describe for Db {}
impl Describe for HttpRequest {}
impl Describe for web::Payload {}
impl<T: ?Sized> Describe for web::Data<T> {}
impl<T> Describe for web::Path<T> {}

macro_rules! describe_arguments {
    () => {
        impl Describe for () {}
    };
    ($first:ident $(, $rest:ident)*) => {
        impl<$first: Describe, $($rest: Describe),*> Describe for ($first, $($rest,)*) {
            fn describe(contract: &mut Contract) {
                $first::describe(contract);
                $($rest::describe(contract);)*
            }
        }
        describe_arguments!($($rest),*);
    };
}
describe_arguments!(A, B, C, D, E, F, G, H, I, J);
