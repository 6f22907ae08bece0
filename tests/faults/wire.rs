use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::harness::Client;

/// A request that is sent by hand, as slowly or as badly as a test likes.
pub struct Wire(pub TcpStream);

impl Wire {
    pub fn connect(client: &Client) -> Self {
        let stream = TcpStream::connect(client.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(stream)
    }

    /// Sends the head of a POST of JSON. `framing` is the header that says where its body ends.
    pub fn post(client: &Client, path: &str, framing: &str) -> Self {
        let (prefix, token) = (&client.prefix, client.token.as_deref().unwrap_or("none"));
        let head = format!(
            "POST {prefix}{path} HTTP/1.1\r\nHost: duelbook\r\nAuthorization: Bearer {token}\r\n\
             Content-Type: application/json\r\n{framing}\r\n\r\n"
        );
        let mut wire = Self::connect(client);
        wire.send(head).unwrap();
        wire
    }

    /// Sends a whole request, and reads nothing yet. The server closes the connection after it.
    pub fn ask(client: &Client, method: &str, path: &str, headers: &str, body: &str) -> Self {
        let token = client.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n"));
        let request = format!(
            "{method} {}{path} HTTP/1.1\r\nHost: duelbook\r\nConnection: close\r\n{}{headers}\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            client.prefix,
            token.unwrap_or_default(),
            body.len(),
        );
        let mut wire = Self::connect(client);
        wire.send(request).unwrap();
        wire
    }

    pub fn get(client: &Client, path: &str) -> Self {
        Self::ask(client, "GET", path, "", "")
    }

    /// Reads only as far as the answer's status.
    #[track_caller]
    pub fn status(&mut self) -> u16 {
        let mut start = [0; "HTTP/1.1 200".len()];
        self.0.read_exact(&mut start).unwrap();
        str::from_utf8(&start[9..]).unwrap().parse().unwrap()
    }

    pub fn has_answer(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        let has_answer = self.0.peek(&mut [0]).is_ok();
        self.0.set_nonblocking(false).unwrap();
        has_answer
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.0.write_all(bytes.as_ref())
    }

    /// All that the server sends, which must then close the connection.
    #[track_caller]
    pub fn answer(mut self) -> String {
        let mut bytes = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), io::ErrorKind::ConnectionReset, "the connection stayed open");
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str) {
        let answer = self.answer();
        assert!(answer.starts_with(&format!("HTTP/1.1 {status} ")), "{answer}");
        assert!(answer.contains(&format!(r#""code":"{code}""#)), "{answer}");
    }
}
