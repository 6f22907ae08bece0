//! Sends prepared requests over kept-alive connections.
//!
//! It shares the cores with the server as pgbench does with PostgreSQL, so like pgbench it does
//! next to nothing itself: an HTTP library would be measured along with the server.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::harness::Client;

pub const CONNECTIONS: usize = 16;
pub const ROUND: Duration = Duration::from_secs(4);

pub fn get(client: &Client, path: &str) -> String {
    head(client, "GET", path) + "\r\n"
}

pub fn post(client: &Client, path: &str, body: &Value) -> String {
    post_bytes(client, path, &body.to_string())
}

pub fn post_bytes(client: &Client, path: &str, body: &str) -> String {
    with_body(head(client, "POST", path), body)
}

pub fn put(client: &Client, path: &str, body: &Value) -> String {
    with_body(head(client, "PUT", path), &body.to_string())
}

fn with_body(head: String, body: &str) -> String {
    format!("{head}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

/// With an `Idempotency-Key`, as the pages and most apps send it.
pub fn keyed_post(client: &Client, path: &str, body: &Value) -> String {
    with_header(&post(client, path, body), "Idempotency-Key", uuid::Uuid::new_v4())
}

pub fn with_header(request: &str, name: &str, value: impl Display) -> String {
    request.replacen("\r\n", &format!("\r\n{name}: {value}\r\n"), 1)
}

fn head(client: &Client, method: &str, path: &str) -> String {
    let token = client.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n"));
    format!(
        "{method} {}{path} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\n{}",
        client.prefix,
        token.unwrap_or_default()
    )
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn to(client: &Client) -> Self {
        let stream = TcpStream::connect(client.url.trim_start_matches("http://")).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::with_capacity(1 << 16, stream))
    }

    /// Times one request, which must succeed.
    pub fn time(&mut self, request: &str) -> Duration {
        let started = Instant::now();
        let (head, body) = self.exchange(request).unwrap();
        assert!(head.starts_with("HTTP/1.1 20"), "{head}{}", String::from_utf8_lossy(&body));
        started.elapsed()
    }

    /// The answer's head and body, or none if the connection is closed first.
    pub fn exchange(&mut self, request: &str) -> Option<(String, Vec<u8>)> {
        self.0.get_mut().write_all(request.as_bytes()).ok()?;
        let mut head = String::new();
        while self.0.read_line(&mut head).ok()? > 2 {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
        let mut body = vec![0; length.parse().unwrap()];
        self.0.read_exact(&mut body).ok()?;
        Some((head, body))
    }

    /// Sends a request, and reads nothing.
    pub fn asking(client: &Client, request: &str) -> Self {
        let mut connection = Self::to(client);
        connection.0.get_mut().write_all(request.as_bytes()).unwrap();
        connection
    }

    pub fn status_line(&mut self) -> String {
        self.0.by_ref().lines().next().unwrap().unwrap()
    }
}

pub struct Run {
    pub per_second: f64,
    pub latencies: Vec<Duration>,
}

/// Each connection sends the requests that `script` gives it, until they end or the round does.
pub fn run<'r, I>(client: &Client, script: impl Fn(usize) -> I + Sync) -> Run
where
    I: Iterator<Item = &'r String>,
{
    let started = Instant::now();
    let drive = |number| {
        let mut connection = Connection::to(client);
        let requests = script(number).take_while(|_| started.elapsed() < ROUND);
        requests.map(|request| connection.time(request)).collect::<Vec<_>>()
    };
    let latencies: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..CONNECTIONS).map(|number| scope.spawn(move || drive(number))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    Run { per_second: latencies.len() as f64 / started.elapsed().as_secs_f64(), latencies }
}
