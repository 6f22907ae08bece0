use std::time::Duration;

use serde_json::Value;
use ureq::http::{self, HeaderMap};

use super::spec;

/// Sends requests to one server, with one token or none.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub token: Option<String>,
    /// Put before every path.
    pub prefix: String,
}

impl Client {
    pub fn new(url: &str) -> Self {
        Self { url: url.to_owned(), token: None, prefix: String::new() }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    pub fn without_token(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub fn under(&self, prefix: &str) -> Self {
        Self { prefix: prefix.to_owned(), ..self.clone() }
    }

    pub fn request(&self, method: &str, path: &str) -> Request {
        let url = format!("{}{}{path}", self.url, self.prefix);
        let request =
            Request { builder: http::Request::builder().method(method).uri(url), body: None };
        match &self.token {
            Some(token) => request.header("Authorization", &format!("Bearer {token}")),
            None => request,
        }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Response {
        self.request("GET", path).send()
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Response {
        self.request("POST", path).json(&body).send()
    }

    #[track_caller]
    pub fn put(&self, path: &str, body: Value) -> Response {
        self.request("PUT", path).json(&body).send()
    }

    #[track_caller]
    pub fn patch(&self, path: &str, body: Value) -> Response {
        self.request("PATCH", path).json(&body).send()
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Response {
        self.request("DELETE", path).send()
    }

    /// The items of every page of a list.
    #[track_caller]
    pub fn list(&self, path: &str) -> Vec<Value> {
        let (mut items, mut page) = (Vec::new(), self.get(path).ok());
        loop {
            items.append(page["items"].as_array_mut().unwrap());
            let Some(next) = page["next"].as_str() else { return items };
            let joint = if path.contains('?') { '&' } else { '?' };
            page = self.get(&format!("{path}{joint}after={next}")).ok();
        }
    }
}

pub struct Request {
    builder: http::request::Builder,
    body: Option<Vec<u8>>,
}

impl Request {
    pub fn header(self, name: &str, value: &str) -> Self {
        Self { builder: self.builder.header(name, value), ..self }
    }

    pub fn json(self, body: &Value) -> Self {
        self.header("Content-Type", "application/json").body(body.to_string())
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: Some(body.into()), ..self }
    }

    #[track_caller]
    pub fn send(self) -> Response {
        self.try_send().unwrap()
    }

    /// Fails where no whole response came.
    #[track_caller]
    pub fn try_send(self) -> Result<Response, ureq::Error> {
        let method = self.builder.method_ref().unwrap().to_string();
        let path = self.builder.uri_ref().unwrap().path().to_owned();
        let (head, mut body) = self.open()?.into_parts();
        let bytes = body.with_config().limit(u64::MAX).read_to_vec()?;
        let response = Response { status: head.status.as_u16(), headers: head.headers, bytes };
        if !spec::IS_OF_ANOTHER_BUILD.get() {
            spec::check(&method, &path, &response);
        }
        Ok(response)
    }

    /// Sends the request and leaves the body unread, for a stream. Each request has its own
    /// connection, so that none is left open to hold up a server's end.
    pub fn open(self) -> Result<http::Response<ureq::Body>, ureq::Error> {
        let config = ureq::config::Config::builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(300)));
        let agent = config.build().new_agent();
        match self.body {
            Some(body) => agent.run(self.builder.body(body)?),
            None => agent.run(self.builder.body(())?),
        }
    }
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Null for a body that is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap_or_default()
    }

    /// Asserts the status, and gives the body.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        let logged = || super::app::shared_log_of(self.header("x-request-id").unwrap_or("none"));
        assert_eq!(self.status, status, "{}\n{}", self.text(), logged());
        self.json()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.expect(201)
    }

    /// Asserts a problem with this status and code, and gives it.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        assert_eq!(
            (&problem["code"], &problem["status"]),
            (&code.into(), &status.into()),
            "{problem}"
        );
        problem
    }
}
