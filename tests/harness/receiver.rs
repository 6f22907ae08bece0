//! A receiver of webhooks on loopback: the only socket that the tests' servers may post to.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::{LazyLock, Mutex};
use std::time::Instant;

use serde_json::Value;
use ureq::http::{HeaderMap, HeaderName};
use uuid::Uuid;

use super::eventually;

/// One listener for the whole run, so that no server outlives the port that it posts to.
pub(super) static ADDRESS: LazyLock<SocketAddr> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            std::thread::spawn(move || Receiver::serve(stream));
        }
    });
    address
});

/// By path.
static INBOXES: LazyLock<Mutex<HashMap<String, Inbox>>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Inbox {
    posts: Vec<Post>,
    replies: VecDeque<String>,
}

#[derive(Debug, Clone)]
pub struct Post {
    pub query: String,
    pub headers: HeaderMap,
    pub came_at: Instant,
    pub body: String,
}

impl Post {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn id(&self) -> &str {
        self.headers["webhook-id"].to_str().unwrap()
    }
}

/// A path of its own, which answers 204 unless it is told otherwise.
pub struct Receiver {
    pub path: String,
}

impl Receiver {
    /// As a reply: none, for as long as the sender waits.
    pub const SILENCE: &str = "";

    pub fn new() -> Self {
        Self { path: format!("/hooks/{}", Uuid::new_v4().simple()) }
    }

    pub fn port() -> u16 {
        ADDRESS.port()
    }

    pub fn url(&self) -> String {
        format!("http://{}{}", *ADDRESS, self.path)
    }

    /// The next replies, each a status line's end and any headers, such as `503 Busy`.
    pub fn will_reply(&self, replies: &[&str]) {
        self.inbox(|inbox| inbox.replies.extend(replies.iter().map(|reply| reply.to_string())));
    }

    pub fn posts(&self) -> Vec<Post> {
        self.inbox(|inbox| inbox.posts.clone())
    }

    /// Waits until so many posts have come, and gives all that have.
    #[track_caller]
    pub fn wait_for(&self, count: usize) -> Vec<Post> {
        eventually("the posts come", || Some(self.posts()).filter(|posts| posts.len() >= count))
    }

    fn inbox<T>(&self, with: impl FnOnce(&mut Inbox) -> T) -> T {
        with(INBOXES.lock().unwrap().entry(self.path.clone()).or_default())
    }

    /// Takes one request from a connection.
    pub fn serve(stream: impl Read + Write) -> io::Result<()> {
        let mut stream = BufReader::new(stream);
        let lines = stream.by_ref().lines();
        let head: Vec<String> = lines
            .take_while(|line| !matches!(line.as_deref(), Ok("")))
            .collect::<Result<_, _>>()?;
        let Some((request, fields)) = head.split_first() else { return Ok(()) };
        let fields = fields.iter().filter_map(|field| field.split_once(": "));
        let parsed = |(name, value): (&str, &str)| {
            (name.parse::<HeaderName>().unwrap(), value.parse().unwrap())
        };
        let headers: HeaderMap = fields.map(parsed).collect();
        let mut body = vec![0; headers["content-length"].to_str().unwrap().parse().unwrap()];
        stream.read_exact(&mut body)?;

        let target = request.split(' ').nth(1).unwrap();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let body = String::from_utf8(body).unwrap();
        let post = Post { query: query.into(), headers, came_at: Instant::now(), body };
        let reply = Self { path: path.into() }.inbox(|inbox| {
            inbox.posts.push(post);
            inbox.replies.pop_front().unwrap_or_else(|| "204 No Content".into())
        });
        if reply == Self::SILENCE {
            return stream.read_to_end(&mut Vec::new()).map(drop);
        }
        write!(stream.get_mut(), "HTTP/1.1 {reply}\r\nContent-Length: 0\r\n\r\n")?;
        stream.get_mut().flush()
    }
}
